"""The Classroom tab keeps a teacher's work, and what is on screen is what prints."""

import json
import re
from pathlib import Path

import pypdf
import pytest
from playwright.sync_api import expect
from web_support import fill_storage, paste_list

SPELLINGS = ["rain", "train", "paint", "snail", "play", "tray", "stay", "day", "wait", "chain", "afraid"]
PASTED = "1. Rain\n2) train\n• paint\nsnail, play,tray;stay\tday\n\nwait, Wednesday, chain, afraid."
STORED = """async () => (await import("./static/js/database.js")).all("sheets")"""
RELEASED = Path(__file__).parents[1] / "released" / "classroom"


class Classroom:
    def __init__(self, page):
        self.page = page
        self.paper = page.frame_locator("#paper iframe")
        self.puzzles = page.locator("#sheet-puzzles > li")
        self.saved = page.locator("#saved-sheets .link")
        self.fault = page.locator("#sheet-fault")
        self.refusal = page.locator("#order-fault")

    def visit(self):
        self.page.goto("/#classroom")
        return self.ready()

    def reload(self):
        self.page.evaluate(STORED)  # a read waits for the writes before it
        self.page.reload()
        return self.ready()

    def ready(self):
        self.page.locator("#workbench:not(:has([aria-busy])) #paper iframe").wait_for()
        return self

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def field(self, name):
        return self.page.locator(f"#ordering form:visible [name={name}]")

    def type(self, **fields):
        """The last field keeps the focus, as it does for a teacher who goes straight to a button."""
        for name, value in fields.items():
            control = self.field(name)
            if control.evaluate("control => control.tagName") == "SELECT":
                control.select_option(value)
            else:
                control.fill(value)
        return self

    def set(self, **fields):
        self.type(**fields).button("Change this sheet").click()
        return self

    def make(self, **fields):
        self.type(**fields).button("Make a new sheet").click()
        return self

    def name(self, title):
        self.page.get_by_label("Title").fill(title)
        return self

    def open(self, title):
        self.button(title).click()
        return self.ready()

    def kind(self, name):
        self.page.locator("#kinds").get_by_label(name).check()
        return self.ready()

    def pairs(self, text):
        return self.set(source="pairs", pairs=text).ready()

    def ladders(self):
        rows = self.ready().puzzles.locator(".entry > div").all()
        ends = [row.locator("b").all_text_contents() for row in rows]
        rungs = [row.locator("p").nth(1).text_content().replace(",", "").split() for row in rows]
        return [[start, *between, end] for (start, end), between in zip(ends, rungs, strict=True)]

    def blanks(self):
        return {word.lower() for ladder in self.ladders() for word in ladder[1:]}

    def press(self, name, number=0):
        self.puzzles.nth(number).get_by_role("button", name=name).click()

    def swap(self, number=0):
        before = self.puzzles.nth(number).text_content()
        self.press("Swap", number)
        expect(self.puzzles.nth(number)).not_to_have_text(before)

    def rung(self, number, field="Word"):
        return self.page.get_by_role("group", name=f"Rung {number}", exact=True).get_by_label(field)

    def download(self, name):
        with self.page.expect_download() as download:
            self.button(name).click()
        return download.value

    def pdf(self):
        pages = pypdf.PdfReader(self.download("Download PDF").path()).pages
        return [" ".join(page.extract_text().split()) for page in pages]

    def open_file(self, name, data):
        file = {"name": name, "mimeType": "text/plain", "buffer": data}
        self.page.locator("#records-file").set_input_files(file)


@pytest.fixture
def room(new_page):
    return Classroom(new_page(refusals=[400, 404])).visit()


def test_sheets_survive_a_reload_the_switch_and_a_change_of_list(room):
    page = room.page
    room.set(letters="3", count="2")
    page.get_by_label("Title").fill("Week <3>")
    page.get_by_label("Word bank").check()
    ladders = room.ladders()
    chains = room.kind("Phonics").ladders()
    assert room.reload().ladders() == chains
    assert room.kind("Ladders").ladders() == ladders

    page.get_by_role("link", name="Lists").click()
    page.get_by_role("radio", name="tiny").check()
    assert room.visit().reload().ladders() == ladders
    expect(page.locator("#order-ladders [name=letters]")).to_have_value("3")
    expect(page.get_by_label("Word bank")).to_be_checked()
    expect(room.paper.locator("h1")).to_have_text("Week <3>")
    expect(room.saved).to_have_text(["Word chains", "Week <3>"])
    assert [entry["format"] for entry in page.evaluate(STORED)] == [1, 1]


