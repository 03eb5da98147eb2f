"""The Lists tab, and the chosen list in every tab, in a real browser."""

import base64
import json
from contextlib import contextmanager

import openpyxl
import pytest
from playwright.sync_api import expect
from released.surface import recorded
from web_support import begin, ladder, paste_list, play, serving

from doublets import Lexicon
from doublets.api.http import _CONTROLS
from doublets.api.server import MOST_UPLOADS

NO_DATABASE = "IDBFactory.prototype.open = () => { throw new DOMException('no'); }"
BY_COT, BY_CAG = ["cat", "cot", "cog", "dog"], ["cat", "cag", "dag", "dog"]


def add_files(page, files):
    page.goto("/#lists")
    page.locator(".choice").first.wait_for()
    given = [{"name": name, "mimeType": "", "buffer": data} for name, data in files.items()]
    page.get_by_label("choose a file").set_input_files(given)


def radio(page, name):
    return page.locator(f".choice:has(bdi:text-is('{name}')) input")


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def save(page):
    press(page, "Save")
    expect(page.locator("#lists-status")).to_contain_text("Saved")


def solves(page, words):
    expect(page.locator("#solution .unseen")).to_have_text(words)


def test_a_workbooks_column_is_chosen_by_its_header(page, tmp_path):
    book = openpyxl.Workbook()
    for row in [("English", "Made up"), *zip(BY_COT, BY_CAG, strict=True), ("horse", "zebra")]:
        book.active.append(row)
    book.save(tmp_path / "week.xlsx")
    add_files(page, {"week.xlsx": (tmp_path / "week.xlsx").read_bytes()})
    expect(page.locator("#list-about")).to_contain_text("use “Column” for another")
    expect(page.locator("#list-column option")).to_have_text(["Automatic", "English", "Made up"])
    page.locator("#list-column select").select_option("Made up")
    save(page)
    expect(page.get_by_label("Its words")).to_have_value("cag\ncat\ndag\ndog\nzebra\n")

    page.get_by_label("Its words").fill("cat\ncag\ndag\ndog")
    save(page)
    expect(page.locator(".own-row .choice")).to_have_text(["week.xlsx5 words.", "week.xlsx (edited)4 words."])
    page.goto("/#solve?start=cat&end=dog")
    solves(page, BY_CAG)


def test_enable_outlasts_a_reload_and_a_restart_of_browser_and_server(browser, launch_options, tmp_path):
    words = "\n".join([*Lexicon.builtin("enable"), "zzqa", "zzqb"]).encode()
    assert len(words) > 1.5 * 2**20

    @contextmanager
    def started(port):
        with serving("--port", port) as server:
            launch = browser.browser_type.launch_persistent_context
            with launch(tmp_path, base_url=server.url, **launch_options) as context:
                yield context.pages[0], server.url.rpartition(":")[2]

    with started(0) as (page, port):
        add_files(page, {"enable1.txt": words})
        expect(radio(page, "enable1.txt")).to_be_checked()
        page.reload()
        press(page, "Edit enable1.txt")
        page.get_by_label("Find a word").fill("zzqb")
        page.keyboard.press("Enter")
        page.keyboard.type("zzqb\nzzbb")
        save(page)
    with started(port) as (page, _):
        uploads = []
        page.on("request", lambda request: "/api/lists?" in request.url and uploads.append(request))
        page.goto("/#solve?start=zzqa&end=zzbb")
        solves(page, ["zzqa", "zzqb", "zzbb"])
        expect(page.locator("#solve-standing")).to_contain_text("the only ladder")
        assert len(uploads) == 1  # though the search and its check of spellings both found the list missing
        page.goto("/#lists")
        expect(radio(page, "enable1.txt")).to_be_checked()
        expect(page.locator(".own-row")).to_contain_text(f"{len(words.split()) + 1:,} words")


