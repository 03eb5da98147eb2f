"""Rows of cells from CSV and its kin.

The `csv` module lets one stray quote swallow the rest of a file, and its limit on a cell's size is global.
"""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from doublets.files.text import is_blank, is_comment

# Where several fit, the earlier is the less likely to be ordinary punctuation.
SEPARATORS = "\t;|,"
_SEP_LINE = re.compile(r'\s*"?sep=(.)"?[,;\t]*\n', re.IGNORECASE)
_MAX_CELL_LINES = 200


class Row(NamedTuple):
    line: int  # where it starts in the file, from 1
    cells: list[str]  # stripped, with no empty ones at the end


def make_row(line: int, cells: list[str]) -> Row:
    cells = [cell.strip() for cell in cells]
    while cells and not cells[-1]:
        cells.pop()
    return Row(line, cells)


def split_rows(text: str, separator: str) -> Iterator[Row]:
    """Every row that holds anything, comments included. A space stands for any run of spaces."""
    mark = re.escape(separator)
    quoted_cell = re.compile(rf' *"((?:[^"]++|"")*+)" *?(?={mark}|\n|\Z)')
    plain_cell = re.compile(rf" *[^{mark}\n]*")
    declared = _SEP_LINE.match(text)
    position = declared.end() if declared else 0
    line = text.count("\n", 0, position) + 1
    while position < len(text):
        end = text.find("\n", position)
        piece = text[position : len(text) if end < 0 else end]
        if '"' not in piece:
            cells = piece.split(None if separator == " " else separator)
            end, lines = position + len(piece), 1
        else:
            cells, end = _quoted_cells(text, position, quoted_cell, plain_cell)
            lines = text.count("\n", position, end) + 1
        row = make_row(line, cells)
        if row.cells:
            yield row
        position, line = end + 1, line + lines


def _quoted_cells(
    text: str, position: int, quoted_cell: re.Pattern[str], plain_cell: re.Pattern[str]
) -> tuple[list[str], int]:
    cells = []
    while True:
        found = quoted_cell.match(text, position)
        if found and _is_one_cell(found[1]):
            cells.append(found[1].replace('""', '"'))
        else:
            found = plain_cell.match(text, position)
            assert found  # it matches the empty string
            cells.append(found[0])
        if text[found.end() : found.end() + 1] in ("\n", ""):
            return cells, found.end()
        position = found.end() + 1


def _is_one_cell(content: str) -> bool:
    """Two stray quotes have whole rows between them."""
    return "\n" not in content or (content.count("\n") < _MAX_CELL_LINES and content.count("\t") < 2)


def find_separator(text: str) -> str | None:
    """The separator that parts most of the first rows, if any does."""
    if declared := _SEP_LINE.match(text):
        return declared[1]
    lines = [line for line in text[: 2**16].split("\n") if not is_blank(line) and not is_comment(line)]
    head = "\n".join(lines)
    shares = {}
    for separator in SEPARATORS:
        if separator in head:
            widths = [len(row.cells) for row in islice(split_rows(head, separator), 300)]
            parted = sum(width > 1 for width in widths)
            # A spreadsheet pads short rows with separators, which people do not.
            padded = sum(separator in line for line in lines[:300]) == len(lines[:300]) and '"' not in head
            if padded or parted * 2 >= len(widths):
                commonest = max(Counter(width for width in widths if width > 1).values(), default=0)
                shares[separator] = (parted + commonest) / max(len(widths), 1)
    best = max(shares.values(), default=0)
    return next((separator for separator, share in shares.items() if share >= best * 0.75), None)


def is_filler(row: Row) -> bool:
    """Whether a row is a comment, or a rule such as Markdown puts under a header."""
    first = row.cells[0]
    return not first.isalnum() and ((first != "#" and is_comment(first)) or all(map(is_blank, row.cells)))


def header_words(cell: str) -> list[str]:
    """A column's name as plain lower-case words, so that `Start_Word` and `startWord (A)` agree."""
    name = re.sub(r"(?<=[a-z])(?=[A-Z])|(?<=[^\W\d])(?=\d)", " ", re.sub(r"\(.*?\)", " ", cell[:200]))
    bare = "".join(c for c in unicodedata.normalize("NFKD", name.lower()) if not unicodedata.combining(c))
    return re.findall(r"[^\W_]+", bare)
