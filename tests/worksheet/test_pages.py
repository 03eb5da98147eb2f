"""The PDF and the HTML."""

import io
import re
from concurrent.futures import ThreadPoolExecutor
from itertools import combinations

import pytest
from pypdf import PdfReader

from doublets.cli.output import as_flag
from doublets.errors import InputError
from doublets.puzzle import generate
from doublets.worksheet import worksheet
from doublets.worksheet.fonts import Fonts
from doublets.worksheet.layout import MARGIN, PAD, PAPERS, arrange, choose_paper


def staircase(letters, steps):
    words = ["w" * letters]
    for step in range(steps):
        place = step % letters
        words.append(words[-1][:place] + chr(ord("a") + step // letters) + words[-1][place + 1 :])
    return " ".join(words)


@pytest.fixture(params=["a4", "letter"])
def awkward(request, sheet_of):
    ladders = [staircase(3, 3), staircase(7, 40), staircase(64, 3), staircase(12, 14), staircase(4, 80)]
    clues = {ladder.split()[1]: "Wide Words " * 54 for ladder in ladders[2:]} | {"aww": "W" * 600}
    return sheet_of(*ladders, title="W" * 300, clues=clues, word_bank=True, paper=request.param)


def test_rungs_are_only_in_the_key_or_the_word_bank(large, pages):
    puzzles = generate(large, count=12, letters=5, seed=2)
    *sheets, key = pages(worksheet(large, puzzles))
    printed = set(re.findall(r"\w+", " ".join(sheets)))
    ends = {word for puzzle in puzzles for word in (puzzle.start, puzzle.end)}
    rungs = {word for puzzle in puzzles for word in puzzle.ladder.rungs}
    assert ends <= printed
    assert not printed & (rungs - ends - {"steps"})
    assert key.startswith("Answer key")
    assert all(" → ".join(puzzle.ladder) in key for puzzle in puzzles)
    assert rungs <= set(" ".join(pages(worksheet(large, puzzles, word_bank=True))[:-1]).split())


def test_text_is_printed_as_typed(sheet_of, pages):
    sheet = sheet_of("cat cot dot", title="<b>5 & 6</b>", clues={"cot": "{{ 1 }} <script>"})
    assert "<b>5 & 6</b>" in pages(sheet)[0]
    assert "{{ 1 }} <script>" in pages(sheet)[0]
    assert "&lt;b&gt;5 &amp; 6&lt;/b&gt;" in sheet.html()
    assert "{{ 1 }} &lt;script&gt;" in sheet.html()


def test_the_same_input_gives_the_same_bytes_on_any_thread(sheet_of):
    def make(_):
        sheet = sheet_of("γάτα γάλα γάζα", "cat cot dot dog dig", word_bank=True)
        return sheet.pdf(), sheet.html()

    with ThreadPoolExecutor(4) as pool:
        assert len(set(pool.map(make, range(8)))) == 1


@pytest.mark.parametrize(("paper", "width"), [("a4", 595), ("Letter", 612)])
def test_paper(sheet_of, paper, width):
    sheet = sheet_of("cat cot dot", paper=paper)
    assert round(PdfReader(io.BytesIO(sheet.pdf())).pages[0].mediabox.width) == width
    assert f"size: {paper.lower()};" in sheet.html()


@pytest.mark.parametrize(("name", "paper"), [("en_US.UTF-8", "letter"), ("en_GB", "a4"), ("ca_ES", "a4")])
def test_the_locale_chooses_the_paper(monkeypatch, name, paper):
    monkeypatch.setenv("LC_ALL", name)
    assert choose_paper(None) == paper


@pytest.mark.parametrize("ladder", ["муха мура тура", "γάτα γάλα γάζα", "żółw żółć żółt", "việt viết biết"])
def test_accented_greek_and_cyrillic_letters_print(sheet_of, pages, ladder):
    sheet = sheet_of(ladder)
    assert ladder.replace(" ", " → ") in pages(sheet)[-1]
    assert sheet.notes == ()


def test_a_missing_letter_is_refused_until_a_font_has_it(sheet_of, pages, dejavu):
    with pytest.raises(InputError, match=r"lacks კ .*give font.*\.html"):
        sheet_of("კატა კარა ქარა").pdf()
    assert "--font" in sheet_of("კატა კარა ქარა").notes[0].worded(as_flag)
    assert "კატა → კარა → ქარა" in pages(sheet_of("კატა კარა ქარა", font=dejavu))[-1]


@pytest.mark.parametrize("ladder", ["שלום חלום חלון", "काम नाम नाक"])
def test_a_script_that_needs_shaping_is_sent_to_html(sheet_of, ladder):
    with pytest.raises(InputError, match=r"cannot shape.*\.html"):
        sheet_of(ladder).pdf()
    assert ladder.split()[1] in sheet_of(ladder).html()


@pytest.mark.parametrize("content", [None, b"", b"OTTO" + bytes(50), b"\0\1\0\0\0\5"])
def test_a_bad_font_is_refused(sheet_of, tmp_path, content):
    if content is not None:
        (tmp_path / "x.ttf").write_bytes(content)
    with pytest.raises(InputError, match=r"x\.ttf"):
        sheet_of("cat cot dot", font=tmp_path / "x.ttf")


def test_nothing_is_cut_off_or_overprinted(awkward, pages):
    sheet, fonts = awkward._sheet, Fonts()
    width, height = PAPERS[sheet.paper]
    layout = arrange(sheet, fonts)
    for page in layout.pages:
        for a, b in combinations(page, 2):
            assert a.x + a.width < b.x or a.y + a.height < b.y
        for panel in page:
            assert panel.x + panel.width <= width - MARGIN + 0.1
            assert panel.y + panel.height <= height - MARGIN + 0.1
            room = panel.width - 2 * PAD
            assert panel.shape.width + panel.shape.clue_room <= room + 0.1
            for strip in panel.strips:
                limit = (strip.row and panel.shape.clue_room) or room
                assert all(fonts.width(line, strip.style) <= limit + 0.1 for line in strip.lines)
    strips = [strip for page in layout.pages for panel in page for strip in panel.strips if strip.row]
    assert [strip.row for strip in strips] == [row for card in sheet.cards for row in card.rows]
    assert " ".join(pages(awkward)).count("Wide") == 3 * 54


@pytest.fixture(scope="module")
def tab(browser):
    page = browser.new_page()
    yield page
    page.close()


def test_html_needs_no_other_file(sheet_of):
    assert not re.search(r"<script|<link|src=|url\((?!data:)", sheet_of("cat cot dot").html())


def test_a_browser_prints_the_same_pages(large, tab, pages):
    sheet = worksheet(large, generate(large, count=14, seed=1), word_bank=True, paper="letter")
    tab.set_content(sheet.html())
    printed = PdfReader(io.BytesIO(tab.pdf(prefer_css_page_size=True))).pages
    assert len(printed) == len(pages(sheet))
    assert printed[-1].extract_text().startswith("Answer key")


def test_nothing_spills_from_a_card_in_a_browser(awkward, tab):
    tab.set_content(awkward.html())
    spills = "cards => cards.filter(c => c.scrollWidth > c.clientWidth || c.scrollHeight > c.clientHeight)"
    assert tab.eval_on_selector_all(".card", spills) == []


def test_right_to_left_words_start_on_the_right(sheet_of, tab):
    tab.set_content(sheet_of("שלום חלום חלון").html())
    first, second = (tab.locator(".given .box").nth(place) for place in (0, 1))
    assert first.inner_text() == "ש"
    assert first.bounding_box()["x"] > second.bounding_box()["x"]
