"""A file of puzzles or answers: JSON, a table with a header, or bare rows."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import chain, pairwise

from doublets.errors import InputError
from doublets.files.document import Document
from doublets.files.loose_json import is_json, is_script
from doublets.files.table import Row, Table, make_table, numbered, read_tables
from doublets.files.text import first_lines, lines_of, mostly, quoted
from doublets.records.bare import from_cells, read_bare
from doublets.records.fields import from_fields, match_fields
from doublets.records.json_rows import read_json, read_script
from doublets.records.record import BadRow, Record
from doublets.records.splitting import are_alike, are_near, split_words

_WHOLE = ("answer", "ladder", "puzzle")  # the fields that hold both ends


def read(document: Document) -> Iterator[Record | BadRow]:
    """The rows, as they are asked for. The document's notes are complete once the last has been given."""
    row = None
    for row in _rows(document):
        yield row
    if row is None:
        document.note(f"{document.name} holds no rows; each needs a start and an end, as in: lead gold")


def _rows(document: Document) -> Iterator[Record | BadRow]:
    lines = first_lines(document.text)
    if re.match(r"(?i)\s*<(!doctype|html)", document.text):
        raise InputError(f"{document.name} is a web page: copy its puzzles into a text or CSV file")
    if is_script(document):
        return read_script(document)
    if is_json(document) or sum(line.startswith('{"') for line in lines) * 2 >= len(lines) > 0:
        return read_json(document)  # JSON Lines are still that if the first line is bad
    tables: Iterable[Table] = read_tables(document, _is_header, _has_pairs)
    for names in (line.split() for line in lines[:3] if not re.search(r"[\t;|,]| to ", line)):
        if {"start", "end"} <= match_fields(names).keys():  # columns that are lined up with spaces
            spaced = make_table(numbered(map(str.split, lines_of(document.text))), document, _is_header)
            tables = [spaced] if spaced.header else tables
            break
    return chain.from_iterable(_read_table(table, document) for table in tables)


def _is_header(cells: list[str], below: list[Row]) -> bool:
    """Whether a row names the fields. `path` and `chain` are names, but also words of a puzzle."""
    named = list(filter(None, cells))
    fields = match_fields(named)
    fields.pop("format", None)
    if {"start", "end"} <= fields.keys():
        return True
    if len(named) > 1 and mostly(are_alike(*pair) or are_near(*pair) for pair in pairwise(named)):
        return len(named) == 2 and "answer" in fields
    if len(fields) > 1:
        return True
    field = next((field for field in _WHOLE if field in fields), None)
    if not field or not all(cell[0].isalpha() or cell == "#" for cell in named):
        return False
    if any(_is_header(row.cells, []) and len(row.filled) > len(named) for row in below[:3]):
        return False  # it is a title, such as Answers
    ladders = (" ".join(row.cells[cells.index(fields[field]) :]) for row in below)
    return field == "answer" or any(len(split_words(ladder)) > 1 for ladder in ladders if len(named) < 6)


def _has_pairs(table: Table) -> bool:
    records = read_bare(iter(table.sample[:100]), Document(""))
    return mostly(isinstance(row, Record) and are_alike(row.stops[0], row.stops[-1]) for row in records)


def _read_table(table: Table, document: Document) -> Iterator[Record | BadRow]:
    rows = _read_headed(table, document.name) if table.header else read_bare(table.rows, document)
    return (replace(row, input={"sheet": table.sheet, **row.input}) for row in rows) if table.sheet else rows


def _read_headed(table: Table, name: str) -> Iterator[Record | BadRow]:
    header, fields = table.header, match_fields(table.header)
    whole = next((fields[field] for field in _WHOLE if field in fields), None)
    for field in ("start", "end"):
        if field not in fields and not whole:
            shown = quoted(", ".join(header))
            raise InputError(f"{name} has no column for the {field} in {shown}: name one {field}")
    names = [cell if cell and cell not in header[:i] else f"column {i + 1}" for i, cell in enumerate(header)]
    for row in table.rows:
        cells = row.cells
        if whole and len(cells) > len(names):  # an answer with commas, and no quotes round it
            first = names.index(whole)
            last = first + len(cells) - len(names) + 1
            cells = [*cells[:first], ", ".join(cells[first:last]), *cells[last:]]
        if len(cells) == len(names) and names == header:
            given = dict(zip(names, cells, strict=True))
        else:
            places = (names[i] if i < len(names) else f"column {i + 1}" for i in range(len(cells)))
            given = dict.fromkeys(filter(None, header), "") | {
                k: v for k, v in zip(places, cells, strict=True) if v
            }
        record = from_fields(row.line, given)
        if isinstance(record, BadRow) and len(cells) == 1 and header[0] == fields.get("start"):
            typed = from_cells(row)  # a pair added by hand, without the separator
            record = typed if isinstance(typed, Record) else record
        yield record
