"""The two grades of offensive word."""

from functools import cache

from doublets.lexicon.word_data import word_set

# The languages whose offensive words we have a list of.
SCREENED = frozenset(["en"])


def held_out() -> frozenset[str]:
    """Slurs and obscenities, which the built-in lists leave out."""
    return word_set("held-out.txt")


@cache
def never_set(*languages: str) -> frozenset[str]:
    """Words that a player may use, but that are never shown unasked, whatever the list."""
    return held_out() | word_set("never-set.txt")
