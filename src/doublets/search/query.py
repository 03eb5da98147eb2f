"""What a search is asked, and why it has no answer when it has none."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise

from doublets.errors import NoLadderError
from doublets.ladder import Solution
from doublets.limits import Deadline, TimeLimit
from doublets.search.index import Index


class Query:
    """The given words and the avoided ones, as numbers of an index. The clock starts when it is made."""

    __slots__ = ("blocked", "deadline", "end", "index", "start", "stops")

    def __init__(
        self, index: Index, stops: Sequence[int], blocked: frozenset[int], time_limit: TimeLimit = None
    ) -> None:
        self.index = index
        self.stops = stops  # the start, any Set Links, the end
        self.start, self.end = stops[0], stops[-1]
        self.blocked = blocked
        self.deadline = None if time_limit is None else Deadline.of(time_limit)

    def without(self, words: frozenset[int]) -> "Query":
        """The same query and deadline, with these `words` blocked too, but for any that is a stop."""
        blocked = words | self.blocked if self.blocked else words
        if not blocked.isdisjoint(self.stops):
            blocked = blocked.difference(self.stops)
        return Query(self.index, self.stops, blocked, self.deadline)

    def check_time(self) -> None:
        if self.deadline:
            self.deadline.check()

    def par(self) -> int:
        """The fewest steps from start to end, or -1."""
        return self.index.finder.steps(self.start, self.end, self.blocked)

    def spell(self, path: Iterable[int]) -> list[str]:
        return [self.index.words[word] for word in path]

    def solution(self, path: Sequence[int], expanded: int) -> Solution:
        """The `Solution` for a `path` from a method that proves nothing. It is `optimal` if it meets par."""
        return Solution(self.spell(path), len(path) - 1 == self.par(), expanded)


def lineage(parents: Mapping[int, int], word: int) -> list[int]:
    """The chain of parents that ends at a word, the root first."""
    chain = [word]
    while chain[-1] in parents:
        chain.append(parents[chain[-1]])
    return chain[::-1]


def why_not(query: Query) -> NoLadderError:
    """The reason, for a query that a search has shown to have no ladder."""
    index, stops = query.index, query.stops
    if len(stops) == 2 and not query.blocked:
        return why_apart(index, query.start, query.end)
    opening = f"no ladder from {index.words[query.start]} to {index.words[query.end]}"
    for first, last in pairwise(stops):
        if index.finder.steps(first, last, ()) < 0:
            reason, cause = _cause(index, first, last)
            return NoLadderError(f"{opening}: {cause}", reason)
    needs = ["an avoided word"] if query.blocked else []
    if links := query.spell(query.stops[1:-1]):
        opening += f" through {', '.join(links)}"
        needs.append("a word twice")
    return NoLadderError(f"{opening}: every way uses {' or '.join(needs)}", "blocked")


def why_apart(index: Index, start: int, end: int) -> NoLadderError:
    """The reason, for two words that no ladder joins although nothing is blocked."""
    reason, cause = _cause(index, start, end)
    return NoLadderError(f"no ladder from {index.words[start]} to {index.words[end]}: {cause}", reason)


def _cause(index: Index, first: int, last: int) -> tuple[str, str]:
    a, b = index.words[first], index.words[last]
    stranded, unreachable = not index.arcs(first), not index.arcs(last, backwards=True)
    if not index.moves.reversible:
        if stranded or unreachable:
            return "no-neighbours", f"no move leads {f'from {a}' if stranded else f'to {b}'}"
        return "disconnected", f"the moves {','.join(index.moves.names)} go one way, and never get there"
    if stranded and unreachable:
        return "no-neighbours", f"no word in the list is one step from {a}, or from {b}"
    if stranded or unreachable:
        return "no-neighbours", f"no word in the list is one step from {a if stranded else b}"
    (reached, near), (_, far) = sorted(
        [(index.component_size(first) - 1, a), (index.component_size(last) - 1, b)]
    )
    if reached == 1:
        return "disconnected", f"only 1 other word can be reached from {near}, and it is not {far}"
    return (
        "disconnected",
        f"only {reached:,} other words can be reached from {near}, and {far} is not one of them",
    )
