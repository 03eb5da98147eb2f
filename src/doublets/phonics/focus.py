"""What a chain is to practise: a grapheme, or a run of them such as st or ing."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from doublets.errors import InputError
from doublets.phonics.graphemes import as_typed, named
from doublets.phonics.pronunciation import Parts, easy_words, parts_of, pronunciations, spelled


class Focus(NamedTuple):
    name: str
    graphemes: tuple[str, ...]
    at_end: bool = False

    def is_in(self, parts: Parts) -> bool:
        names, size = tuple(part.name for part in parts), len(self.graphemes)
        places = [len(names) - size] if self.at_end else range(len(names))
        return any(names[place : place + size] == self.graphemes for place in places)


@lru_cache(256)
def read_focus(given: str, accent: str) -> Focus:
    """A run sounds as it does in most easy words, or in the word after a colon. A hyphen ties it to the end.

    >>> [read_focus(run, "us").graphemes for run in ("sh", "ing", "-ake", "ost", "ost:most")]
    [('sh',), ('i', 'ng'), ('a_e', 'k'), ('o', 's', 't'), ('o:cold', 's', 't')]
    """
    at_end = given.strip().startswith("-")
    hyphen, text = "-" * at_end, as_typed(given).strip("_")
    try:
        name = named(text or given)
    except InputError:
        letters, _, example = text.partition(":")
        for words in [[example]] if example else [easy_words(accent), pronunciations(accent)]:
            if runs := Counter(_runs(letters, sorted(words), accent)):
                return Focus(hyphen + text, runs.most_common(1)[0][0], at_end)
        if example or not text:
            raise
        raise InputError(
            f"{given!r:.40} is not a grapheme, nor a run of them in any word: part several with commas",
            "bad-graphemes",
        ) from None
    return Focus(hyphen + name, (name,), at_end)


def _runs(letters: str, words: Iterable[str], accent: str) -> Iterator[tuple[str, ...]]:
    """The graphemes that spell some letters, in each word that has them."""
    for word in words:
        parts = (letters in word and parts_of(word, accent)) or ()
        for last in range(len(parts)):
            for run in (parts[first : last + 1] for first in range(last + 1)):
                if spelled(run) == letters:
                    yield tuple(part.name for part in run)
