"""axe-core on each tab. To install it beside Python: npm install --no-save --prefix .venv axe-core"""

import os
import sys
from pathlib import Path

import pytest
from web_support import begin, play

AXE = Path(os.environ.get("DOUBLETS_AXE") or Path(sys.prefix, "node_modules", "axe-core", "axe.min.js"))

pytestmark = pytest.mark.skipif(not AXE.is_file(), reason=f"axe-core is not at {AXE}, nor in DOUBLETS_AXE")

# axe takes any #link that is scrolled out of view for a skip link, but the archive's are addresses of games.
RUN = """async () => (await axe.run({ iframes: false, rules: { "skip-link": { enabled: false } } }))
    .violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`))"""


def states(page):
    """Walk the page through its states, giving for each something that shows that it is reached."""
    yield "#help"
    play(page, "load", "lxad")
    yield "#entry.slip"
    page.get_by_label("Next word").clear()
    play(page, "road", "goad", "gold")
    yield "#result"
    page.get_by_role("button", name="Play another").click()
    yield "#chooser"
    begin(page, "/#play")
    page.get_by_role("button", name="Give up").click()
    yield "#surrender"
    page.get_by_role("button", name="Show the answer").click()
    yield "#daily"
    for button, dialog in [("Archive", "#archive"), ("Your results", "#record")]:
        page.get_by_role("button", name=button).click()
        yield dialog
        page.keyboard.press("Escape")
    page.goto("/#solve?start=cold&end=warm&avoid=wold")
    page.get_by_text("Watch the search").click()
    page.get_by_label("Follow").select_option("greedy")
    page.get_by_role("heading", name="Greedy, so far").wait_for()
    page.get_by_role("button", name="Where they part").click()
    yield "#tab-solve:has(.picture) .turn li"
    page.goto("/#solve?slots=head,_,.x.l,_,_,tail")
    yield "#tab-solve:has(.unmet) #solve-advice a"
    page.goto("/#solve?slots=head,_,.e.l,_,_,tail&avoid=tel")
    yield "#tab-solve:has(.spelling) .others"
    page.goto("/#classroom")
    page.get_by_label("Phonics chains").check()
    yield "#sheet:has([placeholder='Word chains']) #paper:not([aria-busy]) iframe"
    page.locator("#sheet-puzzles [name=edit]").first.click()
    page.locator(".rung-fields input").nth(1).fill("zzz")
    yield ".editor [aria-invalid=true]"
    page.goto("/#lists")
    yield ".choice"
    table = {"name": "a.csv", "mimeType": "", "buffer": b"en,fr\ncat,chat\ndog,chien\n"}
    page.get_by_label("choose a file").set_input_files(table)
    yield "#tab-lists:not(:has([aria-busy])) #list-column select"


@pytest.mark.parametrize(("scheme", "width"), [("light", 360), ("dark", 1280)])
def test_axe_finds_nothing_and_nothing_overflows(new_page, scheme, width):
    page = new_page(color_scheme=scheme, viewport={"width": width, "height": 800})
    begin(page)
    page.evaluate(AXE.read_text("utf-8"))
    for sign in states(page):
        page.locator(sign).first.wait_for()
        assert page.evaluate(RUN) == [], sign
        assert page.evaluate("document.documentElement.scrollWidth") <= width, sign
