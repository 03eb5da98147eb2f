"""What a search is asked."""

from collections.abc import Iterable, Mapping, Sequence

from doublets.deadline import Deadline, TimeLimit
from doublets.ladder import Solution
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
        """The same query, on the same clock, with more words blocked. A given word never is."""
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
        """A path that is optimal only if it happens to meet par."""
        return Solution(self.spell(path), len(path) - 1 == self.par(), expanded)


def lineage(parents: Mapping[int, int], word: int) -> list[int]:
    """The chain of parents that ends at a word, the root first."""
    chain = [word]
    while chain[-1] in parents:
        chain.append(parents[chain[-1]])
    return chain[::-1]
