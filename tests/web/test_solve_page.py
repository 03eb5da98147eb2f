"""The Solve tab, in a real browser."""

import re
from pathlib import Path

from playwright.sync_api import expect
from web_support import ladder, solve

from doublets.api.request import Lane
from doublets.api.solve import Solve
from doublets.moves import MOVES


def solution(page):
    return page.locator("#solution .unseen")


def test_a_solve_marks_changes_and_draws_every_ladder(page):
    page.goto("/#solve?words=tiny")
    solve(page, "cat", "dog")
    expect(page.locator("#solution .unseen")).to_have_text(["cat", "cot", "dot", "dog"])
    expect(page.locator("#solution .changed")).to_have_text(["O", "D", "G"])
    expect(page.get_by_role("heading", name="2 shortest ladders")).to_be_visible()
    expect(page.locator(".picture text")).to_have_count(5)
    expect(page.locator(".picture path.taken")).to_have_count(3)

    page.get_by_text("Method, moves and words").click()
    page.get_by_label("Avoid").fill("cot")
    solve(page, "cat", "dog")
    expect(page.locator("#solve-status")).to_contain_text("every way uses an avoided word")
    page.go_back()
    expect(page.get_by_label("Avoid")).to_have_value("")
    page.get_by_role("link", name="Play this puzzle").click()
    expect(ladder(page)).to_have_text(["cat"])


def test_a_bigger_lists_ladder_is_a_click_away(page):
    page.goto("/#solve?words=common")
    solve(page, "ugly", "able")
    page.get_by_role("link", name="The standard list has").or_(
        page.get_by_role("link", name="The large list has")
    ).click()
    expect(page.locator("#solution .unseen").first).to_have_text("ugly")
    expect(page.locator("#solve-list")).to_contain_text("for this search alone")


def test_a_links_list_holds_for_its_own_search_alone(page):
    page.goto("/#solve?start=cat&end=dog&words=tiny&avoid=zip")
    page.get_by_label("Avoid").fill("dot")
    solve(page, "cat", "dog")
    expect(page).to_have_url(re.compile("avoid=dot&words=tiny"))
    solve(page, "cold", "warm")
    expect(solution(page)).to_have_count(5)
    expect(page.locator("#solve-list")).to_have_text("Words: standard · change")


def test_choosing_the_usual_words_clears_a_links_list(page):
    page.goto("/#solve?start=cold&end=warm&words=tiny")
    page.locator("#solve-list").get_by_role("link", name="change").click()
    page.get_by_role("radio", name="The usual words").click()
    page.go_back()
    expect(solution(page)).to_have_count(5)
    expect(page.locator("#solve-list")).to_have_text("Words: standard · change")


def test_words_of_two_sizes_get_a_link_that_works(new_page):
    page = new_page(refusals=[400])
    page.goto("/#solve?start=cat&end=coat")
    expect(page.locator("#solve-fault")).to_contain_text("has 3 letters")
    page.get_by_role("link", name="may add or drop a letter").click()
    expect(solution(page)).to_have_text(["cat", "coat"])
    expect(page.get_by_label("add one letter")).to_be_checked()


def test_the_answer_is_shown_before_the_advice_is_asked_for(page):
    page.route("**/api/advice", lambda route: None)  # which never answers
    with page.expect_request("**/api/solve") as asked:
        page.goto("/#solve?start=spring&end=autumn")
    assert Solve.parse(asked.value.post_data_json).lane is Lane.LOOKUP
    expect(page.locator("#solve-status")).to_contain_text("There is no ladder")
    expect(page.locator("#solve-advice")).to_have_text("Looking for something to try…")
    page.unroute_all()
    page.reload()
    page.get_by_role("link", name="up to three letters").click()
    expect(solution(page).last).to_have_text("autumn")


def test_a_users_own_list_leads_to_the_usual_words(page):
    page.goto("/#solve?start=cat&end=zip&words=tiny")
    page.get_by_role("link", name="in the usual words").click()
    expect(solution(page).last).to_have_text("zip")


def test_half_a_link_fills_in_the_form(page):
    page.goto("/#solve?start=cat&words=tiny")
    expect(page.locator("#solver").get_by_label("From")).to_have_value("cat")
    expect(page.locator("#solve-list")).to_contain_text("tiny")


