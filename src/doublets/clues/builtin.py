"""The library's own clues, written for children."""

from functools import cache

from doublets.letters import fold
from doublets.lexicon.word_data import read_data


def builtin_clue(word: str) -> str | None:
    """The clue for an English word in lower case, if we have one.

    >>> builtin_clue("cat"), builtin_clue("zzz")
    ('a pet that purrs', None)
    """
    return builtin_clues().get(word)


def written_word(word: str) -> str | None:
    """A word in lower case as it is written, such as `February`, if we have a clue for it."""
    return _written_words().get(word)


@cache
def _written_words() -> dict[str, str]:
    return dict(zip(builtin_clues(), written_clues(), strict=True))


@cache
def builtin_clues() -> dict[str, str]:
    """Every clue, by its word in lower case."""
    return {fold(word): clue for word, clue in written_clues().items()}


@cache
def written_clues() -> dict[str, str]:
    """Every clue, by its word as it is written: `February` has its capital."""
    lines = read_data("clues", "en.txt").splitlines()
    return dict(line.split(": ", 1) for line in lines if line and not line.startswith("#"))