def test_a_sheet_of_format_1_opens_and_damaged_ones_are_passed_over(room):
    look = {"title": "Old", "paper": "letter", "shade": True, "word_bank": False, "clues": False}
    puzzles = [{"ladder": ["zab", "zob", "zot"], "clues": {"zob": "a made-up word"}}]
    order = {"source": "any", "letters": "3", "count": "1"}
    sheet = {"id": "old", "made": 1, "kind": "ladders", "words": "upload-lost"}
    entries = {
        "old": {"sheet": sheet | {"order": order, "look": look, "puzzles": puzzles}, "past": []},
        "damaged": {"sheet": sheet | {"id": "damaged", "puzzles": 3}},
    }
    room.page.evaluate(
        """async (entries) => {
            const { put } = await import("./static/js/database.js");
            for (const [id, entry] of Object.entries(entries)) await put("sheets", id, entry);
        }""",
        entries,
    )
    expect(room.reload().saved).to_have_text(["Word ladders", "Old"])
    room.button("Old").click()
    expect(room.page.locator("#sheet-notes")).to_contain_text("word list of this sheet is no longer here")
    assert "a made-up word" in room.pdf()[0]


@pytest.fixture
def released(new_page):
    """A browser that holds what release f84e749 stored, and a record of that and of what it showed."""
    stored = json.loads((RELEASED / "browser.json").read_text("utf-8"))
    page = new_page(refusals=[404])
    page.goto("/static/icon.svg")
    fill_storage(page, stored["local"], stored["entries"])
    return Classroom(page).visit(), stored


def test_the_releases_sheets_and_lists_open_whole(released):
    room, stored = released
    expect(room.saved).to_have_count(len(stored["shown"]))
    for title, shown in stored["shown"].items():
        assert room.open(title).ladders() == shown["ladders"], title
        assert all(text in room.paper.locator("body").text_content() for text in shown["texts"]), title
        expect(room.page.locator("#order-draft")).to_be_empty()
        expect(room.page.locator("#sheet-notes")).not_to_contain_text("no longer here")

    entries = {entry["id"]: entry["sheet"] for entry in room.page.evaluate(STORED)}
    for (store, key), entry in stored["entries"]:
        if store == "sheets":
            old = entry["sheet"]
            assert (entries[key]["order"], entries[key]["look"]) == (old["order"], old["look"])
            assert entries[key]["puzzles"] == (old["puzzles"] or old["keep"])

    edited, *_ = room.open("Pairs").pairs("cat -> cot -> dot -> dog\ncold warm\npig sty").ladders()
    assert edited == ["cat", "cot", "cog", "dog"] and room.puzzles.count() == 3
    for _ in range(3):  # the new pair, then the title and the clue from the release's time
        room.button("Undo").click()
    expect(room.ready().paper.locator("body")).not_to_contain_text("toothed")

    room.page.goto("/#solve?start=zab&end=zot")
    expect(room.page.locator("#solution .unseen")).to_have_text(["zab", "zob", "zot"])


@pytest.mark.parametrize("title", ["Pairs", "Spellings", "Chains"])
def test_the_releases_sheet_files_open_whole(room, title):
    shown = json.loads((RELEASED / "browser.json").read_text("utf-8"))["shown"][title]
    data = (RELEASED / f"{title.lower()}.jsonl").read_bytes()
    room.open_file("week.jsonl", data)
    expect(room.paper.locator("h1")).to_have_text(title)
    assert room.ladders() == shown["ladders"]
    assert all(text in room.paper.locator("body").text_content() for text in shown["texts"])
    settings = json.loads(data.splitlines()[0])["classroom"]
    saved = json.loads(room.download("Save as a file").path().read_bytes().splitlines()[0])["classroom"]
    assert saved["order"].pop("language", "") == "" and saved == settings


