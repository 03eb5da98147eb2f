"""What a print-on-demand service checks, and what a reader would."""

import io
import re
from functools import cache

import pypdfium2
import pytest
from PIL import ImageOps
from pypdf import PdfReader

from doublets import InputError, Ladder, Lexicon, WordGraph
from doublets.publish import book
from doublets.publish.selection import varied
from doublets.puzzle import generate

INCH = 72
WORD = re.compile(r'xMin="([\d.-]+)" yMin="([\d.-]+)" xMax="([\d.-]+)" yMax="([\d.-]+)"')


@cache
def pool():
    return generate(related=True, unbeatable=True, count=5000, seed=1).puzzles


@cache
def made(count=100, **options):
    return book(None, varied(pool(), count), **options)


def texts(result):
    return [" ".join(page.extract_text().split()) for page in PdfReader(io.BytesIO(result.pdf())).pages]


def ink(result, numbers):
    """The left, top, right and bottom of all that is on each of these pages, in points."""
    with pypdfium2.PdfDocument(result.pdf()) as document:
        return [ImageOps.invert(document[n - 1].render(grayscale=True).to_pil()).getbbox() for n in numbers]


@pytest.mark.parametrize(
    ("size", "inches"),
    [
        ("5x8", (5, 8)),
        ("6 X 9", (6, 9)),
        ("8.5x11", (8.5, 11)),
        ("A5", (5.83, 8.27)),
        ("127x203mm", (5, 7.99)),
    ],
)
def test_the_usual_book_is_what_a_printer_takes(poppler, size, inches):
    result = made(size=size)
    pages = PdfReader(io.BytesIO(result.pdf())).pages
    assert len(pages) == result.pages >= 24 and result.pages % 2 == 0 and not result.notes
    assert {tuple(round(side / INCH, 2) for side in page.mediabox[2:]) for page in pages} == {inches}
    fonts = poppler("pdffonts", result.pdf()).splitlines()[2:]
    assert fonts and all("DoubletsBook" in font and font.split()[-5] == "yes" for font in fonts)
    operators = {operator for page in pages[:4] for _, operator in page.get_contents().operations}
    assert b"g" in operators and not operators & {b"rg", b"RG", b"k", b"K", b"sc", b"scn", b"Do"}


@pytest.mark.parametrize(
    ("count", "fewest", "most", "spine"),
    [(100, 24, 150, 3 / 8), (200, 151, 300, 1 / 2), (380, 301, 500, 5 / 8), (620, 501, 900, 3 / 4)],
)
def test_margins_are_mirrored_and_grow_with_the_book(poppler, count, fewest, most, spine):
    result, width, height = made(count, size="4x6", clues="builtin"), 4 * INCH, 6 * INCH
    assert fewest <= result.pages <= most
    pages = poppler("pdftotext", result.pdf(), "-bbox").split("<page ")[1:]
    boxes = [(n, tuple(map(float, box))) for n, page in enumerate(pages, 1) for box in WORD.findall(page)]
    some = [1, 2, 3, 4, *range(result.pages - 20, result.pages + 1)]
    inner = {0: [], 1: []}
    for number, (left, top, right, bottom) in [*boxes, *zip(some, ink(result, some), strict=True)]:
        inside, outside = (left, width - right) if number % 2 else (width - right, left)
        assert min(outside, top, height - bottom) >= INCH / 4
        inner[number % 2].append(inside)
    assert min(inner[0]) == pytest.approx(min(inner[1]), abs=2)
    assert min(inner[0]) >= (spine + 1 / 5) * INCH


@pytest.mark.parametrize("size", ["5x8", "6x9", "8.5x11"])
@pytest.mark.parametrize("options", [{}, {"clues": "builtin"}, {"shuffle": True, "given": 2}], ids=str)
def test_no_page_is_half_empty_but_the_last_before_the_key_and_the_keys_own(size, options):
    result = made(size=size, **options)
    key = next(number for number, text in enumerate(texts(result), 1) if text.startswith("Solutions"))
    with pypdfium2.PdfDocument(result.pdf()) as document:
        for number in range(2, key - 1):
            page = ImageOps.invert(document[number - 1].render(0.3, grayscale=True).to_pil())
            assert page.crop((0, 0, page.width, page.height * 0.9)).getbbox()[3] > page.height * 0.6, number


