"""The shipped pronunciations, and which words suit young children."""

import re
from functools import cache
from pathlib import Path

_DATA = Path(__file__).with_name("data")


@cache
def pronunciations() -> dict[str, str]:
    """The main American pronunciation of words of one or two syllables, in alphabetical order."""
    lines = (_DATA / "pronunciations.txt").read_text("ascii").splitlines()
    return dict(line.split(" ", 1) for line in lines if not line.startswith("#"))


def _read_words(name: str) -> frozenset[str]:
    """In these files `cat+` stands for cat and cats."""
    entries = re.sub("#.*", "", (_DATA / name).read_text("ascii")).split()
    return frozenset(entry.replace("+", ending) for entry in entries for ending in ("", "s"))


@cache
def easy_words() -> frozenset[str]:
    """Words that a child of five to seven is likely to know."""
    return _read_words("easy.txt")


@cache
def heteronyms() -> frozenset[str]:
    return _read_words("heteronyms.txt")


@cache
def not_for_children() -> frozenset[str]:
    return _read_words("not-for-children.txt")
