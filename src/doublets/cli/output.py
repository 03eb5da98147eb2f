"""Results go to standard output; notes and progress to standard error."""

import os
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from enum import IntEnum
from functools import cache
from itertools import pairwise
from time import monotonic
from typing import Any

import click

from doublets.messages import Option, Progress, worded
from doublets.moves import Moves
from doublets.payloads import Payload

_QUIET_SECONDS = 0.5  # a job quicker than this shows no progress bar


class Exit(IntEnum):
    DONE = 0
    NO = 1
    BAD_INPUT = 2
    OUT_OF_TIME = 3
    INTERRUPTED = 130


def emit(payload: Payload) -> None:
    sys.stdout.write(f"{_encoder()(payload)}\n")


@cache
def _encoder() -> Callable[[Payload], str]:
    from json import JSONEncoder

    return JSONEncoder(ensure_ascii=False).encode


def as_flag(option: Option) -> str:
    return " ".join(filter(None, [f"--{option.name.replace('_', '-')}", option.value]))


def note(message: str) -> None:
    sys.stdout.flush()  # keeps the order where both streams go to one place
    click.echo(f"note: {plain(worded(message, as_flag))}", err=True)


def notes(messages: Iterable[str]) -> None:
    for message in messages:
        note(message)


def note_seed(seed: int | str) -> None:
    note(f"for the same again, give --seed {seed}")


def plain(text: object) -> str:
    """Text from a user's file, with nothing in it that a terminal would obey."""
    return "".join(c if c.isprintable() else " " for c in str(text))


def styled(text: str, **style: Any) -> str:
    return click.style(text, **style) if sys.stdout.isatty() and not os.environ.get("NO_COLOR") else text


def say(text: str = "") -> None:
    """Print a line that may hold colour, which click makes work on Windows too."""
    click.echo(text)


def marked(previous: str, word: str, moves: Moves) -> str:
    """A word, with the letters that its move wrote picked out on a terminal."""
    changed = moves.changed(previous, word)
    return "".join(
        styled(part, fg="cyan", bold=True, underline=True) if place in changed else part
        for place, part in enumerate(moves.split(word))
    )


def ladder_text(words: Sequence[str], moves: Moves) -> str:
    if not sys.stdout.isatty():
        return " -> ".join(words)
    return " -> ".join([words[0], *(marked(a, b, moves) for a, b in pairwise(words))])


@contextmanager
def progress_bar(label: str, *, beside_results: bool = False) -> Iterator[Progress | None]:
    """Report to a bar that appears only on a terminal, and only if the job proves slow."""
    if not sys.stderr.isatty() or (beside_results and sys.stdout.isatty()):
        yield None
        return
    started = monotonic()
    bars: list[Any] = []
    with ExitStack() as stack:

        def report(done: int, total: int) -> None:
            if not bars and monotonic() - started > _QUIET_SECONDS:
                from rich.console import Console
                from rich.markup import escape
                from rich.progress import Progress as Bar

                bars.append(Bar(console=Console(stderr=True), transient=True, redirect_stdout=False))
                stack.enter_context(bars[0]).add_task(escape(plain(label)))
            for bar in bars:
                bar.update(bar.task_ids[0], completed=done, total=total or None)

        yield report
