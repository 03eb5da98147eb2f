"""Playing, in a real browser."""

import datetime
import json

import pytest
from playwright.sync_api import expect
from web_support import begin, ladder, paste_list, play

KEY = "doublets:game:lead||gold||||"


def copied(page, button):
    page.clock.pause_at("2100-01-01")  # or the toast might be gone before it is looked for
    button()
    expect(page.locator("#toast")).to_contain_text("copied")
    return page.evaluate("navigator.clipboard.readText()")


def test_a_game_to_the_end_by_keyboard_alone(page):
    begin(page)
    play(page, "loud")
    expect(page.locator("#remark")).to_have_text("lead to loud changes 2 letters, not one.")
    page.keyboard.press("ControlOrMeta+a")
    play(page, "LEND")
    expect(page.locator("#spoken")).to_have_text("Step 1: lend. On to gold.")
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")  # on Undo
    expect(page.locator("#spoken")).to_have_text("Back to lead.")
    page.keyboard.press("?")
    expect(page.locator("#remark")).to_contain_text("Change letter 2.")
    page.keyboard.press("?")
    expect(page.locator("#remark")).to_have_text("Change letter 2, to make load.")
    play(page, "load", "road", "goad", "gold")
    expect(page.get_by_role("group", name="Solved, 1 over par")).to_be_focused()
    expect(page.locator("#result dd")).to_have_text(["4", "3", "7", "2"])

    page.keyboard.press("Tab")
    assert copied(page, lambda: page.keyboard.press("Enter")).splitlines() == [
        "Doublets: lead → gold",
        "🟩🟨🟩🟩 4 steps, par 3, 7/8 marks, 2 hints",
        page.url,
    ]


def test_a_reload_keeps_the_game_and_a_link_shares_only_the_puzzle(page, new_page):
    begin(page)
    play(page, "load")
    expect(ladder(page)).to_have_text(["lead", "load"])
    page.reload()
    expect(ladder(page)).to_have_text(["lead", "load"])
    assert json.loads(page.evaluate("key => localStorage[key]", KEY))["format"] == 1

    friend = new_page()
    begin(friend, copied(page, page.get_by_role("button", name="Share").click))
    expect(friend.get_by_role("heading", level=1)).to_have_text("Turn lead into gold")
    expect(ladder(friend)).to_have_text(["lead"])


def test_two_tabs_play_one_game(page):
    other = page.context.new_page()
    begin(other)
    begin(page)
    play(page, "load")
    expect(ladder(other)).to_have_text(["lead", "load"])
    play(other, "goad")
    expect(ladder(page)).to_have_text(["lead", "load", "goad"])


def test_a_links_rules_are_all_kept_and_stated(page):
    begin(page, "/#play?start=cat&via=dot&via=dog&end=dig&avoid=cut&avoid=cog")
    rule = "Change one letter at a time, through dot then dog, without cut or cog. Par is 4 steps."
    expect(page.locator("#play-rule")).to_have_text(rule)


def test_a_longer_word_can_be_typed_before_the_last_is_answered(page):
    begin(page, "/#play?start=cat&end=coast&moves=add&words=common")
    page.route("**/api/play", lambda _: None)
    play(page, "coat")
    page.keyboard.type("coast")
    expect(page.get_by_label("Next word")).to_have_value("coast")


def test_today_is_the_players_own(new_page, api):
    page = new_page(timezone_id="Pacific/Auckland")
    page.clock.set_fixed_time(datetime.datetime(2026, 3, 1, 20, tzinfo=datetime.UTC))
    begin(page, "/")
    (puzzle,) = api.get("generate?date=2026-03-02").json()["results"]
    expect(page.get_by_role("heading", level=1)).to_have_text(f"Turn {puzzle['start']} into {puzzle['end']}")
    expect(page.locator("#play-kind")).to_have_text("Today · Monday 2 March")


