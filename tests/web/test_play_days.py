"""The daily puzzle as the days go by, in a real browser, from a plain file server under a sub-path."""

import datetime
import json
import shutil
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
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("host")


@pytest.fixture(scope="module")
def server(folder):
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
    expect(page.get_by_role("heading", level=1)).to_have_text("Turn COLD into WARM")
    expect(page.locator("#play-kind")).to_have_text("No. 14 · Today")
    assert page.url.endswith("/#play")
    page.goto("./#play?date=2026-03-02")
    expect(page.get_by_role("heading", level=1)).to_have_text(calendar_day(datetime.date(2026, 3, 2)).title)
    page.goto("./#play?start=lead&end=gold&date=2026-12-14")  # as the first release wrote its addresses
    expect(page.locator("#play-kind")).to_have_text("Mon 14 Dec")
    page.goto("./#play?date=2026-02-30")
    expect(page.locator("#play-fault")).to_contain_text("is not a date")
    page.goto("./#play?start=chin&end=tin&tiles=ch")
    expect(page.locator("#play-fault")).to_contain_text("This site plays only its own English words")


def test_midnight_brings_the_new_puzzle_and_loses_no_game(new_page):
    page = new_page(timezone_id="UTC")
    visit(page, 14, "23:59:30")
    play(page, "cord")
    page.clock.set_fixed_time("2026-12-15T00:00:10Z")
    expect(page.get_by_role("link", name="Today’s puzzle is ready")).to_be_visible()
    expect(page.locator("#play-kind")).to_have_text("No. 14 · Mon 14 Dec")
    page.clock.set_fixed_time("2026-12-15T00:35:00Z")
    expect(page.locator("#play-kind")).to_have_text("No. 15 · Today")
    expect(ladder(page)).to_have_text([day(15).ladder[0]])
    page.get_by_role("button", name="Archive").click()
    page.locator("#unfinished").get_by_role("link", name="Turn COLD into WARM").click()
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
        page.locator("#record").get_by_role("button", name="Save a backup").click()

    other = new_page(timezone_id="UTC")
    visit(other, 10)
    other.keyboard.press("Escape")
    figures = record(other)
    damaged = tmp_path / "damaged.json"
    damaged.write_text(json.dumps({"format": 1, "results": [{"puzzle": "x"}]}))
    exported = download.value.path()
    for file, told in [(damaged, "nothing was changed"), (exported, "Added 4"), (exported, "had 4 already")]:
        other.locator("#record [type=file]").set_input_files(file)
        expect(other.locator("#record .status")).to_contain_text(told)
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


def streak(page):
    return page.locator("#result dt:text-is('Streak') + dd")


@pytest.mark.parametrize("meanwhile", ["pause", "reload", "sleep"])
def test_a_game_that_runs_past_midnight_keeps_the_streak(new_page, meanwhile):
    page = new_page(timezone_id="UTC")
    visit(page, 13)
    play(page, *day(13).ladder[1:])
    expect(streak(page)).to_have_text("1")
    visit(page, 14, "23:58")
    *rungs, end = day(14).ladder
    play(page, *rungs[1:])
    expect(ladder(page)).to_have_text(rungs)
    page.clock.set_fixed_time(f"2026-12-15T{'07:00' if meanwhile == 'sleep' else '00:01'}Z")
    if meanwhile != "pause":
        page.reload()
    if meanwhile == "sleep":
        expect(record(page)).to_have_text(["1", "1", "1", "1"])
        page.keyboard.press("Escape")
        page.get_by_role("link", name="Finish No. 14").click()
    expect(page.locator("#play-kind")).to_have_text("No. 14 · Mon 14 Dec")
    play(page, end)
    expect(streak(page)).to_have_text("2")
    page.get_by_role("link", name="Today’s puzzle is ready").click()
    expect(ladder(page)).to_have_text([day(15).ladder[0]])
    play(page, *day(15).ladder[1:])
    expect(streak(page)).to_have_text("3")


