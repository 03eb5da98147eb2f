"""The longest ladder from chaos to order on Knuth's words, with and without the `bound` extra."""

import multiprocessing
import sys
from importlib.util import find_spec
from pathlib import Path
from time import perf_counter

from doublets import Lexicon, WordGraph

WORDS = Path(__file__).resolve().parents[2] / "shared" / "data" / "sgb-words.txt"
SECONDS = 30


def measure(with_highspy: bool) -> str:
    if not with_highspy:
        sys.modules["highspy"] = None  # makes importing it fail
    graph = WordGraph(Lexicon.read(WORDS))
    began = perf_counter()
    found = graph.solve("chaos", "order", method="longest", time_limit=SECONDS)
    verdict = "proven optimal" if found.optimal else "not proven"
    return f"{found.steps} steps, bound {found.bound}, {verdict}, {perf_counter() - began:.1f} s"


def main() -> None:
    if not WORDS.is_file():
        sys.exit(f"this benchmark needs Knuth's word list at {WORDS}")
    print(f"longest ladder from chaos to order on {WORDS.name}, in at most {SECONDS} s")
    for name, with_highspy in (("plain install", False), ("with highspy", True)):
        if with_highspy and not find_spec("highspy"):
            print(f"  {name}: not installed")
            continue
        with multiprocessing.get_context("spawn").Pool(1) as pool:  # so that neither sees the other's imports
            print(f"  {name}: {pool.apply(measure, [with_highspy])}")


if __name__ == "__main__":
    main()
