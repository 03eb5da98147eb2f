"""Where a dictionary's two files are."""

import os
import sys
from collections.abc import Iterator
from pathlib import Path

from doublets.errors import InputError

_SCHEME = "hunspell:"

_UNIX_FOLDERS = (
    "~/.local/share/hunspell",
    "~/Library/Spelling",
    "/Library/Spelling",
    "/usr/local/share/hunspell",
    "/opt/homebrew/share/hunspell",
    "/opt/local/share/hunspell",
    "/usr/share/hunspell",
    "/usr/share/myspell",
    "/usr/share/myspell/dicts",
)
# LibreOffice keeps each dictionary in an extension's folder, the user's or its own.
_ADDED = "4/user/uno_packages/cache/uno_packages/*/*"
_BUNDLED = "extensions/dict-*"
_UNIX_OFFICES = (
    ("~/.config/libreoffice", _ADDED),
    ("~/Library/Application Support/LibreOffice", _ADDED),
    ("/Applications/LibreOffice.app/Contents/Resources", _BUNDLED),
    ("/usr", f"lib*/libreoffice/share/{_BUNDLED}"),
    ("/opt", f"libreoffice*/share/{_BUNDLED}"),
)
_WINDOWS_OFFICES = (
    ("${APPDATA}/LibreOffice", _ADDED),
    ("${PROGRAMFILES}/LibreOffice/share", _BUNDLED),
    ("${PROGRAMFILES(X86)}/LibreOffice/share", _BUNDLED),
)


def find_files(source: str) -> tuple[Path, Path]:
    """The .dic and the .aff for `hunspell:NAME`, or for the path of either."""
    if source.lower().startswith(_SCHEME):
        path = _find_installed(source[len(_SCHEME) :].strip())
    else:
        path = Path(os.path.expanduser(source))  # noqa: PTH111 (there may be no home)
        if not _is_file(path):
            raise InputError(
                f"there is no file {source}: check the path, or use hunspell:NAME for an installed dictionary"
            )
    if path.suffix.lower() == ".aff":
        return _partner(path, ".dic"), path
    return path, _partner(path, ".aff")


def _is_file(path: Path) -> bool:
    return os.path.isfile(path)  # noqa: PTH113 (Path.is_file raises in a locked folder)


def _partner(path: Path, suffix: str) -> Path:
    for partner in (path.with_suffix(suffix), path.with_suffix(suffix.upper())):
        if _is_file(partner):
            return partner
    raise InputError(
        f"{path} needs {path.with_suffix(suffix).name} beside it: a Hunspell dictionary is a .dic "
        "and an .aff of the same name, so copy both"
    )


def _expand(folder: str) -> Path:
    return Path(os.path.expandvars(os.path.expanduser(folder)))  # noqa: PTH111 (there may be no home)


def _folders() -> Iterator[Path]:
    yield from (_expand(folder) for folder in os.environ.get("DICPATH", "").split(os.pathsep) if folder)
    windows = sys.platform == "win32"
    if not windows:
        yield from map(_expand, _UNIX_FOLDERS)
    for root, pattern in _WINDOWS_OFFICES if windows else _UNIX_OFFICES:
        for extension in _matches(_expand(root), pattern):
            yield extension
            if (inner := extension / "dictionaries") in _matches(extension, inner.name):
                yield inner


def _matches(folder: Path, pattern: str) -> list[Path]:
    try:
        return sorted(folder.glob(pattern))
    except OSError:
        return []


def _plain(name: str) -> str:
    return name.lower().replace("-", "_").removesuffix(".dic").removesuffix(".aff")


def _find_installed(name: str) -> Path:
    folders = list(dict.fromkeys(_folders()))
    installed: dict[str, Path] = {}
    for folder in folders:
        for path in _matches(folder, "*.dic"):
            # Hyphenation patterns are .dic files too, but have no .aff.
            if _is_file(path.with_suffix(".aff")) or _plain(path.stem) == _plain(name):
                installed.setdefault(_plain(path.stem), path)
    wanted = _plain(name)
    variants = [path for key, path in installed.items() if key.startswith(f"{wanted}_")]
    if found := installed.get(wanted) or installed.get(f"{wanted}_{wanted}"):
        return found
    if len({path.resolve() for path in variants}) == 1:
        return variants[0]
    if variants:
        raise InputError(
            f"{_SCHEME}{name} could be any of {', '.join(path.stem for path in variants)}: name one in full"
        )
    names = ", ".join(sorted(path.stem for path in installed.values())) or "none"
    raise InputError(
        f"there is no Hunspell dictionary {name!r}: install it, set DICPATH to its folder, or give the path "
        f"of its .dic. Installed: {names}. Looked in: {', '.join([*map(str, folders), 'LibreOffice'])}"
    )