def test_a_game_left_for_days_is_late(new_page):
    page = new_page(timezone_id="UTC")
    visit(page, 14)
    play(page, "cord")
    expect(ladder(page)).to_have_count(2)
    page.goto("about:blank")
    visit(page, 16, address="./#play?date=2026-12-14")
    play(page, "card", "ward", "warm")
    expect(page.locator("#result-about")).to_contain_text("not part of a streak")


def test_giving_up_at_midnight_gives_up_the_puzzle_that_was_asked_about(new_page):
    page = new_page(timezone_id="UTC")
    visit(page, 14, "23:59")
    page.keyboard.press("Escape")
    page.get_by_role("button", name="Give up").click()
    page.clock.set_fixed_time("2026-12-15T08:00Z")
    expect(page.locator("#play-kind")).to_have_text("No. 14 · Mon 14 Dec")
    page.get_by_role("button", name="Show the answer").click()
    expect(page.locator("#result-best bdi").last).to_have_text("warm")
    page.get_by_role("link", name="Today’s puzzle is ready").click()
    expect(ladder(page)).to_have_text([day(15).ladder[0]])
    play(page, *day(15).ladder[1:])
    expect(page.locator("#result-title")).to_have_text("Solved in par")


def test_a_day_opens_once_it_has_begun_somewhere(new_page):
    page = new_page(timezone_id="UTC")
    page.clock.set_fixed_time("2026-12-14T09:59Z")
    page.goto("./#play?date=2026-12-15")
    expect(page.get_by_role("heading", level=1)).to_have_text("That day has not come yet")
    expect(page.locator("#board")).to_be_hidden()
    page.clock.set_fixed_time("2026-12-14T10:00Z")  # midnight in Kiribati
    page.reload()
    expect(ladder(page)).to_have_count(1)
    play(page, *day(15).ladder[1:])
    expect(streak(page)).to_have_text("1")
    visit(page, 14)
    play(page, *day(14).ladder[1:])
    expect(streak(page)).to_have_text("2")
    visit(page, 15)
    expect(streak(page)).to_have_text("2")


def test_flying_west_takes_no_result_away(new_page):
    page = new_page()
    zone = partial(page.context.new_cdp_session(page).send, "Emulation.setTimezoneOverride")
    zone({"timezoneId": "Pacific/Auckland"})
    for number in (14, 15):
        visit(page, number - 1, "20:00")
        play(page, *day(number).ladder[1:])
        expect(page.locator("#result")).to_be_visible()
    zone({"timezoneId": "America/Los_Angeles"})
    visit(page, 15, "06:00")
    expect(page.locator("#play-kind")).to_have_text("No. 14 · Today")
    expect(record(page)).to_have_text(["2", "2", "2", "2"])


def test_a_hint_begins_a_game_which_is_offered_again_after_the_next_days(new_page):
    page = new_page(timezone_id="UTC")
    visit(page, 14, "23:58")
    page.keyboard.press("?")
    expect(page.locator("#remark")).to_contain_text("Change letter")
    page.clock.set_fixed_time("2026-12-15T00:01Z")
    expect(page.locator("#play-kind")).to_have_text("No. 14 · Mon 14 Dec")
    visit(page, 15)
    play(page, *day(15).ladder[1:])
    expect(streak(page)).to_have_text("1")
    page.get_by_role("link", name="Finish No. 14").click()
    expect(ladder(page)).to_have_text(["cold"])
    play(page, *day(14).ladder[1:])
    expect(streak(page)).to_have_text("2")


class Club:
    """A site that is published again and again, each time from an empty folder, and one of its players."""

    def __init__(self, page, folder):
        self.page, self.folder = page, folder

    def publish(self, *numbers, pig=()):
        shutil.rmtree(self.folder, ignore_errors=True)
        ladders = {n: ["pig", "pin", "pen"] if n in pig else ["cat", "cot", "dot"] for n in numbers}
        site(self.folder, puzzles=[{"date": f"2026-12-{n:02}", "ladder": own} for n, own in ladders.items()])
        self.page.context.new_cdp_session(self.page).send("Network.clearBrowserCache")

    def visit(self, number):
        self.page.goto("about:blank")
        self.page.clock.set_fixed_time(f"2026-12-{number:02}T12:00Z")
        self.page.goto(f"../{self.folder.name}/")
        expect(self.page.locator("#play-rule")).not_to_be_empty()

    def solve(self, *numbers):
        for number in numbers:
            self.visit(number)
            play(self.page, "cot", "dot")
            expect(self.page.locator("#result")).to_be_visible()

    def shows(self, number, *figures):
        self.visit(number)
        self.page.keyboard.press("Escape")
        expect(record(self.page)).to_have_text(list(map(str, figures)))


