"""The one table behind word lists, puzzle files and clue files: its cells, titles, header and total."""

import csv
import io
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, islice, repeat, zip_longest

from doublets.errors import InputError
from doublets.files.headers import DEFINITION, SIDE, WORD, HeaderTest, role_of
from doublets.files.numbers import is_number, to_number
from doublets.files.opening import Document, Row
from doublets.files.text import HEAD, chunks, first_few, first_lines, is_capitalised, is_filler, without_tags
from doublets.files.titles import Titles, introduces
from doublets.letters import is_word

# Excel's `sep=;`, and the `#` lines of an Anki export.
_SETTING = re.compile(r'(?im)(?:\A\s*"?(?=sep=\W)|^#)(sep|separator|html|columns|\w+ column)[:=](.+)')
_NAMED_SEPARATORS = {"tab": "\t", "comma": ",", "semicolon": ";", "pipe": "|", "colon": ":", "space": " "}
# A comma or semicolon before a space may be punctuation, and a comma between digits part of a number.
_MARKS = (re.compile(r"\t"), re.compile(r"\||;(?! )|(?<!\d),(?! )|,(?![ \d])"), re.compile("[;,]"))
_QUOTED = re.compile(r'(?<![^\n\t;|, ])"[^"]*+(?:""[^"]*+)*+"')
_TOTAL = re.compile(r"(?i)(grand )?totals?:?|sum|summe|gesamt")
_MOST_TITLES, _MOST_COLUMNS, _SAMPLE_ROWS = 30, 1000, 1000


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

    @cached_property
    def names(self) -> list[str]:
        """The name of each column, which may be empty."""
        return self.header + [""] * (len(self.columns) - len(self.header))


def filled(cells: Iterable[str]) -> list[str]:
    return list(filter(None, cells))


def cell(cells: list[str], place: int | None) -> str:
    return cells[place] if place is not None and place < len(cells) else ""


def read_tables(document: Document, is_header: HeaderTest) -> Iterator[Table]:
    """The tables of text, or of every sheet that has a header; failing any, of every sheet."""
    if document.sheets is None:
        yield from text_tables(document, is_header)
        return
    sheets = {title: rows for title, rows in document.sheets.items() if rows}
    headed = [title for title in sheets if next(tables_in(sheets[title], Document(""), is_header)).header]
    chosen = headed or list(sheets)
    if len(sheets) > 1:
        but = f", but not {first_few(left)}" if (left := [t for t in sheets if t not in chosen]) else ""
        document.note(f"read the sheet {first_few(chosen)} of {document.name}{but}")
    for title in chosen:
        rows = iter(sheets[title])
        header = next(rows)[1] if document.form == "headed table" else None
        for table in tables_in(rows, document, is_header, header):
            table.sheet = title if len(chosen) > 1 else ""
            yield table


def text_tables(document: Document, is_header: HeaderTest, quotes: bool = True) -> Iterator[Table]:
    """The tables of delimited text. Unless `quotes`, a quote that breaks CSV's rules is just a character."""
    head = document.text[:HEAD]
    settings = {key.lower(): value for key, value in _SETTING.findall(head)}
    given = (settings.get("sep") or settings.get("separator", "")).strip(' "')
    separator = _NAMED_SEPARATORS.get(given.strip().lower(), given[:1]) or _find_separator(head, is_header)
    rows = _split(document, separator or "\t", quotes)
    if settings.pop("sep", None):
        next(rows)
    if settings.get("html", "").strip() == "true":
        rows = ((line, list(map(without_tags, cells))) for line, cells in rows)
    header = None
    if settings:
        header = _anki_header(settings, separator)
        rows = _cards(_data(rows, document), header, document)
    for table in tables_in(rows, document, is_header, header):
        table.separator = separator
        yield table


def top_table(text: str, is_header: HeaderTest) -> Table:
    """The start of `text` as a table, to see whether it is one."""
    top = Document("", text=next(chunks(text[: 2 * HEAD]), ""))
    return next(text_tables(top, is_header, quotes=False))


def has_header(table: Table) -> bool:
    """Whether plain text has a header. `Sight words, topic words` above single words is a title."""
    is_wide = len(filled(table.header)) > 1 and bool(table.sample)
    return is_wide and (len(table.sample[0][1]) > 1 or " " not in "".join(table.header))


