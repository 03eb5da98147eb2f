"""A teacher's table of words and clues."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from doublets.errors import InputError
from doublets.files.opening import name_of, read_bytes
from doublets.files.rows import Row, find_separator, header_words, is_filler, make_row, split_rows
from doublets.files.tables import Document, load_document
from doublets.files.writing import StrPath
from doublets.letters import fold, is_word

_WORD_HEADERS = {"word", "words", "answer", "answers", "rung", "term", "headword"}
_CLUE_HEADERS = {"clue", "clues", "definition", "definitions", "meaning", "hint", "hints"}
_TYPED = re.compile(r"\s*(?:[-*•]\s|\d+[.)])?\s*([^\s,;|:=\"]+) *(?:[:=–—]| -) *(.*)")
_ADVICE = "each row needs a word and then its clue, such as: cot,a small bed"


class ClueTable(NamedTuple):
    clues: dict[str, str]
    notes: list[str]


class _Columns(NamedTuple):
    word: int
    clue: int
    is_last: bool  # so that any cells past the clue are parts of it


def read_clue_table(source: StrPath, *, encoding: str | None = None) -> ClueTable:
    """Read CSV, TSV, Excel or lines of `word: clue`, with or without a title and a header."""
    document = load_document(read_bytes(source), name_of(source), encoding)
    name = document.name
    rows, separator = _rows(document)
    header, columns = _header(rows)
    rows = [row for row in rows[header + 1 :] if header < 0 or row.cells != rows[header].cells]
    columns = columns or _guess(rows)
    clues: dict[str, str] = {}
    lines: dict[str, int] = {}
    notes = list(document.notes)
    for line, cells in rows:
        word = "".join(cells[columns.word : columns.word + 1])
        clue = f"{separator} ".join(cells[columns.clue : None if columns.is_last else columns.clue + 1])
        if not clue:  # a title, or a clue yet to be written
            if not is_word(word):
                notes.append(f"{name}, line {line}, holds no word and clue, and was skipped")
        elif not is_word(word):
            raise InputError(f"{name}, line {line}: {word!r:.40} is not a word; {_ADVICE}")
        elif lines.setdefault(fold(word), line) == line:
            clues[word] = clue
        elif clue not in clues.values():
            notes.append(f"{name}, line {line}: {word} has a clue on line {lines[fold(word)]}, which is used")
    if not clues:
        raise InputError(f"{name} has no clues: {_ADVICE}")
    return ClueTable(clues, notes)


def _rows(document: Document) -> tuple[list[Row], str]:
    """And the separator, which a clue may hold unquoted."""
    if document.sheets is not None:
        return [row for sheet in document.sheets.values() for row in sheet if not is_filler(row)], ""
    lines = [(number, text) for number, text in enumerate(document.text.split("\n"), 1) if text.strip()]
    typed = [_TYPED.fullmatch(text) for _, text in lines]
    separator = find_separator(document.text) or "\t"
    if sum(map(bool, typed)) * 2 > len(lines):
        pairs = zip(lines, typed, strict=True)
        rows = [
            make_row(number, list(found.groups()) if found else [text]) for (number, text), found in pairs
        ]
    else:
        rows = list(split_rows(document.text, separator))
    return [row for row in rows if not is_filler(row)], separator.strip()


def _header(rows: Sequence[Row]) -> tuple[int, _Columns | None]:
    for place, row in enumerate(rows[:20]):
        names = [set(words) if len(words := header_words(cell)) < 3 else set() for cell in row.cells]
        clue = next((i for i, name in enumerate(names) if name & _CLUE_HEADERS), None)
        word = next((i for i, name in enumerate(names) if name & _WORD_HEADERS and i != clue), None)
        if word is not None and clue is not None:
            return place, _Columns(word, clue, clue == len(names) - 1)
    return -1, None


def _guess(rows: Sequence[Row]) -> _Columns:
    """The words are in the first column that is mostly words, and the clues in the wordiest other."""
    full = [row.cells for row in rows if len(row.cells) > 1]
    width = min(map(len, full), default=2)
    word = next((i for i in range(width) if sum(is_word(row[i]) for row in full) * 2 > len(full)), 0)
    clue = max((i for i in range(width) if i != word), key=lambda i: sum(len(row[i]) for row in full))
    return _Columns(word, clue, clue == width - 1)
