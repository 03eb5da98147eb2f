"""Puzzles in JSON Lines, or in JSON that holds them in an array or in groups under names."""

import json
import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from doublets.files.fields import from_fields, is_field, match_fields
from doublets.files.json_values import DECODER, FAULTS, broken_json, skip_gap, without_spare_commas
from doublets.files.opening import Document
from doublets.files.record import BadRow, Record
from doublets.files.text import first_few
from doublets.files.typed_puzzles import from_cells

_NEXT_VALUE = re.compile(r"\n(?=[^\s\]}]|[ \t]*\{)")


def read_json(document: Document) -> Iterator[Record | BadRow]:
    """The puzzles of `document`. A broken line of JSON Lines is a bad row; other broken JSON is refused."""
    text, line, counted = without_spare_commas(document.text), document.first_line, 0
    first = position = skip_gap(text, 0)

    def line_at(position: int) -> int:
        nonlocal line, counted
        line, counted = line + text.count("\n", counted, position), position
        return line

    def rows(position: int, value: Any) -> Iterator[Record | BadRow]:
        """An array's members, unless it is itself the words of a puzzle."""
        if isinstance(value, list) and not (value and all(map(_is_word, value))):
            return (_record(line_at(start), item) for _, start, item in _members(text, position))
        return iter([_record(line_at(position), value)])

    while position < len(text):
        try:
            value, end = DECODER.raw_decode(text, position)
        except FAULTS as error:
            following = _NEXT_VALUE.search(text, position)
            if position == first and (not following or re.compile(r"\[\s*[\[{\n]|\{ *\n").match(text, first)):
                raise broken_json(document.name, error) from error
            yield BadRow(line_at(position), "bad-json", "the line is not valid JSON: mend it, or take it out")
            position = skip_gap(text, following.start() if following else len(text))
            continue
        end = end + 1 if text.startswith("\n{", end) else skip_gap(text, end)
        if position != first or end < len(text):  # one of many lines
            yield _record(line_at(position), value)
        elif groups := _groups(document, value):
            for key, start, item in _members(text, position):
                for row in rows(start, item) if key in groups else ():
                    yield replace(row, input={"group": key, **row.input}) if len(groups) > 1 else row
        else:
            yield from rows(position, value)
        position = end


def _members(text: str, position: int) -> Iterator[tuple[str, int, Any]]:
    """The key, place and value of each member of the array or object at `position`."""
    key, has_keys = "", text[position] == "{"
    position += 1
    while text[position := skip_gap(text, position)] not in "]}":
        if has_keys:
            key, position = DECODER.raw_decode(text, position)
            position = skip_gap(text, text.index(":", position) + 1)
        value, end = DECODER.raw_decode(text, position)
        yield key, position, value
        position = end


def _groups(document: Document, value: Any) -> list[str]:
    """The keys under which a file's one object holds puzzles. It has none if it is a puzzle itself.

    They are those of puzzles and arrays of rows; failing any, those of arrays of words.
    """
    if not isinstance(value, dict) or _is_puzzle(value):
        return []
    arrays = {key: item for key, item in value.items() if item and isinstance(item, list)}
    inner = [key for key, item in value.items() if _is_puzzle(item)]
    named = [key for key, item in arrays.items() if any(map(_is_puzzle, item))]
    if len(inner) == 1 and len(value) > 1 and not named:
        return []  # its ends are one level down
    # A field such as `solutions` holds the ladders of one puzzle, not puzzles.
    others = [key for key in arrays if key in named or not is_field(key)]
    groups = inner + [key for key in others if isinstance(arrays[key][0], list | dict)] or others
    if groups and (
        left := [key for key in value if key not in groups and isinstance(value[key], list | dict)]
    ):
        document.note(f"found no puzzles under {first_few(left)} in {document.name}")
    return groups


def _is_puzzle(value: Any) -> bool:
    """Whether `value` is an object with an end, a ladder or an answer of its own, as text or words."""
    fields = match_fields(value) if isinstance(value, dict) else {}
    own = (value[fields[name]] for name in ("start", "end", "answer", "ladder", "puzzle") if name in fields)
    return any(isinstance(each, str) or (isinstance(each, list) and any(map(_is_word, each))) for each in own)


def _is_word(value: Any) -> bool:
    return isinstance(value, str) and value.isalpha()


def _record(line: int, value: Any) -> Record | BadRow:
    if isinstance(value, dict):
        return from_fields(line, value)
    cells = value if isinstance(value, list) else [value]
    if cells and isinstance(cells[0], str) and all(isinstance(cell, str | int) for cell in cells):
        return from_cells(line, [str(cell).strip() for cell in cells])
    return BadRow(line, "bad-row", f"{json.dumps(value)[:40]} is not a record: give a start and an end")
