"""The graphemes of a phonics chain, checked against its words."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from doublets.errors import InputError
from doublets.moves import first_difference
from doublets.phonics.chain import prompt
from doublets.worksheet.boxes import boxes


@dataclass(frozen=True)
class Sounds:
    graphemes: tuple[tuple[str, ...], ...]  # for each word
    prompts: tuple[str, ...]  # for each step


def read_sounds(words: Sequence[str], saved: object) -> Sounds:
    """The prompts are made afresh, since those in an edited file may be stale."""
    if not (isinstance(saved, list | tuple) and len(saved) == len(words) and all(map(_is_spelling, saved))):
        raise InputError("graphemes must hold a list for each word, as `phonics --json` writes them")
    graphemes = tuple(map(tuple, saved))
    for word, parts in zip(words, graphemes, strict=True):
        if "".join(box.text for box in boxes(parts)) != word or "_" in parts[-1]:
            raise InputError(f"the graphemes {' '.join(parts)!r:.80} do not spell {word}")
    for (before, word), (first, second) in zip(pairwise(words), pairwise(graphemes), strict=True):
        if not _one_apart(first, second):
            raise InputError(f"{before} to {word} changes more than one grapheme")
    return Sounds(graphemes, tuple(prompt(*step) for step in pairwise(graphemes)))


def _is_spelling(parts: object) -> bool:
    return isinstance(parts, list | tuple) and all(isinstance(p, str) and p[:1].isalpha() for p in parts)


def _one_apart(a: Sequence[str], b: Sequence[str]) -> bool:
    place = first_difference(a, b)
    return a[place + (len(a) >= len(b)) :] == b[place + (len(b) >= len(a)) :]
