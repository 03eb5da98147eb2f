"""A site in a real browser, from a plain file server, under a sub-path."""

import datetime
import gzip
import io
import json
import os
import re
import sys
import threading
import time
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import openpyxl
import pytest
from api.test_jobs import ASKED
from playwright.sync_api import expect
from web_support import begin, choose_file, ladder, play

from doublets.api.browser import respond
from doublets.api.jobs import Front, offered
from doublets.page import site
from doublets.puzzle.pairs import calendar_day

PYODIDE = Path(os.environ.get("DOUBLETS_PYODIDE") or Path(sys.prefix, "pyodide", "node_modules", "pyodide"))
DAY = datetime.date(2027, 3, 2)
TIMING = re.compile(r'"seconds":[^,}]+')
SLOW = 90_000  # milliseconds, for Python to start on a busy machine

# Resolves once the service worker has every file whose address holds `part`, of which there are `count`.
KEPT = """async ([part, count]) => {
    await navigator.serviceWorker.ready;
    for (let tries = 0; tries < 600; tries++) {
        const names = await caches.keys();
        const requests = await Promise.all(names.map(async (name) => (await caches.open(name)).keys()));
        if (requests.flat().filter(({ url }) => url.includes(part)).length >= count) return true;
        await new Promise((resolve) => setTimeout(resolve, 100));
    }
}"""
SEND = """async ([address, body]) => {
    const { send } = await import(new URL("http.js", document.querySelector("script").src));
    return send(address, { method: "POST", body }).then((reply) => reply.text(), (error) => error.message);
}"""


class Host(ThreadingHTTPServer):
    """Serves a folder. `sent` has each file that was asked for, and while `down` it answers nothing."""

    def __init__(self, folder):
        super().__init__(("127.0.0.1", 0), partial(Handler, directory=folder))
        self.url, self.sent, self.down = f"http://127.0.0.1:{self.server_port}", [], False


class Handler(SimpleHTTPRequestHandler):
    def do_GET(self):
        if not self.server.down:
            self.server.sent.append(Path(self.translate_path(self.path)))
            super().do_GET()

    def log_message(self, *_):
        pass


@pytest.fixture
def host(tmp_path):
    with Host(tmp_path) as server:
        threading.Thread(target=server.serve_forever, args=[0.05]).start()
        yield server
        server.shutdown()


@pytest.fixture
def pyodide():
    if not PYODIDE.is_dir():
        pytest.skip(f"Pyodide is not at {PYODIDE}, nor in DOUBLETS_PYODIDE: run scripts/site")
    return PYODIDE


def on_the_day(page):
    page.clock.set_fixed_time(datetime.datetime.combine(DAY, datetime.time(12)))
    return page


def test_todays_puzzle_is_small_and_plays_to_its_end_with_no_network(new_page, host, tmp_path):
    site(tmp_path / "games/ladders")
    page = on_the_day(new_page(service_workers="block"))
    begin(page, f"{host.url}/games/ladders/")
    files = [path / "index.html" if path.is_dir() else path for path in host.sent]
    assert sum(len(gzip.compress(path.read_bytes())) for path in files) <= 300_000
    expect(page.get_by_role("link", name="Solve", exact=True)).to_be_hidden()
    page.wait_for_load_state("networkidle")
    host.down = True
    play(page, *calendar_day(DAY).ladder[1:])
    expect(page.locator("#result")).to_be_visible()


def framed(page, host, tmp_path):
    """A long blog post on another origin, with the manual's snippet at its foot."""
    site(tmp_path / "ladders")
    manual = (Path(__file__).parents[2] / "docs/browser.md").read_text("utf-8")
    snippet = re.search(r"<iframe.*?</iframe>", manual, re.DOTALL)[0].replace("https://example.org", host.url)
    top = '<link rel="icon" href="data:,"><body style="margin: 0"><input autofocus>'
    top += '<p style="height: 2000px"></p>'
    (tmp_path / "blog.html").write_text(top + snippet, "utf-8")
    with Host(tmp_path) as blog:
        threading.Thread(target=blog.serve_forever, args=[0.05]).start()
        try:
            page.goto(f"{blog.url}/blog.html")
        finally:
            blog.shutdown()
    frame = page.frame_locator("iframe")
    frame.locator("#played li").first.wait_for()
    return frame


