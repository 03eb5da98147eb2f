"""The one table behind word lists, puzzle files and clue files.

Each of those says how to know its header. Separators, quotes, titles, totals and sheets are dealt with here.
"""

import csv
import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from copy import copy
from dataclasses import dataclass, field
from functools import cache
from itertools import chain, islice, pairwise, tee
from typing import Any, NamedTuple

from doublets.files.document import Document
from doublets.files.numbers import is_number, to_number
from doublets.files.text import (
    case_of,
    first_few,
    is_filler,
    is_title,
    lines_of,
    mostly,
    titles_note,
    without_markup,
)
from doublets.letters import is_word

# Where several fit, the earlier is the less likely to be ordinary punctuation.
_SEPARATORS = "\t;|,"
_SEP_LINE = re.compile(r'\s*"?sep=([^\w"])"?[,;\t ]*\n', re.IGNORECASE)
_ANKI_LINE = re.compile(r"(?im)^#(separator|columns|(?:guid|notetype|deck|tags) column):(.+)")
_ANKI_SEPARATORS = {"tab": "\t", "comma": ",", "semicolon": ";", "pipe": "|", "colon": ":", "space": " "}
_MAY_HOLD_MARKUP = re.compile(r"[<&*\[]")
_TOTAL = re.compile(r"(grand )?totals?:?|sum|summe|gesamt", re.IGNORECASE)
_MOST_TITLES = 30
_MOST_CELL_LINES = 200
_SAMPLE_ROWS = 1000


class Row(NamedTuple):
    line: int  # where it starts in the file, from 1
    cells: list[str]  # stripped, with no empty ones at the end

    @property
    def filled(self) -> list[str]:
        return list(filter(None, self.cells))

    def cell(self, index: int | None) -> str:
        return self.cells[index] if index is not None and index < len(self.cells) else ""


@dataclass
class Table:
    header: list[str]  # empty if there is none
    sample: list[Row]  # the first of `rows`, to judge the columns by
    rows: Iterator[Row]
    notes: list[str] = field(default_factory=list)  # complete once `rows` has been read
    separator: str = ""
    sheet: str = ""  # its title, where several sheets are read

    def column(self, index: int) -> list[str]:
        return [cell for row in self.sample if (cell := row.cell(index))]


# Whether some cells are a header, given the rows below them.
HeaderTest = Callable[[list[str], list[Row]], bool]


def read_tables(document: Document, is_header: HeaderTest, fits: Callable[[Table], bool]) -> Iterator[Table]:
    """A text's table. Of a workbook, the sheets that have a header; failing any, those that `fits` takes."""
    name = document.name
    if document.sheets is None:
        tables = {"": text_table(document, is_header)}
    else:
        found = {
            title: make_table(numbered(rows), name, is_header) for title, rows in document.sheets.items()
        }
        found = {title: table for title, table in found.items() if table.sample}
        chosen = [title for title in found if found[title].header]
        chosen = chosen or [title for title in found if fits(found[title])] or list(found)[:1]
        if len(found) > 1:
            left = [title for title in found if title not in chosen]
            but = f", but not {first_few(left)}" if left else ""
            document.notes.append(f"read the sheet {first_few(chosen)} of {name}{but}")
        tables = {title: found[title] for title in chosen}
    for title, table in tables.items():
        table.sheet = title if len(tables) > 1 else ""
        yield table
        document.notes += table.notes


def text_table(document: Document, is_header: HeaderTest) -> Table:
    """The separator is the one that is declared, or gives a header, or else parts the most rows."""
    text, name = document.text, document.name
    head = text[: 2**16]
    if anki := {key.lower(): value for key, value in _ANKI_LINE.findall(head)}:
        return _anki_table(document, anki)
    if declared := _SEP_LINE.match(text):
        separator, text = declared[1], "\n" * declared[0].count("\n") + text[declared.end() :]
    else:
        likely = _likeliest_separator(head)
        headed = (
            each for each in likely + _SEPARATORS if each in head and _gives_header(head, each, is_header)
        )
        separator = next(headed, likely)
    table = make_table(split_rows(text, separator or "\t"), name, is_header)
    table.separator = separator
    return table


