"""Lists that an earlier version kept in the browser, read again by today's rules."""

import pytest
from playwright.sync_api import expect


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ('word,clue\nzab,"a stray quote\nzob,two\nzot,three\n', 3),
        ("zab\n- zob\n- zot\n", 3),
        ('{"en": {"easy": ["zab", "zob"], "hard": ["zot"]}}', 6),
    ],
)
def test_a_kept_list_that_the_rules_now_refuse_or_shorten_opens_with_its_words(new_page, text, words):
    entry = {"id": "1-2", "added": 1, "title": "Old", "filename": "old.txt", "options": {}, "fleeting": False}
    entry |= {"name": "upload-" + "0" * 20, "formerNames": [], "words": 3, "notes": [], "columns": []}
    page = new_page(refusals=[400, 404, 422])
    page.goto("/#lists")
    page.evaluate(
        """async ([entry, text]) => {
            const { put } = await import("/static/js/database.js");
            await put("lists", entry.id, { ...entry, bytes: new TextEncoder().encode(text) });
        }""",
        [entry, text],
    )
    page.goto(f"/?again#solve?start=zab&end=zot&words={entry['name']}")
    expect(page.locator("#solution .unseen")).to_have_text(["zab", "zob", "zot"])
    page.get_by_role("link", name="Lists", exact=True).click()
    expect(page.locator(".own-row .choice")).to_contain_text(f"{words} words")
    page.get_by_role("button", name="Edit Old", exact=True).click()
    expect(page.get_by_label("Its words")).to_have_value(text)