@pytest.mark.parametrize("has_storage", [True, False])
def test_an_embedded_board_plays_at_a_phones_width_and_leaves_the_streak_alone(
    new_page, host, tmp_path, has_storage
):
    page = on_the_day(new_page(viewport={"width": 320, "height": 660}, service_workers="block"))
    if not has_storage:
        page.add_init_script("""if (top !== self) for (const name of ["localStorage", "indexedDB"])
            Object.defineProperty(self, name, { get() { throw new DOMException("No"); } })""")
    frame = framed(page, host, tmp_path)
    assert page.evaluate("[scrollY, document.activeElement.tagName]") == [0, "INPUT"]
    assert frame.locator("html").evaluate("(root) => root.scrollWidth") <= 320
    for part in (".top", "#help", "#show-record", "#new"):
        expect(frame.locator(part)).to_be_hidden()
    assert frame.locator("#whole-site").get_attribute("href").endswith(f"/ladders/#play?date={DAY}")
    frame.locator("#word").click()
    play(page, *calendar_day(DAY).ladder[1:])
    expect(frame.locator("#result-title")).to_have_text("Solved in par")
    expect(frame.locator("#result")).not_to_contain_text("Streak")
    page.frames[1].evaluate("location.reload()")
    expect(frame.locator("#played li")).to_have_count(len(calendar_day(DAY).ladder) if has_storage else 1)
    expect(frame.locator(".top")).to_be_hidden()

    begin(page, f"{host.url}/ladders/")
    expect(ladder(page)).to_have_text([calendar_day(DAY).ladder[0]])
    assert not [key for key in page.evaluate("Object.keys(localStorage)") if "ladders:result" in key]


def test_a_site_installs_works_offline_and_picks_up_a_new_build(page, host, tmp_path):
    def build(name, title, start, end):
        site(tmp_path / name, title=title, puzzles=[{"start": start, "end": end, "date": DAY}])

    def caches():
        return sorted(name.split("/")[-2] for name in page.evaluate("caches.keys()"))

    title = '<b>"Ours" & co</b>'
    build("other", title, "lead", "gold")
    build("ours", title, "lead", "gold")
    begin(on_the_day(page), f"{host.url}/other/")
    play(page, "load")
    page.evaluate("navigator.serviceWorker.ready")
    begin(page, f"{host.url}/ours/")
    expect(page.locator(".name")).to_have_text(title)
    expect(ladder(page)).to_have_text(["lead"])
    page.evaluate("navigator.serviceWorker.ready")
    faults = page.context.new_cdp_session(page).send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {fault["errorId"] for fault in faults} <= {"in-incognito"}

    for start in ("cat", "cot"):
        build("ours", "New", start, "dog")
        page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
        page.get_by_role("button", name="Reload").click()
        expect(ladder(page)).to_have_text([start])
        page.wait_for_load_state("networkidle")
    assert caches() == ["other", "ours", "ours"]

    host.down = True
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.reload()
    expect(ladder(page)).to_have_text(["cot"])
    begin(page, f"{host.url}/other/?from=phone#play?start=white&end=whine")
    play(page, "whine")
    expect(page.locator("#result")).to_be_visible()


def test_pyodide_does_all_that_the_server_does(page, api, host, tmp_path, pyodide):
    site(tmp_path / "all", pyodide=pyodide)
    page.goto(f"{host.url}/all/#solve?start=cold&end=warm")
    expect(page.get_by_role("progressbar", name="Loading the solver")).to_be_visible()
    solved = api.get("solve?start=cold&end=warm").json()["ladder"]
    expect(page.locator("#solution .unseen")).to_have_text(solved, timeout=SLOW)
    expect(page.locator("#banner")).to_be_empty()

    # That `respond` gives the server's replies, a sheet's among them, is tested with no browser.
    for name in offered(Front.ROUTE):
        body = json.dumps(ASKED[name])
        here, there = page.evaluate(SEND, [name, body]), respond(name, body.encode())[2].decode()
        assert TIMING.sub("", here) == TIMING.sub("", there), name
    assert "print the sheet" in page.evaluate(SEND, ["worksheet", '{"count": 1}'])

    page.get_by_role("link", name="Classroom").click()
    expect(page.frame_locator("iframe").locator(".cards").first).to_have_css("display", "grid", timeout=SLOW)
    page.context.add_init_script("window.print = () => (document.title = 'printed')")
    with page.expect_popup() as popup:
        page.get_by_role("button", name="Print").first.click()
    expect(popup.value).to_have_title("printed", timeout=SLOW)
    expect(popup.value.locator("article").first).to_be_visible()
    popup.value.close()
    page.locator("#kinds").get_by_label("Lessons").check()
    form = page.locator("#order-lessons")
    form.get_by_label("Language").select_option("de")
    form.get_by_label("Built on").select_option("through")
    form.locator("[name=through]").fill("Schmetterling")
    page.get_by_role("button", name="Make a new sheet").click()
    expect(page.frame_locator("#paper iframe").locator("h2").first).to_have_text(
        "Schüttelwörter", timeout=SLOW
    )

    page.get_by_role("link", name="Lists").click()
    book, saved = openpyxl.Workbook(), io.BytesIO()
    book.save(saved)
    choose_file(page, {"name": "a.xlsx", "mimeType": "application/zip", "buffer": saved.getvalue()})
    expect(page.locator("#lists-fault")).to_contain_text("save it as CSV")
    words = "кот\nкит\nлит\nсобака\n".encode("cp1251")
    choose_file(page, {"name": "ru.txt", "mimeType": "text/plain", "buffer": words})
    name = api.post("lists?filename=ru.txt", content=words).json()["name"]
    expect(page.locator(f"[value={name}]")).to_be_checked(timeout=SLOW)

    # Offline, a new worker has neither the host nor the upload.
    assert page.evaluate(KEPT, ["/pyodide-", 5]) and page.evaluate(KEPT, ["/library-", 1])
    host.down = True
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.goto(f"{host.url}/all/index.html#solve?start=кот&end=лит&words={name}")
    expect(page.locator("#solution .unseen")).to_have_text(["кот", "кит", "лит"], timeout=SLOW)