def test_a_new_sheet_repeats_nothing_and_a_deleted_one_comes_back(new_page):
    page = new_page()
    paste_list(page, "zab zob zot")  # which has one puzzle of two steps
    page.goto("/#classroom")
    room = Classroom(page).set(letters="3", steps="2-3")
    (first,) = room.ladders()
    room.button("Make a new sheet").click()
    expect(room.refusal).to_contain_text("Puzzles on your other sheets were left out")
    page.get_by_label("New sheets may repeat these").check()
    room.button("Make a new sheet").click()
    assert sorted(*room.ladders()) == sorted(first)

    room.button("Delete Word ladders").first.click()
    expect(room.saved).to_have_count(1)
    room.button("Bring it back").click()
    expect(room.reload().saved).to_have_count(2)


@pytest.mark.parametrize("kind", ["Lessons", "Phonics"])
def test_earlier_lessons_and_chains_are_left_out_too(room, kind):
    first = room.kind(kind).ladders()
    with room.page.expect_request(lambda request: "exclude" in (request.post_data or "")) as asked:
        room.button("Make a new sheet").click()
    assert [each["ladder"] for each in asked.value.post_data_json["exclude"]] == first
    assert not any(ladder in first for ladder in room.ladders())


def test_a_swap_is_undone_and_outlasts_another_number(room):
    before = room.set(count="3").ladders()
    room.swap(1)
    after = room.ladders()
    assert [old == new for old, new in zip(before, after, strict=True)] == [True, False, True]
    expect(room.paper.locator("article h2")).to_have_text([f"{each[0]} → {each[-1]}" for each in after])
    room.page.keyboard.press("Control+z")
    assert room.ladders() == before
    room.button("Redo").click()
    assert room.set(count="4").ladders()[:3] == after

    expect(room.type(letters="3").page.locator("#order-draft")).to_contain_text("replaces all of its puzzles")
    assert len(room.set().ladders()[0][0]) == 3
    room.button("Undo").click()
    assert room.ladders()[:3] == after


def test_a_rung_is_checked_as_it_is_typed_and_edits_are_printed_and_undone(room):
    page = room.page
    assert room.pairs("cat -> cot -> dot -> dog\nCold to warm").ladders()[1][::4] == ["cold", "warm"]
    room.press("Edit")
    for word, fault in [("dxt", "Dxt is not in the word list"), ("cut", "Cut to dog changes 3 letters")]:
        room.rung(3).fill(word)
        expect(room.puzzles.first).to_contain_text(fault)
        expect(page.locator("iframe")).to_have_count(0)
        expect(room.button("Download PDF")).to_be_disabled()
    room.rung(3).fill("cog")
    room.rung(3, "Clue").press_sequentially("a <b>toothed</b> wheel")
    page.get_by_label("Heading").fill("Pets")
    printed = room.pdf()
    assert "a <b>toothed</b> wheel" in printed[0] and "Pets" in printed[0] and "cog" in printed[-1]
    expect(room.paper.locator("article").first).to_contain_text("a <b>toothed</b> wheel")

    room.pairs("cat -> cot -> dot -> dog\nCold to warm\npig sty").reload()
    expect(room.paper.locator("article").first).to_contain_text("Pets")
    for _ in range(3):  # the new pair, the heading, the clue
        room.button("Undo").click()
    assert room.ladders()[0] == ["cat", "cot", "cog", "dog"]
    expect(room.paper.locator("body")).not_to_contain_text("toothed")
    room.button("Undo").click()
    assert room.ladders()[0] == ["cat", "cot", "dot", "dog"]