def test_the_key_and_the_contents_match_the_puzzles():
    result = made(title="Step by Step", author="A. Setter")
    title, rules, *pages = texts(result)
    assert "Step by Step 100 puzzles" in title and "A. Setter" in title
    whole = " ".join(pages)
    for number, puzzle in enumerate(result.puzzles, 1):
        assert f"{number} {len(puzzle['ladder']) - 1} steps {puzzle['title']}" in whole
        ways = f" ({puzzle['solutions']})" if puzzle["solutions"] > 1 else ""
        assert f" {number} {', '.join(puzzle['ladder'])}{ways} " in whole
    contents = re.findall(r"([A-Z][A-Za-z ]+?) (Puzzles \d+–\d+ )?(\d+)(?: |$)", rules.split("Contents")[1])
    assert len(contents) == 4
    for name, puzzles, page in contents:
        assert re.match(f"{name} ?{puzzles}", pages[int(page) - 3])


def test_puzzles_rise_by_steps_detour_ways_and_rare_rungs():
    def order(words, *ladders):
        puzzles = book(WordGraph(words), [Ladder(ladder.split()) for ladder in ladders]).puzzles
        return [" ".join(puzzle["ladder"]) for puzzle in puzzles]

    plain, one_way, detour, long = (
        "cat cot dot dog",
        "pin pen peg leg",
        "fir far fat fit",
        "ape apt opt oat mat man",
    )
    words = f"{plain} cog {one_way} {long}".split()
    assert order(words, long, one_way, plain) == [plain, one_way, long]
    assert order(f"{detour} {one_way}".split(), detour, one_way) == [one_way, detour]
    rare, known = "canters cantors cantons cannons", "bill fill fall fail"
    assert order("large", rare, known) == [known, rare]
    steps = [len(puzzle["ladder"]) for puzzle in made().puzzles]
    fifths = [sum(steps[first : first + 20]) for first in range(0, 100, 20)]
    assert fifths == sorted(set(fifths))


@pytest.mark.parametrize("count", [100, 380])
def test_no_word_is_an_end_twice_while_that_can_be_helped(count):
    assert len({word for puzzle in varied(pool(), count) for word in (puzzle.start, puzzle.end)}) == 2 * count


def test_a_setters_own_puzzles_are_printed_once_and_the_key_admits_a_shorter_way():
    result = book(
        None,
        ["cold warm", "warm cold", "black white", Ladder(["cat", "bat", "bad", "bed", "beg", "bog", "dog"])],
    )
    assert sorted(puzzle["start"] for puzzle in result.puzzles) == ["black", "cat", "cold"]
    notes, pages = " ".join(result.notes), texts(result)
    assert "warm to cold repeats" in notes and "beats 2 puzzles" in notes and "fewer than 24" in notes
    assert "With rare words it can be done in 7 steps" in " ".join(pages)
    assert "It can be done in 3 steps" in " ".join(pages)
    assert "LEAD becomes GOLD" in pages[1] and "as short as" not in pages[1]


def test_long_titles_and_ladders_stay_on_a_small_page():
    words = ["a" * (12 - n) + "b" * n for n in range(13)] + ["c" * n + "b" * (12 - n) for n in range(1, 13)]
    long = "Wordy " * 50
    result = book(WordGraph(words), [{"ladder": words, "title": long}], size="4x6", title=long, author=long)
    for left, top, right, bottom in ink(result, range(1, result.pages + 1)):
        assert min(left, top, 4 * INCH - right, 6 * INCH - bottom) >= INCH / 4
    assert ", ".join(words) in " ".join(texts(result))


@pytest.mark.parametrize(
    ("language", "rules"), [("de", "So geht"), ("es", "Cómo se"), ("fr", "Comment jouer")]
)
def test_a_book_speaks_its_words_language(language, rules):
    graph = WordGraph(Lexicon.builtin("children", language=language))
    pages = texts(book(graph, generate(graph, count=12, seed=1), given=1, shuffle=True))
    assert pages[1].startswith(rules)
    assert not re.search(r"\b(the|Puzzles|steps|Clues|ladder)\b", " ".join(pages))


@pytest.mark.parametrize("size", ["", "6", "6x", "0x0", "9x60", "6x9mm", "-6x9", "nanxinf", "b5", None])
def test_a_bad_size_is_refused(size):
    with pytest.raises(InputError, match="6x9"):
        book(None, ["cat dog"], size=size)