def test_choosing_a_puzzle_and_giving_up(page):
    begin(page)
    page.get_by_role("button", name="New…").click()
    page.locator("#fresh").get_by_label("Letters").select_option("3")
    page.get_by_role("button", name="Set a puzzle").click()
    expect(page.locator("#played .tile")).to_have_count(3)

    page.get_by_role("button", name="New…").click()
    pair = page.locator("#pair")
    for start, end in [("ugly", "yyyy"), ("Cold", "warm")]:
        pair.get_by_label("From").fill(start)
        pair.get_by_label("To", exact=True).fill(end)
        pair.get_by_role("button").click()
        if start == "ugly":
            expect(page.locator("#chooser-fault")).to_contain_text("one step from yyyy")
    expect(ladder(page)).to_have_text(["cold"])
    page.get_by_role("button", name="Give up").click()
    expect(page.locator("#remark")).to_contain_text("again")
    page.get_by_role("button", name="Give up").click()
    expect(page.locator("#result-best bdi")).to_have_count(5)
    page.get_by_role("button", name="Try it again").click()
    expect(page.get_by_label("Next word")).to_be_focused()


@pytest.mark.parametrize(
    ("stored", "words", "replaced"),
    [
        ("{damaged", ["lead"], True),
        ('{"format": 1, "played": 5}', ["lead"], True),
        ('{"format": 1, "played": ["lend", "zzzz", "gold"], "hints": 0}', ["lead", "lend"], True),
        ('{"format": 2, "played": ["lend"], "hints": 0}', ["lead"], False),
    ],
    ids=["damaged", "wrong shape", "impossible move", "later format"],
)
def test_odd_storage_breaks_nothing(page, stored, words, replaced):
    page.add_init_script(f"localStorage[{KEY!r}] = {stored!r}; localStorage['doublets:game:other'] = 'kept'")
    begin(page)
    play(page, "mend" if "lend" in words else "load")
    expect(ladder(page)).to_have_text([*words, "mend" if "lend" in words else "load"])
    assert (page.evaluate("key => localStorage[key]", KEY) != stored) == replaced
    assert page.evaluate("localStorage['doublets:game:other']") == "kept"


def test_with_no_storage_a_game_lasts_the_visit(page):
    page.add_init_script("Object.defineProperty(window, 'localStorage', { get() { throw new Error() } })")
    begin(page)
    play(page, "load")
    expect(ladder(page)).to_have_text(["lead", "load"])
    page.get_by_role("link", name="Lists").click()
    page.get_by_role("link", name="Play", exact=True).click()
    expect(page.locator("#board")).not_to_have_attribute("aria-busy", "true")
    expect(ladder(page)).to_have_text(["lead", "load"])


def test_the_touch_keyboard_has_the_lists_letters(new_page):
    page = new_page(has_touch=True, viewport={"width": 360, "height": 640})
    paste_list(page, "мёд лёд лад")
    page.get_by_role("link", name="Play with them").tap()
    page.locator("#played li").wait_for()
    start, end = page.locator("#play-title bdi").all_text_contents()
    for key in ["Я", "Delete", *"ЛЁД", "Enter", *end.upper(), "Enter"]:
        page.locator("#keyboard").get_by_role("button", name=key, exact=True).tap()
    expect(ladder(page)).to_have_text([start, "лёд", end])
    expect(page.locator("#result-title")).to_have_text("Solved in par")


def test_an_input_method_can_compose_a_word(page, api):
    name = api.post("lists", content="中国\n中文\n英文\n".encode()).json()["name"]
    begin(page, f"/#play?start=中国&end=英文&words={name}")
    session = page.context.new_cdp_session(page)
    session.send("Input.imeSetComposition", {"text": "zhongwen", "selectionStart": 8, "selectionEnd": 8})
    expect(page.get_by_label("Next word")).to_have_value("zhongwen")
    session.send("Input.insertText", {"text": "中文"})
    expect(page.locator("#entry .tile")).to_have_text(["中", "文"])
    page.keyboard.press("Enter")
    expect(ladder(page)).to_have_text(["中国", "中文"])
