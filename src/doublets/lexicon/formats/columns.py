"""Which of a table's columns hold the words, their scores and their definitions."""

import re
from itertools import pairwise
from typing import NamedTuple

from doublets.errors import InputError
from doublets.files.numbers import is_missing, is_number, to_number
from doublets.files.table import Row, Table, header_words
from doublets.files.text import bare, case_of, mostly, quoted, usual
from doublets.lexicon.formats.entries import Job, holds_word
from doublets.lexicon.formats.headers import (
    ARTICLES,
    DEFINITION,
    PARTS_OF_SPEECH,
    RANK,
    SCORE,
    SIDE,
    WORD,
    role_and_place,
    role_of,
)
from doublets.messages import Message, Option

_TAGS = PARTS_OF_SPEECH | {"true", "false", "yes", "no"}


class Columns(NamedTuple):
    words: list[int]
    score: int | None = None
    sign: int = 1  # -1 where the lowest number is the best known
    definition: int | None = None


def with_header(job: Job, table: Table) -> Table:
    """A first row of names that we do not know is the header if it is unlike the rows below it."""
    is_guess = False
    if not table.header and len(table.sample) > 1:
        headed = table.under_first_row()
        if is_guess := _is_unlike(table.sample[0], headed.columns):
            table = headed
    if is_guess or (sum(map(bool, table.header)) == 1 and job.column is None):
        job.note(f"took {quoted(', '.join(filter(None, table.header)))} in {job.name} for a header")
    return table


def find_columns(job: Job, table: Table, several: bool = True) -> Columns:
    """By their names, or else by what they hold."""
    columns = table.columns
    names = table.header + [""] * (len(columns) - len(table.header))
    job.document.columns = job.document.columns or names
    numeric = [i for i, column in enumerate(columns) if is_numeric(column)]
    texts = [i for i, column in enumerate(columns) if column and i not in numeric]

    def named(role: str, among: list[int]) -> list[int]:
        places = {i: role_and_place(names[i])[1] for i in among if role_of(names[i]) == role}
        return [i for i, place in places.items() if place == min(places.values())]

    words = [_chosen(job, names)] if job.column is not None else named(WORD, texts)
    words = (words or _unnamed_words(job, table, names, texts, several))[: None if several else 1]
    if len(words) > 1:
        return Columns(words)
    prose = sorted(
        (i for i in texts if i > words[0] and not names[i]), key=lambda i: -len("".join(columns[i]))
    )
    found = Columns(words, definition=next(iter(named(DEFINITION, texts) + prose), None))
    for i in named(SCORE, numeric) + named(RANK, numeric):
        return found._replace(score=i, sign=1 if role_of(names[i]) == SCORE else -1)
    for i in sorted(numeric, key=lambda i: i < words[0]):
        numbers = [to_number(cell) or 0 for cell in columns[i]]
        is_numbering = i < words[0] and all(a < b or b == 1 < a for a, b in pairwise(numbers))
        if not is_numbering and not role_of(names[i]) and (not names[i] or len(texts + numeric) == 2):
            counts_up = len(numbers) > 3 and numbers == list(range(1, len(numbers) + 1))
            return found._replace(score=i, sign=-1 if counts_up else 1)
    return found


def _is_unlike(first: Row, below: list[list[str]]) -> bool:
    pairs = [(cell, column) for cell, column in zip(first.cells, below, strict=False) if cell]
    if over_numbers := [cell for cell, column in pairs if is_numeric(column)]:
        return not any(is_missing(cell) or is_number(cell) for cell in over_numbers)
    if len(first.filled) == 1 or not first.cells[0]:  # R and pandas leave the column of row numbers unnamed
        return not first.cells[0] and below[0][:1] in (["0"], ["1"])
    cases = [(cell, usual(case_of, column)) for cell, column in pairs if mostly(map(holds_word, column))]
    are_numbered = bool(cases) and all(re.search(r"\d", bare(cell)) for cell, _ in cases)
    are_titles = all(cell[0].isupper() and cell.split()[0].lower() not in ARTICLES for cell in first.filled)
    differ_in_case = any(case not in (None, case_of(cell)) for cell, case in cases)
    return all(map(role_of, first.filled)) or are_numbered or (are_titles and differ_in_case)


def _chosen(job: Job, names: list[str]) -> int:
    wanted = str(job.column).strip()
    if wanted.isdecimal() and len(wanted) < 6 and 1 <= int(wanted) <= len(names):
        return int(wanted) - 1
    for i, name in enumerate(names):
        if name and header_words(name) == header_words(wanted):
            return i
    remedy = ("give ", Option("column"), f" a header, or a number from 1 to {len(names)}")
    raise InputError(Message(f"{job.name} has no column {wanted!r}", remedy), "no-column")


def _unnamed_words(job: Job, table: Table, names: list[str], texts: list[int], several: bool) -> list[int]:
    """The first column of words; or all of them, if they are plainly one list."""
    wordy = [i for i in texts if _are_words(table.columns[i])]
    best = [i for i in wordy if role_of(names[i]) in (None, SIDE)] or wordy or texts or [0]
    if len(wordy) < 2 or not several:
        return best[:1]
    is_series = all(re.search(r"\d", names[i]) for i in wordy)  # Week 1, Week 2
    one_size = usual(len, (word for i in wordy for cell in table.columns[i] for word in cell.split()), 0.9)
    is_grid = len(wordy) == sum(map(bool, table.columns)) and (len(wordy) > 2 or len(table.sample) == 1)
    use = ("use ", Option("column"))
    if is_series or one_size or is_grid:
        if any(names) and not is_series:
            job.note(Message(f"read the words in every column of {job.name}", (*use, " for just one")))
        return wordy
    cause = f"{job.name} has words in several columns, and {label(table, best[0])} was read"
    job.note(Message(cause, (*use, " for another"), (Option("layout", "runs"), " for all")))
    return best[:1]


def _are_words(column: list[str]) -> bool:
    """Labels such as parts of speech repeat, as a list's words do not. An alphagram is sorted letters."""
    distinct = {cell.lower() for cell in column}
    are_tags = (len(column) > 1 and distinct <= _TAGS) or (
        len(column) > 2 and len(distinct) * 2 <= len(column)
    )
    are_alphagrams = len(column) > 2 and all(list(cell) == sorted(cell) for cell in column)
    have_words = sum(map(holds_word, column)) * 2 >= len(column) or are_even_runs(column)
    return have_words and not (are_tags or are_alphagrams)


def are_even_runs(column: list[str]) -> bool:
    """Whether the cells are runs of words of one size, such as `CAT COT DOT`."""
    words = re.findall(r"[^\W\d]+", " ".join(column))
    return len(words) > max(3, 1.5 * len(column)) and bool(usual(len, words, 0.9))


def holds_words(table: Table) -> bool:
    return any(mostly(map(holds_word, column)) for column in table.columns)


def is_numeric(column: list[str]) -> bool:
    return mostly(is_number(cell) for cell in column if not is_missing(cell))


def label(table: Table, index: int) -> str:
    name = Row(0, table.header).cell(index)
    return f"the column {quoted(name)}" if name else f"column {index + 1}"
