"""Unpacking compressed files, and turning away those that hold no text."""

import io
import re
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from typing import NamedTuple

from doublets.errors import DoubletsError, InputError
from doublets.files.opening import read_limited, too_big

_AS_TEXT = "save it as plain text first"
_AS_SHEET = "save it as .xlsx or CSV first"

# By the module that opens them.
_COMPRESSED = {"gzip": rb"\x1f\x8b", "bz2": rb"BZh\d(1AY&SY|\x17rE8P)", "lzma": rb"\xfd7zXZ\0"}

_FOREIGN = {
    rb"%PDF-": "a PDF: copy its words into a text file first",
    rb"\{\\rtf": f"a rich text (RTF) document: {_AS_TEXT}",
    rb"\xd0\xcf\x11\xe0": (
        "an old Excel or Word file (.xls, .doc), or one with a password: "
        "save it as .xlsx, CSV or plain text first"
    ),
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a": "a picture: type or copy its words into a text file",
    rb"SQLite format 3\0": "a database: export its words as CSV first",
    rb"7z\xbc\xaf|Rar!\x1a|\x28\xb5\x2f\xfd|(?s:.{257})ustar[\0 ]": "an archive: unpack it first",
    rb"bplist00": "a web archive or property list: save it as HTML or plain text first",
    rb"version https://git-lfs": "a Git LFS pointer, not the file itself: run git lfs pull first",
}

# By a member that gives them away.
_FOREIGN_ZIPS = {
    "word/document.xml": f"a Word document (.docx): {_AS_TEXT}",
    "ppt/presentation.xml": f"a slide show: {_AS_TEXT}",
    "xl/workbook.bin": f"a binary Excel workbook: {_AS_SHEET}",
    "content.xml": "an OpenDocument file: save it as .xlsx, CSV or plain text first",
    "Index/Document.iwa": "a Numbers or Pages file: export it as .xlsx, CSV or plain text first",
}


class Content(NamedTuple):
    data: bytes
    suffix: str  # of the file inside any packing, in lower case
    is_workbook: bool = False


def is_packed(data: bytes) -> bool:
    return _is_zip(data) or any(re.match(magic, data) for magic in _COMPRESSED.values())


def unpack(data: bytes, name: str, max_bytes: int) -> Content:
    """What a file holds, going by its content, since downloads are often misnamed."""
    if len(data) > max_bytes:
        raise too_big(name, max_bytes)
    inner = name
    for _ in range(2):  # a web server may compress a file a second time
        for module, magic in _COMPRESSED.items():
            if re.match(magic, data):
                with _undamaged(name), import_module(module).open(io.BytesIO(data)) as stream:
                    data = read_limited(stream, name, max_bytes)
    if _is_zip(data):
        with _undamaged(name):
            member = _unzip(data, name, max_bytes)
        if member is None:
            return Content(data, ".xlsx", is_workbook=True)
        data, inner = member
    if is_packed(data):
        raise InputError(f"{name} holds another archive: unpack it first")
    for magic, what in _FOREIGN.items():
        if re.match(magic, data):
            raise InputError(f"{name} is {what}")
    return Content(data, suffix_of(inner))


def suffix_of(name: str) -> str:
    found = re.search(r"(\.\w+)?$", re.sub(r"\.(gz|bz2|xz)$", "", name.lower()))
    return found[0] if found else ""


def _is_zip(data: bytes) -> bool:
    return data.startswith((b"PK\3\4", b"PK\5\6"))


def _unzip(data: bytes, name: str, max_bytes: int) -> tuple[bytes, str] | None:
    """The one file in a zip and its name, or None for an Excel workbook."""
    import zipfile

    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        names = archive.namelist()
        for member, what in _FOREIGN_ZIPS.items():
            if member in names:
                raise InputError(f"{name} is {what}")
        # zipfile never gives more than a member's stated size, so this bounds a workbook too.
        if sum(info.file_size for info in archive.infolist()) > max_bytes:
            raise too_big(name, max_bytes)
        if "[Content_Types].xml" in names:
            return None
        files = [member for member in names if not re.search(r"/$|^__MACOSX/|\.DS_Store$", member)]
        if len(files) != 1:
            raise InputError(f"{name} is a zip of {len(files)} files: unpack it and give one of them")
        with archive.open(files[0]) as stream:
            return read_limited(stream, name, max_bytes), files[0]


@contextmanager
def _undamaged(name: str) -> Iterator[None]:
    try:
        yield
    except (DoubletsError, MemoryError):
        raise
    except Exception as error:  # each format has several errors of its own
        raise InputError(
            f"{name} cannot be unpacked: it is cut short, damaged or locked; download or save it again"
        ) from error
