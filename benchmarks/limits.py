"""Input past each limit, given to processes with capped memory and time, while another client solves."""

import asyncio
import gzip
import json
import os
import resource
import tempfile
from collections.abc import Iterator
from pathlib import Path
from time import perf_counter

from benchmarks.common import DOUBLETS, metered
from benchmarks.server import SLOW, Client, megabytes, serving

MOST_BYTES, MOST_SECONDS = 2 * 2**30, 30
CROWD = 300  # uploads at once, which together would not fit in memory
QUICK = "/api/solve?start=lead&end=gold"
MIB = 2**20

COMMANDS = [
    ("endless keys", 2, "yes 1 | doublets bst -"),
    ("endless rows", 2, "yes cat dog | doublets solve --pairs -"),
    ("a row with 2 million digits", 2, "doublets solve --pairs digits.jsonl"),
    ("all of Hungarian", 2, "doublets words --words hunspell:hu_HU"),
    ("Korean, of five syllables", 2, "doublets words --words hunspell:ko --letters 5"),
    ("40 steps, with add and drop", 1, "doublets generate --steps 40 --moves change,add,drop"),
    ("40 steps, with add alone", 1, "doublets generate --steps 40 --moves change,add"),
]


def post(route: str, body: bytes | dict[str, object], headers: str = "", unsent: int = 0) -> bytes:
    data = body if isinstance(body, bytes) else json.dumps(body).encode()
    size = "" if "chunked" in headers else f"Content-Length: {len(data) + unsent}\r\n"
    return f"POST /api/{route} HTTP/1.1\r\nHost: localhost\r\n{size}{headers}\r\n".encode() + data


def requests() -> Iterator[tuple[str, int | None, bytes]]:
    """Each with the status that it must get, or None if its connection must be closed."""
    pair = {"start": "lead", "end": "gold"}
    yield "2 million digits", 422, post("ladders", b'{"limit": %s}' % (b"1" * 2_000_000))
    yield "a million digits of exponent", 422, post("solve", b'{"time_limit": 1e%s}' % (b"9" * 1_000_000))
    yield "100,000 levels of nesting", 422, post("solve", b"[" * 100_000)
    yield "1.9 million empty lists", 422, post("solve", {"avoid": [[]] * 1_900_000})
    yield "500,000 unknown keys", 422, post("solve", dict.fromkeys(map(str, range(500_000)), 0))
    yield "a word of 90,000 accents", 400, post("solve", pair | {"avoid": "a" + "\u0301\u0316" * 45_000})
    yield "8 MB of records", 200, post("generate", {"exclude": [{"ladder": "cat-cot " * 2_400}] * 400})
    yield "a body of 32 MiB", 413, post("lists", bytes(32 * MIB))
    chunks = b"%x\r\n%s\r\n" % (MIB, bytes(MIB)) * 32 + b"0\r\n\r\n"
    yield "the same, chunked", 413, post("lists", chunks, "Transfer-Encoding: chunked\r\n")
    yield "200 MiB, packed", 400, post("lists", gzip.compress(b"cat\n" * 50 * MIB, 1))
    yield "another site's upload", 403, post("lists", bytes(MIB), "Origin: http://other.test\r\n")
    yield "a stalled body", 408, post("lists", b"cat", unsent=1)
    yield "stalled headers", None, b"POST /api/lists HTTP/1.1\r\n"


async def status_of(port: int, request: bytes) -> int | None:
    client = await Client.connect(port)
    try:
        return (await client.send(request))[0]
    except asyncio.IncompleteReadError:
        return None
    finally:
        client.writer.close()


async def watched(label: str, port: int, pid: int, *sent: bytes) -> set[int | None]:
    """Send requests all at once, and give their statuses."""
    other, waits, memory, began = await Client.connect(port), [], [], perf_counter()
    trial = asyncio.gather(*(status_of(port, request) for request in sent))
    while not trial.done():
        asked = perf_counter()
        assert (await other.get(QUICK))[0] == 200
        waits.append(perf_counter() - asked)
        memory.append(megabytes(pid))
        await asyncio.wait([trial], timeout=0.02)
    other.writer.close()
    statuses = set(trial.result())
    print(f"{label}: {statuses} in {perf_counter() - began:.2f} s, {max(memory):.0f} MB; ", end="")
    print(f"the other client waited at most {max(waits) * 1000:.0f} ms")
    return statuses


def cpu_seconds(pid: int) -> float:
    user, system = Path(f"/proc/{pid}/stat").read_text().split()[13:15]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


async def measure(port: int, pid: int) -> None:
    client = await Client.connect(port)
    await client.get(QUICK)
    search = asyncio.create_task(client.get(SLOW))
    await asyncio.sleep(2)
    search.cancel()
    client.writer.close()
    before = cpu_seconds(pid)
    await asyncio.sleep(2)
    print(f"a search whose client has gone: {cpu_seconds(pid) - before:.2f} s more work")

    for label, status, request in requests():
        assert await asyncio.wait_for(watched(label, port, pid, request), MOST_SECONDS) == {status}
    crowd = [post("lists", bytes(8 * MIB - 1), unsent=1)] * CROWD
    trial = watched(f"{CROWD} stalled bodies of 8 MiB", port, pid, *crowd)
    assert await asyncio.wait_for(trial, MOST_SECONDS) == {408, 429}


def cap_memory() -> None:
    resource.setrlimit(resource.RLIMIT_AS, (MOST_BYTES, MOST_BYTES))


def main() -> None:
    """Linux only."""
    with serving(preexec_fn=cap_memory) as (port, pid):
        asyncio.run(measure(port, pid))
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "digits.jsonl").write_text(
            f'{{"id": {"1" * 2_000_000}}}\n{{"start": "cat", "end": "dog"}}'
        )
        path = f"{Path(DOUBLETS).parent}:{os.defpath}"
        options = {"cwd": folder, "env": os.environ | {"PATH": path, "XDG_CACHE_HOME": folder}}
        for label, expected, line in COMMANDS:
            # Running out of memory exits with 2 as well, so a peak near the cap is a failure.
            command = "/usr/bin/timeout", MOST_SECONDS, "sh", "-c", line
            seconds, peak, code = metered(*command, preexec_fn=cap_memory, **options)
            print(f"{label}: exit {code} in {seconds:.2f} s, {peak:.0f} MB")
            assert code == expected and peak * 1e6 < MOST_BYTES / 4
