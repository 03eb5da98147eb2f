"""The one table behind word lists, puzzle files and clue files.

Each of those says how to know its header. Separators, quotes, titles, totals and sheets are dealt with here.
"""

import csv
import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator
from copy import copy
from dataclasses import dataclass
from functools import partial
from itertools import chain, filterfalse, islice, pairwise, repeat, tee, zip_longest
from typing import NamedTuple

from doublets.files.document import Document
from doublets.files.numbers import is_number, to_number
from doublets.files.text import (
    bare,
    case_of,
    first_few,
    is_filler,
    is_title,
    lines_of,
    mostly,
    without_markup,
)
from doublets.letters import is_word

# Where several fit, the earlier is the less likely to be ordinary punctuation.
_SEPARATORS = "\t;|,"
# Excel's `sep=;`, and the `#` lines of an Anki export.
_SETTING = re.compile(r'(?im)(?:\A\s*"?(?=sep=\W)|^#)(sep|separator|columns|\w+ column)[:=](.+)')
_NAMED_SEPARATORS = {"tab": "\t", "comma": ",", "semicolon": ";", "pipe": "|", "colon": ":", "space": " "}
_MAY_HOLD_MARKUP = re.compile(r"[<&*\[]")
_TOTAL = re.compile(r"(?i)(grand )?totals?:?|sum|summe|gesamt")
_MOST_TITLES, _MOST_CELL_LINES, _MOST_COLUMNS, _SAMPLE_ROWS = 30, 200, 1000, 1000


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
    separator: str = ""
    sheet: str = ""  # its title, where several sheets are read

    def __post_init__(self) -> None:
        across = zip_longest([""] * len(self.header), *(row.cells for row in self.sample), fillvalue="")
        self.columns = [list(filter(None, cells)) for cells in islice(across, _MOST_COLUMNS)]  # of the sample

    def under_first_row(self) -> "Table":
        """The same, with its first row taken for its header."""
        return Table(self.sample[0].cells, self.sample[1:], islice(self.rows, 1, None), self.separator)


# Whether some cells are a header, given the rows below them.
HeaderTest = Callable[[list[str], list[Row]], bool]


def read_tables(document: Document, is_header: HeaderTest, fits: Callable[[Table], bool]) -> Iterator[Table]:
    """A text's table. Of a workbook, the sheets that have a header; failing any, those that `fits` takes."""
    if (sheets := document.sheets) is None:
        yield text_table(document, is_header)
        return
    tried = {title: make_table(numbered(rows), Document(""), is_header) for title, rows in sheets.items()}
    filled = [title for title in tried if tried[title].sample]
    chosen = [title for title in filled if tried[title].header]
    chosen = chosen or [title for title in filled if fits(tried[title])] or filled[:1]
    if len(filled) > 1:
        left = [title for title in filled if title not in chosen]
        but = f", but not {first_few(left)}" if left else ""
        document.note(f"read the sheet {first_few(chosen)} of {document.name}{but}")
    for title in chosen:
        table = make_table(numbered(sheets[title]), document, is_header)
        table.sheet = title if len(chosen) > 1 else ""
        yield table


def text_table(document: Document, is_header: HeaderTest) -> Table:
    head = document.text[: 2**16]
    settings = {key.lower(): value for key, value in _SETTING.findall(head)}
    given = (settings.get("sep") or settings.get("separator", "")).strip(' "')
    separator = _NAMED_SEPARATORS.get(given.strip().lower(), given[:1]) or _find_separator(head, is_header)
    rows, header = split_rows(document.text, separator or "\t"), None
    if settings.pop("sep", None):
        next(rows)
    elif settings:
        # Anki numbers the columns that are no part of a card. The first two others are its front and back.
        others = {to_number(value.strip()) for key, value in settings.items() if key.endswith(" column")}
        names = settings.get("columns", "").split(separator or "\t")
        sides = chain(["word", "definition"], repeat(""))
        places = zip_longest(range(1, max(len(names), len(others) + 2) + 1), names)
        header = ["tags" if place in others else name or next(sides) for place, name in places]
    table = make_table(rows, document, header or is_header)
    table.separator = separator
    return table


def _find_separator(head: str, is_header: HeaderTest) -> str:
    """The one that gives a header, or else the first that most lines have outside quotes."""
    unquoted = re.sub(r'(?<![^\n\t;|, ])"[^"]*"', "quoted", head)
    lines = list(filterfalse(is_filler, unquoted.split("\n")))[:300]
    counts = {each: sum(each in line for line in lines) for each in _SEPARATORS if each in head}
    common = [each for each in counts if counts[each] >= max(len(lines) / 2, 0.75 * max(counts.values()))]
    for separator in dict.fromkeys([*common, *counts]):
        table = make_table(islice(split_rows(head, separator), 2 * _MOST_TITLES), Document(""), is_header)
        is_sentence = " " in "".join(table.header) and all(len(row.cells) == 1 for row in table.sample)
        if sum(map(bool, table.header)) > 1 and not is_sentence:
            return separator
    return "".join(common[:1])


