"""A long worksheet and a thick book, as whole processes."""

import tempfile
from pathlib import Path

from benchmarks.common import against_import


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        against_import(
            "30 puzzles as PDF", "worksheet", "--count=30", "--seed=1", "-o", Path(folder, "a.pdf")
        )
        book = ("book", "--count=500", "--seed=1", "-o", Path(folder, "b.pdf"))
        against_import("a book of 500", *book)
        against_import("the same with given letters and shuffled clues", *book, "--given=2", "--shuffle")
