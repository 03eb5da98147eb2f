"""A search as a walk: the words that it takes, one by one. The same walk gives its ladder and its trace."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from doublets.ladder import Solution
from doublets.search.query import Query, lineage

# Each word, the word that led to it (None for the first), and its score if the method keeps one.
Walk = Iterator[tuple[int, int | None, int | None]]


class Visit(NamedTuple):
    """A word that a search took. `parent` and `steps` lead back to the end that `side` names."""

    word: str
    parent: str | None
    steps: int
    score: int | None
    side: Literal["start", "end"]


def follow(query: Query, walk: Walk, *, backwards: bool = False) -> Solution | None:
    """The ladder that a walk from one end finds, if it takes the other."""
    goal = query.start if backwards else query.end
    parents: dict[int, int] = {}
    for expanded, (word, parent, _) in enumerate(walk, 1):
        if parent is not None:
            parents[word] = parent
        if word == goal:
            path = lineage(parents, word)
            return query.solution(path[::-1] if backwards else path, expanded)
    return None


def visits(query: Query, walk: Walk) -> Iterator[Visit]:
    words, seen = query.index.words, dict[int, Visit]()
    for word, parent, score in walk:
        if parent is None:
            seen[word] = Visit(words[word], None, 0, score, "start" if word == query.start else "end")
        else:
            seen[word] = Visit(words[word], words[parent], seen[parent].steps + 1, score, seen[parent].side)
        yield seen[word]
