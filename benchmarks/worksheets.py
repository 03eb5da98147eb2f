"""A long worksheet, as a whole process."""

import tempfile
from pathlib import Path

from benchmarks.common import against_import


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        against_import(
            "30 puzzles as PDF", "worksheet", "--count=30", "--seed=1", "-o", Path(folder, "a.pdf")
        )
