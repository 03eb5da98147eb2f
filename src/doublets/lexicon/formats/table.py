"""A word list in a table: CSV, TSV, a workbook, `WORD;score`, or counts lined up with spaces."""

import re
from collections.abc import Iterable, Iterator
from itertools import pairwise

from doublets.files.document import Document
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
from doublets.files.text import bare, lines_of, mostly, quoted, usual
from doublets.lexicon.formats import text
from doublets.lexicon.formats.columns import (
    are_even_runs,
    find_columns,
    holds_words,
    is_numeric,
    label,
    with_header,
)
from doublets.lexicon.formats.entries import Batch, Entry, Job, holds_word, in_batches
from doublets.lexicon.formats.headers import is_header

_ROUND_A_COUNT = re.compile(r"[:=]\s*(?=[-\d])|(?<=\s)\((?=[\d.,]+\))|(?<=\d)[),](?=\s|$)")


def claims(job: Job) -> bool:
    if job.column is not None or _has_counts(job):
        return True
    if len(job.text) > 2**16 and "\n" not in job.text[: 2**16]:  # one long run
        return False
    if job.document.suffix in (".csv", ".tsv", ".tab"):
        return True
    table = text_table(Document("", text=job.text[: 2**16]), is_header)
    are_lemmas = mostly("->" in line for line in job.head)
    firsts = [row.cells[0].strip(".)") for row in table.sample if len(row.cells) > 1][:3]
    is_numbered = len(table.columns) == 2 and firsts in (["1", "2"], ["1", "2", "3"])  # as Word pastes a list
    if len(table.header) < 2 and (are_lemmas or is_numbered):
        return False
    if len(table.header) > 1 or table.separator in ("\t", "|"):
        return True
    # In plain text, a comma is as often part of a run of words, or of a definition.
    texts = [column for column in table.columns if column and not is_numeric(column)]
    if not table.separator or not texts or sum(map(holds_word, texts[0])) * 2 < len(texts[0]):
        return False
    is_even = len({len(row.cells) for row in table.sample}) == 1
    is_described = not mostly(holds_word(cell) for column in texts[1:] for cell in column)
    return any(map(is_numeric, table.columns)) or (len(table.sample) > 1 and (is_even or is_described))


def read(job: Job) -> Iterator[Batch]:
    if job.document.sheets is not None and job.layout in text.LAYOUTS:
        gap = "\t" if job.layout == "definitions" else "\n"
        rows = (row for rows in job.document.sheets.values() for row in rows)
        lines = (gap.join(cell for cell in row if cell and not is_number(cell)) for row in rows)
        yield from text.read(job.part("\n".join(lines), job.layout))
    elif _has_counts(job) or (
        job.column and mostly(re.fullmatch("[^\t,;|]+ [^\t,;|]+", s) for s in job.head)
    ):
        yield from read_rows(job, _spaced_rows(job))
    else:
        for table in read_tables(job.document, _header_test(job), holds_words):
            yield from _read_table(job, table)


def read_rows(job: Job, rows: Iterable[list[str]], header: list[str] | None = None) -> Iterator[Batch]:
    """Rows that are already parted into cells. If no header is given, one is looked for."""
    yield from _read_table(job, make_table(numbered(rows), job.document, header or _header_test(job)))


def _header_test(job: Job) -> HeaderTest:
    """A column that the user asked for by name shows which row is the header."""
    if not isinstance(job.column, str) or job.column.strip().isdecimal():
        return is_header
    wanted = header_words(job.column)
    return lambda cells, below: wanted in map(header_words, cells)


def _read_table(job: Job, table: Table) -> Iterator[Batch]:
    is_plain = all(len(row.filled) == 1 for row in table.sample) and not any(map(is_numeric, table.columns))
    if is_plain and not table.header and job.column is None:
        # One column is a plain list. Its empty rows stay, since they set a title apart.
        rows = pairwise([Row(0, []), *table.rows])
        lines = ("\n" * min(row.line - above.line, 2) + "\t".join(row.filled) for above, row in rows)
        return text.read(job.part("".join(lines)))
    return in_batches(_entries(job, with_header(job, table)))


def _entries(job: Job, table: Table) -> Iterator[Entry]:
    words, score, sign, definition = find_columns(job, table)
    spaced = {i: [cell.replace(",", " ") for cell in table.columns[i]] for i in words}
    runs = {i for i in words if (text.are_runs if table.header else are_even_runs)(spaced[i])}
    is_grid = not table.header and len(words) == sum(map(bool, table.columns)) > 1
    marks = "" if score is None else thousands_marks(table.columns[score])
    if score is not None and len(set(table.columns[score])) > 1:
        best = "highest" if sign > 0 else "lowest"
        job.note(f"ranked the words of {job.name} by {label(table, score)}: the {best} is the best known")
    unscored, lines = list[str](), job.text.count("\n") + 1
    for row in table.rows:
        if row.line % 10_000 == 0:
            job.report(min(1, row.line / lines))
        number = None if score is None else to_number(row.cell(score), marks)
        places = range(len(row.cells)) if is_grid else words  # a grid may grow wider than its sample
        found = [w for i in places for w in (text.run_on(row.cell(i)) if i in runs else [row.cell(i)]) if w]
        for word in found:
            yield word, number and sign * number, row.cell(definition)
        if score is not None and number is None:
            unscored += filter(holds_word, found)
        if not found and not all(map(is_missing, row.cells)):
            yield f"(line {row.line}) " + ", ".join(row.filled), None, ""  # so that it is counted as skipped
    if unscored:
        job.note(
            f"found no number for {len(unscored):,} of the words in {job.name}, such as "
            f"{quoted(unscored[0])}; they count as the least known"
        )


def _has_counts(job: Job) -> bool:
    """Whether most lines are a word and numbers with no separator: `the 1,270`, `cat: 9`, `900 cat`."""

    def is_counted(line: str) -> bool:
        cells = _spaced(line)
        if not 1 < len(cells) <= 8 or re.search(r"[;|]|\D,|,\D", " ".join(cells)) or "\t" in line:
            return False
        is_numbered = not bare(line).startswith(cells[0]) and not (
            len(cells) == 2 and line.split()[0].isdecimal()
        )
        numbers = [cell for cell in cells[is_numbered:] if is_number(cell) and not cell.endswith(".")]
        return len(numbers) * 3 >= len(cells) - is_numbered and any(map(holds_word, cells))

    return mostly(map(is_counted, job.head[len(job.head) > 1 :]))


def _spaced(line: str) -> list[str]:
    return _ROUND_A_COUNT.sub(" ", line).split()


def _spaced_rows(job: Job) -> Iterator[list[str]]:
    """Cells parted by spaces. Where a row has more than the usual number, the extra ones are a phrase."""
    width = usual(lambda line: len(_spaced(line)), job.head, 0.5)
    for cells in map(_spaced, lines_of(job.text)):
        if width and len(cells) > width:
            first = next((i for i, cell in enumerate(cells) if not is_number(cell)), 0)
            last = first + len(cells) - width + 1
            cells[first:last] = [" ".join(cells[first:last])]
        yield cells
