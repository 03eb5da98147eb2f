"""The one table behind word lists, puzzle files and clue files.

Each of those says how to know its header. Separators, quotes, titles, totals and sheets are dealt with here.
"""

import csv
import io
import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, islice, repeat, zip_longest

from doublets.errors import InputError
from doublets.files.markup import without_tags
from doublets.files.numbers import is_number, to_number
from doublets.files.opening import Document, Row
from doublets.files.text import HEAD, chunks, first_few, first_lines, is_capitalised, is_filler, is_title
from doublets.letters import is_word

# Excel's `sep=;`, and the `#` lines of an Anki export.
_SETTING = re.compile(r'(?im)(?:\A\s*"?(?=sep=\W)|^#)(sep|separator|html|columns|\w+ column)[:=](.+)')
_NAMED_SEPARATORS = {"tab": "\t", "comma": ",", "semicolon": ";", "pipe": "|", "colon": ":", "space": " "}
# A comma or semicolon before a space may be punctuation, and a comma between digits part of a number.
_MARKS = (re.compile(r"\t"), re.compile(r"\||;(?! )|(?<!\d),(?! )|,(?![ \d])"), re.compile("[;,]"))
_TOTAL = re.compile(r"(?i)(grand )?totals?:?|sum|summe|gesamt")
_MOST_TITLES, _MOST_COLUMNS, _SAMPLE_ROWS = 30, 1000, 1000

HeaderTest = Callable[[list[str]], bool]


@dataclass
class Table:
    """Cells are stripped, and a row has no empty ones at its end."""

    header: list[str]  # empty if there is none
    sample: list[Row]  # the first of `rows`
    rows: Iterator[Row]
    separator: str = ""
    sheet: str = ""  # its title, where several sheets are read

    @cached_property
    def columns(self) -> list[list[str]]:
        """The filled cells of each column of the sample."""
        across = zip_longest([""] * len(self.header), *(cells for _, cells in self.sample), fillvalue="")
        return [filled(cells) for cells in islice(across, _MOST_COLUMNS)]


def filled(cells: Iterable[str]) -> list[str]:
    return list(filter(None, cells))


def cell(cells: list[str], place: int | None) -> str:
    return cells[place] if place is not None and place < len(cells) else ""


def sheet_tables(document: Document, is_header: HeaderTest, fits: Callable[[Table], bool]) -> Iterator[Table]:
    """The tables of a workbook's sheets that have a header; failing any, of those that `fits` takes."""
    sheets = document.sheets or {}
    tried = {title: next(tables_in(rows, Document(""), is_header)) for title, rows in sheets.items()}
    used = [title for title in tried if tried[title].sample]
    chosen = [title for title in used if tried[title].header]
    chosen = chosen or [title for title in used if fits(tried[title])] or used[:1]
    if len(used) > 1:
        left = [title for title in used if title not in chosen]
        but = f", but not {first_few(left)}" if left else ""
        document.note(f"read the sheet {first_few(chosen)} of {document.name}{but}")
    for title in chosen:
        for table in tables_in(sheets[title], document, is_header):
            table.sheet = title if len(chosen) > 1 else ""
            yield table


def text_tables(document: Document, is_header: HeaderTest, quotes: bool = True) -> Iterator[Table]:
    """The tables of delimited text. Unless `quotes`, a quote that breaks CSV's rules is just a character."""
    head = document.text[:HEAD]
    settings = {key.lower(): value for key, value in _SETTING.findall(head)}
    given = (settings.get("sep") or settings.get("separator", "")).strip(' "')
    separator = _NAMED_SEPARATORS.get(given.strip().lower(), given[:1]) or _find_separator(head, is_header)
    rows, header = _split(document, separator or "\t", quotes), None
    if settings.pop("sep", None):
        next(rows)
    elif settings:
        # Anki numbers the columns that are no part of a card. The first two others are its front and back.
        others = {to_number(value.strip()) for key, value in settings.items() if key.endswith(" column")}
        names = settings.get("columns", "").split(separator or "\t")
        sides = chain(["word", "definition"], repeat(""))
        places = zip_longest(range(1, max(len(names), len(others) + 2) + 1), names)
        header = ["tags" if place in others else name or next(sides) for place, name in places]
        if settings.get("html", "").strip() == "true":
            rows = ((line, list(map(without_tags, cells))) for line, cells in rows)
    for table in tables_in(rows, document, is_header, header):
        table.separator = separator
        yield table


