"""A search as a walk: the words that it takes, one by one. The same walk gives its ladder and its trace."""

from collections.abc import Callable, Iterator
from typing import Literal, NamedTuple

from doublets.ladder import Solution
from doublets.search.query import Query, lineage

# Reads a search's queue as it stands: how many words wait, and lazily each with its score, the next first.
Frontier = Callable[[], tuple[int, Iterator[tuple[int, int | None]]]]
# Each word, the word that led to it (None for the first), its score if the method keeps one, and the
# frontier. Until the walk goes on, that holds the words which were passed over for this one.
Walk = Iterator[tuple[int, int | None, int | None, Frontier]]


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
    for expanded, (word, parent, _, _) in enumerate(walk, 1):
        if parent is not None:
            parents[word] = parent
        if word == goal:
            path = lineage(parents, word)
            return query.solution(path[::-1] if backwards else path, expanded)
    return None


def visits(query: Query, walk: Walk) -> Iterator[Visit]:
    return (visit for visit, _ in visits_with_frontier(query, walk))


def visits_with_frontier(query: Query, walk: Walk) -> Iterator[tuple[Visit, Frontier]]:
    words, seen = query.index.words, dict[int, Visit]()
    for word, parent, score, frontier in walk:
        if parent is None:
            seen[word] = Visit(words[word], None, 0, score, "start" if word == query.start else "end")
        else:
            seen[word] = Visit(words[word], words[parent], seen[parent].steps + 1, score, seen[parent].side)
        yield seen[word], frontier
