"""The daily puzzle as the days go by, in a real browser, from a plain file server under a sub-path."""

import datetime
import json
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect
from web_support import begin, ladder, play

from doublets.page import site
from doublets.puzzle.pairs import calendar_day

OWN_DAYS = [
    {"date": "2026-12-04", "ladder": ["Cat", "cot", "dot"], "title": "Friday", "clues": {"cot": "a crib"}},
    {"date": "2026-12-07", "start": "pig", "end": "pen"},
]


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("host")
    site(folder / "daily")
    site(folder / "own", puzzles=OWN_DAYS)
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=folder)) as host:
        threading.Thread(target=host.serve_forever, args=[0.05]).start()
        yield f"http://127.0.0.1:{host.server_port}/daily/"
        host.shutdown()


def day(number):
    return calendar_day(datetime.date(2026, 12, number))


def visit(page, number, time="12:00", address="./"):
    page.clock.set_fixed_time(f"2026-12-{number:02}T{time}Z")
    begin(page, address)


def record(page):
    page.get_by_role("button", name="Your results").click()
    return page.locator("#record dd")


def test_today_is_the_players_own_and_its_address_names_no_date(new_page):
    page = new_page(timezone_id="Pacific/Auckland")
    page.clock.set_fixed_time("2026-12-13T20:00Z")
    begin(page, "./#play?date=2026-12-14")
    expect(page.get_by_role("heading", level=1)).to_have_text("Make COLD WARM")
    expect(page.locator("#play-kind")).to_have_text("No. 14 · Today")
    assert page.url.endswith("/#play")
    page.goto("./#play?date=2026-03-02")
    expect(page.get_by_role("heading", level=1)).to_have_text(calendar_day(datetime.date(2026, 3, 2)).title)
    page.goto("./#play?start=lead&end=gold&date=2026-12-14")  # as the first release wrote its addresses
    expect(page.locator("#play-kind")).to_have_text("Mon 14 Dec")
    page.goto("./#play?date=2026-02-30")
    expect(page.locator("#play-fault")).to_contain_text("is not a date")
    page.goto("./#play?start=cat&end=coat&moves=change,add")
    expect(page.locator("#play-fault")).to_contain_text("This site plays only its own English words")


def test_midnight_brings_the_new_puzzle_and_loses_no_game(new_page):
    page = new_page(timezone_id="UTC")
    visit(page, 14, "23:59:30")
    play(page, "cord")
    page.clock.set_fixed_time("2026-12-15T00:00:10Z")
    expect(page.get_by_role("link", name="Today’s puzzle is ready")).to_be_visible()
    expect(page.locator("#play-kind")).to_have_text("No. 14 · Mon 14 Dec")
    page.clock.set_fixed_time("2026-12-15T00:05:00Z")
    expect(page.locator("#play-kind")).to_have_text("No. 15 · Today")
    expect(ladder(page)).to_have_text([day(15).ladder[0]])
    page.get_by_role("button", name="Archive").click()
    page.locator("#unfinished").get_by_role("link", name="Make COLD WARM").click()
    expect(ladder(page)).to_have_text(["cold", "cord"])


def test_a_streak_breaks_at_a_missed_day_and_results_outlive_games_and_browsers(new_page, tmp_path):
    page = new_page(timezone_id="UTC")
    for number, streak in [(7, "1"), (8, "2"), (10, "1")]:
        visit(page, number)
        play(page, *day(number).ladder[1:])
        expect(page.locator("#result dt:text-is('Streak') + dd")).to_have_text(streak)
    expect(page.locator("#result-all")).to_be_hidden()  # this site has no Solve tab
    expect(page.locator("#countdown")).to_have_text("Next puzzle in 12:00:00")
    page.get_by_text("Its answer").click()
    expect(page.locator("#daily-before .flow bdi")).to_have_text(list(day(9).ladder))
    page.get_by_role("link", name=day(9).title).click()
    expect(ladder(page)).to_have_text([day(9).ladder[0]])
    play(page, *day(9).ladder[1:])
    expect(page.locator("#result-about")).to_contain_text("not part of a streak")

    page.evaluate(
        "Object.keys(localStorage).forEach(key => key.includes(':game:') && delete localStorage[key])"
    )
    visit(page, 10)
    expect(page.locator("#result-title")).to_have_text("Solved in par")
    expect(record(page)).to_have_text(["4", "4", "1", "2"])
    expect(page.locator("#record td")).to_have_text(["0", "4", "0", "0", "0", "0"])
    with page.expect_download() as download:
        page.get_by_role("button", name="Export").click()

    other = new_page(timezone_id="UTC")
    visit(other, 10)
    other.keyboard.press("Escape")
    figures = record(other)
    damaged = tmp_path / "damaged.json"
    damaged.write_text(json.dumps({"format": 1, "results": [{"puzzle": "x"}]}))
    exported = download.value.path()
    for file, told in [(damaged, "nothing was changed"), (exported, "Added 4"), (exported, "had 4 already")]:
        other.locator("#import-file").set_input_files(file)
        expect(other.locator("#record-status")).to_contain_text(told)
    expect(figures).to_have_text(["4", "4", "1", "2"])


def test_a_sites_own_days_may_have_gaps_which_break_no_streak(new_page):
    page = new_page(timezone_id="UTC")
    visit(page, 4, address="../own/")
    play(page, "cot", "dot")
    page.get_by_role("button", name="Meaning of cot").click()
    expect(page.locator("#toast")).to_have_text("COT: a crib")
    page.clock.set_fixed_time("2026-12-05T12:00Z")
    expect(page.get_by_role("heading", level=1)).to_have_text("No puzzle today")
    expect(page.locator("#play-rule")).to_have_text("The next puzzle is on Monday 7 December.")
    page.clock.set_fixed_time("2026-12-07T12:00Z")
    expect(ladder(page)).to_have_text(["pig"])
    play(page, "pin", "pen")
    expect(page.locator("#result dt:text-is('Streak') + dd")).to_have_text("2")
    expect(page.locator("#countdown")).to_have_text("No more daily puzzles are set.")
