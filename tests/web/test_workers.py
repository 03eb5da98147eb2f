"""Slow jobs wait only for each other."""

import asyncio
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from doublets.api.jobs import job
from doublets.api.request import Lane
from doublets.web import workers
from doublets.web.workers import BusyError, Workers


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
        asyncio.create_task(both.run(lambda _: began.release() or gate.wait(), Lane.LONGEST))
        for _ in range(workers.THREADS)
    ]
    for _ in held:
        await asyncio.to_thread(began.acquire)
    waiting = [asyncio.create_task(both.run(lambda _, n=n: n, Lane.LONGEST)) for n in range(count)]
    await asyncio.sleep(0)
    return waiting, held


def test_quick_jobs_pass_a_jam():
    async def scenario(both, gate):
        waiting, _held = await jam(both, gate, 50)
        for lane in (Lane.LOOKUP, Lane.WORK):
            assert await both.run(lambda _: "done", lane) == "done"
        assert not any(each.done() for each in waiting)
        gate.set()
        return await asyncio.gather(*waiting)

    assert run(scenario) == list(range(50))


def test_a_full_queue_refuses_the_next(monkeypatch):
    monkeypatch.setattr(workers, "MOST_WAITING", 2)

    async def scenario(both, gate):
        waiting, _held = await jam(both, gate, 3)
        gate.set()
        return await asyncio.gather(*waiting, return_exceptions=True)

    *rest, last = run(scenario)
    assert (last.code, rest) == ("busy", [0, 1])


def test_a_job_that_gets_no_turn_is_refused(monkeypatch):
    async def scenario(both, gate):
        _, _held = await jam(both, gate, 0)
        monkeypatch.setattr(workers, "WAIT_SECONDS", 0)
        await both.run(lambda _: "done", Lane.LONGEST)

    with pytest.raises(BusyError, match="busy"):
        run(scenario)


def test_a_job_that_cannot_stop_is_not_waited_for(monkeypatch):
    monkeypatch.setattr(workers, "SEARCH_SECONDS", 0)
    monkeypatch.setattr(workers, "GRACE_SECONDS", 0)
    with pytest.raises(BusyError, match="time ran out"):
        run(lambda both, gate: both.run(lambda _: gate.wait(), Lane.WORK))


def test_a_job_ends_when_its_client_hangs_up():
    async def scenario(both, gate):
        def work(deadline):
            gate.set()
            while not deadline.passed:
                time.sleep(0.01)
            return "stopped"

        return await both.run(work, Lane.LONGEST, 3600, lambda: asyncio.to_thread(gate.wait))

    assert run(scenario) == "stopped"


@pytest.mark.parametrize(
    ("name", "parameters", "lane"),
    [
        ("solve", {}, Lane.LOOKUP),
        ("count", {}, Lane.LOOKUP),
        ("solve", {"moves": "change,add"}, Lane.WORK),
        ("solve", {"via": "cut"}, Lane.WORK),
        ("generate", {}, Lane.WORK),
        ("solve", {"method": "longest"}, Lane.LONGEST),
        ("compare", {"methods": "bfs,longest"}, Lane.LONGEST),
    ],
)
def test_what_may_be_slow_is_kept_from_what_is_quick(name, parameters, lane):
    assert job(name).request(start="cat", end="dog", **parameters).lane is lane
