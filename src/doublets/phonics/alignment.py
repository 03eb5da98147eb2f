"""Parting a word into graphemes, by how it sounds."""

from collections.abc import Sequence
from typing import NamedTuple

from doublets.phonics.graphemes import GRAPHEMES, VOWELS, Grapheme


class Part(NamedTuple):
    """A grapheme in a word. `sound` is what it is heard as there."""

    name: str
    spelling: str
    sound: str
    is_vowel: bool


Parts = tuple[Part, ...]

# Longest first, so that fork has or, and not o then r. A split digraph is as long as its three letters.
_BY_FIRST_LETTER: dict[str, list[Grapheme]] = {}
for _grapheme in sorted(GRAPHEMES.values(), key=lambda g: (-len(g.spelling), g.is_split)):
    _BY_FIRST_LETTER.setdefault(_grapheme.spelling[0], []).append(_grapheme)

_ENDINGS = frozenset({"ve", "se", "ze", "ce", "ge", "le", "mb"})


def align(word: str, sounds: Sequence[str]) -> Parts | None:
    """A word's graphemes, or None if it is irregular. What has been taught plays no part.

    >>> [part.name for part in align("shake", ["SH", "EY", "K"])]
    ['sh', 'a_e', 'k']
    >>> align("was", ["W", "AA", "Z"]) is None
    True
    """
    return _rest(word, tuple(sounds), after_vowel=False)


def _rest(letters: str, sounds: tuple[str, ...], after_vowel: bool) -> Parts | None:
    if not letters or not sounds:
        return None if letters or sounds else ()
    for grapheme in _BY_FIRST_LETTER.get(letters[0], ()):
        for sound in grapheme.sounds:
            if sounds[: len(sound)] != sound:
                continue
            left = sounds[len(sound) :]
            rest = None
            if grapheme.is_split:
                rest = _inside_split(letters[1:], left)
            elif _fits(grapheme, letters, left, after_vowel):
                rest = _rest(letters[len(grapheme.spelling) :], left, grapheme.is_vowel)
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


def _inside_split(letters: str, sounds: tuple[str, ...]) -> Parts | None:
    """One consonant, the silent e, and whatever follows it."""
    inside, e, after = letters.partition("e")
    consonant = _rest(inside, sounds[:1], after_vowel=True) if e else None
    if not consonant or consonant[0].is_vowel:
        return None
    rest = _rest(after, sounds[1:], after_vowel=False)
    return None if rest is None else consonant + rest
