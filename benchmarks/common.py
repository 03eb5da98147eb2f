"""What the benchmarks share."""

import subprocess
import sys
from collections.abc import Callable
from functools import cache
from itertools import combinations
from pathlib import Path
from time import perf_counter
from typing import Any

from doublets import Lexicon

DATA = Path(__file__).resolve().parents[2] / "shared" / "data"
DOUBLETS = str(Path(sys.executable).with_name("doublets"))

# A child starts with its parent's peak memory, so a small process must stand between.
_METER = """
import os, sys, time
quiet = [(os.POSIX_SPAWN_OPEN, stream, os.devnull, os.O_WRONLY, 0) for stream in (1, 2)]
started = time.perf_counter()
_, status, usage = os.wait4(os.posix_spawn(sys.argv[1], sys.argv[1:], os.environ, file_actions=quiet), 0)
print(time.perf_counter() - started, usage.ru_maxrss, os.waitstatus_to_exitcode(status))
"""


@cache
def enable() -> Lexicon:
    return Lexicon.read(DATA / "enable1.txt")


def word_edges(letters: int) -> tuple[list[str], list[tuple[int, int]]]:
    """ENABLE's words of one size, and the pairs one letter apart, for the peers."""
    words, buckets = enable().words(letters), {}
    for number, word in enumerate(words):
        for place in range(letters):
            buckets.setdefault((word[:place], word[place + 1 :]), []).append(number)
    return words, [edge for bucket in buckets.values() for edge in combinations(bucket, 2)]


def race(
    prepare: Callable[[], Any], ours: Callable[[Any], Any], peer: Callable[[], Any], rounds: int
) -> tuple[float, float]:
    """The best seconds of `ours(prepare())` and of `peer()`, taking turns. Their answers must agree."""
    times = []
    for _ in range(rounds):
        prepared = prepare()
        started = perf_counter()
        own = ours(prepared)
        between = perf_counter()
        other = peer()
        times.append((between - started, perf_counter() - between))
        if own != other:
            sys.exit(f"the answers differ: {own} and {other}")
    return min(own for own, _ in times), min(other for _, other in times)


def metered(*command: object, **options: Any) -> tuple[float, float, int]:
    """The seconds, peak megabytes and exit code of a whole process. Unix only."""
    report = subprocess.check_output([sys.executable, "-S", "-c", _METER, *map(str, command)], **options)
    seconds, peak, code = map(float, report.split())
    return seconds, peak / (1e6 if sys.platform == "darwin" else 1e6 / 1024), int(code)


def process(*command: object, rounds: int = 1) -> tuple[float, float]:
    """The best seconds and peak megabytes of a whole process, which must succeed."""
    runs = [metered(*command) for _ in range(rounds)]
    if any(code for *_, code in runs):
        sys.exit(f"{command} failed")
    return min(runs)[:2]


def against_import(label: str, *arguments: object, rounds: int = 3) -> None:
    """Print a command's time and memory. Importing networkx is the yardstick for the machine."""
    seconds, megabytes = process(DOUBLETS, *arguments, rounds=rounds)
    peer, _ = process(sys.executable, "-c", "import networkx", rounds=rounds)
    print(
        f"{label}: {seconds:.3f} s, {megabytes:.0f} MB, {seconds / peer:.2f} of the time to import networkx"
    )
