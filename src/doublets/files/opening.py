"""From a file's name or its bytes to a `Document`: unpacked and decoded, within the limit on size."""

import io
import os
import re
import sys
from dataclasses import dataclass, field, replace
from importlib import import_module
from pathlib import Path
from typing import IO, Literal

from doublets.errors import DoubletsError, InputError
from doublets.files.decoding import decode
from doublets.files.options import check_encoding
from doublets.files.text import clean, first_few, quoted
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
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
# These would pass for text, and their keywords for words.
_NOT_TEXT = {
    b"%PDF-": "a PDF: copy its words into a text file first",
    b"{\\rtf": "a rich text (RTF) document: save it as plain text first",
    b"version https://git-lfs": "a Git LFS pointer, not the file itself: run git lfs pull first",
}

Row = tuple[int, list[str]]  # the line on which it starts, from 1, and its cells


@dataclass
class Document:
    """A workbook has `sheets`, and any other file has `text`. Readers add to `notes`."""

    name: str
    suffix: str = ""
    text: str = ""
    sheets: dict[str, list[Row]] | None = None
    notes: list[str] = field(default_factory=list)
    columns: list[str] = field(default_factory=list)  # the headers of a table that was read
    form: Literal["file", "items", "headed table"] = "file"  # which part of a file it is
    first_line: int = 1  # the number that the text's first line has in the file

    @property
    def is_delimited(self) -> bool:
        return self.suffix in (".csv", ".tsv", ".tab")

    def note(self, note: str) -> None:
        self.notes.append(note)

    def note_header(self, names: list[str]) -> None:
        self.note(f"took {quoted(', '.join(names))} in {self.name} for a header")

    def note_titles(self, titles: list[str]) -> None:
        if titles:
            self.note(f"took {first_few(titles)} in {self.name} for {'titles' if titles[1:] else 'a title'}")

    def part(self, text: str, first_line: int = 1) -> "Document":
        """Some `text` out of this file, which shares its name and notes."""
        return replace(self, suffix="", text=text, sheets=None, form="file", first_line=first_line)


def read_document(source: StrPath, encoding: str | None = None) -> Document:
    """The file at `source`, or standard input for `-`."""
    return load_document(read_bytes(source), name_of(source), encoding)


def load_document(
    data: bytes,
    name: str,
    encoding: str | None = None,
    max_bytes: int = MAX_LIST_BYTES,
    language: str | None = None,
) -> Document:
    """The file whose bytes are `data`. `max_bytes` bounds its unpacked size."""
    if encoding is not None:
        check_encoding(encoding)
    data, suffix = _unpack(data, name, max_bytes)
    if packing_of(data) or data.startswith(_OLD_OFFICE):
        from doublets.files.workbooks import read_sheets

        return Document(name, suffix, "", *read_sheets(data, name))
    for start, what in _NOT_TEXT.items():
        if data.startswith(start):
            raise InputError(f"{name} is {what}")
    text, notes = decode(data, name, encoding, language)
    if "\x1b" in text:
        notes.append(f"{name} holds a terminal's colour codes, which were read as text: save it without them")
    return Document(name, suffix, _cards_on_lines(clean(text)), notes=notes)


def _cards_on_lines(text: str) -> str:
    """Flash cards can be exported on one line. A semicolon parts them where a front and a back follow it."""
    if first := re.match(r"\s*+[^\n\[{<;,\t]{1,80}?(\t|,(?! )| - )[^\n;]*+;[^\n]*+\s*+\Z", text):
        return re.sub(f";(?=[^;\t,]{{1,80}}?{first[1]}|\\s*$)", "\n", text)
    return text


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


def _unpack(data: bytes, name: str, max_bytes: int) -> tuple[bytes, str]:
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
