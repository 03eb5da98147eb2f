"""Getting a file's bytes, and unpacking them, within the limit on size."""

import io
import os
import re
import sys
from importlib import import_module
from pathlib import Path
from typing import IO

from doublets.errors import DoubletsError, InputError
from doublets.files.writing import StrPath
from doublets.limits import MAX_LIST_BYTES

_BLOCK = 2**22
# pathlib turns the two slashes into one.
_URL = re.compile(r"(https?|ftps?):[/\\]|www\.[^/\\]+\.[a-z]{2,}/", re.IGNORECASE)
# How each kind of packing starts, by the module that opens it.
_PACKINGS = {
    "gzip": rb"\x1f\x8b",
    "bz2": rb"BZh\d(1AY&SY|\x17rE8P)",
    "lzma": rb"\xfd7zXZ\0",
    "zipfile": rb"PK\x03\x04|PK\x05\x06",
}


def name_of(source: StrPath) -> str:
    """What messages call the file."""
    name = os.fspath(source)
    return "standard input" if name == "-" else name


def read_bytes(source: StrPath, max_bytes: int = MAX_LIST_BYTES) -> bytes:
    """The bytes of a file, or of standard input for `-`."""
    name = name_of(source)
    if not name:
        raise InputError("a file's name is empty: give a name, or - for standard input")
    try:
        if os.fspath(source) == "-":
            return _read_standard_input(max_bytes)
        with Path(os.path.expanduser(name)).open("rb") as stream:  # noqa: PTH111 (it never raises)
            size = os.fstat(stream.fileno()).st_size
            if size > max_bytes:
                raise _too_big(name, max_bytes)
            return _read_limited(stream, name, max_bytes, size)
    except InputError:
        raise
    except (OSError, ValueError) as error:
        raise InputError(_why_unreadable(name, error)) from error


def packing_of(data: bytes) -> str | None:
    """The content decides, since downloads are often misnamed."""
    return next((module for module, magic in _PACKINGS.items() if re.match(magic, data)), None)


def unpack(data: bytes, name: str, max_bytes: int) -> tuple[bytes, str]:
    """What is in a packed file, and its suffix. A workbook is a zip too, and comes back whole."""
    if len(data) > max_bytes:
        raise _too_big(name, max_bytes)
    inner = re.sub(r"(?i)\.(gz|bz2|xz)$", "", name)
    try:
        if (module := packing_of(data)) == "zipfile":
            data, inner = _unzip(data, name, max_bytes)
        elif module:
            with import_module(module).open(io.BytesIO(data)) as stream:
                data = _read_limited(stream, name, max_bytes)
        else:
            return data, Path(inner).suffix.lower()
    except (DoubletsError, MemoryError):
        raise
    except Exception as error:  # each format has several errors of its own
        fault = "it is cut short, damaged or locked; download or save it again"
        raise InputError(f"{name} cannot be unpacked: {fault}") from error
    if packing_of(data) and inner:
        raise InputError(f"{name} holds another archive: unpack it first")
    return data, Path(inner).suffix.lower()


def _unzip(data: bytes, name: str, max_bytes: int) -> tuple[bytes, str]:
    """The one file in a zip and its name, or a whole workbook and no name."""
    import zipfile

    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        # zipfile never gives more than a member's stated size, so this bounds a workbook too.
        if sum(info.file_size for info in archive.infolist()) > max_bytes:
            raise _too_big(name, max_bytes)
        files = [file for file in archive.namelist() if not re.search(r"/$|^__MACOSX/|\.DS_Store$", file)]
        if "xl/workbook.xml" in files or ("mimetype" in files and b"spreadsheet" in archive.read("mimetype")):
            return data, ""
        if {"[Content_Types].xml", "word/document.xml", "mimetype", "Index/Document.iwa"}.intersection(files):
            raise InputError(
                f"{name} is a Word document, or another office file that cannot be read: "
                "save it as plain text, CSV or .xlsx first"
            )
        if len(files) != 1:
            raise InputError(f"{name} is a zip of {len(files)} files: unpack it and give one of them")
        return archive.read(files[0]), files[0]


def _read_limited(stream: IO[bytes], name: str, max_bytes: int, expected: int = 0) -> bytes:
    """Read to the end, but stop as soon as there is too much."""
    blocks: list[bytes] = []
    left = max_bytes
    while block := stream.read(min(_BLOCK if blocks else max(_BLOCK, expected), left + 1)):
        left -= len(block)
        if left < 0:
            raise _too_big(name, max_bytes)
        blocks.append(block)
    return b"".join(blocks)


def _too_big(name: str, max_bytes: int) -> InputError:
    limit = f"{max_bytes // 2**20} MiB" if max_bytes % 2**20 == 0 else f"{max_bytes:,} bytes"
    return InputError(f"{name} is over the limit of {limit} unpacked: keep only the words that you need")


def _read_standard_input(max_bytes: int) -> bytes:
    if sys.stdin is None:
        return b""
    if hasattr(sys.stdin, "buffer"):
        return _read_limited(sys.stdin.buffer, "standard input", max_bytes)
    return sys.stdin.read(max_bytes + 1).encode("utf-8", "replace")  # a notebook's has no bytes


def _why_unreadable(name: str, error: Exception) -> str:
    if _URL.match(name):
        return f"{name} is a web address: save the page first, then give the saved file"
    if os.path.isdir(name):  # noqa: PTH112 (it never raises)
        return f"{name} is a folder: give a file in it"
    if isinstance(error, FileNotFoundError | NotADirectoryError):
        return f"there is no file {name}: check its name and folder"
    return f"cannot read {name}: {getattr(error, 'strerror', None) or error}; check its name and permissions"
