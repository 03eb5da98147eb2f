"""A word list in a table: CSV, TSV, a workbook, `WORD;score`, or counts lined up with spaces."""

import re
from collections.abc import Iterable, Iterator
from itertools import islice, pairwise
from typing import NamedTuple

from doublets.errors import InputError
from doublets.files.numbers import is_missing, is_number, thousands_marks, to_number
from doublets.files.table import (
    HeaderTest,
    Row,
    Table,
    header_words,
    make_table,
    numbered,
    read_tables,
    text_table,
)
from doublets.files.text import case_of, mostly, quoted, usual
from doublets.lexicon.formats import headers, text
from doublets.lexicon.formats.entries import Batch, Entry, Job, holds_word, in_batches, unnumbered
from doublets.lexicon.formats.headers import (
    ARTICLES,
    DEFINITION,
    RANK,
    SCORE,
    SIDE,
    WORD,
    role_and_place,
    role_of,
)
from doublets.messages import Message, Option

_SUFFIXES = (".csv", ".tsv", ".tab")
_TAGS = headers.PARTS_OF_SPEECH | {"true", "false", "yes", "no"}
_ROUND_A_COUNT = re.compile(r"[:=]\s*(?=[-\d])|(?<=\s)\((?=[\d.,]+\))|(?<=\d)[),](?=\s|$)")
_MOST_COLUMNS = 1000


class Columns(NamedTuple):
    """Where a word is in a row, and what goes with it."""

    word: int
    score: int | None = None
    is_rank: bool = False  # the lowest number is then the best known
    definition: int | None = None


def claims(job: Job) -> bool:
    if job.column is not None or _has_counts(job):
        return True
    is_named = job.document.suffix in _SUFFIXES
    is_one_line = len(job.text) > 2**16 and "\n" not in job.text[: 2**16]
    are_lemmas = not is_named and mostly("\t->\t" in line for line in job.head)
    if is_one_line or are_lemmas:
        return False
    table = text_table(job.part(job.text[: 2**16]).document, headers.is_header)
    return is_named or len(table.header) > 1 or table.separator in ("\t", "|") or _has_fields(table)


def _has_fields(table: Table) -> bool:
    """In plain text, a comma is as often part of a run of words, or of a definition."""
    texts = [column for column in _columns(table) if column and not _is_numeric(column)]
    if not table.separator or not texts or sum(map(holds_word, texts[0])) * 2 < len(texts[0]):
        return False
    is_even = len({len(row.cells) for row in table.sample}) == 1
    is_described = not mostly(holds_word(cell) for column in texts[1:] for cell in column)
    return _has_numbers(table) or (len(table.sample) > 1 and (is_even or is_described))


def read(job: Job) -> Iterator[Batch]:
    if job.document.sheets is not None and job.layout in text.LAYOUTS:
        gap = "\t" if job.layout == "definitions" else "\n"
        rows = (row for rows in job.document.sheets.values() for row in rows)
        lines = (gap.join(cell for cell in row if cell and not is_number(cell)) for row in rows)
        yield from text.read(job.part("\n".join(lines), job.layout))
    elif _has_counts(job) or (job.column is not None and _is_spaced(job)):
        yield from read_rows(job, _spaced_rows(job))
    else:
        for table in read_tables(job.document, header_test(job), holds_words):
            yield from read_table(job, table)


def read_rows(job: Job, rows: Iterable[list[str]], header: list[str] | None = None) -> Iterator[Batch]:
    """Rows that are already parted into cells. If no header is given, one is looked for."""
    table = make_table(numbered(rows), job.name, None if header else header_test(job), header)
    yield from read_table(job, table)
    job.note(*table.notes)


def header_test(job: Job) -> HeaderTest:
    """A column that the user asked for by name shows which row is the header."""
    if not isinstance(job.column, str) or job.column.strip().isdecimal():
        return headers.is_header
    wanted = header_words(job.column)
    return lambda cells, below: wanted in map(header_words, cells)


def holds_words(table: Table) -> bool:
    return any(mostly(map(holds_word, column)) for column in _columns(table))


def read_table(job: Job, table: Table) -> Iterator[Batch]:
    is_plain = all(len(row.filled) == 1 for row in table.sample) and not _has_numbers(table)
    if is_plain and not table.header and job.column is None:
        # One column is a plain list. Its empty rows stay, since they set a title apart.
        rows = pairwise([Row(0, []), *table.rows])
        lines = ("\n" * min(row.line - above.line, 2) + "\t".join(row.filled) for above, row in rows)
        return text.read(job.part("".join(lines)))
    return in_batches(_entries(job, table, find_columns(job, table)))


