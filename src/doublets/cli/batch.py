"""Printing the answers to a file's rows."""

from collections import Counter
from collections.abc import Callable, Iterable

from doublets.api.results import Json
from doublets.cli.output import Exit, emit, plain, progress_bar, say, tell
from doublets.messages import counted


def show_batch(
    answers: Iterable[Json], total: int, outcome: Callable[[Json], str], as_text: Callable[[Json], str] | None
) -> Exit:
    """Print a line a row, as JSON unless `as_text` is given; then the tally of outcomes."""
    tally: Counter[str] = Counter()
    with progress_bar("working", beside_results=True) as progress:
        for done, answer in enumerate(answers):
            tally["bad" if "error" in answer else outcome(answer)] += 1
            if as_text is None:
                emit(answer)
            else:
                say(
                    f"line {answer['line']}: {plain(answer['message'])}"
                    if "error" in answer
                    else as_text(answer)
                )
            if progress:
                progress(done, total)
    outcomes = ", ".join(f"{number:,} {name}" for name, number in tally.most_common())
    tell(f"{counted(total, 'row')}: {outcomes or 'nothing to do'}")
    return Exit.BAD_INPUT if "bad" in tally else Exit.DONE