def test_a_themes_sheet_is_saved_printed_by_the_command_and_opened_again(room, new_page, run):
    page = room.page
    room.set(source="theme", theme="food", count="3").ready()
    page.get_by_label("Clues", exact=True).check()
    room.press("Edit")
    expect(room.rung(2, "Clue")).not_to_have_value("")
    room.rung(2, "Clue").fill("as we said on Monday")
    page.get_by_label("Title").fill("Long a")
    saved = room.download("Save as a file")
    assert saved.suggested_filename == "Long a.jsonl"
    printed = room.pdf()

    made = run("worksheet --title", "Long a", "--paper", "a4", "--puzzles", str(saved.path()), "-o", "a.pdf")
    assert made.exit_code == 0, made.stderr
    assert [" ".join(each.extract_text().split()) for each in pypdf.PdfReader("a.pdf").pages] == printed

    other = Classroom(new_page()).visit()
    other.open_file("week.jsonl", saved.path().read_bytes())
    expect(other.page.get_by_label("Title")).to_have_value("Long a")
    expect(other.page.locator("#order-ladders [name=theme]")).to_have_value("food")
    assert other.pdf() == printed and "as we said on Monday" in printed[0]


def test_pasted_spelling_words_become_a_lesson_that_is_kept_swapped_and_opened_again(room, new_page):
    page = room.kind("Lessons").set(source="through", through=PASTED).page
    first = room.ladders()
    assert room.reload().ladders() == first and room.blanks() >= set(SPELLINGS)
    expect(room.saved).to_have_text(["Word ladder lesson", "Word ladders"])
    expect(room.puzzles.last).to_contain_text(re.compile(r"Scramble: \w+ to Wednesday"))
    tally = "Pupils write 12 of your 12 spelling words."
    expect(page.locator("#sheet-spellings")).to_have_text(tally)

    room.swap()
    assert room.ladders() != first and room.blanks() >= set(SPELLINGS)
    page.keyboard.press("Control+z")
    assert room.ladders() == first
    expect(room.puzzles.first.get_by_role("button", name="Swap")).to_be_focused()

    page.get_by_label("Title").fill("Long a")
    printed, saved = room.pdf(), room.download("Save as a file")
    other = Classroom(new_page()).visit()
    other.open_file("week.jsonl", saved.path().read_bytes())
    expect(other.page.locator("[name=through]")).to_have_value(PASTED)
    expect(other.page.locator("#sheet-spellings")).to_have_text(tally)
    assert other.pdf() == printed and "Long a" in printed[0]


def test_a_lesson_is_edited_and_its_last_word_is_printed_only_in_the_key(room):
    page = room.kind("Lessons").set(source="through", through="rain").ready().page
    lesson = {"ladder": ["dog", "dot", "cot", "cat"], "title": "From DOG to CAT", "hide_end": True}
    room.open_file("pets.jsonl", json.dumps(lesson | {"moves": ["change", "add", "drop"]}).encode())
    expect(room.paper.locator("h1")).to_have_text("pets")
    expect(page.locator("#sheet-spellings")).to_be_empty()
    room.press("Edit")
    room.rung(2).fill("cog")
    expect(page.locator("#sheet-notes")).to_contain_text("There is no clue for cog")
    expect(room.rung(3, "Clue")).not_to_have_value("")
    room.rung(2, "Clue").fill("a toothed wheel")
    expect(page.locator("#sheet-notes")).to_be_empty()
    page.get_by_label("Heading").fill("A dog meets a cat")
    pupils, key = room.ready().reload().pdf()
    assert "A dog meets a _" in pupils and "Change the first letter: a toothed wheel" in pupils
    assert not {"cat", "cog"} & set(re.findall(r"\w+", pupils.lower())) and "c a t" not in pupils.lower()
    assert "cog" in key and "cat" in key
    expect(room.paper.locator("article").first).not_to_contain_text(re.compile(r"\bc\s*a\s*t\b", re.I))
    expect(page.locator("#sheet-pages")).to_have_text("1 page, then the answers")

    page.get_by_label("Title").fill("Cat week")
    expect(page.locator("#sheet-notes")).to_contain_text("The title gives away cat")
    for _ in range(4):  # the title, the heading, the clue, the rung
        room.button("Undo").click()
    assert room.ladders() == [lesson["ladder"]]


