"""A file of puzzles or answers: JSON, a table with a header, or lines of words."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import chain, zip_longest

from doublets.errors import InputError
from doublets.files.columns import role_of
from doublets.files.dates import ISO_DATE, iso_dates
from doublets.files.fields import from_fields, is_field, match_fields
from doublets.files.json_puzzles import read_json
from doublets.files.json_values import is_json, is_script
from doublets.files.markup import markdown_parts
from doublets.files.opening import Document
from doublets.files.record import BadRow, Record
from doublets.files.tables import Table, filled, sheet_tables, tables_in, text_tables
from doublets.files.text import HEAD, are_one_size, first_few, first_lines, quoted
from doublets.files.typed_puzzles import from_cells, read_lines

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
    if document.sheets is not None:
        return _read_tables(document, sheet_tables(document, _is_header, _has_pairs))
    head, lines = document.text[:HEAD], first_lines(document.text)
    if is_json(document) or any(
        line.startswith('{"') for line in lines[1:2] if not re.search('["`]', lines[0])
    ):
        return read_json(document)  # JSON Lines are still that if the first line is bad
    if re.match(r"(?i)\s*<(!doctype|html)", head) or is_script(document.part("\n".join(lines[:9]))):
        raise InputError(f"{document.name} is a web page or a program: copy its puzzles into a CSV file")
    for names in (line.split() for line in lines[:3] if not re.search(r"[\t;|,]| to ", line)):
        if {"start", "end"} <= match_fields(names).keys():  # columns that are lined up with spaces
            rows = list(enumerate(map(str.split, document.text.split("\n")), 1))
            if next(tables_in(rows, Document(""), _is_header)).header:
                return _read_tables(document, tables_in(rows, document, _is_header))
    # A table's cell may hold Markdown of its own, but only within quotes.
    parts = markdown_parts(re.split('[\t;,]"', head, maxsplit=1)[0])
    if parts.tables or parts.blocks:
        return _read_markdown(document)
    return _read_tables(document, text_tables(document, _is_header))


def _read_markdown(document: Document) -> Iterator[Record | BadRow]:
    parts = markdown_parts(document.text)
    for rows in parts.tables:
        yield from _read_tables(document, tables_in(rows, document, _is_header))
    for line, block in parts.blocks:
        yield from _rows(document.part("\n" * (line - 1) + block))
    items = ((line, [item]) for line, item in parts.items)
    yield from _read_tables(document, tables_in(items, document, lambda _: False))
    if rest := [line for _, line in parts.rest]:
        document.note(f"left out what is outside the lists and tables of {document.name}: {first_few(rest)}")


def _is_header(cells: list[str]) -> bool:
    """Whether `cells` name the fields. `path` and `top` are names, but also words of a puzzle."""
    names = filled(cells)
    fields = match_fields(names)
    if {"start", "end"} <= fields.keys() or ("answer" in fields and len(fields["answer"]) > 5):
        return True
    if fields.keys().isdisjoint(["start", "end", *_WHOLE]) or any(name[0].isdigit() for name in names):
        return False
    others = [name for name in names if name not in fields.values()]
    are_names = all(is_field(name) or role_of(name) or not name.isalpha() for name in others)
    if any(name.lower() in ("start", "end", "ladder", "puzzle") for name in names):
        return are_names or (not are_one_size(names) and any(is_field(n) or role_of(n) for n in others))
    return are_names and (len(names) == 1 or not are_one_size(names))


def _has_pairs(table: Table) -> bool:
    rows = (from_cells(*row) for row in table.sample[:100])
    return any(isinstance(row, Record) and are_one_size(row.stops) for row in rows)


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
        if type(record) is BadRow and len(cells) == 1 and header[0] == fields.get("start"):
            typed = from_cells(line, cells)  # a pair added by hand, without the separator
            record = typed if isinstance(typed, Record) else record
        yield record
