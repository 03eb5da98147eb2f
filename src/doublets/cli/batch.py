"""Printing the answers to a file's rows, which threads work out on every core."""

from collections import Counter, deque
from collections.abc import Callable, Generator, Iterator
from contextlib import closing
from itertools import islice
from typing import Any, TypeVar

from doublets.api.answers import Outcome
from doublets.api.batch import Batch
from doublets.cli.output import Exit, emit, plain, progress_bar, say, tell
from doublets.errors import TimeLimitError
from doublets.kernel import usable_cores
from doublets.limits import Deadline
from doublets.messages import counted

T = TypeVar("T")

_FULL_BLOCK = 1024
_QUICK_SECONDS = 0.25  # for a block
_MOST_THREADS = 4  # only the searches run side by side, and they are about half of the work


def show_batch(
    batch: Batch, total: int, outcome: Callable[[T], str], as_text: Callable[[T], str] | None
) -> Exit:
    """Print a line a row, as JSON unless `as_text` is given; then the tally of each answer's `outcome`."""
    tally: Counter[str] = Counter()
    for answers in answered(batch, total):
        tally.update("bad" if "error" in answer else outcome(answer) for answer in answers)
        if as_text:
            say("\n".join(bad_row(answer) if "error" in answer else as_text(answer) for answer in answers))
        else:
            emit(*answers)
    summary = ", ".join(f"{number:,} {name}" for name, number in tally.most_common())
    tell(f"{counted(tally.total(), 'row')}: {summary or 'nothing to do'}")
    return Exit.BAD_INPUT if "bad" in tally else Exit.DONE


def solved(answer: Outcome) -> str:
    """The outcome of a search, as the tally names it."""
    if "reason" not in answer:
        return "solved"
    return "out of time" if answer["reason"] == TimeLimitError.reason else "with no ladder"


def bad_row(answer: Any) -> str:
    return f"line {answer['line']}: {plain(answer['message'])}"


def answered(batch: Batch, total: int, *, threads: bool = True) -> Iterator[list[Any]]:
    """The answers in blocks, in order, with a progress bar towards about `total` rows."""
    done = 0
    with progress_bar("working", beside_results=True) as progress, closing(_blocks(batch, threads)) as blocks:
        for answers in blocks:
            yield answers
            if progress:
                progress(done := done + len(answers), total)


def _blocks(batch: Batch, threads: bool) -> Generator[list[Any], None, None]:
    """The answers of `batch`, a block of rows at a time.

    Blocks start at one row and double while they are quick, so that slow rows are shown as they finish. Only
    full blocks go to `threads`, where rows would otherwise compete for their time limits.
    """
    rows, size = iter(batch.rows), 1
    while size < _FULL_BLOCK or not threads:
        if not (block := list(islice(rows, size))):
            return
        quick = Deadline(_QUICK_SECONDS)
        answers = batch.answers(block)
        size = max(size // 2, 1) if quick.passed else min(size * 2, _FULL_BLOCK)
        yield answers

    from concurrent.futures import Future, ThreadPoolExecutor  # which a short file need not wait for

    workers = min(usable_cores(), _MOST_THREADS)
    pool, under_way = ThreadPoolExecutor(workers), deque[Future[list[Any]]]()
    try:
        while block := list(islice(rows, _FULL_BLOCK)):
            under_way.append(pool.submit(batch.answers, block))
            if len(under_way) > workers:
                yield under_way.popleft().result()
        yield from (answers.result() for answers in under_way)
    finally:
        pool.shutdown(wait=False, cancel_futures=True)
