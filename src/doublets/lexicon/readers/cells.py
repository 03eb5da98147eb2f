"""Entries from rows of cells, whatever file they came from."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain, filterfalse, islice

from doublets.files.numbers import is_missing, is_number, thousands_marks, to_number
from doublets.files.rows import Row, is_filler
from doublets.files.text import case_of, quoted
from doublets.lexicon.marks import holds_word
from doublets.lexicon.readers import layouts
from doublets.lexicon.readers.base import Batch, Entry, Job, in_batches
from doublets.lexicon.readers.columns import Plan, plan_table
from doublets.lexicon.readers.table_head import column_of, word_share
from doublets.lexicon.readers.titles import tokens, usual_case

_HEAD_ROWS = 1000
_TOTAL = re.compile(r"(grand )?totals?:?|sum|summe|gesamt", re.IGNORECASE)


def head_of(rows: Iterable[Row]) -> list[Row]:
    return list(islice(filterfalse(is_filler, rows), _HEAD_ROWS))


def read_rows(job: Job, rows: Iterable[Row], headed: bool = False) -> Iterator[Batch]:
    """`headed` says that the first row is known to be a header."""
    rest = filterfalse(is_filler, rows)
    head = head_of(rest)
    if head:
        plan = plan_table(job, head, headed)
        body = _without_total(job, plan, head[plan.skip :], chain(head[plan.skip :], rest))
        yield from in_batches(entries_of(job, plan, head, body))


def _without_total(job: Job, plan: Plan, head: list[Row], rows: Iterator[Row]) -> Iterator[Row]:
    """`total` is a word too, so a last row goes only if it is unlike the rest or outweighs them."""
    last = next(rows, None)
    for row in rows:
        yield last or row
        last = row
    if last is None:
        return
    label = next(filter(None, last.cells))
    if _TOTAL.fullmatch(label) and len(head) > 1 and plan.groups:
        group, above = plan.groups[0], [row for row in head if row is not last]
        unlike = usual_case(column_of(above, group.word)) not in (None, case_of(label))
        scores = (
            []
            if group.score is None
            else [to_number(cell) or 0 for cell in column_of([*above, last], group.score)]
        )
        outweighs = len(scores) > 2 and scores[-1] >= 0.999 * sum(scores[:-1]) > 0
        if outweighs or (unlike and any(map(is_number, last.cells))):
            job.note(f"took the last row of {job.name} for a total, not for a word")
            return
    yield last


def entries_of(job: Job, plan: Plan, head: list[Row], rows: Iterable[Row]) -> Iterator[Entry]:
    sample = head[plan.skip :]
    marks = {g.score: thousands_marks(column_of(sample, g.score)) for g in plan.groups if g.score is not None}
    packed = {
        g.word
        for g in plan.groups
        if layouts.has_runs(cells := column_of(sample, g.word)) and word_share(cells) < 0.3
    }
    unscored, example = 0, ""
    for _, cells in rows:
        if cells == plan.header and len(cells) > 1:  # as when two exports are pasted together
            continue
        if not plan.groups:
            yield from ((cell, None, "") for cell in cells if cell)
        for group in plan.groups:
            word = _cell(cells, group.word)
            if not word:
                continue
            score = None
            if group.score is not None:
                score = to_number(given := _cell(cells, group.score), marks[group.score])
                if score is None and holds_word(word):
                    unscored += 1
                    example = example or quoted(word) + ("" if is_missing(given) else f" ({quoted(given)})")
                elif score is not None and group.is_rank:
                    score = -score
            if group.word in packed:
                yield from ((each, score, "") for each in tokens(word))
            else:
                yield word, score, _cell(cells, group.definition)
    if unscored:
        job.note(
            f"found no number for {unscored:,} of the words in {job.name}, such as {example}; "
            "they count as the least known"
        )


def _cell(cells: list[str], index: int | None) -> str:
    return cells[index] if index is not None and index < len(cells) else ""
