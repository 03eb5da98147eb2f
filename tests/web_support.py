"""A real `doublets serve`, for the tests of the server and the page."""

import re
import subprocess
import sys
from contextlib import contextmanager

from playwright.sync_api import expect
from support import HEEDING_CTRL_C

# The command, beside a thread that seeds its draws by each line of standard input, and says when it has.
SEEDED_COMMAND = """
import os, random, threading
from doublets.cli import main

def reseed():
    while line := os.read(0, 65536):
        random.seed(line)
        print(flush=True)

random.seed(0)
threading.Thread(target=reseed, daemon=True).start()
main()
"""


@contextmanager
def serving(*options):
    """Gives the process, with its address as `url`."""
    command = [sys.executable, "-c", SEEDED_COMMAND, "serve", "--port", "0", *map(str, options)]
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8", **HEEDING_CTRL_C
    ) as process:
        try:
            process.url = re.search(r"http://\S+(?=/)", process.stdout.readline())[0]
            yield process
        finally:
            process.kill()


def begin(page, address="/#play?start=lead&end=gold"):
    page.goto(address)
    page.locator("#played li").first.wait_for()


def play(page, *words):
    for word in words:
        page.keyboard.type(word)
        page.keyboard.press("Enter")


def ladder(page):
    """The words played so far, as a screen reader finds them."""
    return page.locator("#played .unseen")


def fill_storage(page, keys, entries):
    """Put keys in localStorage and entries in IndexedDB, as a release left them."""
    fill = """async ([keys, entries]) => {
        Object.assign(localStorage, keys);
        const request = indexedDB.open("doublets", 1);
        request.onupgradeneeded = () => {
            const table = request.result.createObjectStore("entries");
            for (const [key, entry] of entries) {
                table.put(entry.bytes ? { ...entry, bytes: Uint8Array.from(entry.bytes) } : entry, key);
            }
        };
        await new Promise((resolve) => (request.onsuccess = resolve));
    }"""
    page.evaluate(fill, [keys, entries])


def paste_list(page, words):
    page.goto("/#lists")
    page.get_by_label("Paste words").fill("\n".join(words.split()))
    page.get_by_role("button", name="Use these words").click()
    expect(page.get_by_label("Paste words")).to_be_empty()


def choose_file(page, file):
    """Playwright would not wait for the tab to be shown, which is when its script has loaded."""
    page.get_by_label("choose a file").wait_for()
    page.get_by_label("choose a file").set_input_files(file)


def solve(page, start, end):
    form = page.locator("#solver")
    form.get_by_label("From").fill(start)
    form.get_by_label("To", exact=True).fill(end)
    form.get_by_role("button", name="Solve").click()
