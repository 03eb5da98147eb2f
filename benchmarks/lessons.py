"""The move `chunk`, lessons, and a class that asks the server at once.

`DOUBLETS_EARLIER` may name the Python of an earlier release, to time its lessons in the same run.
"""

import asyncio
import os
import subprocess
import sys
from collections import Counter
from time import perf_counter, process_time

from benchmarks.common import DOUBLETS, against_import, process
from benchmarks.server import Client, serving
from doublets import Lexicon, WordGraph

PUPILS = 30
ROUNDS = 3
TEN_WORDS = "rain,train,paint,snail,wait,play,day,stay,because,friend"
ORDERS = {"a lesson": {}, "ten spelling words": {"through": TEN_WORDS}}

# The mean seconds of a call once a program has made its first, in names that every release has.
_LATER_CALLS = """
import time
from doublets import Lexicon, WordGraph
from doublets.lesson import lessons
graph = WordGraph(Lexicon.builtin("large"), moves="change,add,drop,anagram,chunk")
order = {order!r}
order = {{name: value.split(",") for name, value in order.items()}}
lessons(graph, seed=0, **order)
started = time.process_time()
for seed in range(1, 9):
    lessons(graph, seed=seed, **order)
print((time.process_time() - started) / 8)
"""


def index_seconds(lexicon: Lexicon, moves: str) -> float:
    graph = WordGraph(lexicon, moves=moves)
    started = process_time()
    graph.solve("cat", "at")
    return process_time() - started


def indexing() -> None:
    for name in ("standard", "large"):
        lexicon = Lexicon.builtin(name)
        len(lexicon)  # reads the words, which both moves need alike
        times = [(index_seconds(lexicon, "chunk"), index_seconds(lexicon, "add,drop")) for _ in range(ROUNDS)]
        chunk, peer = map(min, zip(*times, strict=True))
        print(f"indexing {name} for chunk: {chunk:.2f} s, {chunk / peer:.1f} times add,drop")
    against_import("spring to autumn by chunk", "solve", "spring", "autumn", "--moves=change,chunk")


def making(label: str, order: dict[str, str]) -> None:
    arguments = ["lesson", "--seed=1", *(f"--{name}={value}" for name, value in order.items())]
    against_import(f"{label}, as a command", *arguments)

    def later_call(python: str) -> float:
        return float(subprocess.check_output([python, "-c", _LATER_CALLS.format(order=order)]))

    seconds = later_call(sys.executable)
    print(f"{label}, in a running program: {seconds:.3f} s")
    if earlier := os.environ.get("DOUBLETS_EARLIER"):
        own, _ = process(DOUBLETS, *arguments, rounds=ROUNDS)
        peer, _ = process(earlier, "-m", "doublets", *arguments, rounds=ROUNDS)
        ratios = f"{own / peer:.2f} as a command, {seconds / later_call(earlier):.2f} in a running program"
        print(f"{label}, against the earlier release: {ratios}")


async def whole_class(port: int, label: str, query: str) -> None:
    async def ask(client: Client, seed: int) -> int:
        status, _ = await client.get(f"/api/lesson?seed={seed}{query}")
        client.writer.close()
        return status

    clients = [await Client.connect(port) for _ in range(PUPILS)]
    started = perf_counter()
    statuses = Counter(await asyncio.gather(*map(ask, clients, range(1, PUPILS + 1))))
    seconds = perf_counter() - started
    print(f"{label}, {PUPILS} pupils at once on a new server: {PUPILS - statuses[200]} turned away, ", end="")
    print(f"the last answered in {seconds:.1f} s")


def main() -> None:
    indexing()
    for label, order in ORDERS.items():
        making(label, order)
        with serving() as (port, _):
            asyncio.run(
                whole_class(port, label, "".join(f"&{name}={value}" for name, value in order.items()))
            )
