"""Which words a class may be given."""

from collections.abc import Iterable
from functools import cache

from doublets.lexicon import Lexicon
from doublets.lexicon.english import unfit
from doublets.phonics.aligning import Parts, align
from doublets.phonics.word_data import not_for_children, pronunciations


@cache
def _parts(word: str) -> Parts | None:
    return align(word, pronunciations()[word].split())


def why_left_out(word: str, taught: frozenset[str]) -> str | None:
    """Why a word may not be in a chain, as words to follow it; None if it may."""
    if word in unfit() or word in not_for_children():
        return "is never set for young children"
    if word not in pronunciations():
        return "has no known pronunciation"
    parts = _parts(word)
    if parts is None:
        return "does not sound as it is spelled"
    untaught = dict.fromkeys(part.name for part in parts if part.name not in taught)
    return f"needs {', '.join(untaught)}" if untaught else None


def readable(words: Iterable[str], lexicon: Lexicon, taught: frozenset[str]) -> dict[str, Parts]:
    """Those of some words that are in the lexicon and may be in a chain, in alphabetical order."""
    letters = frozenset("".join(name.partition(":")[0] for name in taught))  # spares most the aligning
    listed = (word for word in sorted(words) if letters.issuperset(word) and word in lexicon.shelf(len(word)))
    return {word: parts for word in listed if not why_left_out(word, taught) and (parts := _parts(word))}
