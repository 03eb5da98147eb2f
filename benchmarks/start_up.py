"""A whole `doublets solve` process."""

from benchmarks.common import against_import


def main() -> None:
    against_import("solve white black, which also tries the large list", "solve", "white", "black", rounds=15)
