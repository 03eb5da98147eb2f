"""The shipped pronunciations, and which words a class may be given."""

import re
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from doublets.lexicon import Lexicon
from doublets.lexicon.english import BUILTIN_LISTS
from doublets.phonics.alignment import Parts, align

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


@cache
def _parts(word: str) -> Parts | None:
    return align(word, pronunciations()[word].split())


def _suits_children(word: str, parts: Parts) -> bool:
    short = sum(part.is_vowel for part in parts) == 1
    return word in easy_words() or (short and word not in not_for_children())


def why_left_out(word: str, lexicon: Lexicon, taught: frozenset[str]) -> str | None:
    """Why a word may not be in a chain, as words to follow it; None if it may."""
    if word in lexicon.never_set():
        return "is never set"
    if word in heteronyms():
        return "is read in two ways"
    if word not in pronunciations():
        return "has no known pronunciation"
    parts = _parts(word)
    if parts is None:
        return "does not sound as it is spelled"
    if lexicon.name in BUILTIN_LISTS and not _suits_children(word, parts):
        return "is set for young children only from a list of your own"
    untaught = dict.fromkeys(part.name for part in parts if part.name not in taught)
    return f"needs {', '.join(untaught)}" if untaught else None


def readable(words: Iterable[str], lexicon: Lexicon, taught: frozenset[str]) -> dict[str, Parts]:
    """Those of some words that are in the lexicon and may be in a chain, in alphabetical order."""
    letters = frozenset("".join(name.partition(":")[0] for name in taught))  # spares most the aligning
    listed = (word for word in sorted(words) if letters.issuperset(word) and word in lexicon.shelf(len(word)))
    return {
        word: parts for word in listed if not why_left_out(word, lexicon, taught) and (parts := _parts(word))
    }
