"""Whole `doublets solve` processes on very big and very dense lists."""

import os
import sys
import tempfile
from itertools import islice
from pathlib import Path
from unittest.mock import patch

from benchmarks.common import DOUBLETS, process

POLISH = Path("/usr/share/dict/polish")
PEER = "import sys; open(sys.argv[1], encoding='utf-8').read().split()"


def show(label: str, *command: object) -> tuple[float, float]:
    seconds, megabytes = process(*command)
    print(f"{label:<42}{seconds:7.2f} s{megabytes:7.0f} MB", flush=True)
    return seconds, megabytes


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, patch.dict(os.environ, DOUBLETS_CACHE=f"{folder}/cache"):
        dense = Path(folder, "dense.txt")
        words = ["一" + chr(0x4E00 + i) for i in range(20_000)]
        dense.write_text("\n".join(words), "utf-8")
        show("20,000 words with one pattern", DOUBLETS, "solve", words[0], words[-1], "--words", dense)
        if POLISH.exists():
            polish(Path(folder, "tenth.txt"))
        else:
            print(f"skipped the rest: {POLISH} is absent; install Debian's wpolish")


def polish(tenth: Path) -> None:
    with POLISH.open("rb") as whole, tenth.open("wb") as part:
        part.writelines(islice(whole, 0, None, 10))
    solve = [DOUBLETS, "solve", "mama", "tata", "--add=mata", "--words"]  # a tenth may lack the rung
    peer = show("wpolish: plain Python, read and split", sys.executable, "-c", PEER, POLISH)
    big = show("wpolish: first ladder", *solve, POLISH)
    small = show("every tenth word: first ladder", *solve, tenth)
    print(f"a first ladder takes {big[0] / peer[0]:.1f} times plain Python's time")
    print(f"ten times the words: {big[0] / small[0]:.1f} times the time, {big[1] / small[1]:.1f} the memory")