def _find_separator(head: str, is_header: HeaderTest) -> str:
    """The mark that parts a header; or else the middle line's, as titles and footers lie at the ends."""
    lines = first_lines(re.sub(r'(?<![^\n\t;|, ])"[^"]*+(?:""[^"]*+)*+"', lambda f: _masked(f[0]), head))
    marks = [(line, found[0]) for line in lines if (found := _first_mark(line))]
    for line, mark in marks[:_MOST_TITLES]:
        if is_header([name.strip() for name in line.split(mark)]) and sum(mark in s for s in lines) > 1:
            return mark
    return marks[len(marks) // 2][1] if marks else ""


def _masked(quoted: str) -> str:
    return re.sub(r"[\t;|,\n]", " ", quoted.strip('"'))


def _first_mark(line: str) -> re.Match[str] | None:
    return next(filter(None, (mark.search(line) for mark in _MARKS)), None)


def _split(document: Document, separator: str, quotes: bool) -> Iterator[Row]:
    text = document.text
    if '" ' in text and separator != " ":
        text = re.sub(rf'(?m)" +(?={re.escape(separator)}|$)', '"', text)
    csv.field_size_limit(max(csv.field_size_limit(), len(text)))  # a model's reply may be very long

    def rows(quoting: bool) -> Iterator[Row]:
        lines, line = chain.from_iterable(map(io.StringIO, chunks(text))), 1
        reader = csv.reader(
            lines,
            delimiter=separator,
            skipinitialspace=separator != " ",
            strict=True,
            quoting=csv.QUOTE_MINIMAL if quoting else csv.QUOTE_NONE,
        )
        try:
            for cells in reader:
                yield line, cells
                line = reader.line_num + 1
        except csv.Error:
            cause = f"{document.name}, line {line:,}, has a stray quote"
            raise InputError(f'{cause}: take it out, or quote the cell and write it as ""') from None

    if '"' in text and (separator == "\t" or not quotes):  # most programs that write tabs never quote
        try:
            return iter(list(rows(True)))
        except InputError:
            return rows(False)
    return rows(True)


def tables_in(
    rows: Iterable[Row], document: Document, is_header: HeaderTest, header: list[str] | None = None
) -> Iterator[Table]:
    """One table, and one more for each header below an empty row. Use each up before the next.

    `header` is the first table's, where the format gives it. Otherwise `is_header` finds it.
    """
    rest = _data(rows, document)
    top = list(islice(rest, _MOST_TITLES))
    if header is None:
        titles, header = _find_header(top, is_header)
        document.note_titles([" ".join(filled(cells)) for _, cells in top[:titles]])
        del top[: titles + bool(header)]
    rest, headers = chain(top, rest), [header]

    def body(header: list[str]) -> Iterator[Row]:
        above = 0
        for row in rest:
            line, cells = row
            if (line > above + 1 or cells == header) and _heads_again(cells, header, is_header):
                headers.append(cells)
                return
            above = line
            yield row

    for names in headers:
        own = body(names) if names[1:] else rest
        if blocks := _side_by_side(names):
            own = _data(_stacked(own, blocks), document)
        sample = list(islice(own, _SAMPLE_ROWS))
        yield Table([names[place] for place in blocks[0]] if blocks else names, sample, chain(sample, own))


def _heads_again(cells: list[str], header: list[str], is_header: HeaderTest) -> bool:
    return len(cells) > 1 and not set(filled(header)).isdisjoint(cells) and is_header(cells)


def _data(rows: Iterable[Row], document: Document) -> Iterator[Row]:
    """`rows` tidied, without filler or a last row that is a total."""
    above = last = None
    for row in rows:
        cells = row[1]
        if not (cells and cells[-1] and "".join(cells).isalpha()):  # plain words need no tidying
            row = (row[0], cells := list(map(str.strip, cells)))
            while cells and not cells[-1]:
                cells.pop()
            if not cells or (not cells[0][:1].isalnum() and is_filler("\t".join(cells))):
                continue
        if last:
            yield last
        above, last = last, row
    if last and above and _is_total(last[1], above[1]):
        document.note(f"took line {last[0]:,} of {document.name} for a total")
    elif last:
        yield last


def _is_total(cells: list[str], above: list[str]) -> bool:
    """`total` is a word too, so its row must also be the only one with a capital, or outnumber the last."""
    label, *numbers = filled(cells)
    if not (numbers and _TOTAL.fullmatch(label) and all(map(is_number, numbers))):
        return False
    is_more = (to_number(numbers[-1]) or 0) > (to_number(cell(above, len(cells) - 1)) or 0)
    return is_more or (not label.islower() and "".join(above).islower())


def _find_header(rows: list[Row], is_header: HeaderTest) -> tuple[int, list[str]]:
    """How many of `rows` are titles, and the header under them, if there is one."""
    widths = [len(filled(cells)) for _, cells in rows]
    begun = 0  # the width of the widest row that starts with a plain word, and so is data
    for place, (_, cells) in enumerate(rows):
        is_alone = widths[place] == 1 and max(widths[place + 1 : place + 4], default=0) > 1
        if widths[place] > begun and is_header(cells) and not is_alone:
            return place, cells
        if is_word(first := filled(cells)[0]) and not is_capitalised(first):
            begun = max(begun, widths[place])

    def is_heading(cells: list[str]) -> bool:
        first, *others = filled(cells)
        if others:
            return len(others) == 1 and first.endswith(":") and not filled(rows[-1][1])[0].endswith(":")
        return is_title(first) or (is_capitalised(first) and not is_capitalised(filled(rows[-1][1])[0]))

    is_wide = bool(rows) and widths[len(rows) // 2] > 1
    return next((place for place, row in enumerate(rows) if not (is_wide and is_heading(row[1]))), 0), []


def _side_by_side(header: list[str]) -> list[list[int]]:
    """The columns of each table, where a header repeats itself, as `word,clue,,word,clue` does."""
    places = [place for place, name in enumerate(header) if name]
    names = filled(header)
    width = len(set(names))
    if not 1 < width < len(names) or names != names[:width] * (len(names) // width):
        return []
    return [places[first : first + width] for first in range(0, len(places), width)]


def _stacked(rows: Iterable[Row], blocks: list[list[int]]) -> Iterator[Row]:
    return ((line, [cell(cells, place) for place in block]) for line, cells in rows for block in blocks)


def header_words(name: str) -> list[str]:
    """A column's `name` as plain lower-case words, so that `Start_Word` and `startWord (A)` agree."""
    name = unicodedata.normalize("NFKD", name[:200]).replace("AoA", "aoa")
    name = re.sub(r"\(.*?\)|(?<=[a-z])(?=[A-Z])|(?<=[^\W\d])(?=\d)", " ", name)
    return re.findall(r"[^\W_]+", "".join(c for c in name.lower() if not unicodedata.combining(c)))
