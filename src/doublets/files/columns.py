"""A word list in a table: which columns hold the words, their scores and their definitions."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice, pairwise

from doublets.errors import InputError
from doublets.files.entries import Entry, holds_word, pieces
from doublets.files.headers import (
    DEFINITION,
    RANK,
    SCORE,
    SIDE,
    WORD,
    header_words,
    may_be_names,
    role_and_place,
    role_of,
)
from doublets.files.numbers import is_missing, is_number, thousands_marks, to_number
from doublets.files.opening import Document
from doublets.files.tables import Table, cell, filled
from doublets.files.text import are_one_size, is_capitalised, quoted
from doublets.messages import Message, Option

Column = str | int | None  # the user's choice: a header, or a number from 1


def table_entries(document: Document, table: Table, column: Column) -> Iterator[Entry]:
    """The entries of `table`. `column` is the user's choice of the one that holds the words."""
    table = with_header(document, table)
    document.columns[:] = document.columns or table.names
    words = [_chosen(document, table, column)] if column is not None else _word_columns(document, table)
    definition = None if words[1:] else definition_column(table, words[0], any_name=False)
    score, sign = (None, 1) if words[1:] else _score_column(table, words[0])
    marks = "" if score is None else thousands_marks(table.columns[score])
    if score is not None and len(set(table.columns[score])) > 1:
        best = f"the {'highest' if sign > 0 else 'lowest'} is the best known"
        document.note(f"ranked the words of {document.name} by {_label(table, score)}: {best}")
    runs = {i for i in words if _are_runs(table.columns[i])}
    is_grid = not table.header and len(words) == sum(map(bool, table.columns)) > 1
    unscored: list[str] = []
    for line, cells in table.rows:
        number = None if score is None else to_number(cell(cells, score), marks)
        found: list[str] = []
        for i in range(len(cells)) if is_grid else words:  # a grid may grow wider than its sample
            found += [text] if (text := cell(cells, i)).isalpha() else _in_cell(text, i in runs)
        for word in found:
            yield word, number and sign * number, cell(cells, definition)
        if score is not None and number is None:
            unscored += filter(holds_word, found)
        if not found and not all(map(is_missing, cells)):
            yield f"(line {line}) " + ", ".join(filled(cells)) + " ", None, ""  # it is counted as skipped
    if unscored:
        document.note(
            f"found no number for {len(unscored):,} of the words in {document.name}, such as "
            f"{quoted(unscored[0])}; they count as the least known"
        )


def _in_cell(text: str, has_runs: bool = False) -> list[str]:
    """Commas part a cell's words. So do spaces, in a column that `has_runs`."""
    listed = text.split() if has_runs and "," not in text else pieces(text.replace("\n", ";"))
    return filled(listed if all(map(holds_word, listed[:2])) else [text])


def _are_runs(column: list[str]) -> bool:
    """Whether every cell is several words of one size."""
    return bool(column) and all(words[1:] and are_one_size(words) for words in map(str.split, column))


def with_header(document: Document, table: Table) -> Table:
    """`table`, under its first row if that is a header of names that we do not know."""
    if table.header or len(table.sample) < 2:
        return table
    headed = Table(table.sample[0][1], table.sample[1:], islice(table.rows, 1, None), table.separator)
    if not _is_unlike_its_columns(headed):
        return table
    document.note_header(filled(headed.header))
    return headed


def _is_unlike_its_columns(table: Table) -> bool:
    """Whether the header is text above numbers, or else numbered, known, or capitals above lower case."""
    pairs = list(zip(table.header, table.columns, strict=False))
    if over_numbers := [name for name, column in pairs if are_numbers(column)]:
        # R and pandas leave the numbers of the rows unnamed.
        return not table.header[0] or not any(is_missing(name) or is_number(name) for name in over_numbers)
    names = filled(table.header)
    are_numbered = all(re.search(r"\d", name) for name in names)
    stands_out = all(name[0].isupper() for name in names) and any(
        column and name and all(s.islower() if name.isupper() else not is_capitalised(s) for s in column)
        for name, column in pairs
    )
    return len(names) > 1 and (
        are_numbered or (may_be_names(names) and (stands_out or all(map(role_of, names))))
    )


def first_word_column(table: Table) -> int:
    """The column that is named for words, or else the first that holds them."""
    wordy = _wordy(table)
    unnamed = [i for i in wordy if role_of(table.names[i]) in (None, SIDE)]
    return (_named(table, WORD, _texts(table)) or unnamed or wordy or _texts(table) or [0])[0]


