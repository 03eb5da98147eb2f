"""Time and peak memory of whole `doublets solve` processes on a very big list.

usage: python benchmarks/big_lists.py [LIST]     (default: Debian's wpolish; needs a Unix, for peak memory)
"""

import os
import subprocess
import sys
import tempfile
import time
from itertools import islice
from pathlib import Path

POLISH = Path("/usr/share/dict/polish")
PEER = "import sys; open(sys.argv[1], encoding='utf-8').read().split()"


def measure(label: str, arguments: list[str], cache: Path) -> tuple[float, float]:
    """Run Python once, then print and return its seconds and peak megabytes."""
    began = time.perf_counter()
    environment = {**os.environ, "DOUBLETS_CACHE": str(cache)}
    quiet = subprocess.DEVNULL
    process = subprocess.Popen([sys.executable, *arguments], env=environment, stdout=quiet, stderr=quiet)
    _, status, usage = os.wait4(process.pid, 0)
    seconds = time.perf_counter() - began
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode not in (0, 1):  # a tenth of the list may hold no ladder
        raise SystemExit(f"{label} failed with exit status {process.returncode}")
    megabytes = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    print(f"{label:<32}{seconds:7.2f} s{megabytes:7.0f} MB")
    return seconds, megabytes


def main(words: Path = POLISH) -> None:
    if not words.exists():
        print(f"skipped: {words} is absent; install Debian's wpolish")
        return
    with tempfile.TemporaryDirectory() as folder:
        cache, tenth = Path(folder, "cache"), Path(folder, "tenth.txt")
        with words.open("rb") as whole, tenth.open("wb") as part:
            part.writelines(islice(whole, 0, None, 10))
        solve = ["-m", "doublets", "solve", "mama", "tata", "--words"]
        measure("plain Python: read and split", ["-c", PEER, str(words)], cache)
        big = measure("first ladder", [*solve, str(words)], cache)
        measure("later ladder", [*solve, str(words)], cache)
        small = measure("first ladder, every tenth word", [*solve, str(tenth)], cache)
    print(f"ten times the words: {big[0] / small[0]:.1f} times the time, {big[1] / small[1]:.1f} the memory")


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