def test_lists_are_added_renamed_and_deleted_one_by_one(page):
    paste_list(page, "cat cot cog dog")
    paste_list(page, "cat cag dag dog")
    expect(page.locator(".own-row b")).to_have_text(["Pasted words", "Pasted words 2"])
    press(page, "Edit Pasted words")
    page.get_by_label("Name", exact=True).fill("Week 1")
    page.once("dialog", lambda dialog: dialog.dismiss())
    press(page, "Edit Pasted words 2")
    save(page)
    with page.expect_download() as download:
        press(page, "Download")
    assert download.value.suggested_filename == "Week 1.txt"
    assert download.value.path().read_text().split() == BY_COT
    page.once("dialog", lambda dialog: dialog.dismiss())
    press(page, "Delete Week 1")
    page.once("dialog", lambda dialog: dialog.accept())
    press(page, "Delete Pasted words 2")
    expect(page.locator("#lists-status")).to_have_text("Deleted Pasted words 2. Now using the usual words.")
    radio(page, "Week 1").check()
    expect(page.locator("#lists-status")).to_be_empty()
    page.reload()
    expect(page.locator(".own-row b")).to_have_text(["Week 1"])
    expect(radio(page, "Week 1")).to_be_checked()


def test_the_keyboard_alone_edits_a_list_and_keeps_its_place(page):
    paste_list(page, "cat cot")
    radio(page, "Pasted words").focus()
    for key in ("Tab", "Enter", "Tab", "End", "!", "Enter"):
        page.keyboard.press(key)
    expect(page.locator("#list-editor:not([aria-busy]) h2")).to_have_text("Pasted words!")
    expect(page.get_by_label("Name", exact=True)).to_be_focused()
    page.get_by_role("button", name="Close").press("Enter")
    expect(page.get_by_role("button", name="Edit Pasted words!")).to_be_focused()


def test_a_game_outlasts_an_edit_of_its_list(page):
    paste_list(page, "zab zob zot zit")
    name = page.locator("#choices :checked").input_value()
    begin(page, f"/#play?start=zab&end=zit&words={name}")
    play(page, "zob")
    expect(ladder(page)).to_have_count(2)
    page.get_by_role("link", name="Lists").click()
    press(page, "Edit Pasted words")
    page.get_by_label("Its words").fill("zab\nzob\nzot\nzit\nzib")
    save(page)
    page.go_back()
    expect(ladder(page)).to_have_text(["zab", "zob"])
    page.reload()
    expect(ladder(page)).to_have_count(2)
    play(page, "zib")
    expect(ladder(page)).to_have_text(["zab", "zob", "zib"])


def test_an_edit_does_not_overwrite_another_windows(page):
    paste_list(page, "cat cot")
    other = page.context.new_page()
    other.goto("/#lists")
    for window, text in ((page, "cat\ncot\ncut"), (other, "cat\ncot\ndot\ndog")):
        press(window, "Edit Pasted words")
        window.get_by_label("Its words").fill(text)
    save(page)
    expect(other.locator(".own-row")).to_contain_text("3 words")
    save(other)
    expect(page.locator(".own-row .choice")).to_have_text(
        ["Pasted words3 words.", "Pasted words (edited)4 words."]
    )


def test_a_dictionary_is_given_as_two_files(page):
    aff = b"SFX S Y 1\nSFX S 0 s .\n"
    add_files(page, {"en.aff": aff})
    expect(page.locator("#lists-fault")).to_contain_text(".dic and .aff together")
    add_files(page, {"en.dic": b"2\ncat/S\ncot/S\n", "en.aff": aff})
    press(page, "Edit en.dic")
    expect(page.get_by_label("Its words")).to_have_value("cat\ncats\ncot\ncots\n")


def test_a_note_or_a_refusal_names_the_control_that_mends_it(new_page):
    page = new_page(refusals=[400])
    add_files(page, {"ru.txt": "кот\nкит\nсобака\n".encode("koi8-r")})
    expect(page.locator("#list-about")).to_contain_text("give its “Encoding”")
    page.get_by_label("Encoding").fill("koi8-r")
    save(page)
    expect(page.get_by_label("Its words")).to_have_value("кит\nкот\nсобака\n")

    add_files(page, {"codes.txt": b"cat\ncot\n" + b"".join(b"x%dy\n" % n for n in range(30))})
    expect(page.locator("#lists-fault")).to_contain_text("name its “Layout”")
    press(page, "Change how it is read")
    page.get_by_label("Layout").select_option("One a line")
    save(page)
    expect(radio(page, "codes.txt")).to_be_checked()


def test_the_settings_that_messages_name_are_on_the_page(page):
    page.goto("/#lists")
    for option, control in _CONTROLS.items():
        name, _, value = option.partition("=")
        if value and name in ("layout", "capitals"):
            expect(page.locator(f"[name={name}] [value={value}]")).to_have_text(
                control[:-1].partition(": ")[2]
            )