@pytest.fixture
def club(new_page, folder):
    return Club(new_page(timezone_id="UTC", service_workers="block"), folder / "club")


def test_a_record_does_not_depend_on_what_is_published_later(club):
    club.publish(1, 2, 4, 8)
    club.solve(1, 2, 4)
    club.publish(1, 2, 3, 4, 5, 8, pig=[2])  # rows on past dates, and a played one edited
    club.shows(7, 3, 3, 3, 3)
    club.solve(8)
    club.publish(14, 15, 16, 17)  # next term's file alone
    club.shows(14, 4, 4, 4, 4)
    club.solve(14)
    club.shows(16, 5, 5, 0, 5)
    club.publish(17)  # dropping the day that was missed mends nothing
    club.solve(17)
    club.shows(17, 6, 6, 1, 5)
    club.page.keyboard.press("Escape")
    club.page.get_by_role("button", name="Archive").click()
    expect(club.page.locator("#days li")).to_have_count(6)
    expect(club.page.locator("#days li").nth(3)).to_contain_text("No. 3 · Fri 4 Dec · not on this site now")


def test_a_day_that_is_added_after_its_date_breaks_no_streak(club):
    club.publish(1)
    club.solve(1)
    (days,) = club.folder.glob("*/data/days.json")
    schedule = json.loads(days.read_bytes())
    schedule["days"].append(schedule["days"][0] | {"date": "2026-12-02", "number": 2, "backdated": True})
    days.write_text(json.dumps(schedule))
    club.page.context.new_cdp_session(club.page).send("Network.clearBrowserCache")
    club.shows(3, 1, 1, 1, 1)
    club.page.keyboard.press("Escape")
    expect(club.page.locator("#play-note")).to_contain_text("Wednesday 2 December")


def test_another_sites_results_count_and_cut_no_streak(club):
    page = club.page
    for number in (5, 6):
        visit(page, number)
        play(page, *day(number).ladder[1:])
        expect(page.locator("#result")).to_be_visible()
    with page.expect_download() as download:
        page.get_by_role("button", name="Save a backup").click()  # offered beside the result
    club.publish(1, 2, 3, 9)
    club.solve(1, 2, 3)
    club.shows(8, 3, 3, 3, 3)
    page.locator("#record [type=file]").set_input_files(download.value.path())
    expect(page.locator("#record .status")).to_have_text("Added 2 daily results.")
    expect(page.locator("#record dd")).to_have_text(["5", "5", "3", "3"])
    club.solve(9)
    expect(streak(page)).to_have_text("4")


def test_a_setters_longer_ladder_is_the_par_to_meet(club):
    site(club.folder, puzzles=[{"date": "2026-12-01", "ladder": "cat bat bag bog dog"}], drop_days=True)
    club.visit(1)
    expect(club.page.locator("#play-rule")).to_contain_text("Par 4. It can be done in 3.")
    play(club.page, "bat", "bag", "bog", "dog")
    expect(club.page.locator("#result-title")).to_have_text("Solved in par")


@pytest.mark.parametrize("granted", [True, False])
def test_the_first_result_asks_for_lasting_storage_or_else_offers_a_backup(new_page, granted):
    page = new_page(timezone_id="UTC")
    page.add_init_script(f"""
        window.asked = 0;
        navigator.storage.persist = async () => ++asked && {json.dumps(granted)};
        navigator.storage.persisted = async () => asked > 0 && {json.dumps(granted)};""")
    visit(page, 14)
    assert page.evaluate("asked") == 0
    play(page, *day(14).ladder[1:])
    expect(page.locator("#daily")).to_be_visible()
    assert page.evaluate("asked") == 1
    expect(page.locator("#daily").get_by_text("This browser may clear")).to_be_visible(visible=not granted)
