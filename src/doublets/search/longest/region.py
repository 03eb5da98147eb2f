"""Split the search into blocks, at the words that every ladder must pass, and keep each block's best."""

from array import array
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from doublets.kernel.arrays import Ints, ints
from doublets.kernel.network import Arcs
from doublets.kernel.structure import depth_first
from doublets.kernel.subgraph import Copier
from doublets.limits import Deadline
from doublets.search.query import Query


class Region:
    """Some words as a graph of their own: node `i` is `words[i]`, and ladders run from the first to the last.

    One-way moves are stored as arcs both ways. To keep their direction, each word has a level (see
    `Moves.level`), and a ladder never goes down a level.
    """

    def __init__(self, copier: Copier, levels: Ints, deadline: Deadline, words: Iterable[int]) -> None:
        self._copier, self._levels, self.deadline = copier, levels, deadline
        self.words = array("i", words)
        self.size, self.end = len(self.words), len(self.words) - 1
        self.levels = array("i", map(levels.__getitem__, self.words))
        self.one_way = self.levels[0] != self.levels[-1]
        deadline.check()
        first, targets, self.whole = copier.copy(self.words)  # not whole where big buckets were thinned
        self.arcs = Arcs(first, targets)

    @classmethod
    def between(cls, query: Query, deadline: Deadline) -> "Region":
        """The words that the start leads to and that lead to the end."""
        index, start, end, blocked = query.index, query.start, query.end, query.blocked
        deadline.check()
        reached = index.steps_from(start, blocked)
        words = [word for word, steps in enumerate(reached) if steps > 0 and word != end]
        levels = ints(len(index.words))
        if not index.moves.reversible:
            steps_left = index.steps_to(end, blocked)
            words = [word for word in words if steps_left[word] > 0]
            for word in (start, *words, end):
                deadline.check()
                levels[word] = index.moves.level(index.words[word])
        return cls(Copier(index.network, levels), levels, deadline, (start, *words, end))

    def part(self, nodes: Iterable[int]) -> "Region":
        return Region(self._copier, self._levels, self.deadline, map(self.words.__getitem__, nodes))

    def onward(self, node: int) -> list[int]:
        return [other for other in self.arcs.of(node) if self.levels[other] >= self.levels[node]]

    def blocks(self) -> list[list[int]]:
        """The blocks that a ladder crosses, in order, each from its way in to its way out.

        A block is a biconnected component. A ladder that entered any other block could not come back.
        """
        self.deadline.check()
        parent, order, low = depth_first(*self.arcs, [0])
        self.deadline.check()
        if not order[self.end]:
            return []
        label = ints(self.size)
        members: dict[int, list[int]] = {}
        for node in sorted(filter(order.__getitem__, range(1, self.size)), key=order.__getitem__):
            label[node] = node if low[node] >= order[parent[node]] else label[parent[node]]
            members.setdefault(label[node], []).append(node)
        blocks, way_out = [], self.end
        while way_out:
            top = label[way_out]
            members[top].remove(way_out)
            blocks.append([parent[top], *sorted(members[top]), way_out])
            way_out = parent[top]
        return blocks[::-1]


def degree_bound(block: Region) -> int:
    """A limit on the steps across a `block`: one to each of its words, less those that must be left out.

    A rung with just two neighbours needs both, and a word can serve only two such rungs (an end, one).
    """
    first = block.arcs.first
    needy = {node for node in range(1, block.end) if first[node + 1] - first[node] == 2}
    left_out = 0
    for node in sorted({other for rung in needy for other in block.arcs.of(rung)}):
        rivals = needy.intersection(block.arcs.of(node))
        excess = len(rivals) - (1 if node in (0, block.end) else 2)
        if excess > 0:
            left_out += excess
            needy -= rivals  # so that no word is counted twice
    return block.end - left_out


# A worker improves a leg in short turns. It yields the cost of each, counted in moves of the annealing.
Worker: TypeAlias = Iterator[int]


@dataclass
class Leg:
    """The best ladder so far across one block, and a proven limit on the steps of any other."""

    ladder: Sequence[int]
    bound: int
    hints: Sequence[float] = ()  # for each node of the block, how much of it the relaxation uses

    @property
    def steps(self) -> int:
        return len(self.ladder) - 1

    @property
    def proven(self) -> bool:
        return self.steps == self.bound

    def offer(self, ladder: Sequence[int]) -> None:
        if len(ladder) > len(self.ladder):
            self.ladder = ladder

    def limit(self, bound: int) -> None:
        self.bound = min(self.bound, bound)


def joined(legs: Sequence[Leg]) -> list[int]:
    """One ladder, from legs that each start where the last one ends."""
    return [legs[0].ladder[0], *(word for leg in legs for word in leg.ladder[1:])]
