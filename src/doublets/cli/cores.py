"""Sharing a long run of work among the cores."""

import marshal
import os
import signal
import sys
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import ExitStack, suppress
from itertools import chain, cycle, islice
from typing import IO, Any, TypeVar

T = TypeVar("T")
R = TypeVar("R")

_MOST_CORES = 4


def shared_map(work: Callable[[T], R], items: Iterator[T]) -> Iterator[R]:
    """`map`, with forks of this process taking turns at the items. Items and results must be plain data.

    A fork has the indexes already. Only Linux can make one safely, so elsewhere this process does it all.
    """
    first = list(islice(items, 2))
    cores = min(len(os.sched_getaffinity(0)), _MOST_CORES) if first[1:] and sys.platform == "linux" else 1
    with ExitStack() as stack:
        workers: list[_Worker] = []
        with suppress(OSError):  # no more processes are allowed
            for _ in range(cores if cores > 1 else 0):
                workers.append(_Worker(work, stack))
        if not workers:
            yield from map(work, chain(first, items))
            return
        busy: deque[_Worker] = deque()
        for worker, item in zip(cycle(workers), chain(first, items)):
            done = [busy.popleft().result()] if len(busy) == len(workers) else []
            worker.begin(item)
            busy.append(worker)
            yield from done
        yield from map(_Worker.result, busy)


class _Worker:
    """A fork that does one item at a time. It ends when `stack` is left, or when this process dies."""

    def __init__(self, work: Callable[[Any], Any], stack: ExitStack) -> None:
        self._work = work
        (orders, self._orders), (self._results, results) = _pipe(stack), _pipe(stack)
        if not (pid := os.fork()):
            try:
                self._orders.close()
                self._results.close()
                for stream in (1, 2):
                    os.dup2(os.open(os.devnull, os.O_WRONLY), stream)
                while True:
                    _send(work(_receive(orders)), results)
            finally:
                os._exit(0)
        orders.close()
        results.close()
        stack.callback(_end, pid)

    def begin(self, item: Any) -> None:
        self._item = item
        with suppress(OSError):
            _send(item, self._orders)

    def result(self) -> Any:
        """If the fork has died, its work is done here, where any error can be told."""
        with suppress(EOFError):
            return _receive(self._results)
        return self._work(self._item)


def _pipe(stack: ExitStack) -> tuple[IO[bytes], IO[bytes]]:
    reading, writing = os.pipe()
    return stack.enter_context(os.fdopen(reading, "rb")), stack.enter_context(os.fdopen(writing, "wb", 0))


def _send(value: Any, pipe: IO[bytes]) -> None:
    # As one piece of bytes, since `marshal` reads a file a value at a time.
    data = memoryview(marshal.dumps(marshal.dumps(value)))
    while data:  # Ctrl-Z can cut a write short
        data = data[pipe.write(data) :]


def _receive(pipe: IO[bytes]) -> Any:
    return marshal.loads(marshal.load(pipe))


def _end(pid: int) -> None:
    with suppress(OSError):
        os.kill(pid, signal.SIGKILL)
        os.waitpid(pid, 0)
