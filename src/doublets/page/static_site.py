"""The page as a folder for any static host.

Nearly every file goes under a name made from a hash of its contents. So an address never changes its meaning,
and no cache between the host and the player can mix the files of two builds.
"""

import base64
import html
import json
import re
import shutil
import unicodedata
from collections.abc import Iterable, Mapping
from hashlib import sha256
from pathlib import Path
from typing import Any

from doublets.errors import InputError
from doublets.files.writing import StrPath, replacing
from doublets.page.days import AnyDay, solved_days
from doublets.page.files import INDEX, POLICY, SHEET, SHEET_POLICY, page_files
from doublets.page.licences import licences
from doublets.page.pyodide import library_archive, pyodide_files
from doublets.page.schedule import as_days, next_schedule

TITLE = "Doublets"

_OFFLINE = Path(__file__).with_name("offline")
_MARK = ".doublets-site"
_MANIFEST, _WORKER = "manifest.json", "service-worker.js"
_HASHED = re.compile(r"(page|pyodide|library)-[0-9a-f]{12}")
_ICON_SIZES = (192, 512)
_PAPER = "#f7f4ec"  # base.css's --page
_CHARSET = '<meta charset="utf-8">'
_MOST_TITLE = 80

Files = dict[str, bytes]


def site(
    folder: StrPath,
    *,
    title: str = TITLE,
    puzzles: Iterable[AnyDay] | None = None,
    add: Iterable[str] = (),
    pyodide: StrPath | None = None,
    drop_days: bool = False,
) -> tuple[str, ...]:
    """Write the site named `title`, and give notes on it. `folder` must be new, empty, or an earlier site.

    Dated `puzzles`, records or dicts with their fields, take the calendar's place. An earlier site's own
    days stay beside them, unless `drop_days` is set. With `pyodide`, a folder that holds it, the site has
    every tab; without, only Play. `add` allows words in `puzzles` that look like slips.
    """
    _refuse_foreign(Path(folder))
    title = _checked_title(title)
    records, notes = ([], []) if puzzles is None else solved_days(puzzles, add)
    days, changes = next_schedule(Path(folder), as_days(records) or None, drop=drop_days)
    python: Files = {}
    settings: dict[str, Any] = {}
    if pyodide is not None:
        runtime, library = pyodide_files(pyodide), {"library.zip": library_archive()}
        homes = {"pyodide": _hashed("pyodide", runtime), "library": _hashed("library", library)}
        python = _under(homes["pyodide"], runtime) | _under(homes["library"], library)
        # The progress bar counts fetched bytes, and cannot see scripts, which are imported.
        size = sum(len(data) for name, data in python.items() if not name.endswith(".js"))
        settings["python"] = homes | {"bytes": size}

    page = page_files(days) | {_MANIFEST: _manifest(title)}
    page[SHEET] = _with_head(page[SHEET].decode(), SHEET_POLICY).encode()
    page[INDEX] = _index(page[INDEX].decode(), title, settings).encode()
    build = _hashed("page", page)
    page[INDEX] = page[INDEX].replace(b'="static/', f'="{build}/static/'.encode())
    plan = {"build": build, "page": [*_under(build, page)], "python": [*python]}

    files = {_MARK: b"doublets site wrote this folder, and may write it again.\n"}
    files |= python | _under(build, page) | {"licences.txt": licences(with_python=bool(python))}
    files |= {icon.name: icon.read_bytes() for icon in _OFFLINE.glob("*.png")}
    # These come last, so that a folder that is being served never names a file that is not yet there.
    files |= {_MANIFEST: page[_MANIFEST], INDEX: page[INDEX]}
    files[_WORKER] = f"const PLAN = {json.dumps(plan)};\n\n".encode() + (_OFFLINE / _WORKER).read_bytes()
    _write(Path(folder), files)
    return (*notes, *changes)


def _checked_title(title: str) -> str:
    title = " ".join(title.split())
    if not 0 < len(title) <= _MOST_TITLE or any(unicodedata.category(c) in ("Cc", "Cs") for c in title):
        raise InputError(f"the title must be 1 to {_MOST_TITLE} printable characters, not {title!r:.90}")
    return title


def _hashed(kind: str, files: Mapping[str, bytes]) -> str:
    """A name for a folder of `files`, which changes whenever any of them does."""
    digests = sorted((name, sha256(data).hexdigest()) for name, data in files.items())
    return f"{kind}-{sha256(json.dumps(digests).encode()).hexdigest()[:12]}"


def _under(folder: str, files: Mapping[str, bytes]) -> Files:
    return {f"{folder}/{name}": data for name, data in files.items()}


def _with_head(page: str, policy: str, *tags: str) -> str:
    """`page` with `tags` and a security `policy`, which a static host would not send as a header."""
    own = f'<meta http-equiv="Content-Security-Policy" content="{policy}">'
    return page.replace(_CHARSET, "\n  ".join([_CHARSET, own, *tags]), 1)


def _index(page: str, title: str, settings: Mapping[str, Any]) -> str:
    for tag in ("title", "span"):
        page = page.replace(f"<{tag}>{TITLE}</{tag}>", f"<{tag}>{html.escape(title)}</{tag}>", 1)
    if not settings:
        page = page.replace("<nav ", "<nav hidden ", 1)
    script = (_OFFLINE / "newer-build.js").read_text("utf-8")
    digest = base64.b64encode(sha256(script.encode()).digest()).decode()
    return _with_head(
        page.replace("</head>", f"  <script>{script}</script>\n</head>", 1),
        POLICY.replace("script-src 'self'", f"script-src 'self' 'sha256-{digest}'"),
        f'<meta name="doublets-site" content="{html.escape(json.dumps(settings))}">',
        '<meta name="referrer" content="no-referrer">',
        f'<link rel="manifest" href="{_MANIFEST}">',
        f'<link rel="apple-touch-icon" href="icon-{_ICON_SIZES[0]}.png">',
    )


def _manifest(title: str) -> bytes:
    icons = [
        {"src": f"icon-{size}.png", "sizes": f"{size}x{size}", "type": "image/png", "purpose": "any maskable"}
        for size in _ICON_SIZES
    ]
    looks = {"display": "standalone", "background_color": _PAPER, "theme_color": _PAPER, "icons": icons}
    return json.dumps({"name": title, "start_url": "./", "scope": "./", **looks}, indent=2).encode()


def _refuse_foreign(folder: Path) -> None:
    try:
        is_foreign = folder.exists() and not (folder / _MARK).is_file() and any(folder.iterdir())
    except OSError as error:
        raise _unwritable(folder, error) from error
    if is_foreign:
        raise InputError(f"{folder} holds files that doublets did not write: give a new or empty folder")


def _write(folder: Path, files: Files) -> None:
    """Write `files` and remove any earlier build. Other files, such as a host's CNAME, are left alone."""
    try:
        for name, data in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            with replacing(folder / name) as stream:
                stream.write(data)
        current = {name.partition("/")[0] for name in files}
        for path in list(folder.iterdir()):
            if _HASHED.fullmatch(path.name) and path.name not in current:
                shutil.rmtree(path)
    except OSError as error:
        raise _unwritable(folder, error) from error


def _unwritable(folder: Path, error: OSError) -> InputError:
    return InputError(f"cannot write the folder {folder}: {error.strerror}; choose another place")
