"""Printing the answers to a file's rows."""

from collections import Counter
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from contextlib import closing
from itertools import islice
from typing import TYPE_CHECKING

from doublets.api.results import Json
from doublets.cli.output import Exit, json_line, plain, progress_bar, say, tell
from doublets.limits import Deadline
from doublets.messages import counted

if TYPE_CHECKING:
    from doublets.api.batch import Batch, Row

# Rows go in blocks, to every core, only if the first ones were quick. Slow ones are shown one by one.
_FIRST_ROWS, _FIRST_SECONDS = 300, 2.0
_BLOCK = 1000

Shown = tuple[str, Sequence[str]]  # the lines for some rows, and each row's outcome


def show_batch(
    batch: "Batch", total: int, outcome: Callable[[Json], str], as_text: Callable[[Json], str] | None
) -> Exit:
    """Print a line a row, as JSON unless `as_text` is given; then the tally of outcomes."""

    def line(row: "Row") -> tuple[str, str]:
        if not as_text and (written := batch.written(row)):
            return written
        answer = batch.answer(row)
        if "error" not in answer:
            return (as_text or json_line)(answer), outcome(answer)
        text = f"line {answer['line']}: {plain(answer['message'])}" if as_text else json_line(answer)
        return text, "bad"

    def shown(rows: "Iterable[Row]") -> Shown:
        lines, outcomes = zip(*map(line, rows), strict=True)
        return "\n".join(lines), outcomes

    tally: Counter[str] = Counter()
    with (
        progress_bar("working", beside_results=True) as progress,
        closing(_blocks(shown, batch.rows)) as blocks,
    ):
        for text, outcomes in blocks:
            say(text)
            tally.update(outcomes)
            if progress:
                progress(tally.total(), total)
    summary = ", ".join(f"{number:,} {name}" for name, number in tally.most_common())
    tell(f"{counted(tally.total(), 'row')}: {summary or 'nothing to do'}")
    return Exit.BAD_INPUT if "bad" in tally else Exit.DONE


def _blocks(shown: "Callable[[Iterable[Row]], Shown]", rows: "Iterator[Row]") -> Generator[Shown, None, None]:
    quick = Deadline(_FIRST_SECONDS)
    for done, row in enumerate(rows, 1):
        yield shown([row])
        if done == _FIRST_ROWS and not quick.passed:
            from doublets.cli.cores import shared_map
            from doublets.records.record import row_of

            blocks = iter(lambda: list(map(vars, islice(rows, _BLOCK))), [])
            yield from shared_map(lambda block: shown(map(row_of, block)), blocks)