def test_a_spelling_word_is_never_lost_without_a_word(room):
    page = room.kind("Lessons").set(source="through", through="rain, train").page
    (ladder,) = room.ladders()
    same = {"results": [{"ladder": ladder}]}
    page.route("**/api/lesson", lambda route: route.fulfill(json=same))
    room.press("Swap")
    expect(room.puzzles.first).to_contain_text("No other ladder was found for rain, train")
    room.press("Edit")
    room.rung(len(ladder)).fill("")
    expect(page.locator("#sheet-spellings")).to_contain_text(f"Left out: {ladder[-1]}.")


@pytest.mark.parametrize(("typed", "count"), [("1. ice cream\n2. forward(s)", 3), ("ice cream,", 1)])
def test_a_pair_of_words_on_its_own_line_is_one(room, typed, count):
    page = room.kind("Lessons").set(source="through", through=typed).ready().page
    expect(page.locator("#sheet-spellings")).to_contain_text(f"Pupils write {count} of your {count} ")
    expect(room.puzzles.filter(has_text="ice cream")).to_have_count(1)


def test_a_scramble_is_shown_clued_swapped_and_kept(room):
    page = (
        room.kind("Lessons").set(source="through", through="February, don't, zeugma, calender").ready().page
    )
    expect(page.locator("#sheet-spellings")).to_have_text("Pupils write 4 of your 4 spelling words.")
    notes = page.locator("#sheet-notes")
    expect(notes).to_contain_text(re.compile("no clue for zeugma.*“Edit”"))
    room.puzzles.filter(has_text="zeugma").get_by_role("button", name="Edit").click()
    expect(room.rung(2, "Clue")).to_have_value("")
    room.rung(2, "Clue").fill("one verb with two jobs")
    expect(notes).not_to_contain_text("zeugma")
    room.swap(2)
    pupils, key = room.ready().reload().pdf()
    assert "Scrambled words" in pupils and "one verb with two jobs" in pupils and "zeugma" not in pupils
    assert "February" in key and "don't" in key


def test_a_german_lesson_is_made_edited_and_opened_again(room, new_page):
    room.kind("Lessons").type(language="de")
    expect(room.field("source")).to_have_value("any")
    room.set(source="ends", start="Haus", end="Hund", steps="4")
    expect(room.paper.locator("h1")).to_have_text("Wortleitern")
    room.press("Edit")
    expect(room.rung(5)).to_have_value("Hund")
    room.page.get_by_role("button", name="Add a rung below").last.click()
    room.rung(6).fill("Bund")
    expect(room.paper.locator(".key")).to_contain_text("Hund → Bund")
    printed = room.ready().reload().pdf()
    assert "Ändere den ersten Buchstaben" in printed[0] and "letter" not in printed[0]
    other = Classroom(new_page()).visit()
    other.open_file("woche.jsonl", room.download("Save as a file").path().read_bytes())
    expect(other.field("language")).to_have_value("de")
    assert other.ready().pdf() == printed


def test_a_sheet_changes_its_language_and_back(room):
    english = room.ladders()
    room.set(language="fr")
    expect(room.paper.locator("h1")).to_have_text("Échelles de mots")
    room.swap()
    room.set(source="pairs", pairs="pain main mais")
    expect(room.paper.locator(".key")).to_contain_text("pain → main → mais")
    for _ in range(3):
        room.button("Undo").click()
    assert room.ladders() == english
    expect(room.paper.locator("h1")).to_have_text("Word ladders")


def test_lessons_are_set_on_a_theme_or_between_two_words(room):
    room.kind("Lessons").set(source="theme", theme="food", steps="4-5", count="2")
    assert [len(ladder) in (5, 6) for ladder in room.ladders()] == [True, True]
    room.set(source="ends", count="1", start=" Dog", end="cat")
    (before,) = room.ladders()
    room.swap()
    (after,) = room.ladders()
    assert before != after and {(each[0], each[-1]) for each in (before, after)} == {("dog", "cat")}


def test_any_file_of_puzzles_opens_and_a_bad_one_loses_nothing(room):
    room.open_file("pets.csv", "From;To\r\nCat;Dog\r\n".encode("utf-16"))
    expect(room.paper.locator("h1")).to_have_text("pets")
    room.open_file("bad.jsonl", json.dumps({"ladder": ["cat", "cut", "dog"]}).encode())
    expect(room.page.locator("#saved-fault")).to_contain_text("Line 1: cut to dog changes 3 letters")
    assert [ladder[::3] for ladder in room.ladders()] == [["cat", "dog"]]