def _gives_header(head: str, separator: str, is_header: HeaderTest) -> bool:
    table = make_table(islice(split_rows(head, separator), 2 * _MOST_TITLES), "", is_header)
    is_sentence = " " in "".join(table.header) and all(len(row.cells) == 1 for row in table.sample)
    return len(table.header) > 1 and not is_sentence


def _likeliest_separator(head: str) -> str:
    lines = [line for line in head.split("\n") if not is_filler(line)][:300]
    merits = {}
    for separator in _SEPARATORS:
        widths = [len(row.cells) for row in split_rows("\n".join(lines), separator)]
        parted = Counter(width for width in widths if width > 1)
        # A spreadsheet pads short rows with separators, which people do not.
        if parted.total() * 2 >= len(widths) > 0 or mostly(line.endswith(separator) for line in lines):
            merits[separator] = parted.total() + max(parted.values(), default=0)
    return next((separator for separator in merits if merits[separator] >= 0.75 * max(merits.values())), "")


def _anki_table(document: Document, settings: dict[str, str]) -> Table:
    """Anki's `#` lines give the separator, and the columns that are no part of a card."""
    given = settings.get("separator", "").strip(" ")
    separator = _ANKI_SEPARATORS.get(given.strip().lower(), given[:1].strip('"'))
    separator = separator or _likeliest_separator(document.text[: 2**16]) or "\t"
    others = {to_number(value.strip()) for key, value in settings.items() if key.endswith(" column")}
    rows = (
        make_row(line, ["" if place in others else cell for place, cell in enumerate(cells, 1)])
        for line, cells in split_rows(document.text, separator)
    )
    sides = iter(["word", "definition"])
    header = ["" if place in others else next(sides, "") for place in range(1, len(others) + 3)]
    if "columns" in settings:
        header = settings["columns"].split(separator)
    return make_table(rows, document.name, header=header)


def make_table(
    rows: Iterable[Row], name: str, is_header: HeaderTest | None = None, header: list[str] | None = None
) -> Table:
    """Part rows into titles, a header and data. Give either a test for the header, or the header."""
    rest = (
        row for row in rows if row.cells and (row.cells[0].replace(" ", "").isalnum() or not _is_filler(row))
    )
    sample = list(islice(rest, _SAMPLE_ROWS))
    above = 0
    if is_header:
        above, header = _find_header(sample, is_header)
    notes = titles_note([" ".join(row.filled) for row in sample[:above]], name)
    sample = sample[above + bool(is_header and header) :]

    def is_total(row: Row, above: list[Row]) -> bool:
        if found := bool(above) and _is_total(row, above):
            notes.append(f"took line {row.line:,} of {name} for a total")
        return found

    # The last row is known now if the sample is the whole table, and otherwise only at the end.
    following = list(islice(rest, 1))
    if sample and not following and is_total(sample[-1], sample[:-1]):
        sample.pop()

    def body() -> Iterator[Row]:
        for row, after in pairwise(chain(sample, following, rest, [None])):
            is_repeat = row and row.cells == header and len(header) > 1  # two exports were pasted together
            if row and not is_repeat and (after or not following or not is_total(row, sample)):
                yield row

    return Table(header or [], sample, body(), notes)


def _is_filler(row: Row) -> bool:
    return is_filler("\t".join(row.cells)) and row.cells != ["#"]


