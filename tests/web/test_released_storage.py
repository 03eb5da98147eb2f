"""What earlier releases left in a browser's storage, or saved as files, still opens."""

import datetime
import json
from pathlib import Path

import pytest
from playwright.sync_api import expect
from released.surface import recorded
from web_support import begin, fill_storage, ladder, play

from doublets.puzzle.pairs import calendar_day

ENTRIES = recorded("storage")  # from ea1824f
F84E749 = Path(__file__).parents[1] / "released" / "browser-f84e749"
STORED = json.loads((F84E749 / "storage.json").read_text("utf-8"))


@pytest.fixture
def returning(new_page, server):
    """Opens a page in a browser that holds the entries whose keys begin so."""

    def open_page(*beginnings, **options):
        kept = [{"name": k, "value": json.dumps(v)} for k, v in ENTRIES.items() if k.startswith(beginnings)]
        return new_page(storage_state={"origins": [{"origin": server, "localStorage": kept}]}, **options)

    return open_page


def test_a_game_goes_on_with_its_hints_counted(returning):
    page = returning("doublets:game:")
    begin(page, "/#play?start=lead&end=gold")
    expect(ladder(page)).to_have_text(["lead", "load", "goad"])
    play(page, "gold")
    expect(page.locator("#result dt:text-is('Hints') + dd")).to_have_text("2")


def test_a_game_with_every_rule_in_its_key_opens(returning):
    page = returning("doublets:game:")
    begin(page, "/#play?start=chin&via=bin&end=bat&words=standard&moves=change,add&tiles=ch,sh&avoid=ban")
    expect(ladder(page)).to_have_text(["chin", "bin"])


def test_a_game_given_up_stays_so(returning):
    page = returning("doublets:game:")
    begin(page, "/#play?start=cat&end=dog")
    expect(page.locator("#result")).to_be_visible()
    page.get_by_role("button", name="Try it again").click()
    play(page, "cot", "dot", "dog")
    expect(page.locator("#result")).to_contain_text("Your first result stands: gave up.")
    page.get_by_role("button", name="Archive").click()
    expect(page.locator("#unfinished a")).to_have_count(2)


def test_the_chosen_upload_is_sent_again_and_used(returning):
    page = returning("doublets:list", "doublets:upload", refusals=[404])
    begin(page, "/#play")
    page.keyboard.press("Escape")
    page.get_by_role("button", name="New…").click()
    page.get_by_role("button", name="Set a puzzle").click()
    expect(page.locator("#play-kind")).to_contain_text("year3.txt")
    play(page, "vob")
    expect(ladder(page).nth(1)).to_have_text("vob")


def test_the_graphemes_stay_ticked(returning):
    page = returning("doublets:graphemes")
    page.goto("/#classroom")
    page.get_by_label("Phonics chains").check()
    ticked = page.locator("#graphemes :checked")
    names = ENTRIES["doublets:graphemes"]["names"]
    expect(ticked).to_have_count(len(names))
    assert sorted(ticked.evaluate_all("boxes => boxes.map(box => box.value)")) == sorted(names)


def visitor(new_page, *, stored):
    """A page at the time when f84e749's storage was saved: with that storage, or with none."""
    page = new_page(timezone_id="UTC", refusals=[404])
    page.clock.set_fixed_time(STORED["time"])
    if stored:
        page.goto("/static/icon.svg")
        fill_storage(page, STORED["localStorage"], STORED["indexedDB"])
    begin(page, "/")
    page.keyboard.press("Escape")
    return page


def has_the_record(page):
    expect(page.locator("#record dd")).to_have_text(STORED["figures"])
    expect(page.locator("#record td")).to_have_text(STORED["chart"])


