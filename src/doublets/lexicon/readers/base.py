"""What every reader takes and gives."""

from __future__ import annotations

from array import array
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice
from math import nan
from typing import NamedTuple

from doublets.files.tables import Document
from doublets.files.text import chunks, first_few, is_blank, is_comment

_BATCH = 50_000
_HEAD_CHARACTERS = 2**16

# A word as the file spells it, its score (higher is better known) and its definition.
Entry = tuple[str, float | None, str]


class Batch(NamedTuple):
    """Many entries, joined so that millions take little memory. They are not yet checked or folded."""

    words: str  # one a line
    scores: Sequence[float] | None = None  # NaN where there is none
    definitions: Sequence[str] | None = None


@dataclass
class Job:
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
        """The first lines that hold anything."""
        lines = self.text[:_HEAD_CHARACTERS].split("\n")
        if len(lines) > 1 and len(self.text) > _HEAD_CHARACTERS:
            lines.pop()
        held = (line.strip() for line in lines if not is_blank(line) and not is_comment(line))
        return list(islice(held, 300))

    def chunks(self, start: int = 0) -> Iterator[str]:
        for chunk, end in chunks(self.text, start):
            yield chunk
            self.report(end / len(self.text))

    def part(self, text: str = "") -> Job:
        """A job for a piece of this file, with notes of its own."""
        return replace(self, document=Document(self.name, text=text), layout=None, report=lambda share: None)

    def note(self, note: str) -> None:
        if note not in self.document.notes:
            self.document.notes.append(note)

    def note_titles(self, titles: Sequence[str]) -> None:
        if titles:
            kind = "a title" if len(titles) == 1 else "titles"
            self.note(f"took {first_few(titles)} in {self.name} for {kind}, not for words")


def in_batches(entries: Iterable[Entry]) -> Iterator[Batch]:
    entries = iter(entries)
    while some := list(islice(entries, _BATCH)):
        words, scores, definitions = zip(*some, strict=True)
        joined = "\n".join(words)
        if joined.count("\n") >= len(words):
            joined = "\n".join(word.replace("\n", " ") for word in words)
        scored = scores.count(None) < len(scores)
        yield Batch(
            joined,
            array("d", [nan if score is None else score for score in scores]) if scored else None,
            definitions if any(definitions) else None,
        )
