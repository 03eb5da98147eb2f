"""50 clients at once on loopback, against one client and against an empty route of the same server."""

import asyncio
import random
import re
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from statistics import median
from time import perf_counter
from typing import Any

from doublets import Lexicon

CLIENTS = 50
REQUESTS = 4_000  # a round, each for a different pair
ROUNDS = 5
SLOW = "/api/solve?start=chaos&end=order&method=longest"
SLOW_SEARCHES = 20
MOST_SECONDS = 300
_PIECE = 2**16  # bytes written at a time, so that a large request is not copied whole

Answer = tuple[int, bytes]


class Client:
    """HTTP on a bare connection. A client library would be slower than the server, and flatter the ratio."""

    def __init__(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self.reader, self.writer = reader, writer

    @classmethod
    async def connect(cls, port: int) -> "Client":
        return cls(*await asyncio.open_connection("127.0.0.1", port))

    async def get(self, path: str) -> Answer:
        return await self.send(f"GET {path} HTTP/1.1\r\nHost: localhost\r\n\r\n".encode())

    async def send(self, request: bytes) -> Answer:
        for at in range(0, len(request), _PIECE):
            self.writer.write(request[at : at + _PIECE])
            await self.writer.drain()
        head = await self.reader.readuntil(b"\r\n\r\n")
        size = int(head.partition(b"content-length: ")[2].partition(b"\r")[0])
        return int(head[9:12]), await self.reader.readexactly(size)


async def fetch(port: int, paths: list[str], clients: int) -> tuple[list[Answer], float]:
    """The answers, in order, and the requests a second."""
    answers: dict[int, Answer] = {}
    queue = enumerate(paths)

    async def work(client: Client) -> None:
        for number, path in queue:
            answers[number] = await client.get(path)
        client.writer.close()

    connected = [await Client.connect(port) for _ in range(clients)]
    started = perf_counter()
    await asyncio.gather(*map(work, connected))
    return [answers[number] for number in range(len(paths))], len(paths) / (perf_counter() - started)


def megabytes(pid: int) -> float:
    """Resident memory. Unix only."""
    return int(subprocess.check_output(["ps", "-o", "rss=", "-p", str(pid)])) * 1024 / 1e6


async def measure(port: int, pid: int) -> None:
    chance, lexicon = random.Random(1), Lexicon.builtin()
    shelves = [lexicon.words(letters) for letters in (3, 4, 5, 6)]
    pairs = (chance.sample(chance.choice(shelves), 2) for _ in range(REQUESTS))
    paths = [f"/api/solve?start={start}&end={end}" for start, end in pairs]
    alone, _ = await fetch(port, paths, 1)

    empty, solving, memory, different, errors = [], [], [], 0, 0
    for _ in range(ROUNDS):
        empty.append((await fetch(port, ["/api/health"] * REQUESTS, CLIENTS))[1])
        answers, rate = await fetch(port, paths, CLIENTS)
        solving.append(rate)
        memory.append(megabytes(pid))
        different += sum(own != other for own, other in zip(answers, alone, strict=True))
        errors += sum(status != 200 for status, _ in answers)
    ratio = median(own / other for own, other in zip(solving, empty, strict=True))
    print(f"solve, {CLIENTS} clients: {median(solving):,.0f} requests a second, ", end="")
    print(f"{ratio:.2f} of an empty route's {median(empty):,.0f}")
    print(f"of {ROUNDS * REQUESTS:,} answers, {different} differ from one client's and {errors} are errors")
    print(f"memory after each round: {', '.join(f'{size:.1f}' for size in memory)} MB")

    slow = [await Client.connect(port) for _ in range(SLOW_SEARCHES)]
    searches = [asyncio.create_task(client.get(SLOW)) for client in slow]
    await asyncio.sleep(1)
    _, rate = await fetch(port, paths[:100], 1)
    print(f"solve, behind {SLOW_SEARCHES} searches for the longest ladder: {1000 / rate:.1f} ms a request")
    if any(search.done() for search in searches):
        print("  (some of those had ended, so the figure is too kind)")
    for client, search in zip(slow, searches, strict=True):
        search.cancel()
        client.writer.close()
    if different or errors:
        sys.exit("the server gave wrong answers")


@contextmanager
def serving(**options: Any) -> Iterator[tuple[int, int]]:
    """A new server's port and process id."""
    command = [sys.executable, "-m", "doublets", "serve", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, **options) as server:
        try:
            yield int(re.search(r":(\d+)/", server.stdout.readline())[1]), server.pid
        finally:
            server.kill()


def main() -> None:
    with serving() as (port, pid):
        asyncio.run(asyncio.wait_for(measure(port, pid), MOST_SECONDS))
