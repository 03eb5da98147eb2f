"""Every file of the page, by its address."""

from pathlib import Path

_FOLDER = Path(__file__).parent
TABS = ("play", "solve", "classroom", "lists")
INDEX = "index.html"

# Not the mimetypes module: on Windows it asks the registry, which often calls scripts plain text.
MEDIA_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}


def page_files() -> dict[str, bytes]:
    """Addresses are relative, so the page works under any path."""
    tabs = b"\n".join((_FOLDER / "tabs" / f"{name}.html").read_bytes() for name in TABS)
    files = {INDEX: (_FOLDER / INDEX).read_bytes().replace(b"<!-- tabs -->", tabs)}
    for path in sorted((_FOLDER / "static").rglob("*")):
        if path.suffix in MEDIA_TYPES:
            files[path.relative_to(_FOLDER).as_posix()] = path.read_bytes()
    return files
