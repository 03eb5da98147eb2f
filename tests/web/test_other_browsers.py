"""The page's main jobs in Firefox and WebKit, by WebDriver. The other tests drive Chromium."""

import os
import re
import shutil
import subprocess
import sys
from contextlib import ExitStack, contextmanager
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.common import WebDriverException
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.wait import WebDriverWait

from doublets.page import site

PYODIDE = Path(os.environ.get("DOUBLETS_PYODIDE") or Path(sys.prefix, "pyodide", "node_modules", "pyodide"))
PATIENCE = 180  # seconds: on a busy machine, WebKitGTK takes a minute or more to start Pyodide
LONG_CLUE = (
    "a small bed with bars along its sides, in which a baby sleeps until it is big enough to climb out"
)
STORED = """return import("/static/js/database.js").then(({ all }) => all("sheets")).then(JSON.stringify)"""


def program(*names):
    return next(filter(None, map(shutil.which, names)), None) or pytest.skip(f"{names[0]} is not on PATH")


@contextmanager
def running(*command):
    """Gives the process and its first line of output."""
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as process:
        try:
            yield process, process.stdout.readline().strip()
        finally:
            process.terminate()


def firefox(_stack):
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    options.add_argument("-headless")
    return webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver")))


def webkit(stack):
    driver = program("WebKitWebDriver")
    _, display = stack.enter_context(running(program("Xvfb"), "-displayfd", "1"))
    service = webdriver.WebKitGTKService(driver, env=os.environ | {"DISPLAY": f":{display}"})
    return webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service)


class Visitor:
    def __init__(self, driver):
        self.driver = driver

    def until(self, condition, what):
        wait = WebDriverWait(self.driver, PATIENCE, 0.1, [WebDriverException])
        return wait.until(lambda _: condition(), f"waiting for {what}")

    def find(self, selector):
        def shown():
            return [
                each for each in self.driver.find_elements(By.CSS_SELECTOR, selector) if each.is_displayed()
            ]

        return self.until(shown, selector)[0]

    def sees(self, selector, texts):
        script = "return [...document.querySelectorAll(arguments[0])].map((node) => node.textContent)"
        self.until(lambda: self.driver.execute_script(script, selector) == texts, f"{texts} in {selector}")

    def click(self, selector):
        self.until(lambda: self.find(selector).click() or True, f"a click on {selector}")

    def type(self, selector, text):
        self.find(selector).clear()
        self.find(selector).send_keys(text)

    def play(self, word):
        """A first word, after closing the rules that a first visit shows."""
        self.click("#help-done")
        self.until(lambda: self.driver.switch_to.active_element.get_property("id") == "word", "the row")
        self.driver.switch_to.active_element.send_keys(word, Keys.ENTER)

    def reload(self):
        """Not by WebDriver's own command, which in Firefox passes the service worker by."""
        self.driver.execute_script("window.isOld = true; setTimeout(() => location.reload())")
        self.until(lambda: not self.driver.execute_script("return window.isOld"), "the reload")


@pytest.fixture(params=[firefox, webkit])
def visitor(request):
    with ExitStack() as stack:
        yield Visitor(stack.enter_context(request.param(stack)))


def test_a_game_a_sheet_and_a_list_are_made_and_kept(visitor, server):
    visitor.driver.get(f"{server}/#play?start=lead&end=gold")
    visitor.play("load")
    visitor.sees("#played .unseen", ["lead", "load"])
    visitor.reload()
    visitor.sees("#played .unseen", ["lead", "load"])

    visitor.click("nav [href='#classroom']")
    visitor.find("#paper:not([aria-busy]) iframe")
    visitor.click("#order-ladders [value=pairs]")
    visitor.type("[name=pairs]", "cat -> cot -> dot -> dog")
    visitor.click("#order-make")
    visitor.sees("#sheet-puzzles b", ["cat", "dog"])
    visitor.click("#sheet-puzzles [name=edit]")
    visitor.type(".editor textarea", LONG_CLUE)
    visitor.type(".rung-fields + .rung-fields textarea", "a baby's bed")
    clue = visitor.find(".editor textarea")
    assert 0 < clue.get_property("scrollHeight") <= clue.get_property("clientHeight") + 1
    visitor.until(lambda: "a baby's bed" in visitor.driver.execute_script(STORED), "the clue to be stored")
    visitor.reload()
    visitor.driver.switch_to.frame(visitor.find("#paper:not([aria-busy]) iframe"))
    assert "a baby's bed" in visitor.find("article").get_property("textContent")
    visitor.driver.switch_to.default_content()

    visitor.click("nav [href='#lists']")
    visitor.type("#own textarea", "zab zob zot")
    visitor.click("#own .primary")
    visitor.sees(".own-row b", ["Pasted words"])
    visitor.reload()
    visitor.click("nav [href='#solve']")
    visitor.type("#solver [name=start]", "zab")
    visitor.type("#solver [name=end]", "zot" + Keys.ENTER)
    visitor.sees("#solution .unseen", ["zab", "zob", "zot"])


@pytest.mark.skipif(not PYODIDE.is_dir(), reason=f"Pyodide is not at {PYODIDE}: run scripts/site")
def test_a_site_solves_with_pyodide_and_plays_with_its_host_gone(visitor, tmp_path):
    site(tmp_path, pyodide=PYODIDE)
    serve = [sys.executable, "-u", "-m", "http.server", "0", "--bind", "127.0.0.1", "--directory", tmp_path]
    with running(*serve) as (_, greeting):
        url = re.search(r"http://\S+/", greeting)[0]
        visitor.driver.get(f"{url}#solve?start=lead&end=gold")
        visitor.sees("#solution .unseen", ["lead", "load", "goad", "gold"])
        visitor.until(
            lambda: visitor.driver.execute_script("return !!navigator.serviceWorker.controller"), "the worker"
        )
    visitor.driver.execute_script("location.hash = '#play?start=cold&end=warm'")
    visitor.reload()
    visitor.play("cord")
    visitor.sees("#played .unseen", ["cold", "cord"])
