"""What release 0.1.0 left in a browser's storage still opens."""

import json

import pytest
from playwright.sync_api import expect
from released.surface import recorded
from web_support import begin, ladder, play

ENTRIES = recorded("storage")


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