def test_back_and_the_examples_use_the_list_that_is_now_chosen(page):
    paste_list(page, "cat cag dag dog ape mpe mae man")
    paste_list(page, "cat dog")
    page.goto("/#solve?start=cat&end=dog&words=tiny")
    expect(page.locator("#solve-list")).to_contain_text("tiny, not your chosen list, Pasted words 2")
    page.get_by_role("link", name="Lists").click()
    expect(page.locator("#lists-status")).to_be_empty()
    radio(page, "Pasted words").check()
    page.go_back()
    solves(page, BY_CAG)
    page.goto("/?afresh#solve")
    page.get_by_role("link", name="ape to man").click()
    solves(page, ["ape", "mpe", "mae", "man"])


def test_a_puzzle_on_other_words_says_so_and_offers_the_chosen_list(page):
    paste_list(page, "zab zob zot zit")
    page.get_by_role("link", name="Play with them").click()
    expect(page.locator("#play-kind")).to_contain_text("Pasted words")
    page.locator("#help").wait_for()
    page.keyboard.press("Escape")
    begin(page)
    expect(page.locator("#play-list")).to_contain_text("does not use your chosen list")
    page.get_by_role("link", name="Play with Pasted words").click()
    expect(page.locator("#play-kind")).to_contain_text("Pasted words")
    expect(page.locator("#play-list")).to_be_empty()


def test_another_window_follows_the_choice(page):
    page.goto("/#solve?start=cat&end=dog&words=tiny")
    page.locator("#solution .unseen").first.wait_for()
    paste_list(page.context.new_page(), "cat cag dag dog")
    solves(page, BY_CAG)
    expect(page.locator("#solve-list")).to_contain_text("Words: Pasted words")


def test_a_served_list_can_be_chosen(page):
    page.goto("/#lists")
    radio(page, "tiny").check()
    page.goto("/#solve?start=cat&end=zip")
    expect(page.locator("#solve-status")).to_contain_text("zip")
    expect(page.locator("#solve-list")).to_contain_text("Words: tiny ·")


def test_a_lost_upload_is_sent_again_or_explained(new_page, api):
    page = new_page(refusals=[404])
    paste_list(page, "zab zob zot")
    page.get_by_role("link", name="Play with them").click()
    page.locator("#played li").wait_for()
    for number in range(MOST_UPLOADS):
        api.post(f"lists?filename={number}", content=b"cat")

    stranger = new_page(refusals=[404])
    stranger.goto(page.url)
    expect(stranger.locator("#play-fault")).to_contain_text("no longer has it")
    page.reload()
    page.locator("#played li").wait_for()
    play(page, "zob")
    expect(ladder(page)).to_have_count(2)


def test_a_browser_that_stores_no_list_says_so_before_and_after(page):
    page.add_init_script(NO_DATABASE)
    paste_list(page, "cat cot")
    expect(page.locator("#lists-fault")).to_contain_text("will be gone")
    page.reload()
    expect(page.locator(".choice:has(:checked)")).to_contain_text("no longer here")


@pytest.mark.parametrize("has_copy", [True, False])
def test_the_releases_upload_is_migrated(new_page, server, has_copy):
    entries = recorded("storage")
    old = entries["doublets:upload"]
    kept = {
        "doublets:list": entries["doublets:list"],
        "doublets:upload": old | ({} if has_copy else {"base64": None}),
    }
    stored = [{"name": key, "value": json.dumps(value)} for key, value in kept.items()]
    page = new_page(storage_state={"origins": [{"origin": server, "localStorage": stored}]})
    data = base64.b64decode(old["base64"])
    page.goto("/#lists")
    expect(radio(page, "year3.txt")).to_be_checked()
    assert page.evaluate("localStorage.getItem('doublets:upload')") is None
    page.reload()
    if not has_copy:
        expect(page.locator(".own-row")).to_contain_text("Add its file again")
        add_files(page, {"year3.txt": data})
    press(page, "Edit year3.txt")
    expect(page.get_by_label("Its words")).to_have_value(data.decode())
    expect(page.locator(".own-row .choice")).to_have_text(["year3.txt3 words."])