def make_table(rows: Iterable[Row], document: Document, header: HeaderTest | list[str]) -> Table:
    """Part rows into titles, a header and data. Give either a test for the header, or the header."""
    rest = _without_total(filter(_holds_data, rows), document)
    sample = list(islice(rest, _SAMPLE_ROWS))
    if callable(header):
        titles, header = _find_header(sample, header)
        document.note_titles([" ".join(row.filled) for row in sample[:titles]])
        sample = sample[titles + bool(header) :]
    if blocks := _side_by_side(header):
        sample, rest = list(_stacked(sample, blocks)), _stacked(rest, blocks)
        header = [header[place] for place in blocks[0]]
    # The header comes again where two exports were pasted together.
    rows = chain(sample, rest)
    return Table(header, sample, (row for row in rows if row.cells != header) if header[1:] else rows)


def _side_by_side(header: list[str]) -> list[list[int]]:
    """The columns of each table, where a header repeats itself, as `word,clue,,word,clue` does."""
    places = [place for place, name in enumerate(header) if name]
    names = [header[place] for place in places]
    width = len(set(names))
    if not 1 < width < len(names) or names != names[:width] * (len(names) // width):
        return []
    return [places[first : first + width] for first in range(0, len(places), width)]


def _stacked(rows: Iterable[Row], blocks: list[list[int]]) -> Iterator[Row]:
    return filter(
        _holds_data, (make_row(row.line, list(map(row.cell, block))) for row in rows for block in blocks)
    )


def _holds_data(row: Row) -> bool:
    return bool(row.cells) and (row.cells[0][:1].isalnum() or not is_filler("\t".join(row.cells)))


def _find_header(rows: list[Row], is_header: HeaderTest) -> tuple[int, list[str]]:
    """How many rows are titles, and the header under them, if any."""
    for place, row in enumerate(rows[:_MOST_TITLES]):
        # A row above that is as wide and starts with a plain word shows that the data has begun.
        wide = (above.filled[0] for above in rows[:place] if len(above.filled) >= len(row.filled))
        has_begun = any(is_word(first) and case_of(first) != "mixed" for first in wide)
        if not has_begun and is_header(row.cells, rows[place + 1 : place + 20]):
            return place, row.cells
    if not mostly(len(row.filled) > 1 for row in rows[1:]):
        return 0, []
    last = rows[-1].filled[0]

    def is_above(row: Row, below: Row) -> bool:
        first, *others = row.filled
        if len(others) == 1 and first.endswith(":"):  # such as `Date:,Monday`
            return not last.endswith(":")
        stands_apart = not others or (row is rows[0] and below.line > row.line + 1 and len(others) == 1)
        return stands_apart and is_title(bare(" ".join(row.filled)) or first, case_of(last), stands_apart)

    return next((place for place, pair in enumerate(pairwise(rows)) if not is_above(*pair)), 0), []


def _without_total(rows: Iterator[Row], document: Document) -> Iterator[Row]:
    """`total` is a word too, so the last row must also differ in case from the one above, or outnumber it."""
    above = last = Row(0, [])
    for row in rows:
        if last.cells:
            yield last
        above, last = last, row
    label, *numbers = last.filled or [""]
    if numbers and above.cells and _TOTAL.fullmatch(label) and all(map(is_number, numbers)):
        is_more = (to_number(numbers[-1]) or 0) > (to_number(above.cell(len(last.cells) - 1)) or 0)
        if is_more or case_of(label) not in (case_of(cell) for cell in above.filled if not is_number(cell)):
            document.note(f"took line {last.line:,} of {document.name} for a total")
            return
    if last.cells:
        yield last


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
    """The rows of delimited text that hold anything. Tidy text, as in most long files, is just split."""
    edges = (
        a + b for a in (" ", "\n", separator) for b in (" ", "\n", separator) if a + b != f"\n{separator}"
    )
    untidy = [*'"<&*[', *edges, *["\t"] * (separator != "\t")]
    if not text[:1].isalnum() or text[-1] != "\n" or any(mark in text for mark in untidy):
        return _untidy_rows(text, separator)
    cells = map(str.split, lines_of(text[:-1]), repeat(separator))
    return map(partial(tuple.__new__, Row), enumerate(cells, 1))  # twice as quick as calling `Row`


def _untidy_rows(text: str, separator: str) -> Iterator[Row]:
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
        reader = csv.reader(source, delimiter=separator, skipinitialspace=separator != " ", strict=strict)
        try:
            cells = next(reader)
        except csv.Error:
            continue
        if reader.line_num == 1 or all(cell.count("\t") < 2 for cell in cells):
            return cells, reader.line_num
    return line.split(separator), 1  # a cell is longer than `csv` allows


def header_words(cell: str) -> list[str]:
    """A column's name as plain lower-case words, so that `Start_Word` and `startWord (A)` agree."""
    name = unicodedata.normalize("NFKD", cell[:200]).replace("AoA", "aoa")
    name = re.sub(r"\(.*?\)|(?<=[a-z])(?=[A-Z])|(?<=[^\W\d])(?=\d)", " ", name)
    return re.findall(r"[^\W_]+", "".join(c for c in name.lower() if not unicodedata.combining(c)))
