"""What every reader of word lists gives, and what people put round a word in a list."""

import re
from array import array
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from math import nan
from typing import NamedTuple

from doublets.files.text import unnumbered, without_emphasis, without_tags
from doublets.letters import is_word, normalized

_BLOCK = 50_000
_OPENING, _CLOSING = "\"'“‘„«`*_[(", "\"'”’“»`*_])"
_SIGNS = "*#+=$%^&<~!?@†‡°:"  # word-game and school lists flag a word with these
_BETWEEN = re.compile(r"[,;|\t，、]|(?<!\S)(?:-+>?|[/•·→–]|\d+[.)])(?!\S)")

# A word as the file spells it, its score (higher is better known) and its definition.
Entry = tuple[str, float | None, str]


class Entries(NamedTuple):
    """Many entries, joined so that millions take little memory. They are not yet checked or folded."""

    words: str  # one a line
    scores: Sequence[float] | None = None  # NaN where there is none
    definitions: Sequence[str] | None = None


def words_in(entry: str) -> list[str]:
    """The word in `entry`, or its spellings, or else the entry as it is.

    >>> words_in('3. "cat",'), words_in("ZA#"), words_in("color/colour"), words_in("'tis")
    (['cat'], ['ZA'], ['color', 'colour'], ["'tis"])
    """
    if entry.isalpha():
        return [entry]
    word = unnumbered(without_emphasis(without_tags(entry) if re.search(r"[<&\[]", entry) else entry))
    word = re.sub(r"(?<=\w) ?\([^()]*\)$", "", word.rstrip(",;"))
    if word[:1] in _OPENING and word[-1:] in _CLOSING:
        word = word.lstrip(_OPENING).rstrip(_CLOSING)
    elif len(word) > 2:  # `C#` and `A+` are not words with a sign
        word = word[:2] + word[2:].rstrip(_SIGNS)
    spellings = list(map(str.strip, word.split("/")))
    if all(spellings) and any(map(is_word, spellings)):
        return spellings
    return [" ".join(entry.split())]


def holds_word(entry: str) -> bool:
    return any(map(is_word, words_in(entry)))


def pieces(line: str) -> list[str]:
    """The entries between the commas and like marks of `line`.

    >>> pieces("cat, ice cream, dog and dot.")
    ['cat', 'ice cream', 'dog', 'dot']
    """
    inner = line[1:-1] if line[:1] + line[-1:] in ("[]", "()", "{}") else line
    *found, last = [piece for piece in map(str.strip, _BETWEEN.split(inner)) if piece] or [line]
    return [*found, *filter(None, re.split("(?:^| )(?:and|&) ", last.removesuffix(".")))] if found else [last]


def in_blocks(entries: Iterable[Entry]) -> Iterator[Entries]:
    tidied = ((word, score, about) for entry, score, about in entries for word in words_in(entry) if word)
    while some := list(islice(tidied, _BLOCK)):
        words, scores, definitions = zip(*some, strict=True)
        scored = scores.count(None) < len(scores)
        yield Entries(
            normalized("\n".join(words)),
            array("d", [nan if score is None else score for score in scores]) if scored else None,
            definitions if any(definitions) else None,
        )


def words_alone(words: Iterable[str]) -> Iterator[Entries]:
    return in_blocks((word, None, "") for word in words)