def _find_header(rows: list[Row], is_header: HeaderTest) -> tuple[int, list[str]]:
    """How many rows are titles, and the header under them, if any."""
    for place, row in enumerate(rows[:_MOST_TITLES]):
        # A row above that is as wide and starts with a plain word shows that the data has begun.
        wide = (above.filled[0] for above in rows[:place] if len(above.filled) >= len(row.filled))
        has_begun = any(is_word(first) and case_of(first) != "mixed" for first in wide)
        if not has_begun and is_header(row.cells, rows[place + 1 : place + 20]):
            return place, row.cells
    place = 0
    if mostly(len(row.filled) > 1 for row in rows[1:]):
        case = case_of(rows[-1].filled[0])
        while place < len(rows) - 1 and len(cells := rows[place].filled) <= 2:
            is_label = cells[0].endswith(":") and not rows[-1].filled[0].endswith(":")
            if not (is_label or (len(cells) == 1 and is_title(cells[0], case, stands_apart=True))):
                break
            place += 1
    return place, []


def _is_total(row: Row, above: list[Row]) -> bool:
    """`total` is a word too, so its row must differ from the rest in case, or hold their sum."""
    label, *numbers = row.filled
    if not _TOTAL.fullmatch(label) or not numbers or not all(map(is_number, numbers)):
        return False
    texts = [cell for cell in above[-1].filled if not is_number(cell)]
    total = sum(to_number(other.cell(len(row.cells) - 1)) or 0 for other in above)
    share = (to_number(numbers[-1]) or 0) / total if total and len(above) > 1 else 0
    adds_up = share > 0.999 and (share < 1.001 or len(above) > _SAMPLE_ROWS / 2)  # `above` may be a sample
    return adds_up or case_of(label) not in map(case_of, texts)


def make_row(line: int, cells: list[str]) -> Row:
    if _MAY_HOLD_MARKUP.search("".join(cells)):
        cells = list(map(without_markup, cells))
    cells = list(map(str.strip, cells))
    while cells and not cells[-1]:
        cells.pop()
    return Row(line, cells)


def numbered(rows: Iterable[list[str]]) -> Iterator[Row]:
    return (make_row(line, cells) for line, cells in enumerate(rows, 1))


def split_rows(text: str, separator: str) -> Iterator[Row]:
    """The rows of delimited text that hold anything."""
    lines, place = tee(lines_of(text), 1)[0], 1  # a copy of a tee can look ahead
    for line in lines:
        plain = without_markup(line) if separator == ";" and "&" in line else line  # `&nbsp;` parts no cells
        if '"' in plain:
            cells, taken = _quoted_row(line, lines, separator)
            list(islice(lines, taken - 1))
        else:
            cells, taken = plain.split(separator), 1
        if (row := make_row(place, cells)).cells:
            yield row
        place += taken


def _quoted_row(line: str, below: Iterator[str], separator: str) -> tuple[list[str], int]:
    """A row's cells and how many lines it takes. A stray quote must not swallow the rows below it."""
    for strict, most in ((True, _MOST_CELL_LINES), (False, 1)):
        source = (each.rstrip(" ") + "\n" for each in islice(chain([line], copy(below)), most))
        reader = csv.reader(source, _dialect(separator, strict))
        try:
            cells = next(reader)
        except csv.Error:
            continue
        if reader.line_num == 1 or all(cell.count("\t") < 2 for cell in cells):
            return cells, reader.line_num
    return line.split(separator), 1  # a cell is longer than `csv` allows


@cache
def _dialect(separator: str, strict: bool) -> Any:
    return csv.reader((), delimiter=separator, skipinitialspace=separator != " ", strict=strict).dialect


def header_words(cell: str) -> list[str]:
    """A column's name as plain lower-case words, so that `Start_Word` and `startWord (A)` agree."""
    name = unicodedata.normalize("NFKD", cell[:200]).replace("AoA", "aoa")
    name = re.sub(r"\(.*?\)|(?<=[a-z])(?=[A-Z])|(?<=[^\W\d])(?=\d)", " ", name)
    return re.findall(r"[^\W_]+", "".join(c for c in name.lower() if not unicodedata.combining(c)))
