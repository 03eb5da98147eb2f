"""Every file of the page, by its address."""

from collections.abc import Sequence
from pathlib import Path

from doublets.page.choices import choices_script
from doublets.page.game_data import game_files
from doublets.page.schedule import Day

_FOLDER = Path(__file__).parent
TABS = ("play", "solve", "classroom", "lists")
INDEX = "index.html"
SHEET = "static/sheet.html"  # an empty page, for a worksheet to be put in

POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "frame-src 'self'; manifest-src 'self'; form-action 'self'; base-uri 'none'; "
    "require-trusted-types-for 'script'"
)
# A sheet is one file, with its styles and fonts inside. It may run nothing and fetch nothing.
SHEET_POLICY = "default-src 'none'; style-src 'unsafe-inline'; font-src data:"

# Not the mimetypes module: on Windows it asks the registry, which often calls scripts plain text.
MEDIA_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
    ".json": "application/json",
    ".txt": "text/plain",
}


def page_files(days: Sequence[Day] | None = None) -> dict[str, bytes]:
    """Each file's bytes by its relative address. `days` take the built-in calendar's place."""
    return source_files() | game_files(days)


def source_files() -> dict[str, bytes]:
    """The HTML, styles and scripts by address, without the game's data, which takes a moment to make."""
    tabs = b"\n".join((_FOLDER / "tabs" / f"{name}.html").read_bytes() for name in TABS)
    files = {INDEX: (_FOLDER / INDEX).read_bytes().replace(b"<!-- tabs -->", tabs)}
    files["static/js/choices.js"] = choices_script()
    for path in sorted((_FOLDER / "static").rglob("*")):
        if path.suffix in MEDIA_TYPES:
            files[path.relative_to(_FOLDER).as_posix()] = path.read_bytes()
    return files
