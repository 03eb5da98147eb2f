"""What a search is asked."""

from collections.abc import Iterable, Mapping, Sequence
from time import monotonic

from doublets.errors import TimeLimitError
from doublets.index import Index
from doublets.ladder import Solution


class Query:
    """The given words and the avoided ones, as numbers of an index. The clock starts when it is made."""

    __slots__ = ("blocked", "end", "index", "start", "started", "stops", "time_limit")

    def __init__(
        self, index: Index, stops: Sequence[int], blocked: frozenset[int], time_limit: float | None = None
    ) -> None:
        self.index = index
        self.stops = stops  # the start, any Set Links, the end
        self.start, self.end = stops[0], stops[-1]
        self.blocked = blocked
        self.time_limit = time_limit
        self.started = monotonic()

    def without(self, words: Iterable[int]) -> "Query":
        """The same query, on the same clock, with more words blocked."""
        query = Query(self.index, self.stops, self.blocked.union(words), self.time_limit)
        query.started = self.started
        return query

    def deadline(self, default: float) -> float:
        """When time is up, on the `time.monotonic` clock."""
        return self.started + (self.time_limit or default)

    def check_time(self) -> None:
        if self.time_limit and monotonic() > self.started + self.time_limit:
            raise self.timed_out()

    def timed_out(self) -> TimeLimitError:
        return TimeLimitError("time ran out before a ladder was found or ruled out: raise the time limit")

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
