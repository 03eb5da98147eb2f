"""Finding which form a file of records takes."""

import re
from dataclasses import replace
from itertools import filterfalse, islice

from doublets.errors import InputError
from doublets.files.loose_json import json_start
from doublets.files.numbers import is_number
from doublets.files.opening import name_of, read_bytes
from doublets.files.rows import SEPARATORS, Row, find_separator, is_filler, split_rows
from doublets.files.tables import Document, load_document
from doublets.files.text import first_few, quoted
from doublets.files.writing import StrPath
from doublets.records.bare import read_bare
from doublets.records.headed import MAX_TITLES, find_header, read_headed
from doublets.records.json_rows import read_json
from doublets.records.record import BadRow, Record, RecordFile


def read(source: StrPath, encoding: str | None) -> RecordFile:
    document = load_document(read_bytes(source), name_of(source), encoding)
    text, name = document.text, document.name
    if document.sheets is not None:
        rows = _read_workbook(document, document.sheets)
    elif (start := _json_start(document)) is not None:
        rows = list(read_json(text, start, name))
    elif re.match(r"\s*<(!doctype|html)", text, re.IGNORECASE):
        raise InputError(f"{name} is a web page: copy its puzzles into a text or CSV file")
    else:
        rows = _read_rows(document, _split(text))
    if not rows:
        document.notes.append(f"{name} holds no rows; each needs a start and an end, as in: lead gold")
    if trimmed := [row.line for row in rows if isinstance(row, Record) and row.trimmed]:
        document.notes.append(
            f"took the last ladder, and left out the text round it, in {len(trimmed):,} of the answers in "
            f"{name}, such as on line {trimmed[0]}; give an answer as a JSON array to have every word marked"
        )
    return RecordFile(rows, tuple(document.notes))


def _json_start(document: Document) -> int | None:
    """JSON Lines are still that when the first line is the bad one."""
    start = json_start(document.text, document.suffix)
    lines = [line for line in document.text[: 2**16].split("\n") if line.strip()]
    if start is None and sum(line.lstrip().startswith('{"') for line in lines) * 2 >= len(lines) > 0:
        return 0
    return start


def _split(text: str) -> list[Row]:
    """Answers hold commas and spaces of their own, so a header is the best guide to the separator."""
    likely = find_separator(text)
    for separator in dict.fromkeys([likely or "\t", *SEPARATORS, " "]):
        head = list(islice(filterfalse(is_filler, split_rows(text[: 2**16], separator)), MAX_TITLES + 3))
        header = find_header(head)
        if header is not None:
            if len(head[header].cells) == 1:
                return list(split_rows(text, "\t"))
            if separator != " " or "to" not in head[header].cells[1:-1]:
                return list(split_rows(text, separator))
    return list(split_rows(text, likely or "\t"))


def _read_rows(document: Document, rows: list[Row]) -> list[Record | BadRow]:
    rows = list(filterfalse(is_filler, rows))
    ignored: list[str] = []
    if len(rows) > 1 and _is_total(rows[-1]):
        ignored.append(" ".join(filter(None, rows.pop().cells)))
    header = find_header(rows)
    if header is None:
        records, titles, notes = read_bare(rows, document.name)
        document.notes += notes
    else:
        records = list(read_headed(rows[header:], document.name))
        titles = [" ".join(filter(None, row.cells)) for row in rows[:header]]
    if ignored := titles + ignored:
        document.notes.append(
            f"took {first_few(ignored)} in {document.name} for a title or total, not for a puzzle"
        )
    return records


def _is_total(row: Row) -> bool:
    label, *rest = filter(None, row.cells)
    return label.lower().rstrip(":") in ("total", "totals") and bool(rest) and all(map(is_number, rest))


def _read_workbook(document: Document, sheets: dict[str, list[Row]]) -> list[Record | BadRow]:
    """The sheets with a header; failing any, those that are mostly pairs."""
    chosen = [title for title, rows in sheets.items() if find_header(rows) is not None]
    chosen = chosen or [title for title, rows in sheets.items() if _has_pairs(rows)] or list(sheets)[:1]
    if left := [title for title in sheets if title not in chosen]:
        document.notes.append(
            f"found no puzzles on the sheet {', '.join(map(quoted, left))} of {document.name}"
        )
    return [
        replace(row, input={"sheet": title, **row.input}) if len(chosen) > 1 else row
        for title in chosen
        for row in _read_rows(document, sheets[title])
    ]


def _has_pairs(rows: list[Row]) -> bool:
    records, _, _ = read_bare(rows[:100], "")
    ends = [(record.start or "", record.end or "") for record in records if isinstance(record, Record)]
    return sum(start.isalpha() and len(start) == len(end) for start, end in ends) * 2 > len(records)
