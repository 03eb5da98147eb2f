"""Slow jobs wait only for each other."""

import asyncio
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from doublets import WordGraph
from doublets.errors import TimeLimitError
from doublets.limits import Deadline
from doublets.web import workers
from doublets.web.routes import _with_indexing
from doublets.web.workers import BusyError, Pace, Workers


def run(scenario):
    """In a thread, since Playwright may hold this one's event loop. `gate` holds jobs until it is set."""
    gate = threading.Event()
    try:
        with ThreadPoolExecutor() as pool:
            return pool.submit(asyncio.run, scenario(Workers(), gate)).result()
    finally:
        gate.set()


async def jam(both, gate, count):
    """Fill the slow lane's threads, and queue `count` more jobs, which give their numbers."""
    began = threading.Semaphore(0)
    held = [
        asyncio.create_task(both.run(lambda _: began.release() or gate.wait(), Pace.SLOW))
        for _ in range(workers.THREADS)
    ]
    for _ in held:
        await asyncio.to_thread(began.acquire)
    waiting = [asyncio.create_task(both.run(lambda _, n=n: n, Pace.SLOW)) for n in range(count)]
    await asyncio.sleep(0)
    return waiting, held


def test_quick_jobs_pass_a_jam():
    async def scenario(both, gate):
        waiting, _held = await jam(both, gate, 50)
        for pace in (Pace.AT_ONCE, Pace.BRIEF, Pace.UNSURE):
            assert await both.run(lambda _: "done", pace) == "done"
        assert not any(job.done() for job in waiting)
        gate.set()
        return await asyncio.gather(*waiting)

    assert run(scenario) == list(range(50))


def test_a_full_queue_refuses_its_oldest(monkeypatch):
    monkeypatch.setattr(workers, "MOST_WAITING", 2)

    async def scenario(both, gate):
        waiting, _held = await jam(both, gate, 3)
        gate.set()
        return await asyncio.gather(*waiting, return_exceptions=True)

    oldest, *rest = run(scenario)
    assert (oldest.code, rest) == ("busy", [1, 2])


def test_a_job_that_gets_no_turn_is_refused(monkeypatch):
    async def scenario(both, gate):
        _, _held = await jam(both, gate, 0)
        monkeypatch.setattr(workers, "WAIT_SECONDS", 0)
        await both.run(lambda _: "done", Pace.SLOW)

    with pytest.raises(BusyError, match="busy"):
        run(scenario)


def test_a_job_that_cannot_stop_is_not_waited_for(monkeypatch):
    monkeypatch.setattr(workers, "SEARCH_SECONDS", 0)
    monkeypatch.setattr(workers, "GRACE_SECONDS", 0)
    with pytest.raises(BusyError, match="time ran out"):
        run(lambda both, gate: both.run(lambda _: gate.wait(), Pace.BRIEF))


def test_a_job_that_fails_its_trial_gets_the_rest_of_its_time(monkeypatch):
    allowed = []
    monkeypatch.setattr(workers, "Deadline", lambda seconds: allowed.append(seconds) or Deadline(seconds))

    def job(_):
        if len(allowed) == 1:
            raise TimeLimitError
        return "done"

    assert run(lambda both, _: both.run(job, Pace.UNSURE, 10)) == "done"
    assert allowed == [1.5, 8.5]


def test_a_job_ends_when_its_client_hangs_up():
    async def scenario(both, gate):
        def job(deadline):
            gate.set()
            while not deadline.passed:
                time.sleep(0.01)
            return "stopped"

        return await both.run(job, Pace.SLOW, 3600, lambda: asyncio.to_thread(gate.wait))

    assert run(scenario) == "stopped"


def test_a_one_way_solve_is_not_slow_once_a_shared_index_covers_it():
    graph, pair = WordGraph(moves="change,drop"), ("start", "star")
    graph.solve("cart", "cat")
    assert _with_indexing(graph, Pace.AT_ONCE, pair, shares=True) is Pace.SLOW
    graph.solve(*pair)
    assert _with_indexing(graph, Pace.AT_ONCE, pair, shares=True) is Pace.BRIEF
    assert _with_indexing(graph, Pace.AT_ONCE, pair) is Pace.SLOW  # a count needs the pair's own index