def test_swap_download_and_edits_heed_the_ticked_graphemes(room):
    room.kind("Phonics").type(count="2", steps="3")
    for name in ("m map", "d dog", "g got", "o hot", "c cat"):
        room.page.get_by_label(name, exact=True).uncheck()
    key = room.set().ready().pdf()[-1]
    assert all(word in key for ladder in room.ladders() for word in ladder)
    assert set("".join(map("".join, room.ladders()))) <= set("satpin")
    room.swap()
    assert set("".join(map("".join, room.ladders()))) <= set("satpin")
    room.press("Edit")
    room.rung(2).fill("mat")
    expect(room.puzzles.first).to_contain_text("Mat cannot be in this chain: it needs m")


def test_a_scheme_sets_chains_in_its_shapes_and_focus(room):
    room.kind("Phonics").type(source="scheme", scheme="letters-and-sounds", upto="ck")
    room.page.get_by_label("CVC chip").check()
    for ladder in room.set().ladders():
        assert any("ck" in word for word in ladder)
        assert set("".join(ladder)) <= set("satpinmdgock")
    room.reload()
    expect(room.page.locator("[name=upto]")).to_have_value("ck")
    lines = room.download("Save as a file").path().read_text().splitlines()
    assert {len(word) for line in lines for word in json.loads(line)["graphemes"]} == {3}


def test_a_refused_order_changes_nothing_and_its_words_outlast_a_reload(room):
    before = room.ladders()
    expect(room.set(count="99").refusal).to_have_text("Ask for 1 to 30 puzzles.")
    expect(room.make(source="pairs", pairs="cat dog\ncat horse").refusal).to_contain_text("Line 2")
    expect(room.refusal).not_to_contain_text("Solve")
    assert room.reload().ladders() == before
    expect(room.saved).to_have_count(1)
    expect(room.field("pairs")).to_have_value("cat dog\ncat horse")
    room.button("Show its own settings").click()
    expect(room.field("source")).to_have_value("any")
    expect(room.button("Change this sheet")).to_be_disabled()


@pytest.mark.parametrize(
    ("kind", "first", "second", "made"),
    [
        ("Ladders", {"count": "6"}, {"count": "4"}, 4),
        ("Phonics", {"count": "3"}, {"count": "2"}, 2),
        ("Ladders", {"source": "pairs", "pairs": "cat dog\ncold warm"}, {"pairs": "pig sty"}, 1),
        ("Lessons", {"source": "through", "through": "rain, train"}, {"through": "boat"}, 1),
    ],
)
def test_making_a_new_sheet_leaves_last_weeks_as_it_was(room, kind, first, second, made):
    before = room.kind(kind).set(**first).ready().name("Week 1").ladders()
    printed = room.pdf() if "through" not in first else None  # a title alone must keep a sheet too
    after = room.make(**second).ladders()
    assert len(after) == made and not any(ladder in before for ladder in after)
    expect(room.page.get_by_label("Title")).to_have_value("")

    assert room.reload().open("Week 1").ladders() == before
    assert printed in (None, room.pdf())
    for name, value in first.items():
        expect(room.field(name)).to_have_value(value)


def test_a_forgotten_spelling_word_joins_an_edited_lesson(room):
    room.kind("Lessons").set(source="through", through="rain, train").ready().press("Edit")
    room.rung(2, "Clue").fill("as we said on Monday")
    before = room.ladders()
    after = room.set(through="rain, train, boat").ladders()
    assert after[: len(before)] == before and "boat" in room.blanks()
    assert "as we said on Monday" in room.pdf()[0]
    assert room.set(through="rain, train").ladders() == before


def test_a_pair_joins_a_sheet_from_a_file_without_undoing_its_edits(room):
    room.pairs("cat -> cot -> dot -> dog\ncold warm").press("Edit", 1)
    room.button("Remove this puzzle").click()
    room.press("Edit")
    room.rung(3).fill("cog")
    saved = room.name("Pets").ready().download("Save as a file")
    room.open_file("pets.jsonl", saved.path().read_bytes())
    expect(room.saved).to_have_count(2)
    edited, added = room.pairs("cat -> cot -> dot -> dog\ncold warm\npig sty").ladders()
    assert (edited, added[0]) == (["cat", "cot", "cog", "dog"], "pig")


