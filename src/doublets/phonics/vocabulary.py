"""The shipped pronunciations and word lists, for each accent."""

import re
from functools import cache
from pathlib import Path

from doublets.phonics.alignment import Parts, align

_DATA = Path(__file__).with_name("data")


@cache
def pronunciations(accent: str) -> dict[str, str]:
    """The main pronunciation of words of one or two syllables, in alphabetical order."""
    lines = (_DATA / accent / "pronunciations.txt").read_text("ascii").splitlines()
    return dict(line.split(" ", 1) for line in lines if not line.startswith("#"))


def parts_of(word: str, accent: str) -> Parts | None:
    """A word's graphemes, or None if it is irregular or its sounds are not known."""
    return _aligned(word, accent) if word in pronunciations(accent) else None


@cache
def _aligned(word: str, accent: str) -> Parts | None:
    return align(word, pronunciations(accent)[word].split(), accent)


@cache
def _read_words(name: str) -> frozenset[str]:
    """In these files `cat+` stands for cat and cats."""
    entries = re.sub("#.*", "", (_DATA / name).read_text("ascii")).split()
    return frozenset(entry.replace("+", ending) for entry in entries for ending in ("", "s"))


@cache
def easy_words(accent: str) -> frozenset[str]:
    """Words that a child of five to seven is likely to know."""
    return _read_words("easy.txt") | _read_words(f"{accent}/easy.txt")


def foreign_words(accent: str) -> frozenset[str]:
    """The other country's words and spellings."""
    return _read_words(f"{accent}/foreign.txt")


def heteronyms() -> frozenset[str]:
    return _read_words("heteronyms.txt")


def not_for_children() -> frozenset[str]:
    return _read_words("not-for-children.txt")
