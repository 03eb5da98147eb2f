"""The notices that must go with a site's words, fonts and programs."""

from collections.abc import Iterable
from importlib.metadata import distributions
from pathlib import Path

from doublets.page.pyodide import PACKAGES

_LIBRARY = Path(__file__).parents[1]
# Pyodide's npm package holds no licence file, for itself or for the programs that are compiled into it.
_IN_PYODIDE = Path(__file__).with_name("pyodide_notices")


def licences(*, with_python: bool) -> bytes:
    """The text of `licences.txt`. `with_python` adds those of Pyodide and the packages that it runs."""
    notices = {name: _of_package(name) for name in ("doublets", *(PACKAGES if with_python else ()))}
    for path in sorted([*_LIBRARY.rglob("*LICENSE*"), *_LIBRARY.rglob("*COPYRIGHT*")]):
        notices[path.relative_to(_LIBRARY).as_posix()] = path.read_text("utf-8")
    if with_python:
        notices |= {path.stem: path.read_text("utf-8") for path in sorted(_IN_PYODIDE.glob("*.txt"))}
    return "\n\n".join(f"== {name} ==\n\n{text}" for name, text in notices.items()).encode()


def _of_package(name: str) -> str:
    """The licence files of the installed package `name`."""
    texts: Iterable[str | None] = (
        package.read_text(f"{folder}{file}")
        for package in distributions(name=name)
        for file in package.metadata.get_all("License-File", [])
        for folder in ("licenses/", "")  # older wheels have no such folder
        if "/" not in file
    )
    return "\n".join(dict.fromkeys(filter(None, texts)))