def has_the_sheets_and_the_list(page):
    page.goto("/#classroom")
    for (store, _), entry in STORED["indexedDB"]:
        if store == "sheets":
            title, puzzles = entry["sheet"]["look"]["title"], entry["sheet"]["puzzles"]
            page.locator("#saved-sheets").get_by_role("button", name=title, exact=True).click()
            expect(page.locator("#sheet-puzzles > li")).to_have_count(len(puzzles))
            expect(page.frame_locator("#paper iframe").locator("body")).to_contain_text(title)
    (name,) = [entry["name"] for (store, _), entry in STORED["indexedDB"] if store == "lists"]
    begin(page, f"/#play?start=мёд&end=лад&words={name}")
    play(page, "лёд", "лад")
    expect(page.locator("#result-title")).to_have_text("Solved in par")


def test_f84e749s_streak_is_as_it_was_and_goes_on_past_midnight(new_page):
    page = visitor(new_page, stored=True)
    page.get_by_role("button", name="Your results").click()
    has_the_record(page)
    now = page.evaluate("({ ...localStorage })")
    for key, text in STORED["localStorage"].items():
        assert (
            json.loads(now[key]).items()
            >= (json.loads(text) | {"saved": json.loads(now[key])["saved"]}).items()
        )

    page.clock.set_fixed_time("2026-12-13T00:01Z")
    page.reload()
    words = calendar_day(datetime.date(2026, 12, 12)).ladder
    expect(ladder(page)).to_have_text(list(words[:-1]))
    play(page, words[-1])
    expect(page.locator("#result dd").nth(2)).to_have_text("1")  # the hint
    expect(page.locator("#result dd").last).to_have_text(str(int(STORED["figures"][2]) + 1))
    begin(page, "/#play?start=cat&end=coast&moves=change,add,drop")
    expect(ladder(page)).to_have_text(["cat", "coat"])
    has_the_sheets_and_the_list(page)


def test_f84e749s_exported_results_and_saved_sheet_open(new_page):
    page = visitor(new_page, stored=False)
    page.get_by_role("button", name="Your results").click()
    page.locator("#record [type=file]").set_input_files(F84E749 / "results.json")
    has_the_record(page)
    page.goto("/#classroom")
    page.locator("#paper iframe").wait_for()
    page.locator("#records-file").set_input_files(F84E749 / "sheet.jsonl")
    expect(page.locator("#saved-sheets [aria-current]")).to_have_text("Week 1")


def test_one_backup_carries_all_of_f84e749s_storage_to_another_browser(new_page):
    page, other = visitor(new_page, stored=True), visitor(new_page, stored=False)
    page.get_by_role("button", name="Your results").click()
    with page.expect_download() as download:
        page.locator("#record").get_by_role("button", name="Save a backup").click()
    other.get_by_role("button", name="Your results").click()
    added = "Added 11 daily results, 1 practice result, 2 unfinished games, 1 list and 2 sheets."
    for told in (added, "Nothing was added. You had 17 already."):
        other.locator("#record [type=file]").set_input_files(download.value.path())
        expect(other.locator("#record .status")).to_have_text(told)
    has_the_record(other)
    has_the_sheets_and_the_list(other)


def test_restoring_an_older_sheet_leaves_the_newer_as_it_is(new_page):
    page = visitor(new_page, stored=True)
    page.get_by_role("link", name="Classroom").click()
    with page.expect_download() as download:
        page.locator("#tab-classroom").get_by_role("button", name="Save a backup").click()
    page.locator("#saved-sheets").get_by_role("button", name="Week 1", exact=True).click()
    page.locator("#look [name=title]").fill("Week 2")
    for told in ("Added 1 sheet.", "Nothing was added."):
        page.locator("#tab-classroom .backup [type=file]").set_input_files(download.value.path())
        expect(page.locator("#tab-classroom .backup .status")).to_contain_text(told)
    for title in ("Week 2", "Week 1 (from a backup)", "Chains"):
        expect(page.locator("#saved-sheets").get_by_role("button", name=title, exact=True)).to_be_visible()