def test_only_combinations_that_work_are_offered(page):
    page.goto("/#solve?start=cat&end=dog&words=tiny&method=greedy")
    form = page.locator("#solver")
    method, via, add = (
        form.get_by_label("Method"),
        form.get_by_label("Pass through"),
        form.get_by_label("add one letter"),
    )
    expect(via).to_be_disabled()
    expect(add).to_be_disabled()
    method.select_option("shortest")
    add.check()
    expect(method.locator("option:disabled")).to_have_text(["Greedy"])
    via.fill("cog")
    expect(method.locator("option:enabled")).to_have_text(["Shortest"])
    solve(page, "cat", "dog")
    expect(solution(page)).to_have_text(["cat", "cot", "cog", "dog"])
    expect(page.locator("#solution")).to_contain_text("not counted or drawn")


def test_every_move_has_a_box(page):
    page.goto("/#solve")
    page.locator("#solver").wait_for()
    boxes = page.locator("#solve-moves input").evaluate_all(
        "all => all.map(b => [b.value, 'resizes' in b.dataset])"
    )
    assert boxes == [[move.name, any(move.growth)] for move in MOVES.values()]


def test_a_near_spelling_can_be_tapped(new_page):
    page = new_page(refusals=[400])
    page.goto("/#solve?start=cold&end=wram")
    expect(page.locator(".spelling")).to_have_text([re.compile("^....$")] * 5)
    page.goto("/#solve?start=cold&end=Warmm&avoid=cordd")
    page.get_by_role("link", name="warm", exact=True).click()
    expect(solution(page)).to_have_text(["cold", "cord", "word", "worm", "warm"])
    page.get_by_role("link", name="cord", exact=True).click()
    expect(page.get_by_label("Avoid")).to_have_value("cord")
    expect(solution(page).nth(1)).to_have_text("wold")
    expect(page.locator("#solve-standing")).not_to_contain_text("list has")


def test_advice_is_a_link_that_works(page):
    page.goto("/#solve?start=cat&end=dog&words=tiny&avoid=cot")
    page.get_by_role("link", name="if you allow cot").click()
    expect(solution(page)).to_have_count(4)
    page.goto("/#solve?start=cat&end=tac&words=tiny")
    page.get_by_role("link", name="rearrange the letters").click()
    expect(solution(page)).to_have_text(["cat", "tac"])
    expect(page.locator("#solve-standing")).to_have_text("It is the only ladder so short in this list.")


def test_a_grid_is_typed_into_filled_and_shared(page):
    page.goto("/#solve?words=tiny")
    page.get_by_label("A grid to fill").check()
    page.get_by_label("Rows").fill("3")
    page.get_by_label("Letters in a row", exact=True).fill("3")
    page.get_by_label("Row 1, letter 1").focus()
    page.keyboard.type("cat   dox")
    page.keyboard.press("Backspace")
    page.keyboard.type("g\n")
    expect(page.locator("#solve-status")).to_contain_text("the shortest takes 3")
    expect(page.locator(".unmet input").first).to_have_attribute("aria-label", "Row 2, letter 1")

    page.get_by_label("Rows").fill("4")
    page.get_by_label("Row 3, letter 1").focus()
    page.keyboard.type(" ? ")
    page.keyboard.insert_text("dog")
    page.get_by_role("button", name="Fill the grid").click()
    expect(page.get_by_role("heading", name="2 ladders fit")).to_be_visible()
    page.get_by_label("Words that must be used").fill("cog")
    page.get_by_role("button", name="Fill the grid").click()
    expect(page.get_by_role("heading", name="Just one ladder fits")).to_be_visible()
    expect(solution(page)).to_have_text(["cat", "cot", "cog", "dog"])
    page.locator("#solver").get_by_role("button", name="Share").click()
    assert page.evaluate("navigator.clipboard.readText()").endswith(
        "#solve?bank=cog&slots=cat,_,_,dog&words=tiny"
    )


def test_an_empty_grid_takes_its_shape_from_the_words_and_clear_clears(page):
    page.goto("/#solve")
    page.get_by_label("A grid to fill").check()
    page.get_by_label("Words that must be used").fill("flour blood floor brood flood")
    page.get_by_role("button", name="Fill the grid").click()
    expect(solution(page)).to_have_text(["brood", "blood", "flood", "floor", "flour"])
    expect(page.locator("#solution .step")).to_have_text(list("12345"))
    page.reload()
    expect(page.locator("#solve-slots input")).to_have_count(25)

    page.get_by_role("button", name="Clear").click()
    expect(page.locator("#solve-slots input")).to_have_count(24)
    expect(page.get_by_label("Words that must be used")).to_be_empty()
    for part in ("#solution", "#solve-status"):
        expect(page.locator(part)).to_be_empty()
    expect(page).to_have_url(re.compile("#solve$"))
    page.go_back()
    expect(solution(page)).to_have_count(5)