def test_play_fetches_no_pyodide(page, host, tmp_path, pyodide):
    site(tmp_path, pyodide=pyodide)
    begin(page, host.url)
    page.evaluate("navigator.serviceWorker.ready")
    assert not [path for path in host.sent if path.parent.name.startswith(("pyodide-", "library-"))]


def test_a_failed_download_is_told_and_tried_again(new_page, host, tmp_path, pyodide):
    site(tmp_path, pyodide=pyodide)
    (archive,) = tmp_path.glob("library-*/*.zip")
    archive.unlink()
    page = new_page(refusals=[404], service_workers="block")
    for tries, end in enumerate(["dog", "cot"], 1):
        with page.expect_console_message(lambda message: "could not be fetched" in message.text):
            page.goto(f"{host.url}/#solve?start=cat&end={end}")
        expect(page.locator("#solve-fault")).to_contain_text("could not be started")
        expect(page.locator("#banner")).to_be_empty()
        assert host.sent.count(archive) >= tries


def test_other_moves_play_offline_with_no_pyodide(page, host, tmp_path):
    site(tmp_path)
    begin(page, host.url)
    page.evaluate("navigator.serviceWorker.ready")
    host.down = True
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.reload()
    page.get_by_role("button", name="Start playing").click()
    page.get_by_role("button", name="New…").click()
    page.locator("#pair [name=start]").fill("cat")
    page.locator("#pair [name=end]").fill("coast")
    page.get_by_label("Allow adding and dropping letters").check()
    page.get_by_role("button", name="Play these words").click()
    expect(ladder(page)).to_have_text(["cat"])
    page.keyboard.press("?")
    expect(page.locator("#remark")).to_contain_text("Add a letter at position")
    play(page, "coat", "coast")
    expect(page.locator("#result-title")).to_have_text("Solved in par")


@pytest.mark.parametrize("cached", ["the page alone", "every file", "an open tab"])
def test_with_no_service_worker_a_deleted_build_gives_way_to_the_new(browser, host, tmp_path, cached):
    def build(start, age):
        site(tmp_path, puzzles=[{"start": start, "end": "dog", "date": DAY}])
        # A browser keeps a file, without asking again, for a tenth of its age.
        for path in [tmp_path / "index.html"] if cached == "the page alone" else tmp_path.rglob("*"):
            os.utime(path, (time.time() - age,) * 2)

    build("cat", age=1e6)
    with browser.new_context() as context:  # not `new_page`, since the old build's files fail to load
        context.add_init_script("delete Navigator.prototype.serviceWorker")
        page = on_the_day(context.new_page())
        begin(page, host.url)
        build("cot", age=0)
        if cached == "an open tab":
            page.goto(f"{host.url}/#play?start=lead&end=gold")
            expect(ladder(page)).to_have_text(["lead"])
        else:
            page.goto("about:blank")
            loads = []
            page.on("request", lambda request: request.is_navigation_request() and loads.append(request))
            page.goto(host.url)
            expect(ladder(page)).to_have_text(["cot"])
            assert len(loads) == 2  # the cached page, and then the new one
