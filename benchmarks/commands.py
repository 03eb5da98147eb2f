"""What a user waits for: whole processes, each taking turns with its yardstick."""

import json
import os
import random
import sys
import tempfile
from collections.abc import Iterable, Sequence
from contextlib import chdir
from pathlib import Path
from unittest.mock import patch

from benchmarks.big_lists import POLISH
from benchmarks.common import DATA, DOUBLETS, enable, process
from doublets import Lexicon, WordGraph

MANY, SOME = 100_000, 2_000
ENABLE = DATA / "enable1.txt"


def against(label: str, ours: Sequence[object], other: Sequence[object], rounds: int = 3) -> None:
    runs = [(process(*ours), process(*other)) for _ in range(rounds)]
    (own, megabytes), (yardstick, _) = map(min, zip(*runs, strict=True))
    print(f"{label:<58}{own:6.2f} s{megabytes:5.0f} MB{yardstick:6.2f} s{own / yardstick:6.2f}", flush=True)


def written(name: str, lines: Iterable[str]) -> str:
    Path(name).write_text("".join(f"{line}\n" for line in lines), "utf-8")
    return name


def solve(name: str, pairs: Iterable[Sequence[str]], *options: object) -> list[object]:
    return [DOUBLETS, "solve", "--json", "--pairs", written(name, map(" ".join, pairs)), *options]


def main() -> None:
    print(f"{'work, against its yardstick':<58}{'ours':>8}{'':8}{'other':>8} ratio")
    with (
        tempfile.TemporaryDirectory() as folder,
        chdir(folder),
        patch.dict(os.environ, DOUBLETS_CACHE="cache"),
    ):
        chance = random.Random(1)
        in_bulk(chance)
        odd_rows(chance)
        if POLISH.exists():
            polish(chance)
        importing = [sys.executable, "-c", "import networkx"]
        against("solve lead gold / importing networkx", [DOUBLETS, "solve", "lead", "gold"], importing, 15)


def in_bulk(chance: random.Random) -> None:
    words, graph = enable().words(5), WordGraph(enable())
    pairs = [chance.sample(words, 2) for _ in range(MANY)]
    solving = solve("pairs.txt", pairs, "--words", ENABLE)
    peer = [sys.executable, Path(__file__).with_name("networkit_pairs.py"), ENABLE, "pairs.txt"]
    against(f"{MANY:,} pairs / a script on NetworKit", solving, peer)
    # A pair with no ladder gets a wrong answer.
    rows = ({"start": a, "end": b, "answer": " ".join(next(graph.ladders(a, b), (a, b)))} for a, b in pairs)
    answers = written("answers.jsonl", map(json.dumps, rows))
    marking = [DOUBLETS, "check", "--json", "--answers", answers, "--words", ENABLE]
    against(f"{MANY:,} answers marked / those pairs solved", marking, solving, 2)


def odd_rows(chance: random.Random) -> None:
    listed, words = Lexicon.builtin(), [word for word in Lexicon.builtin("common") if 3 <= len(word) <= 7]

    def misspelt(word: str) -> str:
        while word in listed:
            place = chance.randrange(len(word))
            word = word[:place] + chance.choice("abcdefghijklmnopqrstuvwxyz") + word[place + 1 :]
        return word

    pairs = [sorted(chance.sample(words, 2), key=len, reverse=True) for _ in range(SOME)]
    two_way = solve("listed.txt", pairs, "--moves=change,add,drop")
    slips = solve("misspelt.txt", ((a, misspelt(b)) for a, b in pairs), "--moves=change,add,drop")
    against(f"{SOME:,} rows with a misspelt end / ordinary rows", slips, two_way)
    against(
        f"{SOME:,} rows, one-way moves / two-way", solve("listed.txt", pairs, "--moves=change,drop"), two_way
    )


def polish(chance: random.Random) -> None:
    long = [DOUBLETS, "solve", "przeczytałam", "przeczytałeś", "--words", POLISH]
    process(*long)  # fills the cache, as the first round below does for the other sizes
    against("wpolish: a later ladder of 12 letters / of 4", long, [*long[:2], "mama", "tata", *long[4:]], 4)
    graph = WordGraph(Lexicon.read(POLISH))
    words = graph.words(letters=12)
    # Both ends have neighbours, so that each message must count two groups.
    pairs = (chance.sample(words, 2) for _ in range(2 * SOME))
    apart = [pair for pair in pairs if all(graph.words(near=w) for w in pair) and not graph.count(*pair)][
        :SOME
    ]
    many, few = (solve(f"{size}.txt", apart[:size], "--words", POLISH) for size in (SOME, 20))
    against(f"wpolish: {len(apart):,} rows with no ladder / 20", many, few)