def test_a_grid_that_cannot_be_filled_marks_its_row_and_gets_advice(new_page):
    page = new_page(refusals=[400])
    marked = page.locator("#solve-slots [aria-invalid=true]").first
    page.goto("/#solve?slots=cat,_,cat,dog&words=tiny")
    expect(marked).to_have_attribute("aria-label", "Row 3, letter 1")
    page.goto("/#solve?slots=cat,_,dog&words=tiny")
    expect(marked).to_have_attribute("aria-label", "Row 2, letter 1")
    page.get_by_role("link", name="with 1 more row after row 1").click()
    expect(solution(page)).to_have_count(4)
    expect(page.get_by_label("Rows")).to_have_value("4")
    expect(page.locator(".unmet")).to_have_count(0)


def test_two_searches_step_together_and_say_why_they_part(new_page):
    page = new_page(viewport={"width": 320, "height": 640})
    page.goto("/#solve?start=black&end=white&method=greedy")
    page.get_by_text("Watch the search").click()
    watch = page.locator("#solve-watch")
    greedy, astar = watch.locator(".turn").first, watch.locator(".turn").last
    watch.get_by_role("button", name="Next").click()
    expect(watch.locator(".told")).to_contain_text("They agree so far")
    expect(watch.locator(".taken")).to_have_text(["alack", "alack"])
    expect(greedy).to_contain_text("The highest score wins")
    expect(greedy.locator(".sum")).to_have_text("a 2 l 0 a 2 c 0 k 0 Score 4")
    expect(greedy.locator("li").first).to_have_text("blank 3")
    expect(astar).to_contain_text("The lowest score wins")
    expect(astar.locator(".sum")).to_have_text("so far 1 to go 5 Score 6, a tie")

    watch.get_by_role("button", name="Where they part").click()
    expect(watch.locator(".taken")).to_have_text(["aback", "blank"])
    assert greedy.bounding_box()["y"] == astar.bounding_box()["y"]
    assert page.evaluate("document.documentElement.scrollWidth") <= 320
    watch.get_by_label("Beside").select_option("bfs")
    expect(watch.locator(".turn h3")).to_have_text(["Greedy", "Breadth-first"])
    expect(watch.locator(".told")).to_contain_text("Word 3 of")


def test_a_search_is_played_to_its_end_and_saved(page):
    page.goto("/#solve?start=cat&end=dog&words=tiny")
    page.get_by_text("Watch the search").click()
    watch = page.locator("#solve-watch")
    watch.get_by_role("button", name="Play").click()
    expect(watch.locator(".ending")).to_have_text(
        [f"Done after {n} words: a ladder of 3 steps." for n in (5, 4)]
    )
    watch.get_by_label("Beside").select_option("")
    expect(watch.locator(".marked")).to_have_text(["cat", "cot", "cog", "dog"])
    with page.expect_download() as download:
        watch.get_by_role("button", name="Save a picture").click()
    assert "Searching from cat to dog" in Path(download.value.path()).read_text("utf-8")


def test_the_chosen_list_is_named_and_outlasts_examples_and_going_back(page):
    page.goto("/#solve")
    expect(page.locator("#solve-list")).to_contain_text("standard")
    solve(page, "cat", "zip")
    expect(solution(page).last).to_have_text("zip")
    page.get_by_role("link", name="Lists").click()
    page.get_by_role("radio", name="tiny").check()
    page.go_back()
    expect(page.locator("#solve-status")).to_contain_text("No ladder from cat to zip")
    page.go_back()
    page.reload()
    page.goto("/#solve?start=ape&end=man")
    expect(page.locator("#solve-status")).to_contain_text("No ladder from ape to man")
    expect(page.locator("#solve-list")).to_contain_text("tiny")


def test_a_picture_that_is_too_wide_says_that_it_scrolls(new_page):
    page = new_page(viewport={"width": 360, "height": 700})
    page.goto("/#solve?start=cat&end=dog&words=tiny")
    expect(page.locator(".picture")).to_be_visible()
    expect(page.get_by_text("scrolls sideways")).to_be_hidden()
    page.goto("/#solve?start=black&end=white&words=large")
    expect(page.get_by_text("scrolls sideways")).to_be_visible()
