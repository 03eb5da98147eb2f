"""Where each job runs, so that slow ones wait only for each other."""

import asyncio
import threading
from collections.abc import Callable, Coroutine
from concurrent.futures import Future
from contextlib import suppress
from enum import Enum, auto
from typing import Any, TypeVar

from doublets.errors import InputError, TimeLimitError
from doublets.limits import SEARCH_SECONDS, Deadline

T = TypeVar("T")

# Python runs one thread at a time, so more would finish no sooner, and would slow the event loop.
THREADS = 2
MOST_WAITING = 200
WAIT_SECONDS = SEARCH_SECONDS
TRIAL_SECONDS = 1.5
GRACE_SECONDS = 2.0  # for a search that stops on time to hand in its best


class Pace(Enum):
    AT_ONCE = auto()  # takes less time than handing it to a thread would
    BRIEF = auto()  # takes time in step with the list
    UNSURE = auto()  # tried among the brief jobs, and begun again among the slow if it proves one
    SLOW = auto()


class BusyError(InputError):
    """The request was sound, and may succeed later."""


class _Lane:
    """A few threads. The newest job goes first, so that a backlog does not delay all who come after it."""

    def __init__(self) -> None:
        self._waiting: list[tuple[Callable[[], Any], Future[Any]]] = []
        self._threads = 0
        self._lock = threading.Lock()

    async def run(self, job: Callable[[], T], seconds: float) -> T:
        began: Future[Future[T]] = Future()
        entry = (job, began)
        with self._lock:
            self._waiting.append(entry)
            if len(self._waiting) > MOST_WAITING:
                self._waiting.pop(0)[1].set_exception(_crowded())
            if self._threads < THREADS:
                self._threads += 1
                threading.Thread(target=self._work, daemon=True).start()  # Ctrl-C need not wait for it
        turn = asyncio.wrap_future(began)
        await asyncio.wait([turn], timeout=WAIT_SECONDS)
        with self._lock:
            if entry in self._waiting:
                self._waiting.remove(entry)
                raise _crowded()
        result = asyncio.wrap_future(await turn)
        # Reading a list and indexing it cannot be cut short, so only the wait for them is.
        await asyncio.wait([result], timeout=seconds + GRACE_SECONDS)
        if not result.done():
            result.cancel()
            raise BusyError(
                "time ran out while the words were being prepared: try again shortly, "
                "or use a smaller list or fewer kinds of move",
                "time-limit",
            )
        return result.result()

    def _work(self) -> None:
        while True:
            with self._lock:
                if not self._waiting:
                    self._threads -= 1
                    return
                job, began = self._waiting.pop()
            result: Future[Any] = Future()
            result.set_running_or_notify_cancel()
            began.set_result(result)
            try:
                result.set_result(job())
            except Exception as error:
                result.set_exception(error)


def _crowded() -> BusyError:
    return BusyError("the server is busy with other searches: try again shortly", "busy")


class Workers:
    """Two lanes of threads, one for brief jobs and one for slow."""

    def __init__(self) -> None:
        self._brief, self._slow = _Lane(), _Lane()

    async def run(
        self,
        job: Callable[[Deadline], T],
        pace: Pace,
        seconds: float = SEARCH_SECONDS,
        hung_up: Callable[[], Coroutine[Any, Any, None]] | None = None,
    ) -> T:
        """Run a job, whose time starts when its turn comes. It ends early if `hung_up` returns."""
        if pace is Pace.AT_ONCE:
            return job(Deadline(seconds))
        watch = asyncio.create_task(hung_up() if hung_up else asyncio.Event().wait())
        deadlines: list[Deadline] = []

        def end(_: object) -> None:
            for deadline in deadlines:
                deadline.end()

        def begin(seconds: float) -> Deadline:
            deadlines.append(Deadline(seconds))
            if watch.done():
                deadlines[-1].end()
            return deadlines[-1]

        watch.add_done_callback(end)
        try:
            if pace is Pace.UNSURE and seconds > 2 * TRIAL_SECONDS:
                if finished := await self._brief.run(
                    lambda: _trial(job, begin(TRIAL_SECONDS)), SEARCH_SECONDS
                ):
                    return finished[0]
                pace, seconds = Pace.SLOW, seconds - TRIAL_SECONDS
            lane = self._slow if pace is Pace.SLOW else self._brief
            return await lane.run(lambda: job(begin(seconds)), SEARCH_SECONDS)
        finally:
            watch.cancel()


def _trial(job: Callable[[Deadline], T], deadline: Deadline) -> list[T]:
    """The job's result, unless the short time limit may have cut it short."""
    with suppress(TimeLimitError):
        result = job(deadline)
        if not deadline.passed:
            return [result]
    return []
