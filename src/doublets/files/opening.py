"""Getting a file's bytes, within the limit on size."""

import os
import re
import sys
from pathlib import Path
from typing import IO

from doublets.errors import InputError
from doublets.files.writing import StrPath
from doublets.limits import MAX_LIST_BYTES

_BLOCK = 2**22
# pathlib turns the two slashes into one.
_URL = re.compile(r"(https?|ftps?):[/\\]|www\.[^/\\]+\.[a-z]{2,}/", re.IGNORECASE)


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
                raise too_big(name, max_bytes)
            return read_limited(stream, name, max_bytes, size)
    except InputError:
        raise
    except (OSError, ValueError) as error:
        raise InputError(_why_unreadable(name, error)) from error


def read_limited(stream: IO[bytes], name: str, max_bytes: int, expected: int = 0) -> bytes:
    """Read to the end, but stop as soon as there is too much."""
    blocks: list[bytes] = []
    left = max_bytes
    while block := stream.read(min(_BLOCK if blocks else max(_BLOCK, expected), left + 1)):
        left -= len(block)
        if left < 0:
            raise too_big(name, max_bytes)
        blocks.append(block)
    return b"".join(blocks)


def too_big(name: str, max_bytes: int) -> InputError:
    limit = f"{max_bytes // 2**20} MiB" if max_bytes % 2**20 == 0 else f"{max_bytes:,} bytes"
    return InputError(f"{name} is over the limit of {limit} unpacked: keep only the words that you need")


def _read_standard_input(max_bytes: int) -> bytes:
    if sys.stdin is None:
        return b""
    if hasattr(sys.stdin, "buffer"):
        return read_limited(sys.stdin.buffer, "standard input", max_bytes)
    return sys.stdin.read(max_bytes + 1).encode("utf-8", "replace")  # a notebook's has no bytes


def _why_unreadable(name: str, error: Exception) -> str:
    if _URL.match(name):
        return f"{name} is a web address: save the page first, then give the saved file"
    if os.path.isdir(name):  # noqa: PTH112 (it never raises)
        return f"{name} is a folder: give a file in it"
    if isinstance(error, FileNotFoundError | NotADirectoryError):
        return f"there is no file {name}: check its name and folder"
    return f"cannot read {name}: {getattr(error, 'strerror', None) or error}; check its name and permissions"
