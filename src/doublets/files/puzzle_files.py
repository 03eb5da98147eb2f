"""A file of puzzles or answers: JSON, a table with a header, or lines of words."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import chain, zip_longest

from doublets.errors import InputError
from doublets.files.dates import ISO_DATE, iso_dates
from doublets.files.fields import from_fields, match_fields
from doublets.files.headers import is_header
from doublets.files.json_puzzles import read_json
from doublets.files.json_values import is_json, is_script
from doublets.files.markdown import markdown_parts
from doublets.files.opening import Document
from doublets.files.pages import is_page
from doublets.files.record import BadRow, Record
from doublets.files.tables import Table, filled, read_tables, tables_in
from doublets.files.text import first_lines, quoted
from doublets.files.typed_puzzles import from_cells, is_puzzle, read_lines

_WHOLE = ("answer", "ladder", "puzzle")  # the fields that hold both ends


def read_puzzles(document: Document) -> Iterator[Record | BadRow]:
    """The rows of `document`, as they are asked for. Its notes are complete once the last has been given."""
    rows, row = _rows(document), None
    for row in rows:
        if type(row) is Record and row.date and not ISO_DATE.fullmatch(row.date):
            yield from _with_iso_dates([row, *rows])  # one date cannot tell its day from its month
        else:
            yield row
    if row is None:
        document.note(f"{document.name} holds no rows; each needs a start and an end, as in: lead gold")


def _with_iso_dates(rows: list[Record | BadRow]) -> list[Record | BadRow]:
    """Dates that can be read two ways stay as typed: only a job that uses them need refuse them."""
    dated = [(row, row.date) for row in rows if isinstance(row, Record) and row.date]
    with suppress(InputError):
        days = iso_dates([date for _, date in dated])
        for row, date in dated:
            row.date = days.get(date, date)
    return rows


def _rows(document: Document) -> Iterator[Record | BadRow]:
    lines = first_lines(document.text)
    # JSON Lines are still that if the first line is bad.
    if is_json(document) or (lines[1:] and lines[1].startswith('{"') and not re.search('["`]', lines[0])):
        return read_json(document)
    if parts := markdown_parts(document, _is_header, is_puzzle):
        return chain.from_iterable(map(_rows, parts))
    if is_page(document) or is_script(document.part("\n".join(lines[:9]))):
        raise InputError(f"{document.name} is a web page or a program: copy its puzzles into a CSV file")
    if any(map(_is_spaced_header, lines[:3])):
        rows = enumerate(map(str.split, document.text.split("\n")), document.first_line)
        return _read_tables(document, tables_in(rows, document, _is_header))
    return _read_tables(document, read_tables(document, _is_header))


def _is_header(cells: list[str]) -> bool:
    """Whether `cells` name the fields. `path` and `top` are names, but also words of a puzzle."""

    def is_plain(name: str) -> bool:
        return name.lower() in ("start", "end", *_WHOLE) or (
            "answer" in match_fields([name]) and len(name) > 5
        )

    return is_header(cells, lambda name: match_fields([name]).keys() & {"start", "end", *_WHOLE}, is_plain)


def _is_spaced_header(line: str) -> bool:
    """Whether `line` names both ends, with only spaces between the names."""
    names = [] if re.search(r"[\t;|,]| to ", line) else line.split()
    return {"start", "end"} <= match_fields(names).keys() and _is_header(names)


def _read_tables(document: Document, tables: Iterable[Table]) -> Iterator[Record | BadRow]:
    def read(table: Table) -> Iterator[Record | BadRow]:
        rows = _read_headed(document, table) if table.header else read_lines(document, table)
        return (
            (replace(row, input={"sheet": table.sheet, **row.input}) for row in rows) if table.sheet else rows
        )

    return chain.from_iterable(map(read, tables))


def _read_headed(document: Document, table: Table) -> Iterator[Record | BadRow]:
    header, fields = table.header, match_fields(table.header)
    whole = next((fields[field] for field in _WHOLE if field in fields), None)
    for field in ("start", "end"):
        if field not in fields and not whole:
            shown = quoted(", ".join(header))
            raise InputError(f"{document.name} has no column for the {field} in {shown}: name one {field}")
    names = [name if name and name not in header[:i] else f"column {i + 1}" for i, name in enumerate(header)]
    are_named = names == header
    for line, given in table.rows:
        cells = given
        if whole and len(cells) > len(names):  # an answer with commas, and no quotes round it
            first = names.index(whole)
            last = first + len(cells) - len(names) + 1
            cells = [*cells[:first], ", ".join(cells[first:last]), *cells[last:]]
        if are_named and len(cells) == len(names):
            named = dict(zip(names, cells))  # noqa: B905 (the keyword is slow, and the lengths agree)
        else:
            pairs = enumerate(zip_longest(names, cells, fillvalue=""), 1)
            named = {
                name or f"column {i}": text for i, (name, text) in pairs if text or name in filled(header)
            }
        record = from_fields(line, named)
        if type(record) is BadRow and len(cells) == 1 and is_puzzle(cells[0]):
            record = from_cells(line, cells)  # a pair that was added by hand, without the separator
        yield record
