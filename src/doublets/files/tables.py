"""A file as text or as sheets, and as one table."""

from dataclasses import dataclass, field

from doublets.files.decoding import check_encoding, decode
from doublets.files.opening import name_of, read_bytes
from doublets.files.rows import Row, find_separator, is_filler, split_rows
from doublets.files.text import clean
from doublets.files.unpacking import unpack
from doublets.files.writing import StrPath
from doublets.limits import MAX_LIST_BYTES


@dataclass
class Document:
    """An unpacked and decoded file. A workbook has `sheets`, and any other file has `text`."""

    name: str
    suffix: str = ""
    text: str = ""
    sheets: dict[str, list[Row]] | None = None
    notes: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class Table:
    rows: list[Row]
    notes: tuple[str, ...] = ()


def load_document(
    data: bytes,
    name: str,
    encoding: str | None = None,
    language: str | None = None,
    max_bytes: int = MAX_LIST_BYTES,
) -> Document:
    if encoding is not None:
        check_encoding(encoding)
    content = unpack(data, name, max_bytes)
    if content.is_workbook:
        from doublets.files.excel import read_sheets

        return Document(name, content.suffix, sheets=read_sheets(content.data, name))
    text, notes = decode(content.data, name, encoding, language)
    return Document(name, content.suffix, clean(text), notes=notes)


def read_table(source: StrPath, *, encoding: str | None = None) -> Table:
    """The rows of a CSV, TSV or Excel file (every sheet's), less blank rows and comments.

    Titles and headers stay, since only the caller can tell them. Text with no separator has a cell a line.
    """
    document = load_document(read_bytes(source), name_of(source), encoding)
    if document.sheets is not None:
        rows = [row for sheet in document.sheets.values() for row in sheet]
    else:
        rows = list(split_rows(document.text, find_separator(document.text) or "\t"))
    return Table([row for row in rows if not is_filler(row)], tuple(document.notes))
