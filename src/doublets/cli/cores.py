"""Sharing a long run of work among the cores."""

import marshal
import os
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, suppress
from itertools import chain, cycle, islice
from typing import IO, Any, TypeVar

T = TypeVar("T")
R = TypeVar("R")

_MOST_PROCESSES = 4


def shared_map(work: Callable[[T], R], items: Iterator[T]) -> Iterator[R]:
    """`map`, with forks of this process taking turns at the items. Results must be plain data.

    A fork has the indexes already. Only Linux can make one safely, so elsewhere this process does it all.
    Each fork runs through its own copy of `items`, so that must not read a file. Its prints are lost.
    """
    first = list(islice(items, 1))
    items = chain(first, items)
    count = min(len(os.sched_getaffinity(0)), _MOST_PROCESSES) if first and sys.platform == "linux" else 1
    with ExitStack() as stack:
        pipes: list[IO[bytes] | None] = [None] * count
        with suppress(OSError):  # no more processes are allowed
            for turn in range(1, count):
                pipes[turn] = _fork(map(work, islice(items, turn, None, count)), stack)
        for item, pipe in zip(items, cycle(pipes)):
            # If a fork has died, its work is done here, where any error can be told.
            yield (pipe and _receive(pipe)) or work(item)


def _fork(results: Iterator[Any], stack: ExitStack) -> IO[bytes]:
    """A pipe of the results. Leaving `stack` ends the fork, and so does a pipe that nobody reads."""
    reading, writing = os.pipe()
    pipe = stack.enter_context(os.fdopen(reading, "rb"))
    with os.fdopen(writing, "wb") as out:
        if not (pid := os.fork()):
            try:
                pipe.close()
                for stream in (1, 2):
                    os.dup2(os.open(os.devnull, os.O_WRONLY), stream)
                for result in results:
                    marshal.dump(result, out)
                    out.flush()
            finally:
                os._exit(0)
    stack.callback(_end, pid)
    return pipe


def _end(pid: int) -> None:
    with suppress(OSError):
        os.kill(pid, signal.SIGKILL)
        os.waitpid(pid, 0)


def _receive(pipe: IO[bytes]) -> Any:
    with suppress(EOFError):
        return marshal.load(pipe)
