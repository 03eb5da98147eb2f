"""Records from JSON Lines, or from JSON that holds them in arrays or in groups under names."""

import json
import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from doublets.files.document import Document
from doublets.files.loose_json import DECODER, FAULTS, broken_json, script_values, skip_gap, tighten
from doublets.files.table import Row
from doublets.files.text import first_few
from doublets.records.bare import from_cells
from doublets.records.fields import from_fields, match_fields
from doublets.records.record import BadRow, Record

_NEXT_VALUE = re.compile(r"\n(?=[^\s\]}]|[ \t]*\{)")


def read_json(document: Document) -> Iterator[Record | BadRow]:
    text, is_tight = document.text, False
    reader = _Reader(text, document)
    first = position = skip_gap(text, 0)
    while position < len(text):
        try:
            value, end = DECODER.raw_decode(text, position)
        except FAULTS as error:
            if not is_tight:  # which strict JSON is spared
                reader.text = text = text[:position] + tighten(text[position:])
                is_tight = True
                continue
            following = _NEXT_VALUE.search(text, position)
            is_one_value = not following or re.match(r"\[\s*[\[{\n]|\{ *\n", text[first : first + 80])
            if position == first and is_one_value:
                raise broken_json(document.name, error) from error
            yield BadRow(
                reader.line(position), "bad-json", "the line is not valid JSON: mend it, or take it out"
            )
            end = following.start() if following else len(text)
        else:
            if isinstance(value, dict) and isinstance(value.get("start"), str):  # as most rows are
                yield from_fields(reader.line(position), value)
            else:
                yield from reader.records(
                    position, value, position == first and skip_gap(text, end) == len(text)
                )
        position = skip_gap(text, end)


def read_script(document: Document) -> Iterator[Record | BadRow]:
    for text, position, value in script_values(document):
        yield from _Reader(text, document).records(position, value, is_whole=True)


class _Reader:
    """Walks the text beside its values, since `json` does not say which line a value is on."""

    def __init__(self, text: str, document: Document) -> None:
        self.text, self._document = text, document
        self._line, self._counted = 1, 0

    def line(self, position: int) -> int:
        self._line += self.text.count("\n", self._counted, position)
        self._counted = position
        return self._line

    def records(self, position: int, value: Any, is_whole: bool = False) -> Iterator[Record | BadRow]:
        """The value's own record, or those inside it. `is_whole` says that it is no row of a longer file."""
        if isinstance(value, list) and (_nests(value) or (is_whole and not _is_ladder(value))):
            for _, start, item in self._members(position):
                yield from self.records(start, item)
        elif isinstance(value, dict) and (groups := _groups(value, is_whole)):
            if left := [key for key in value if key not in groups and isinstance(value[key], list | dict)]:
                self._document.note(f"found no puzzles under {first_few(left)} in {self._document.name}")
            for key, start, item in self._members(position):
                for row in self.records(start, item, is_whole) if key in groups else ():
                    yield replace(row, input={"group": key, **row.input}) if len(groups) > 1 else row
        else:
            yield _record(self.line(position), value)

    def _members(self, position: int) -> Iterator[tuple[str, int, Any]]:
        """The key, place and value of each member of the array or object at a place."""
        text, key, has_keys = self.text, "", self.text[position] == "{"
        position += 1
        while text[position := skip_gap(text, position)] not in "]}":
            if has_keys:
                key, position = DECODER.raw_decode(text, position)
                position = skip_gap(text, text.index(":", position) + 1)
            value, end = DECODER.raw_decode(text, position)
            yield key, position, value
            position = end


def _groups(value: dict[str, Any], is_whole: bool) -> list[str]:
    """The keys under which an object holds puzzles. It has none if it is a record itself."""
    if _is_record(value):
        return []
    groups = [key for key, item in value.items() if _holds_puzzles(item)]
    if not groups and is_whole:  # {"easy": ["cat dog"]}, {"monday": ["cat", "dog"]}
        return [key for key, item in value.items() if isinstance(item, list) and item]
    # One object with ends, in a row with other fields, is that row's own puzzle.
    return [] if len(groups) == 1 and _is_record(value[groups[0]]) and not is_whole else groups


def _is_record(value: Any) -> bool:
    fields = match_fields(value) if isinstance(value, dict) else {}
    own = (value[fields[name]] for name in ("start", "end", "answer", "ladder", "puzzle") if name in fields)
    return not all(map(_nests, own))


def _holds_puzzles(value: Any) -> bool:
    if isinstance(value, list):
        return any(isinstance(item, list) or _holds_puzzles(item) for item in value)
    return isinstance(value, dict) and (_is_record(value) or any(map(_holds_puzzles, value.values())))


def _nests(value: Any) -> bool:
    return isinstance(value, dict) or (
        isinstance(value, list) and any(isinstance(v, dict | list) for v in value)
    )


def _is_ladder(items: list[Any]) -> bool:
    return bool(items) and all(isinstance(item, str) and item.isalpha() for item in items)


def _record(line: int, value: Any) -> Record | BadRow:
    if isinstance(value, dict):
        return from_fields(line, value)
    cells = value if isinstance(value, list) else [value]
    if cells and isinstance(cells[0], str) and all(isinstance(cell, str | int) for cell in cells):
        return from_cells(Row(line, [str(cell).strip() for cell in cells]))
    return BadRow(line, "bad-row", f"{json.dumps(value)[:40]} is not a record: give a start and an end")
