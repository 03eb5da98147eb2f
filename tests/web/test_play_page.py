"""Playing, in a real browser."""

import json
import re

import pytest
from playwright.sync_api import expect
from web_support import begin, ladder, paste_list, play

from doublets import Lexicon, WordGraph
from doublets.puzzle.everyday import Everyday
from doublets.puzzle.pairs import related_pairs, themes
from doublets.puzzle.puzzle import DIFFICULTIES, difficulty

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
    play(page, "LEND")
    expect(page.locator("#spoken")).to_have_text("Step 1: lend. On to gold.")
    page.keyboard.press("Tab")  # to the goal's meaning
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")  # on Undo
    expect(page.locator("#spoken")).to_have_text("Back to lead.")
    page.keyboard.press("?")
    expect(page.locator("#remark")).to_contain_text("Change letter 2.")
    page.keyboard.press("?")
    expect(page.locator("#remark")).to_have_text("Change letter 2, to make load.")
    play(page, "load", "road", "goad", "gold")
    expect(page.get_by_role("group", name="Solved, 1 over par")).to_be_focused()
    expect(page.locator("#result dd")).to_have_text(["4", "3", "2"])

    page.keyboard.press("Tab")
    assert copied(page, lambda: page.keyboard.press("Enter")).splitlines() == [
        "Doublets: lead → gold",
        "🟩🟨🟩🟩 4 steps, par 3, 2 hints",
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
    expect(friend.get_by_role("heading", level=1)).to_have_text(related_pairs()["lead", "gold"].title)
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
    rule = "Change one letter at a time, through dot then dog, without cut or cog. Par 4."
    expect(page.locator("#play-rule")).to_have_text(rule)


def test_a_longer_word_can_be_typed_before_the_last_is_answered(page):
    begin(page, "/#play?start=cat&end=coast&moves=add&words=common")
    page.route("**/api/play", lambda _: None)
    play(page, "coat")
    page.keyboard.type("coast")
    expect(page.get_by_label("Next word")).to_have_value("coast")


def test_another_lists_slow_answer_shows_a_wait_and_keeps_the_word(page):
    begin(page, "/#play?start=cat&end=dog&words=tiny")
    held = []
    page.route("**/api/play", lambda route: held.append(route))
    play(page, "cut")
    expect(page.locator("#remark")).to_have_text("One moment…")
    expect(page.locator("#waiting .unseen")).to_have_text(["cut"])
    held[0].continue_()
    expect(page.locator("#remark")).to_have_text("cut is not in the word list.")
    expect(page.get_by_label("Next word")).to_have_value("cut")


def test_typing_drops_nothing_and_starts_afresh_after_a_slip(page):
    begin(page, "/#play?start=mice&end=rats")
    field = page.get_by_label("Next word")
    play(page, "nicer")
    expect(page.locator("#remark")).to_have_text("mice has 4 letters, but nicer has 5.")
    page.keyboard.type("ri")
    expect(field).to_have_value("ri")
    page.keyboard.press("Escape")
    expect(field).to_have_value("")
    play(page, "ricex")
    page.keyboard.press("Backspace")
    page.keyboard.press("Enter")
    expect(ladder(page)).to_have_text(["mice", "rice"])
    page.get_by_role("button", name="Meaning of rice").click()
    expect(page.locator("#toast")).to_have_text(
        f"RICE: {Lexicon.builtin().clue('rice').replace('____', 'rice')}"
    )


def test_a_hint_outlasts_a_reload_and_beating_par_is_a_feat(page):
    begin(page, "/#play?start=head&end=tail")
    expect(page.locator("#play-rule")).to_contain_text("Par 5. It can be done in 4 with rare words.")
    page.keyboard.press("?")
    told = page.locator("#remark").text_content()
    page.reload()
    expect(page.locator("#remark")).to_have_text(told)
    play(page, *WordGraph(Lexicon.builtin("large")).solve("head", "tail").words[1:])
    expect(page.locator("#result-title")).to_have_text("You beat par by 1!")
    expect(page.locator("#result dd")).to_have_text(["4", "5", "1"])


@pytest.mark.parametrize(("width", "height"), [(360, 560), (640, 360), (1280, 800)])
def test_all_is_in_view_and_the_first_result_stands(new_page, width, height):
    page = new_page(viewport={"width": width, "height": height})
    begin(page)
    expect(page.locator("#help-rungs")).to_be_in_viewport(ratio=1)
    page.get_by_role("button", name="Start playing").click()
    for part in ["#keyboard", "#board"]:
        expect(page.locator(part)).to_be_in_viewport(ratio=0.99)
    page.get_by_role("button", name="Give up").dblclick()
    expect(page.locator("#result")).to_be_hidden()
    page.get_by_role("button", name="Show the answer").click()
    share = page.get_by_role("button", name="Copy result").click
    assert "🟥 gave up after 0 steps, par 3" in copied(page, share)
    page.get_by_role("button", name="Try it again").click()
    page.reload()
    expect(page.locator("#play-kind")).to_contain_text("Replay")
    expect(page.locator("#help")).to_be_hidden()
    play(page, "load", "goad", "gold")
    share()
    assert "3 steps, par 3 (replay)" in page.evaluate("navigator.clipboard.readText()")


def test_ones_own_puzzle_is_questioned_and_drawn_at_its_true_depth(page):
    begin(page)
    page.keyboard.press("Escape")
    page.get_by_role("button", name="New…").click()
    pair = page.locator("#pair")
    for start, via, end, told in [
        ("cold", "", "Cold", "the same word"),
        ("cold", "", "hot", "give words of one size"),
        ("ugly", "", "envy", "No ladder leads from ugly to envy"),
        ("colf", "warm", "fire", "“colf” is not in the word list"),
    ]:
        for name, word in {"start": start, "via": via, "end": end}.items():
            pair.locator(f"[name={name}]").fill(word)
        pair.get_by_role("button").click()
        expect(page.locator("#chooser")).to_contain_text(told)
    page.get_by_role("button", name="cold", exact=True).click()
    expect(ladder(page)).to_have_text(["cold"])
    blank = page.locator("#ahead li").evaluate_all("rows => rows.map(row => row.matches('.blank'))")
    assert blank == [True, True, False, True, True, False]  # 4 steps, one of them being typed; then 3
    play(page, "cord", "word", "worm", "warm", "farm", "firm", "fire")
    expect(page.locator("#result-about")).to_have_text("Turn cold into fire, through warm.")


@pytest.mark.parametrize("words", ["tiny", "children"])
def test_a_chosen_list_gives_a_puzzle_whatever_is_asked(page, words):
    begin(page)
    orders = [
        {},
        {"letters": "6", "difficulty": "hard"},
        {"theme": "winter", "letters": "5", "difficulty": "easy"},
    ]
    lists = page.evaluate(
        """async ([words, orders]) => {
            const { listPuzzle } = await import("./static/js/play/puzzles.js");
            return Promise.all(orders.map(async (order) => (await listPuzzle(words, order)).puzzle.words));
        }""",
        [words, orders],
    )
    assert lists == [words] * len(orders)


def test_a_new_puzzle_has_a_point_and_every_choice_gives_one(page):
    begin(page)
    page.keyboard.press("Escape")
    page.get_by_role("button", name="New…").click()
    page.locator("#fresh").get_by_label("Letters").select_option("3")
    page.get_by_role("button", name="Set a puzzle").click()
    expect(page.locator("#played .tile")).to_have_count(3)
    assert page.locator("#play-title").text_content() in {pair.title for pair in related_pairs().values()}

    sizes, levels = ["", "3", "4", "5", "6"], ["", *DIFFICULTIES]
    orders = [
        {"theme": t, "letters": n, "difficulty": d} for t in ["", *themes()] for n in sizes for d in levels
    ]
    answers = page.evaluate(
        """async (orders) => {
            const { usualPuzzle } = await import("./static/js/play/puzzles.js");
            return Promise.all(orders.map(usualPuzzle));
        }""",
        orders := orders[:20] + orders[20::13],
    )
    everyday = Everyday(WordGraph(Lexicon.builtin("large")))
    for order, answer in zip(orders, answers, strict=True):
        ends = answer["puzzle"]["start"], answer["puzzle"]["end"]
        steps = everyday.ladder(everyday.graph.indexes.query(ends)).steps
        as_asked = order["letters"] in ("", str(len(ends[0])))
        as_asked &= order["difficulty"] in ("", difficulty(*ends, steps, everyday.graph.rules))
        assert 3 <= steps <= 9 and answer["exact"] == as_asked, order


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
    expect(page.locator("#board")).to_be_visible()
    expect(ladder(page)).to_have_text(["lead", "load"])


def test_the_touch_keyboard_has_the_lists_letters(new_page):
    page = new_page(has_touch=True, viewport={"width": 360, "height": 640})
    paste_list(page, "мёд лёд лад")
    page.get_by_role("link", name="Play with them").tap()
    page.get_by_role("button", name="Start playing").tap()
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


def test_trying_again_starts_with_an_empty_row(page):
    begin(page)
    play(page, "loud")
    expect(page.get_by_label("Next word")).to_have_value("loud")
    page.get_by_role("button", name="Give up").click()
    page.get_by_role("button", name="Show the answer").click()
    page.get_by_role("button", name="Try it again").click()
    expect(page.get_by_label("Next word")).to_be_focused()
    expect(page.get_by_label("Next word")).to_have_value("")


@pytest.mark.parametrize("words", ["large", "enable"], ids=["the page's rules", "the jobs"])
def test_with_no_everyday_ladder_the_hints_and_the_answer_meet_par(page, words):
    par = WordGraph(Lexicon.builtin(words)).solve("ugly", "good").steps
    begin(page, f"/#play?start=ugly&end=good&words={words}")
    expect(page.locator("#play-rule")).to_contain_text(f"Par {par}. It needs rare words.")
    for step in range(par):
        page.keyboard.type("??")
        expect(page.locator("#remark")).to_have_text(re.compile(r"to make \w{4}\b"))
        play(page, re.search(r"to make (\w+)", page.locator("#remark").text_content())[1])
        expect(ladder(page)).to_have_count(step + 2)
    expect(page.locator("#result-title")).to_have_text("Solved in par")
    page.get_by_role("button", name="Try it again").click()
    page.get_by_role("button", name="Give up").click()
    page.get_by_role("button", name="Show the answer").click()
    expect(page.locator("#result-best bdi")).to_have_count(par + 1)


def test_the_buttons_fit_a_narrow_phone(new_page):
    page = new_page(viewport={"width": 320, "height": 568})
    begin(page)
    page.keyboard.press("Escape")
    for button in page.locator("#dock button").all():
        expect(button).to_be_in_viewport(ratio=0.999)
    assert page.evaluate("document.documentElement.scrollWidth") == 320


def test_ends_of_two_sizes_are_pointed_to_the_box_that_allows_them(page):
    begin(page)
    play(page, "load")
    page.get_by_role("button", name="New…").click()
    page.locator("#pair [name=start]").fill("cat")
    page.locator("#pair [name=end]").fill("gold")
    page.get_by_role("button", name="Play these words").click()
    expect(page.locator("#chooser-fault")).to_contain_text("tick “Allow adding and dropping letters”")
    page.get_by_label("Allow adding and dropping letters").check()
    page.get_by_role("button", name="Play these words").click()
    expect(ladder(page)).to_have_text(["cat"])
