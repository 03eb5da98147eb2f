"""The names and notes beside the puzzles in a file with no header: `Ann,cat,dog,easy`."""

import re
from collections.abc import Callable, Sequence

from doublets.files.numbers import is_number
from doublets.files.rows import Row
from doublets.records.likeness import are_alike, are_near
from doublets.records.splitting import split_words

_GRADES = {"easy", "medium", "hard", "tricky", "done", "todo", "yes", "no", "true", "false"}
# Spaces part columns only where the line is neither a sentence nor a chain.
_SPACED = re.compile(r"(?:[^\W\d_]+ +){2}(?!.*\b(?:to|into|via|through|steps?)\b)(?!//|\d)[^#>→(:]+")
_JOINS = {"to", "into", "via", "through", "with", "on", "in"}

# A row's cells of text, each with its place.
_Texts = list[tuple[int, str]]


def set_aside(rows: Sequence[Row]) -> list[tuple[Row, dict[str, str]]]:
    """Each row without its asides, and those by column.

    One odd word may be a slip in an answer, so a column goes only if most of its cells are odd.
    """
    cells = [_columns(row) for row in rows]
    texts = [[(i, cell) for i, cell in enumerate(row) if cell and not is_number(cell)] for row in cells]
    labelled = _mostly(texts, _is_aside)
    kept = [row[1:] if labelled and len(row) > 2 else row for row in texts]
    if _mostly(kept, _is_note) and not any(map(_answered, kept)):
        kept = [row[:2] + [cell for cell in row[2:] if _is_via(cell[1])] for row in kept]
    parted = []
    for row, own, before, after in zip(rows, cells, texts, kept, strict=True):
        aside = dict(set(before) - set(after))
        rest = Row(row.line, ["" if i in aside else cell for i, cell in enumerate(own)]) if aside else row
        parted.append((rest, {f"column {i + 1}": aside[i] for i in sorted(aside)}))
    return parted


def _columns(row: Row) -> list[str]:
    if len(row.cells) == 1 and _SPACED.fullmatch(row.cells[0]):
        words = row.cells[0].split()
        return words if _JOINS.isdisjoint(words[1:3]) else row.cells
    return row.cells


def _mostly(rows: list[_Texts], test: Callable[[str, str, str], bool]) -> bool:
    votes = [test(row[0][1], row[1][1], row[2][1]) for row in rows if len(row) > 2]
    return sum(votes) * 2 > len(votes)


def _is_note(start: str, end: str, cell: str) -> bool:
    """A grade is one even after a mistyped pair."""
    return (cell.lower() in _GRADES and not are_near(end, cell)) or _is_aside(cell, end, start)


def _is_aside(cell: str, beside: str, beyond: str) -> bool:
    """Whether a cell is out of keeping with the two words next to it."""
    if not are_alike(beside, beyond) or are_near(cell, beside) or _is_via(cell):
        return False
    slip = cell.isalnum() and cell.islower() and are_near(beside, beyond)
    return cell.lower() in _GRADES or not (slip or are_alike(cell, beside))


def _is_via(cell: str) -> bool:
    return cell.lower().startswith(("via ", "through "))


def _answered(row: _Texts) -> bool:
    """Whether the last cell is a ladder for the puzzle before it."""
    words = split_words(row[-1][1].lower()) if len(row) > 2 else []
    return len(words) > 2 and (words[0] == row[0][1].lower() or words[-1] == row[1][1].lower())
