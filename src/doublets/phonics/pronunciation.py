"""How words sound: the shipped pronunciations and word lists, and the graphemes that spell each sound."""

import re
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from doublets.phonics.graphemes import BY_ACCENT, VOWELS, Grapheme


class Part(NamedTuple):
    """A grapheme in a word. `sound` is what it is heard as there."""

    name: str
    spelling: str
    sound: str
    is_vowel: bool


Parts = tuple[Part, ...]

_ENDINGS = frozenset({"ve", "se", "ze", "ce", "ge", "le", "mb"})


@cache
def _beginning_with(letter: str, accent: str) -> list[Grapheme]:
    """Longest first, so that fork has or, and not o then r. A split digraph counts as three letters."""
    found = (grapheme for grapheme in BY_ACCENT[accent].values() if grapheme.spelling[0] == letter)
    return sorted(found, key=lambda grapheme: (-len(grapheme.spelling), grapheme.is_split))


def spelled(parts: Parts) -> str:
    """The letters of some graphemes, with a split digraph's e after the consonant."""
    return re.sub(r"_e (\w+)", r"\1e", " ".join(part.spelling for part in parts)).replace(" ", "")


def align(word: str, sounds: Sequence[str], accent: str) -> Parts | None:
    """A word's graphemes, or None if it is irregular. What has been taught plays no part.

    >>> [part.name for part in align("shake", ["SH", "EY", "K"], "us")]
    ['sh', 'a_e', 'k']
    >>> align("was", ["W", "AA", "Z"], "us") is None
    True
    """
    return _rest(word, tuple(sounds), accent, after_vowel=False)


def _rest(letters: str, sounds: tuple[str, ...], accent: str, after_vowel: bool) -> Parts | None:
    if not letters or not sounds:
        return None if letters or sounds else ()
    for grapheme in _beginning_with(letters[0], accent):
        for sound in grapheme.sounds:
            if sounds[: len(sound)] != sound:
                continue
            left = sounds[len(sound) :]
            rest = None
            if grapheme.is_split:
                rest = _inside_split(letters[1:], left, accent)
            elif _fits(grapheme, letters, left, after_vowel):
                rest = _rest(letters[len(grapheme.spelling) :], left, accent, grapheme.is_vowel)
            if rest is not None:
                return (
                    Part(grapheme.name, grapheme.spelling, grapheme.heard(sound), grapheme.is_vowel),
                    *rest,
                )
    return None


def _fits(grapheme: Grapheme, letters: str, sounds_after: tuple[str, ...], after_vowel: bool) -> bool:
    if not letters.startswith(grapheme.spelling):
        return False
    after = letters[len(grapheme.spelling) :]
    if grapheme.name == "a:ball":  # not the a of swap or father
        return after.startswith("l")
    if grapheme.spelling in _ENDINGS:
        return after in ("", "s")
    if grapheme.spelling in ("r", "rr") and after_vowel:  # in poor, unlike carry, r bends the vowel
        return not VOWELS.isdisjoint(sounds_after[:1])
    return True


def _inside_split(letters: str, sounds: tuple[str, ...], accent: str) -> Parts | None:
    """One consonant, the silent e, and whatever follows it."""
    inside, e, after = letters.partition("e")
    consonant = _rest(inside, sounds[:1], accent, after_vowel=True) if e else None
    if not consonant or consonant[0].is_vowel:
        return None
    rest = _rest(after, sounds[1:], accent, after_vowel=False)
    return None if rest is None else consonant + rest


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
