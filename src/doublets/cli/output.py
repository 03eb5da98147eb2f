"""Results go to standard output; notes and progress to standard error."""

import os
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from enum import IntEnum
from itertools import pairwise
from typing import Any, TextIO, TypeVar

import click

from doublets.api.answers import Results, as_json
from doublets.errors import TimeLimitError
from doublets.limits import Deadline, any_number_of_digits
from doublets.messages import Message, Option, Progress, worded
from doublets.moves import Moves

T = TypeVar("T", bound=Mapping[str, Any])

_QUIET_SECONDS = 0.5  # a job quicker than this shows no progress bar


class Exit(IntEnum):
    DONE = 0
    NO = 1
    BAD_INPUT = 2
    OUT_OF_TIME = 3
    INTERRUPTED = 130


def emit(*answers: object) -> None:
    """Print each answer as a line of JSON."""
    import msgspec  # which a run that prints text need not wait for

    encode, spaced = msgspec.json.Encoder(enc_hook=_worded).encode, msgspec.json.format
    try:
        lines = b"\n".join([spaced(encode(answer), indent=0) for answer in answers]).decode()
    except ValueError:  # half a surrogate pair in a user's text, or a count with thousands of digits
        import json

        with any_number_of_digits():
            lines = "\n".join(json.dumps(as_json(answer, as_flag), ensure_ascii=False) for answer in answers)
    sys.stdout.write(f"{lines}\n")


def _worded(message: Message) -> str:
    return message.worded(as_flag)


def show(answer: T, in_json: bool, as_text: Callable[[T], str]) -> Exit:
    """Print a job's answer, or why there is none."""
    if in_json:
        emit(answer)
    else:
        say(plain(answer["message"]) if "reason" in answer else as_text(answer))
    return exit_for(answer.get("reason"))


def show_each(
    results: Results[T], in_json: bool, as_text: Callable[[T], str], *, spaced: bool = False
) -> Exit:
    """Results of several lines are `spaced`: a blank line parts them."""
    for number, result in enumerate(results):
        if in_json:
            emit(result)
        else:
            say(("\n" if spaced and number else "") + as_text(result))
    for text in filter(None, [*results.notes, results.shortfall]):
        note(text)
    return Exit.NO if results.shortfall else Exit.DONE


def exit_for(reason: str | None) -> Exit:
    return Exit.OUT_OF_TIME if reason == TimeLimitError.reason else Exit.NO if reason else Exit.DONE


def as_flag(option: Option) -> str:
    return " ".join(filter(None, [f"--{option.name.replace('_', '-')}", option.value]))


def note(message: str) -> None:
    tell(f"note: {plain(message)}")


def tell(line: str) -> None:
    """Write to standard error. If that fails, the results and the exit code must not suffer."""
    sys.stdout.flush()  # keeps the order where both streams go to one place
    try:
        click.echo(line, err=True)
    except OSError:
        silence(sys.stderr)


def silence(stream: TextIO) -> None:
    """Send a broken stream nowhere. Python flushes it as it exits, and would complain."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def plain(text: str) -> str:
    """A message, or text from a user's file, with nothing in it that a terminal would obey."""
    return "".join(c if c.isprintable() else " " for c in worded(text, as_flag))


def styled(text: str, **style: Any) -> str:
    return click.style(text, **style) if sys.stdout.isatty() and not os.environ.get("NO_COLOR") else text


def say(text: str = "") -> None:
    """Print a line that may hold colour, which click makes work on Windows too."""
    if "\x1b" in text or sys.stdout.isatty():
        click.echo(text)
    else:
        sys.stdout.write(f"{text}\n")  # click would flush each line


def marked(previous: str, word: str, moves: Moves) -> str:
    """A word, with the letters that its move wrote picked out on a terminal."""
    changed = moves.changed(previous, word)
    return "".join(
        styled(part, fg="cyan", bold=True, underline=True) if place in changed else part
        for place, part in enumerate(moves.split(word))
    )


def ladder_text(words: Sequence[str], tiles: Sequence[str]) -> str:
    if not sys.stdout.isatty():
        return " -> ".join(words)
    moves = Moves(tiles=tuple(tiles))
    return " -> ".join([words[0], *(marked(a, b, moves) for a, b in pairwise(words))])


def table(header: Sequence[str], rows: Sequence[Sequence[object]]) -> str:
    """Columns of words go to the left, and of numbers to the right. None is a dash."""

    def cell(value: object) -> str:
        if isinstance(value, int | float):
            return f"{value:,}" if isinstance(value, int) else f"{value:.6f}"
        return "-" if value is None else str(value)

    columns = []
    for name, *cells in zip(header, *([*map(cell, row)] for row in rows), strict=True):
        width = max(map(len, [name, *cells]))
        pad = str.ljust if any(text[0].isalpha() for text in cells) else str.rjust
        columns.append([pad(text, width) for text in (name, *cells)])
    return "\n".join("  ".join(line).rstrip() for line in zip(*columns, strict=True))


@contextmanager
def progress_bar(label: str, *, beside_results: bool = False) -> Iterator[Progress | None]:
    """Report to a bar that appears only on a terminal, and only if the job proves slow."""
    if not sys.stderr.isatty() or (beside_results and sys.stdout.isatty()):
        yield None
        return
    quiet = Deadline(_QUIET_SECONDS)
    bars: list[Any] = []
    with ExitStack() as stack:

        def report(done: int, total: int) -> None:
            if not bars and quiet.passed:
                from rich.console import Console
                from rich.markup import escape
                from rich.progress import Progress as Bar

                bars.append(Bar(console=Console(stderr=True), transient=True, redirect_stdout=False))
                stack.enter_context(bars[0]).add_task(escape(plain(label)))
            for bar in bars:
                bar.update(bar.task_ids[0], completed=done, total=total or None)

        yield report