def _word_columns(document: Document, table: Table) -> list[int]:
    """Those that are named for words. Or else the first of words; or all, if they are a grid."""
    if named := _named(table, WORD, _texts(table)):
        return named
    first, wordy = first_word_column(table), _wordy(table)
    if len(wordy) < 2:
        return [first]
    use = ("use ", Option("column"))
    if _is_grid(table, wordy):
        if len(table.sample) > 1:
            cause = f"read the words in {len(wordy)} columns of {document.name}"
            document.note(Message(cause, (*use, " for just one")))
        return wordy
    cause = f"{document.name} has words in several columns, and {_label(table, first)} was read"
    document.note(Message(cause, (*use, " for another"), (Option("layout", "runs"), " for all")))
    return [first]


def _is_grid(table: Table, wordy: list[int]) -> bool:
    """Whether the columns `wordy` are numbered, have words of one size, or are 3 or more with no repeat."""
    columns = [table.columns[i] for i in wordy]
    are_numbered = all(re.search(r"\d", table.names[i]) for i in wordy)
    is_all = len(wordy) == sum(map(bool, table.columns)) and not any(map(role_of, table.names))
    is_full = (
        is_all and (len(wordy) > 2 or len(table.sample) == 1) and all(len(set(c)) == len(c) for c in columns)
    )
    return are_numbered or is_full or are_one_size(w for column in columns for s in column for w in s.split())


def definition_column(table: Table, words: int, any_name: bool) -> int | None:
    """The one so named; or else an unnamed one after `words`, best with phrases; or with `any_name`, any."""
    texts = _texts(table)
    backs = [i for i in texts if i > words and (not table.names[i] or role_of(table.names[i]) == SIDE)]
    others = [i for i in texts if i != words] if any_name else backs
    others.sort(key=lambda i: (not any(" " in text for text in table.columns[i]), i < words))
    return next(iter(_named(table, DEFINITION, texts) + others), None)


def _score_column(table: Table, words: int) -> tuple[int | None, int]:
    """The column that ranks the words, and -1 if its lowest is the best known.

    It is the one so named, or else an unnamed one of numbers that does not just number the rows.
    """
    counted = [i for i, column in enumerate(table.columns) if any(map(is_number, column))]
    for i in _named(table, SCORE, counted) + _named(table, RANK, counted):
        return i, 1 if role_of(table.names[i]) == SCORE else -1
    for i in sorted(counted, key=lambda i: i < words):
        numbers, name = [to_number(text) or 0 for text in table.columns[i]], table.names[i]
        is_numbering = i < words and all(a < b or b == 1 < a for a, b in pairwise(numbers))
        is_unnamed = not name or (not role_of(name) and sum(map(bool, table.columns)) == 2)
        if is_unnamed and not is_numbering and are_numbers(table.columns[i]):
            return i, -1 if len(numbers) > 3 and numbers == list(range(1, len(numbers) + 1)) else 1
    return None, 1


def _chosen(document: Document, table: Table, column: str | int) -> int:
    wanted, names = str(column).strip(), table.names
    if wanted.isdecimal() and len(wanted) < 6 and 1 <= int(wanted) <= len(names):
        return int(wanted) - 1
    for i, name in enumerate(names):
        if name and header_words(name) == header_words(wanted):
            return i
    remedy = ("give ", Option("column"), f" a header, or a number from 1 to {len(names)}")
    raise InputError(Message(f"{document.name} has no column {wanted!r}", remedy), "no-column")


def _named(table: Table, role: str, among: list[int]) -> list[int]:
    """The columns `among` these that have the best name for `role`."""
    places = {i: role_and_place(table.names[i])[1] for i in among if role_of(table.names[i]) == role}
    return [i for i, place in places.items() if place == min(places.values())]


def _texts(table: Table) -> list[int]:
    return [i for i, column in enumerate(table.columns) if column and not are_numbers(column)]


def _wordy(table: Table) -> list[int]:
    """The columns of words, less any of categories, where each cell repeats, or of a player's alphagrams."""
    columns = {
        i: c
        for i, c in enumerate(table.columns)
        if _are_runs(c) or any(holds_word(_in_cell(s)[0]) for s in c)
    }
    varied = [i for i, column in columns.items() if min(Counter(column).values()) == 1]
    return [
        i for i in varied if len(columns[i]) < 3 or any(list(s) != sorted(s) for s in columns[i])
    ] or list(columns)


def are_numbers(column: list[str]) -> bool:
    """Whether `column` has a number, and no word."""
    return any(map(is_number, column)) and not any(holds_word(c) for c in column if not is_missing(c))


def _label(table: Table, place: int) -> str:
    return f"the column {quoted(name)}" if (name := table.names[place]) else f"column {place + 1}"
