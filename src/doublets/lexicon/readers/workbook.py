"""Excel workbooks, which may have several sheets."""

from collections.abc import Iterator

from doublets.errors import InputError
from doublets.files.numbers import is_number
from doublets.files.rows import Row
from doublets.files.text import quoted
from doublets.lexicon.readers.base import Batch, Job, in_batches
from doublets.lexicon.readers.cells import entries_of, head_of, read_rows
from doublets.lexicon.readers.columns import plan_table
from doublets.lexicon.readers.headers import WORD, role_of
from doublets.lexicon.readers.table_head import word_share
from doublets.lexicon.readers.titles import tokens


def read(job: Job) -> Iterator[Batch]:
    """Every sheet that holds a list, and none of the notes that come with one."""
    sheets = job.document.sheets or {}
    if job.layout in ("runs", "lines"):
        cells = (
            cell for rows in sheets.values() for row in rows for cell in row.cells if not is_number(cell)
        )
        yield from in_batches(
            (word, None, "") for cell in cells for word in (tokens(cell) if job.layout == "runs" else [cell])
        )
        return
    merits = {title: _merit(job, rows) for title, rows in sheets.items()}
    best = max(merits.values(), default=0)
    chosen = [title for title, merit in merits.items() if merit == best]
    if len(sheets) > 1:
        left = ", ".join(quoted(title) for title in sheets if title not in chosen)
        sheet = "sheets" if len(chosen) > 1 else "sheet"
        job.note(
            f"read the {sheet} {', '.join(map(quoted, chosen))} of {job.name}"
            + (left and f", but not {left}")
        )
    for title in chosen:
        yield from read_rows(job, sheets[title])


def _merit(job: Job, rows: list[Row]) -> int:
    """2 for a sheet with a header for words, 1 for one that seems to hold some, else 0."""
    head, part = head_of(rows), job.part()
    try:
        plan = plan_table(part, head)
    except InputError:
        return 0
    if any(role[0] == WORD for role in map(role_of, plan.header) if role):
        return 2
    return int(word_share([word for word, _, _ in entries_of(part, plan, head, head[plan.skip :])]) > 0.5)