def _anki_header(settings: dict[str, str], separator: str) -> list[str]:
    """Anki numbers the columns that are no part of a card. The first two others are its front and back."""
    others = {to_number(value.strip()) for key, value in settings.items() if key.endswith(" column")}
    names = list(map(str.strip, settings.get("columns", "").split(separator or "\t")))
    sides = chain(["word", "definition"], repeat(""))
    places = zip_longest(range(1, max(len(names), len(others) + 2) + 1), names)
    return ["tags" if place in others else name or next(sides) for place, name in places]


def _cards(rows: Iterator[Row], header: list[str], document: Document) -> Iterator[Row]:
    """Without a first card that only names its sides, which Anki makes of a spreadsheet's header."""
    for row in islice(rows, 1):
        sides = filled(text for name, text in zip(header, row[1], strict=False) if name != "tags")
        if len(sides) > 1 and all(s.isalpha() and role_of(s) in (WORD, DEFINITION, SIDE) for s in sides):
            document.note_header(sides)
        else:
            yield row
    yield from rows


def _find_separator(head: str, is_header: HeaderTest) -> str:
    """The mark that parts a header; or else the middle line's, as titles and footers lie at the ends."""
    lines = first_lines(_QUOTED.sub(lambda found: re.sub(r'[\t;|,\n"]', " ", found[0]), head))
    firsts = (next(filter(None, (mark.search(line) for mark in _MARKS)), None) for line in lines)
    marks = [(found.string, found[0]) for found in firsts if found]
    for line, mark in marks[:_MOST_TITLES]:
        if is_header([name.strip() for name in line.split(mark)]) and sum(mark in s for s in lines) > 1:
            return mark
    return marks[len(marks) // 2][1] if marks else ""


def _split(document: Document, separator: str, quotes: bool) -> Iterator[Row]:
    text = document.text
    if '" ' in text and separator != " ":
        text = re.sub(rf'(?m)" +(?={re.escape(separator)}|$)', '"', text)
    csv.field_size_limit(max(csv.field_size_limit(), len(text)))  # a model's reply may be very long

    def rows(quoting: bool) -> Iterator[Row]:
        lines, line = chain.from_iterable(map(io.StringIO, chunks(text))), document.first_line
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
                line = reader.line_num + document.first_line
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
    titles: list[str] = []
    if header is None:
        place, header = _find_header(top, is_header)
        titles = [" ".join(filled(cells)) for _, cells in top[:place]]
        del top[: place + bool(header)]
    rest, headers = chain(top, rest), [header]

    def body(header: list[str]) -> Iterator[Row]:
        above = 0
        for row in rest:
            line, cells = row
            if (line > above + 1 or cells == header) and _heads_again(cells, header, is_header):
                headers.append(cells)
                return
            above = line
            if len(cells) > 1 or not introduces(cells[0]) or ": " in cells[0]:
                yield row
            else:
                titles.append(cells[0])

    for names in headers:
        own = body(names) if names[1:] else rest
        if blocks := _side_by_side(names):
            stacked = ((line, [cell(cells, i) for i in block]) for line, cells in own for block in blocks)
            own = _data(stacked, document)
        sample = list(islice(own, _SAMPLE_ROWS))
        yield Table([names[place] for place in blocks[0]] if blocks else names, sample, chain(sample, own))
    document.note_titles(titles)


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
    """How many of `rows` are titles, and the header under them, if there is one.

    A header comes before any row that is as wide and opens with an uncapitalised word. With no header, the
    titles are rows of one cell, or a form's fields, at the top of a wider table.
    """
    texts, widest = [filled(cells) for _, cells in rows], 0
    for place, names in enumerate(texts):
        is_alone = len(names) == 1 and any(cells[1:] for cells in texts[place + 1 : place + 4])
        if len(names) > widest and not is_alone and is_header(rows[place][1]):
            return place, rows[place][1]
        if is_word(names[0]) and not is_capitalised(names[0]):
            widest = max(widest, len(names))
    if not rows or len(texts[len(rows) // 2]) < 2:
        return 0, []
    titles = Titles([", ".join(cells) for cells in texts])
    are_titles = (first in titles and (not others or first[-1] == ":") for first, *others in texts)
    return next((place for place, is_title in enumerate(are_titles) if not is_title), 0), []


def _side_by_side(header: list[str]) -> list[list[int]]:
    """The columns of each table, where a header repeats itself, as `word,clue,,word,clue` does."""
    places = [place for place, name in enumerate(header) if name]
    names = filled(header)
    width = len(set(names))
    if not 1 < width < len(names) or names != names[:width] * (len(names) // width):
        return []
    return [places[first : first + width] for first in range(0, len(places), width)]
