"""The one record that describes a puzzle in every file."""

import re
import sys
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from doublets.files.writing import StrPath


@dataclass(frozen=True)
class Record:
    line: int
    start: str | None = None
    end: str | None = None
    via: tuple[str, ...] = ()
    moves: tuple[str, ...] | None = None
    tiles: tuple[str, ...] | None = None
    par: int | None = None
    ladder: tuple[str, ...] | None = None
    answer: tuple[str, ...] | None = None
    input: dict[str, Any] = field(default_factory=dict)
    bare: bool = False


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


def split_words(text: str) -> list[str]:
    return re.findall(r"[^\s,;>→-]+", text)


def read_records(source: StrPath, *, encoding: str | None = None) -> RecordFile:
    data = sys.stdin.buffer.read() if source == "-" else Path(source).read_bytes()
    rows: list[Record | BadRow] = []
    for number, line in enumerate(data.decode(encoding or "utf-8-sig").splitlines(), 1):
        if len(words := split_words(line)) > 1:
            rows.append(Record(number, words[0], words[-1], tuple(words[1:-1]), bare=True))
        elif words:
            rows.append(BadRow(number, "bad-row", "the line has one word: give a start and an end"))
    return RecordFile(rows)
