"""Tables: CSV, TSV, `WORD;score`, and counts lined up with spaces."""

import re
from collections.abc import Iterator

from doublets.files.numbers import is_number
from doublets.files.rows import Row, find_separator, split_rows
from doublets.lexicon.marks import holds_word, unnumbered
from doublets.lexicon.readers import layouts, plain
from doublets.lexicon.readers.base import Batch, Job
from doublets.lexicon.readers.cells import head_of, read_rows
from doublets.lexicon.readers.headers import role_of
from doublets.lexicon.readers.table_head import column_of, find_header, is_numeric, word_share

_SUFFIXES = (".csv", ".tsv", ".tab")


def claims(job: Job) -> bool:
    if job.column is not None:
        return True
    if len(job.text) > 2**16 and "\n" not in job.text[: 2**16]:
        return False
    separator = _separator(job)
    if separator is None:
        return job.document.suffix in _SUFFIXES and not layouts.has_runs(plain.body(job))
    rows = head_of(split_rows(job.text[: 2**16], separator) if separator != " " else _spaced_rows(job))
    skip, header = find_header(rows)
    if separator in "\t |:=" or job.document.suffix in _SUFFIXES or any(map(role_of, header)):
        return True
    # In plain text, a comma is more often part of a run or a definition.
    columns = [column_of(rows[skip:], i) for i in range(3)]
    first = next((column for column in columns if column and not is_numeric(column)), [])
    widths = {len(row.cells) for row in rows[skip:]}
    tabular = (
        any(map(is_numeric, columns))
        or widths == {2}
        or any(word_share(c) < 0.5 for c in columns if c)
        or (len(widths) == 1 and len(rows) > 3)
    )
    return word_share(first) >= 0.5 and len(rows) - skip > 1 - any(map(is_numeric, columns)) and tabular


def _separator(job: Job) -> str | None:
    lines = plain.body(job)
    for separator in ":=":
        if sum(is_number(line.partition(separator)[2].strip(" ,")) for line in lines) * 3 > len(lines) * 2:
            return separator
    # `cat 1,270` has a comma, but spaces part its cells.
    rows = [line.split() for line in lines if not re.search(r"[\t;|]|\D,|,\D", line)]
    scored = sum(len(row) > 1 and any(map(_is_count, row)) and any(map(holds_word, row)) for row in rows)
    numbered = all(unnumbered(line) != line for line in lines[1:]) and not any(
        _is_count(cell) for row in rows for cell in row[1:2] + row[-1:]
    )
    if scored * 3 >= len(lines) * 2 > 0 and sum(len(row) > 8 for row in rows) * 2 < len(rows):
        counted = all(len(row) == 2 for row in rows)
        if not numbered or counted:
            return " "
    return find_separator(job.text)


def _is_count(cell: str) -> bool:
    return (
        is_number(cell.strip("()"))
        and not cell.endswith((".", ","))
        and (cell[0] == "(") == (cell[-1] == ")")
    )


def _spaced_rows(job: Job) -> Iterator[Row]:
    """Cells parted by spaces, where a phrase is still one cell."""
    widths = [len(line.split()) for line in job.head]
    usual = max(sorted(set(widths)), key=widths.count)
    for line, cells in split_rows(job.text, " "):
        if any(cell[0] == "(" for cell in cells if cell):
            cells = [cell.strip("()") if _is_count(cell) else cell for cell in cells]
        if len(cells) > usual or (
            not any(map(is_number, cells)) and len(cells) > 1 and not any(map(role_of, cells))
        ):
            first = next((i for i, cell in enumerate(cells) if not is_number(cell)), 0)
            last = next((i for i in range(first, len(cells)) if is_number(cells[i])), len(cells))
            cells[first:last] = [" ".join(cells[first:last])]
        if any(cells):
            yield Row(line, cells)


def read(job: Job) -> Iterator[Batch]:
    separator = _separator(job)
    if separator is None and job.column is not None and layouts.has_runs(plain.body(job)):
        separator = " "
    rows = _spaced_rows(job) if separator == " " else split_rows(job.text, separator or "\t")
    lines = job.text.count("\n") + 1
    for done, batch in enumerate(read_rows(job, rows), 1):
        job.report(min(1.0, done * (batch.words.count("\n") + 1) / lines))
        yield batch
