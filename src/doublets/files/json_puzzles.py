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
    text, line, counted = without_spare_commas(document.text), 1, 0
    first = position = skip_gap(text, 0)

    def line_at(position: int) -> int:
        nonlocal line, counted
        line, counted = line + text.count("\n", counted, position), position
        return line

    def records(position: int, value: Any, is_whole: bool) -> Iterator[Record | BadRow]:
        """Those inside `value`, or else its own. `is_whole` says that it is no row of a longer file."""
        if isinstance(value, list) and (any(map(_is_puzzle, value)) or (is_whole and not _is_ladder(value))):
            for _, start, item in _members(text, position):
                yield from records(start, item, False)
        elif isinstance(value, dict) and (groups := _groups(value, is_whole)):
            if left := [key for key in value if key not in groups and isinstance(value[key], list | dict)]:
                document.note(f"found no puzzles under {first_few(left)} in {document.name}")
            for key, start, item in _members(text, position):
                for row in records(start, item, is_whole) if key in groups else ():
                    yield replace(row, input={"group": key, **row.input}) if len(groups) > 1 else row
        else:
            yield _record(line_at(position), value)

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
        if type(value) is dict and type(value.get("start")) is str:
            yield from_fields(line_at(position), value)
        else:
            yield from records(position, value, position == first and end == len(text))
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


def _groups(value: dict[str, Any], is_whole: bool) -> list[str]:
    """The keys under which `value` holds puzzles. An object that names its ends is one, whatever it holds."""
    inner = [key for key, item in value.items() if _is_puzzle(item)]
    named = [key for key, item in value.items() if isinstance(item, list) and any(map(_is_puzzle, item))]
    if _is_puzzle(value) or (len(inner) == 1 and len(value) > 1 and not named):
        return []
    if not is_whole:
        return named
    # A field such as `solutions` holds ladders of one puzzle, not puzzles.
    others = {
        key: item for key, item in value.items() if item and (key in named + inner or not is_field(key))
    }
    deep = [key for key, item in others.items() if key in inner or _holds_more(item)]
    return deep or [key for key, item in others.items() if isinstance(item, list)]


def _holds_more(item: Any) -> bool:
    members = item.values() if isinstance(item, dict) else item if isinstance(item, list) else ()
    return any(isinstance(member, list | dict) for member in members)


def _is_puzzle(value: Any) -> bool:
    """Whether `value` is an object with an end, a ladder or an answer of its own."""
    fields = match_fields(value) if isinstance(value, dict) else {}
    own = (value[fields[name]] for name in ("start", "end", "answer", "ladder", "puzzle") if name in fields)
    return any(not isinstance(each, dict) and not _holds_more(each) for each in own)


def _is_ladder(items: list[Any]) -> bool:
    return bool(items) and all(isinstance(item, str) and item.isalpha() for item in items)


def _record(line: int, value: Any) -> Record | BadRow:
    if isinstance(value, dict):
        return from_fields(line, value)
    cells = value if isinstance(value, list) else [value]
    if cells and isinstance(cells[0], str) and all(isinstance(cell, str | int) for cell in cells):
        return from_cells(line, [str(cell).strip() for cell in cells])
    return BadRow(line, "bad-row", f"{json.dumps(value)[:40]} is not a record: give a start and an end")