def test_last_weeks_focus_is_in_sight_and_brings_in_nothing_untaught(room):
    room.kind("Phonics").page.get_by_text("Consonant digraphs").click()
    room.page.get_by_label("sh ship").check()
    assert all("sh" in "".join(ladder) for ladder in room.set(focus="sh").ladders())
    expect(room.reload().page.locator("#graphemes summary", has_text="Consonant digraphs")).to_contain_text(
        "sh"
    )

    room.make(source="scheme", scheme="letters-and-sounds", upto="ck")
    expect(room.refusal).to_contain_text("sh has not been taught")
    expect(room.field("focus")).to_be_visible()
    for ladder in room.make(focus="").ladders():
        assert "ck" in "".join(ladder) and set("".join(ladder)) <= set("satpinmdgock")


def test_no_step_without_a_chain_is_offered_and_a_refusal_names_no_other_tab(room):
    room.kind("Phonics").type(source="scheme", scheme="letters-and-sounds")
    offered = set(room.field("upto").locator("option").all_text_contents())
    assert {"p", "wh", "a_e"} <= offered and offered.isdisjoint({"s", "ph", "e_e"})
    expect(room.make(upto="p").refusal).to_contain_text("ask for fewer steps, or go further in the scheme.")


def test_any_number_of_steps_can_be_asked_for(room):
    assert {len(ladder) - 1 for ladder in room.set(steps="5", count="2").ladders()} == {5}
    assert [len(ladder) - 1 for ladder in room.kind("Lessons").set(steps="10").ladders()] == [10]
    assert len(*room.set(steps="4 to 5").ladders()) - 1 in (4, 5)
    expect(room.set(steps="ten").refusal).to_contain_text("Give the steps as a number")


def test_no_sheet_is_not_saved_as_a_pdf(room):
    no = {"notes": [], "reason": "time-limit", "message": "time ran out"}
    room.page.route("**/api/worksheet", lambda route: route.fulfill(json=no))
    room.button("Download PDF").click()
    expect(room.fault).to_have_text("Time ran out.")


def test_the_page_and_the_pdf_have_the_title_just_typed_and_the_pages_promised(room):
    page = room.set(count="9").ready().page
    page.get_by_label("Title").fill("Week <3>")
    with page.expect_popup() as popup:
        page.get_by_role("link", name="Open as a page").click()
    expect(popup.value.locator("h1")).to_have_text("Week <3>")
    expect(popup.value.locator(".cards").first).to_have_css("display", "grid")
    page.get_by_label("Title").fill("Week 4")
    printed = room.pdf()
    assert "Week 4" in printed[0]
    expect(page.locator("#sheet-pages")).to_contain_text(f"{len(printed) - 1} page")


def test_clues_come_and_go_and_stay_off_a_phonics_sheet(room):
    tick = room.page.get_by_label("Clues", exact=True)
    clues = room.paper.locator(".clue:not(:empty)")
    before = room.ladders()
    tick.check()
    after = room.ladders()
    assert after == before[: len(after)] and len(room.pdf()) == 2  # still a pageful, and its key
    expect(clues.first).to_be_visible()
    room.kind("Phonics")
    expect(tick).to_be_hidden()
    assert {text.split()[0].lower() for text in clues.all_text_contents()} == {"change"}
    room.kind("Ladders")
    tick.uncheck()
    expect(room.ready().paper.locator(".clue:not(:empty)")).to_have_count(0)


def test_a_failed_swap_is_told_where_the_finger_is_until_one_succeeds(new_page):
    room = Classroom(new_page(viewport={"width": 360, "height": 640})).visit()
    no = {"notes": [], "reason": "no-puzzle", "message": "there is no other"}
    room.page.route("**/api/worksheet", lambda route: route.fulfill(json=no), times=1)
    room.press("Swap", -1)
    message = room.page.get_by_text("It was not swapped. There is no other.")
    expect(message).to_be_in_viewport(ratio=0.9)
    room.swap(0)
    expect(message).to_have_count(0)


