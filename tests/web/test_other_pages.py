"""Solve and Classroom, in a real browser."""

import pypdf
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


def test_no_sheet_is_not_saved_as_a_pdf(page):
    page.goto("/#classroom")
    page.locator("iframe").wait_for()
    no = {"notes": [], "reason": "time-limit", "message": "time ran out"}
    page.route("**/api/worksheet", lambda route: route.fulfill(json=no))
    page.get_by_role("button", name="Download PDF").click()
    expect(page.locator("#sheet-fault")).to_have_text("Time ran out.")


def test_a_sheet_is_shown_changed_and_downloaded(page):
    page.goto("/#classroom")
    puzzles, sheet = page.locator("#sheet-puzzles li p:first-child"), page.frame_locator("iframe")
    expect(sheet.locator("article")).to_have_count(6)
    before = puzzles.all_text_contents()
    page.get_by_role("button", name="Swap").nth(1).click()
    expect(puzzles.nth(1)).not_to_have_text(before[1])
    after = puzzles.all_text_contents()
    assert [old == new for old, new in zip(before, after, strict=True)] == [True, False, *[True] * 4]
    expect(sheet.locator("article h2")).to_have_text([pair.replace(" to ", " → ") for pair in after])

    page.get_by_label("Title").fill("Week <3>")
    with page.expect_popup() as popup:
        page.get_by_role("link", name="Open as a page").click()
    expect(popup.value.locator("h1")).to_have_text("Week <3>")
    expect(popup.value.locator(".cards").first).to_have_css("display", "grid")
    with page.expect_download() as download:
        page.get_by_role("button", name="Download PDF").click()
    text = pypdf.PdfReader(download.value.path()).pages[0].extract_text()
    assert download.value.suggested_filename.endswith(".pdf")
    assert all(word in text for word in ["Week <3>", *" ".join(after).split()])


def test_chains_use_only_the_ticked_graphemes(page):
    page.goto("/#classroom")
    page.get_by_label("Phonics chains").check()
    for name in ("m map", "d dog", "g got", "o hot", "c cat"):
        page.get_by_label(name, exact=True).uncheck()
    page.get_by_label("Chains", exact=True).fill("2")
    page.get_by_role("button", name="Make a new sheet").click()
    expect(page.frame_locator("iframe").locator("article")).to_have_count(2)
    words = page.locator("#sheet-puzzles b, #sheet-puzzles p:nth-child(2)").all_text_contents()
    assert set("".join(words)) <= set("satpin, ")