def _entries(job: Job, table: Table, groups: list[Columns]) -> Iterator[Entry]:
    marks = {
        each.score: thousands_marks(table.column(each.score)) for each in groups if each.score is not None
    }
    runs = {each.word for each in groups if table.header and text.are_runs(table.column(each.word))}
    for each in groups[:1]:
        if each.score is not None and len(set(table.column(each.score))) > 1:
            by, best = _label(table, each.score), "lowest" if each.is_rank else "highest"
            job.note(f"ranked the words of {job.name} by {by}: the {best} is the best known")
    unscored, example, lines = 0, "", job.text.count("\n") + 1
    for row in table.rows:
        if row.line % 10_000 == 0:
            job.report(min(1, row.line / lines))
        if not groups:
            yield from ((cell, None, "") for cell in row.cells)
        for each in groups:
            word, score = row.cell(each.word), None
            if each.score is not None and word:
                score = to_number(row.cell(each.score), marks[each.score])
                if score is not None:
                    score = -score if each.is_rank else score
                elif holds_word(word):
                    unscored, example = unscored + 1, example or word
            if each.word in runs:
                yield from ((part, score, "") for part in text.run_on(word))
            elif word:
                yield word, score, row.cell(each.definition)
        if len(groups) == 1 and not word and not all(map(is_missing, row.cells)):
            yield f"(line {row.line}) " + ", ".join(row.filled), None, ""  # so that it is counted as skipped
    if unscored:
        job.note(
            f"found no number for {unscored:,} of the words in {job.name}, such as {quoted(example)}; "
            "they count as the least known"
        )


def find_columns(job: Job, table: Table, several: bool = True) -> list[Columns]:
    """The columns of words, each with those beside it that describe it. Empty if every cell is a word."""
    if not table.header and _starts_with_header(table):
        table.header = table.sample[0].cells
        table.sample, table.rows = table.sample[1:], islice(table.rows, 1, None)
        job.note(f"took {quoted(', '.join(filter(None, table.header)))} in {job.name} for a header")
    elif len(named := list(filter(None, table.header))) == 1 and job.column is None:
        job.note(f"took {quoted(named[0])} in {job.name} for a header")
    columns = _columns(table)
    names = table.header + [""] * (len(columns) - len(table.header))
    job.document.columns = job.document.columns or names
    if job.column is not None:
        words = [_chosen(job, names)]
    else:
        texts = [i for i, column in enumerate(columns) if column and not _is_numeric(column)]
        words = _named(WORD, names, texts) or _unnamed_words(job, table, names, texts, several)
    spans = pairwise([0, *words[1:], len(columns)] if several and words else [0, len(columns)])
    return [_beside(word, range(*span), names, columns) for word, span in zip(words, spans, strict=False)]


def _starts_with_header(table: Table) -> bool:
    """Whether a first row of names that we do not know is unlike the rows below it."""
    if len(table.sample) < 2:
        return False
    first, below = table.sample[0], Table([], table.sample[1:], iter(()))
    pairs = [(cell, below.column(i)) for i, cell in enumerate(first.cells) if cell]
    if over_numbers := [cell for cell, column in pairs if _is_numeric(column)]:
        return all(map(_is_name, over_numbers))
    if len(pairs) == 1:  # R and pandas leave the column of row numbers unnamed
        return not first.cells[0] and below.column(0)[:1] in (["0"], ["1"])
    cases = [(cell, usual(case_of, column)) for cell, column in pairs if mostly(map(holds_word, column))]
    are_known = all(map(role_of, first.filled))
    are_numbered = bool(cases) and all(re.search(r"\d", cell) for cell, _ in cases)
    are_titles = all(cell[0].isupper() and cell.split()[0].lower() not in ARTICLES for cell in first.filled)
    differ_in_case = any(case not in (None, case_of(cell)) for cell, case in cases)
    return are_known or are_numbered or (are_titles and differ_in_case)


def _is_name(cell: str) -> bool:
    return any(map(str.isalpha, cell)) and not is_missing(cell) and not is_number(cell)


def _chosen(job: Job, names: list[str]) -> int:
    wanted = str(job.column).strip()
    if wanted.isdecimal() and len(wanted) < 6 and 1 <= int(wanted) <= len(names):
        return int(wanted) - 1
    for i, name in enumerate(names):
        if name and header_words(name) == header_words(wanted):
            return i
    remedy = ("give ", Option("column"), f" a header, or a number from 1 to {len(names)}")
    raise InputError(Message(f"{job.name} has no column {wanted!r}", remedy), "no-column")


def _named(role: str, names: list[str], among: list[int]) -> list[int]:
    """The columns that have the best name for a role."""
    places = {i: role_and_place(names[i])[1] for i in among if role_of(names[i]) == role}
    return [i for i, place in places.items() if place == min(places.values())]


