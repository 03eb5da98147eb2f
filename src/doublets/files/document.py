"""A file that has been unpacked and decoded."""

import re
from dataclasses import dataclass, field

from doublets.errors import InputError
from doublets.files.decoding import decode
from doublets.files.opening import name_of, packing_of, read_bytes, unpack
from doublets.files.options import check_encoding
from doublets.files.text import clean, first_few, mostly
from doublets.files.writing import StrPath
from doublets.limits import MAX_LIST_BYTES

_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
# These would pass for text, and their keywords for words.
_NOT_TEXT = {
    b"%PDF-": "a PDF: copy its words into a text file first",
    b"{\\rtf": "a rich text (RTF) document: save it as plain text first",
    b"version https://git-lfs": "a Git LFS pointer, not the file itself: run git lfs pull first",
}


@dataclass
class Document:
    """A workbook has `sheets`, and any other file has `text`. Readers add to `notes`."""

    name: str
    suffix: str = ""
    text: str = ""
    sheets: dict[str, list[list[str]]] | None = None
    notes: list[str] = field(default_factory=list)
    columns: list[str] = field(default_factory=list)  # the headers of a table that was read

    def note(self, note: str) -> None:
        self.notes.append(note)

    def note_titles(self, titles: list[str]) -> None:
        if titles:
            self.note(f"took {first_few(titles)} in {self.name} for {'titles' if titles[1:] else 'a title'}")


def read_document(source: StrPath, encoding: str | None = None) -> Document:
    return load_document(read_bytes(source), name_of(source), encoding)


def load_document(
    data: bytes, name: str, encoding: str | None = None, max_bytes: int = MAX_LIST_BYTES
) -> Document:
    if encoding is not None:
        check_encoding(encoding)
    data, suffix = unpack(data, name, max_bytes)
    if packing_of(data) or data.startswith(_OLD_OFFICE):
        from doublets.files.workbook import read_sheets

        return Document(name, suffix, "", *read_sheets(data, name))
    for start, what in _NOT_TEXT.items():
        if data.startswith(start):
            raise InputError(f"{name} is {what}")
    text, notes = decode(data, name, encoding)
    if "\x1b" in text:
        notes.append(f"{name} holds a terminal's colour codes, which were read as text: save it without them")
    return Document(name, suffix, _cards_on_lines(clean(text)), notes=notes)


def _cards_on_lines(text: str) -> str:
    """Flash cards can be exported on one line, with semicolons between them."""
    if re.fullmatch(r"\s*+[^\n\[{<;]++;[^\n]*+\s*+", text):
        cards = text.strip().removesuffix(";").split(";")
        if len(cards) > 1 and mostly(re.search("\t|,| - ", card) for card in cards):
            # A semicolon with a space after it is punctuation, unless they all have one.
            return re.sub(";(?! )" if re.search(r";\S", text) else ";", "\n", text)
    return text
