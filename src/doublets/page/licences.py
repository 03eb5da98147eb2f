"""The notices that must go with a site's words, fonts and programs."""

from collections.abc import Iterable
from importlib.metadata import distributions
from pathlib import Path

from doublets.page.python import PACKAGES

_LIBRARY = Path(__file__).parents[1]
# Its npm package holds no licence file.
_PYODIDE = """Pyodide is under the Mozilla Public License 2.0: https://mozilla.org/MPL/2.0/
Its source is at https://github.com/pyodide/pyodide
It holds Python, copyright the Python Software Foundation: https://docs.python.org/3/license.html
"""


def licences(*, with_python: bool) -> bytes:
    notices = {name: _of_package(name) for name in ("doublets", *(PACKAGES if with_python else ()))}
    for path in sorted([*_LIBRARY.rglob("*LICENSE*"), *_LIBRARY.rglob("*COPYRIGHT*")]):
        notices[path.relative_to(_LIBRARY).as_posix()] = path.read_text("utf-8")
    if with_python:
        notices["Pyodide"] = _PYODIDE
    return "\n\n".join(f"== {name} ==\n\n{text}" for name, text in notices.items()).encode()


def _of_package(name: str) -> str:
    texts: Iterable[str | None] = (
        package.read_text(f"{folder}{file}")
        for package in distributions(name=name)
        for file in package.metadata.get_all("License-File", [])
        for folder in ("licenses/", "")  # older wheels have no such folder
        if "/" not in file
    )
    return "\n".join(dict.fromkeys(filter(None, texts)))