def _unnamed_words(job: Job, table: Table, names: list[str], texts: list[int], several: bool) -> list[int]:
    """The first column of words; or all of them, if they are plainly one list."""
    wordy = [i for i in texts if _are_words(table.column(i))]
    best = [i for i in wordy if role_of(names[i]) in (None, SIDE)] or wordy or texts or [0]
    if len(wordy) < 2 or not several:
        return best[:1]
    is_series = all(re.search(r"\d", names[i]) for i in wordy)  # Week 1, Week 2
    one_size = usual(len, (cell for i in wordy for cell in table.column(i)), 0.9)
    is_grid = wordy == [i for i, column in enumerate(_columns(table)) if column]
    use = ("use ", Option("column"))
    if is_series or one_size or (is_grid and (len(wordy) > 2 or len(table.sample) == 1)):
        if any(names) and not is_series:
            job.note(Message(f"read the words in every column of {job.name}", (*use, " for just one")))
        return [] if is_grid else wordy
    cause = f"{job.name} has words in several columns, and {_label(table, best[0])} was read"
    job.note(Message(cause, (*use, " for another"), (Option("layout", "runs"), " for all")))
    return best[:1]


def _are_words(column: list[str]) -> bool:
    """Parts of speech and other labels repeat, as a list's words do not. An alphagram is sorted letters."""
    distinct = {cell.lower() for cell in column}
    are_tags = len(column) > 1 and distinct <= _TAGS
    repeats = len(column) > 2 and len(distinct) * 2 <= len(column)
    are_alphagrams = len(column) > 3 and all(len(cell) > 2 and list(cell) == sorted(cell) for cell in column)
    return sum(map(holds_word, column)) * 2 >= len(column) and not (are_tags or repeats or are_alphagrams)


def _beside(word: int, span: range, names: list[str], columns: list[list[str]]) -> Columns:
    others = [i for i in span if i != word and columns[i]]
    numeric = [i for i in others if _is_numeric(columns[i])]
    prose = [i for i in others if i > word and not names[i] and i not in numeric]
    longest = max(prose, key=lambda i: sum(map(len, columns[i])), default=None)
    found = Columns(word, definition=next(iter(_named(DEFINITION, names, others)), longest))
    for role in (SCORE, RANK):
        if named := _named(role, names, numeric):
            return found._replace(score=named[0], is_rank=role == RANK)
    for i in sorted(numeric, key=lambda i: i < word):
        numbers = [to_number(cell) or 0 for cell in columns[i]]
        is_numbering = i < word and all(a < b for a, b in pairwise(numbers))
        is_other = role_of(names[i]) or (names[i] and len(others) > 1)
        if not is_numbering and not is_other:
            counts_up = len(numbers) > 3 and numbers == list(range(1, len(numbers) + 1))
            return found._replace(score=i, is_rank=counts_up)
    return found


def _columns(table: Table) -> list[list[str]]:
    width = max([len(table.header), *(len(row.cells) for row in table.sample)])
    return list(map(table.column, range(min(width, _MOST_COLUMNS))))


def _label(table: Table, index: int) -> str:
    name = Row(0, table.header).cell(index)
    return f"the column {quoted(name)}" if name else f"column {index + 1}"


def _is_numeric(column: list[str]) -> bool:
    return mostly(is_number(cell) for cell in column if not is_missing(cell))


def _has_numbers(table: Table) -> bool:
    return any(map(_is_numeric, _columns(table)))


def _has_counts(job: Job) -> bool:
    """Whether most lines are a word and numbers with no separator: `the 1,270`, `cat: 9`, `900 cat`."""

    def is_counted(line: str) -> bool:
        cells = _ROUND_A_COUNT.sub(" ", line).split()
        if not 1 < len(cells) <= 8 or re.search(r"[\t;|]|\D,|,\D", " ".join(cells)) or "\t" in line:
            return False
        is_numbered = unnumbered(line) != line and not (len(cells) == 2 and line.split()[0].isdecimal())
        numbers = [cell for cell in cells[is_numbered:] if is_number(cell) and not cell.endswith(".")]
        return len(numbers) * 3 >= len(cells) - is_numbered and any(map(holds_word, cells))

    return mostly(map(is_counted, job.head[len(job.head) > 1 :]))


def _is_spaced(job: Job) -> bool:
    return mostly(" " in line and not re.search("[\t,;|]", line) for line in job.head)


def _spaced_rows(job: Job) -> Iterator[list[str]]:
    """Cells parted by spaces. Where a row has more than the usual number, the extra ones are a phrase."""
    width = usual(lambda line: len(_ROUND_A_COUNT.sub(" ", line).split()), job.head, 0.5)
    for line in job.text.split("\n"):
        cells = _ROUND_A_COUNT.sub(" ", line).split()
        if width and len(cells) > width:
            first = next((i for i, cell in enumerate(cells) if not is_number(cell)), 0)
            last = first + len(cells) - width + 1
            cells[first:last] = [" ".join(cells[first:last])]
        yield cells
