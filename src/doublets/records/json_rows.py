"""Records from JSON Lines, or from a JSON array."""

import json
import re
from collections.abc import Iterator
from typing import Any

from doublets.files.loose_json import DECODER, FAULTS, broken_json, skip_gap, tighten
from doublets.files.rows import Row
from doublets.records.bare import from_cells
from doublets.records.fields import from_fields, match_fields
from doublets.records.record import BadRow, Record

_NEXT_VALUE = re.compile(r"\n(?=[^\s\]}]|[ \t]*\{)")


def read_json(text: str, start: int, name: str) -> Iterator[Record | BadRow]:
    text = "\n" * text.count("\n", 0, start) + tighten(text[start:])
    position = skip_gap(text, 0)
    try:
        value, end = DECODER.raw_decode(text, position)
    except FAULTS as error:
        if re.match(r"\[\s*[\[{\n]", text[position:]) or not _NEXT_VALUE.search(text, position):
            raise broken_json(name, error) from error
        return _values(text, position, len(text))
    if skip_gap(text, end) == len(text):
        if isinstance(value, dict) and (key := _wrapped(value)):
            opening = re.compile(rf'"{re.escape(key)}"\s*:\s*\[').search(text)
            if opening:
                return _values(text, opening.end(), DECODER.raw_decode(text, opening.end() - 1)[1] - 1)
        if isinstance(value, list) and not (value and all(isinstance(v, str) and v.isalpha() for v in value)):
            return _values(text, position + 1, end - 1)
    return _values(text, position, len(text))


def _wrapped(value: dict[str, Any]) -> str | None:
    """The key of the array of records, in an object that is no record itself."""
    if match_fields(value).keys() & {"start", "end"}:
        return None
    arrays = (key for key, item in value.items() if isinstance(item, list) and item)
    return next((key for key in arrays if isinstance(value[key][0], dict | list)), None)


def _values(text: str, position: int, stop: int) -> Iterator[Record | BadRow]:
    line, counted = 1, 0
    while (position := skip_gap(text, position)) < stop:
        line, counted = line + text.count("\n", counted, position), position
        try:
            value, position = DECODER.raw_decode(text, position)
        except FAULTS:
            yield BadRow(line, "bad-json", "the line is not valid JSON: mend it, or take it out")
            following = _NEXT_VALUE.search(text, position)
            position = following.start() if following else stop
        else:
            yield _record(line, value)


def _record(line: int, value: Any) -> Record | BadRow:
    if isinstance(value, dict):
        return from_fields(line, value)
    cells = value if isinstance(value, list) else [value]
    if cells and isinstance(cells[0], str) and all(isinstance(cell, str | int) for cell in cells):
        found = from_cells(Row(line, [str(cell).strip() for cell in cells]))
        if found:
            return found
    return BadRow(line, "bad-row", f"{json.dumps(value)[:40]} is not a record: give a start and an end")
