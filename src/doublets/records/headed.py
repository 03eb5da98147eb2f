"""Records from a table with a header."""

from collections.abc import Iterator, Sequence

from doublets.errors import InputError
from doublets.files.rows import Row
from doublets.files.text import quoted
from doublets.letters import is_word
from doublets.records.bare import from_cells
from doublets.records.fields import from_fields, match_fields
from doublets.records.record import BadRow, Record

MAX_TITLES = 30


def find_header(rows: Sequence[Row]) -> int | None:
    for i, (_, cells) in enumerate(rows[:MAX_TITLES]):
        named = list(filter(None, cells))
        fields = match_fields(named).keys() - {"format"}
        # `path, bath, both` is a ladder, and a puzzle above shows that there is no header.
        alike = len(named) > 1 and len(set(map(len, named))) == 1 and all(map(is_word, named))
        if {"start", "end"} <= fields or (len(fields) > 1 and not alike):
            return i
        if alike and not (fields & {"answer"}) and (named[0].islower() or named[0].isupper()):
            return None
        if fields & {"answer", "ladder", "puzzle"} and all(
            cell[0].isalpha() or cell == "#" for cell in named
        ):
            below = rows[i + 1 : i + 4]
            parted = max((len(row.cells) for row in below), default=len(cells)) > 1
            if (len(named) > 1 or "answer" in fields or not parted) and find_header(below) is None:
                return i
    return None


def read_headed(rows: Sequence[Row], name: str) -> Iterator[Record | BadRow]:
    """The records under the header that is the first row."""
    header = rows[0].cells
    fields = match_fields(header)
    if not fields.keys() & {"answer", "ladder", "puzzle"}:
        for field in ("start", "end"):
            if field not in fields:
                raise InputError(
                    f"{name} has no column for the {field} in {quoted(', '.join(header))}: name one {field}"
                )
    names = [cell if cell and cell not in header[:i] else f"column {i + 1}" for i, cell in enumerate(header)]
    spilling = fields.get("answer") or fields.get("ladder")
    for row in rows[1:]:
        line, cells = row
        if cells == header:  # as when two exports are pasted together
            continue
        if spilling and len(cells) > len(names):  # an answer with commas, and no quotes round it
            first = names.index(spilling)
            last = first + len(cells) - len(names) + 1
            cells = [*cells[:first], ", ".join(cells[first:last]), *cells[last:]]
        given = {key: cells[i] if i < len(cells) else "" for i, key in enumerate(names)}
        given |= {f"column {i}": cell for i, cell in enumerate(cells[len(names) :], len(names) + 1)}
        given = {key: cell for key, cell in given.items() if cell or key in header}
        record = from_fields(line, given)
        if isinstance(record, BadRow) and len(cells) == 1 and header[0] == fields.get("start"):
            typed = from_cells(row)  # a pair added by hand, without the separator
            record = typed if isinstance(typed, Record) else record
        yield record
