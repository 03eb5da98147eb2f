"""A queue for each lane of requests, so that slow ones wait only for each other."""

import asyncio
from collections.abc import Callable, Coroutine
from typing import Any, TypeVar

import anyio

from doublets.api.request import Lane
from doublets.errors import InputError
from doublets.limits import SEARCH_SECONDS, Deadline

T = TypeVar("T")

# Python runs one thread at a time, so more in a lane would finish no sooner, and would slow the event loop.
THREADS = 2
MOST_WAITING = 200
WAIT_SECONDS = SEARCH_SECONDS
GRACE_SECONDS = 2.0  # for a search that stops on time to hand in its best


class BusyError(InputError):
    """The request was sound, and may succeed later."""


class Workers:
    def __init__(self) -> None:
        self._limiters = {lane: anyio.CapacityLimiter(THREADS) for lane in Lane}

    async def run(
        self,
        job: Callable[[Deadline], T],
        lane: Lane,
        seconds: float = SEARCH_SECONDS,
        hung_up: Callable[[], Coroutine[Any, Any, None]] | None = None,
    ) -> T:
        """Run `job` in a thread. Its `seconds` start with its turn, and end early if `hung_up` returns."""
        limiter, turn = self._limiters[lane], object()
        try:
            if limiter.statistics().tasks_waiting >= MOST_WAITING:
                raise TimeoutError
            with anyio.fail_after(WAIT_SECONDS):
                await limiter.acquire_on_behalf_of(turn)
        except TimeoutError:
            raise BusyError("the server is busy with other searches: try again shortly", "busy") from None

        deadline = Deadline(seconds)
        work = asyncio.create_task(anyio.to_thread.run_sync(job, deadline, abandon_on_cancel=True))
        # Reading a list and indexing it cannot be cut short, so a job keeps its turn after we stop waiting.
        work.add_done_callback(lambda _: limiter.release_on_behalf_of(turn))
        watch = asyncio.create_task(hung_up() if hung_up else anyio.sleep_forever())
        watch.add_done_callback(lambda _: deadline.end())
        try:
            await asyncio.wait([work], timeout=SEARCH_SECONDS + GRACE_SECONDS)
        finally:
            watch.cancel()
        if not work.done():
            remedy = "try again shortly, or use a smaller list or fewer kinds of move"
            raise BusyError(f"time ran out while the words were being prepared: {remedy}", "time-limit")
        return work.result()
