"""Setting and marking in bulk, as whole processes."""

import json
import tempfile
from pathlib import Path

from benchmarks.common import against_import
from doublets import Lexicon, WordGraph
from doublets.puzzle import generate


def main() -> None:
    against_import("1,000 unique puzzles", "generate", "--steps=5", "--unique", "--count=1000", "--seed=1")
    puzzles = generate(WordGraph(Lexicon.builtin("large")), count=10_000, seed=1)
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "answers.jsonl")
        rows = ({"start": p.start, "end": p.end, "answer": " ".join(p.ladder)} for p in puzzles)
        path.write_text("\n".join(map(json.dumps, rows)), "utf-8")
        against_import("10,000 answers marked", "check", "--answers", path, "--json")
