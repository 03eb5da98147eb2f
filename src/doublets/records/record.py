"""What a file of puzzles or answers is read into."""

from dataclasses import dataclass, field
from typing import Any

# Saved puzzles carry this. Raise it only with a migration from each earlier one.
FORMAT = 1


@dataclass(frozen=True)
class Record:
    """A row's words are as the file spells them: not folded, and not checked."""

    line: int  # in the file, from 1
    start: str | None = None  # the ends are None only where there is an answer or a ladder
    end: str | None = None
    via: tuple[str, ...] = ()
    moves: tuple[str, ...] | None = None
    tiles: tuple[str, ...] | None = None
    par: int | None = None
    ladder: tuple[str, ...] | None = None
    answer: tuple[str, ...] | None = None  # None where there is no such field, and empty where it is blank
    input: dict[str, Any] = field(default_factory=dict)  # the other fields, as given
    bare: bool = False  # just words on a line, so `via` may be a whole ladder's rungs
    trimmed: bool = False  # the answer was picked out of a longer text


@dataclass(frozen=True)
class BadRow:
    line: int
    code: str
    message: str
    input: dict[str, Any] = field(default_factory=dict)


@dataclass(frozen=True)
class RecordFile:
    rows: list[Record | BadRow]
    notes: tuple[str, ...] = ()
