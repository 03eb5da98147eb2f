"""What every reader takes and gives, and what people put round a word in a list."""

from __future__ import annotations

import re
from array import array
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from math import nan
from typing import NamedTuple

from doublets.files.document import Document
from doublets.files.text import bare, first_lines
from doublets.letters import is_word, normalized

_BATCH = 50_000
# Small enough that a chunk's words stay in the processor's cache through several passes.
_CHUNK = 2**16
_LONGEST_LINE = 2**20
_OPENING, _CLOSING = "\"'“‘„«`*_[(", "\"'”’“»`*_])"
_SIGNS = "*#+=$%^&<~!?@†‡°"  # word-game and school lists flag a word with these

# A word as the file spells it, its score (higher is better known) and its definition.
Entry = tuple[str, float | None, str]


class Batch(NamedTuple):
    """Many entries, joined so that millions take little memory. They are not yet checked or folded."""

    words: str  # one a line
    scores: Sequence[float] | None = None  # NaN where there is none
    definitions: Sequence[str] | None = None


@dataclass
class Job:
    """A file to read, and the user's say in how."""

    document: Document
    column: str | int | None = None
    layout: str | None = None
    report: Callable[[float], None] = lambda share: None

    @property
    def name(self) -> str:
        return self.document.name

    @property
    def text(self) -> str:
        return self.document.text

    @cached_property
    def head(self) -> list[str]:
        return first_lines(self.text)

    def chunks(self, start: int = 0) -> Iterator[str]:
        """The text in big pieces that end with a line."""
        text = self.text
        while start < len(text):
            end = text.find("\n", start + _CHUNK, start + _LONGEST_LINE) + 1
            if not end:  # the last piece, or a list that is all on one line
                gap = re.compile(r"[\s,;|]").search(text, start + _LONGEST_LINE)
                end = gap.end() if gap else len(text)
            yield text[start:end]
            self.report(end / len(text))
            start = end

    def part(self, text: str, layout: str | None = None) -> Job:
        """A job for some text out of this file."""
        return Job(Document(self.name, text=text, notes=self.document.notes), layout=layout)

    def note(self, note: str) -> None:
        self.document.note(note)


def words_in(entry: str) -> list[str]:
    """The word in an entry, or its spellings, or else the entry as it is.

    >>> words_in('3. "cat",'), words_in("ZA#"), words_in("color/colour"), words_in("'tis")
    (['cat'], ['ZA'], ['color', 'colour'], ["'tis"])
    """
    if entry.isalpha():
        return [entry]
    word = bare(entry).rstrip(",;")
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


def in_batches(entries: Iterable[Entry]) -> Iterator[Batch]:
    tidied = ((word, score, about) for entry, score, about in entries for word in words_in(entry) if word)
    while some := list(islice(tidied, _BATCH)):
        words, scores, definitions = zip(*some, strict=True)
        scored = scores.count(None) < len(scores)
        yield Batch(
            normalized("\n".join(words)),
            array("d", [nan if score is None else score for score in scores]) if scored else None,
            definitions if any(definitions) else None,
        )