def test_two_windows_follow_each_other(room):
    other = Classroom(room.page.context.new_page()).visit()
    other.page.get_by_label("Title").fill("From the other")
    expect(room.page.get_by_label("Title")).to_have_value("From the other")


def test_another_window_hears_of_a_sheet_that_was_left_at_once_or_deleted(room):
    room.name("One").make(count="2")
    expect(room.saved).to_have_count(2)
    other = Classroom(room.name("Two").page.context.new_page()).visit()
    room.page.get_by_label("Title").evaluate("""title => {
        title.value = "Two, mended";
        title.dispatchEvent(new Event("input"));
        document.querySelector("#saved-sheets li:last-child .link").click();
    }""")
    expect(other.saved).to_have_text(["Two, mended", "One"])
    room.button("Delete One").click()
    expect(other.saved).to_have_text(["Two, mended"])


def test_a_spelling_list_is_read_as_schools_print_it(room):
    text = "Spellings for Friday:\nWeek 3: actual(ly), forward(s)\n1. busy/business\n2. play (verb)"
    room.kind("Lessons").make(source="through", through=text)
    expect(room.page.locator("#sheet-spellings")).to_have_text("Pupils write 7 of your 7 spelling words.")
    assert {"actual", "actually", "forward", "forwards", "busy", "business", "play"} <= room.blanks()


def test_a_forgotten_word_that_differs_by_an_accent_is_added(room):
    room.kind("Lessons").make(language="de", source="through", through="Bären")
    expect(room.page.locator("#sheet-spellings")).to_contain_text("1 of your 1")
    room.set(through="Bären, baren")
    expect(room.page.locator("#sheet-spellings")).to_contain_text("2 of your 2")
    assert {"bären", "baren"} <= room.blanks()


def test_long_words_are_whole_on_a_narrow_phone(new_page):
    room = Classroom(new_page(viewport={"width": 320, "height": 600})).visit()
    room.kind("Lessons").make(source="through", through="pronunciation")
    word = room.puzzles.locator("b", has_text="pronunciation")
    assert word.evaluate("word => word.getClientRects().length") == 1
    room.press("Edit")
    assert room.page.locator(".editor input").last.evaluate("box => box.scrollWidth <= box.clientWidth")


def test_a_refusal_names_only_ways_out_that_work(new_page):
    room = Classroom(new_page(refusals=[400])).visit()
    room.make(source="pairs", pairs="cat -> cxt -> cot")
    expect(room.refusal).to_contain_text("mend it, or choose another list with the Lists tab.")
    room.kind("Lessons").make(source="ends", start="cat", end="dog", steps="1")
    expect(room.refusal).to_contain_text("No lesson of 1 step")
    expect(room.refusal).not_to_contain_text("other sheets")


def test_restoring_an_old_copy_of_its_list_does_not_spoil_a_sheet(page):
    paste_list(page, "zab zob zot")
    with page.expect_download() as backup:
        page.get_by_role("button", name="Save a backup").click()
    page.goto("/#classroom")
    room = Classroom(page).pairs("zab zot")
    page.goto("/#lists")
    room.button("Edit Pasted words").click()
    page.get_by_label("Its words").fill("zab\nzob\nzot\nzat")
    room.button("Save").click()
    expect(page.locator("#list-about")).to_contain_text("4 words")
    room.visit().press("Edit")
    room.rung(2).fill("zat")
    expect(room.puzzles).to_contain_text("zat")
    page.locator("#saved .backup input").set_input_files(backup.value.path())
    expect(page.locator("#saved .backup")).to_contain_text("Added 1 list")
    assert room.reload().ladders() == [["zab", "zat", "zot"]]
    expect(room.fault).to_be_empty()


def test_a_browser_that_keeps_nothing_says_so(page):
    page.add_init_script("IDBFactory.prototype.open = () => { throw new Error('off'); }")
    Classroom(page).visit()
    expect(page.locator("#saved-fault")).to_contain_text("not keeping your sheets")
