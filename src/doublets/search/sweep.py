"""The chain-reporting sweep: a breadth-first search that reports a chain each time it meets the end."""

from collections import deque
from dataclasses import dataclass

from doublets.ladder import Ladder
from doublets.search.query import Query, lineage


@dataclass(frozen=True)
class Sweep:
    """The chains in the order reported. Parents are overwritten, so they are not all the ladders."""

    chains: tuple[Ladder, ...]

    @property
    def shortest(self) -> Ladder | None:
        """The first reported chain with the fewest words. It may be over par."""
        return min(self.chains, key=lambda chain: chain.steps, default=None)

    @property
    def longest(self) -> Ladder | None:
        return max(self.chains, key=lambda chain: chain.steps, default=None)


def sweep(query: Query) -> Sweep:
    chains = [[query.start]] if query.start == query.end else []
    queue, done = deque([query.start]), set(query.blocked)
    parents: dict[int, int] = {}
    while queue and queue[0] != query.end:  # once the end is done, nothing more is reported
        word = queue.popleft()
        for neighbour in query.index.neighbours(word):
            if neighbour in done:
                continue
            if neighbour not in parents:  # a second copy in the queue would only be skipped
                queue.append(neighbour)
            parents[neighbour] = word
            if neighbour == query.end:
                chains.append(lineage(parents, neighbour))
        done.add(word)
    return Sweep(tuple(Ladder(query.spell(chain)) for chain in chains))
