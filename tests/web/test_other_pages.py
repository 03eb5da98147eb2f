"""A user's text stays text, in a real browser."""

from playwright.sync_api import expect
from web_support import choose_file, solve

MARKUP = "<img src=x onerror=alert(1)>"


def test_users_text_stays_text(new_page):
    page = new_page(refusals=[400])
    page.goto("/#play?start=lead&end=gold&moves=<img/src=x>")
    expect(page.locator("#play-fault")).to_contain_text("<img/src=x>")
    page.goto("/#solve")
    solve(page, MARKUP, "gold")
    expect(page.locator("#solve-fault")).to_contain_text(MARKUP)
    page.goto("/#lists")
    file = {"name": MARKUP, "mimeType": "text/plain", "buffer": b"cat\ncot\n<b>\n"}
    choose_file(page, file)
    expect(page.get_by_role("radio", name=MARKUP)).to_be_checked()
    expect(page.locator("main img")).to_have_count(0)
