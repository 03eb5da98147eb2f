"""Where `add` or `drop` is allowed alone, a ladder passes through each size of word once.

Within one size the moves go both ways, so choosing where to cross between sizes leaves ordinary blocks.
"""

from collections import Counter
from collections.abc import Iterator
from itertools import count

from doublets.chance import Chance
from doublets.kernel.arrays import Ints, ints
from doublets.kernel.links import group
from doublets.kernel.structure import label_components
from doublets.search.longest.annealing import cool, dive
from doublets.search.longest.leg import Leg, Worker, joined
from doublets.search.longest.region import Region


def reroute(block: Region, leg: Leg) -> Worker:
    """Try route after route, annealing each more slowly than the last."""
    routes, chance = _Routes(block), Chance(0)
    for cycle in count():
        bound, stages = routes.draw(chance)
        leg.limit(bound)
        parts = [stage.part(nodes) for stage in stages for nodes in stage.blocks()]
        legs = [Leg(dive(part), part.end) for part in parts]
        leg.offer(joined(legs))
        yield 2 * len(block.arcs.targets) + 500 * len(parts)
        for part, own in zip(parts, legs, strict=True):
            for cost in cool(part, own, cycle):
                if sum(each.steps for each in legs) > leg.steps:
                    leg.offer(joined(legs))
                yield cost
                if own.proven:
                    break


class _Routes:
    """A block's groups, which are joined within one size, and the one-way arcs between them."""

    def __init__(self, block: Region) -> None:
        self.block = block
        self.crossings: list[tuple[int, int]] = []  # the lowest levels first
        tails, heads = ints(0), ints(0)
        for node in sorted(range(block.size), key=block.levels.__getitem__):
            block.deadline.check()
            for other in block.onward(node):
                if block.levels[other] > block.levels[node]:
                    self.crossings.append((node, other))
                else:
                    tails.append(node)
                    heads.append(other)
        self.group: Ints = label_components(*group(block.size, tails, heads))
        self.sizes, self.degrees = Counter(self.group), Counter(tails)

    def draw(self, chance: Chance) -> tuple[int, list[Region]]:
        """A bound, from the most words that a chain of groups holds, and the stages of such a chain."""
        most = {self.group[0]: self.sizes[self.group[0]]}
        ways_in: dict[int, tuple[int, int, int, int]] = {}
        for tail, head in self.crossings:
            # Words with more neighbours more often lie in the heart of their group.
            appeal = chance.below(1000 * (1 + min(self.degrees[tail], self.degrees[head], 4)))
            way, into = (most[self.group[tail]], appeal, tail, head), self.group[head]
            ways_in[into] = max(way, ways_in.get(into, way))
            most[into] = ways_in[into][0] + self.sizes[into]
        return most[self.group[-1]] - 1, list(self._stages(ways_in))[::-1]

    def _stages(self, ways_in: dict[int, tuple[int, int, int, int]]) -> Iterator[Region]:
        """From the end back: across a group, then the one step that led into it."""
        way_out = self.block.end
        while True:
            label = self.group[way_out]
            _, _, tail, way_in = ways_in.get(label, (0, 0, -1, 0))
            if way_in != way_out:
                inside = (
                    v for v, own in enumerate(self.group) if own == label and v not in (way_in, way_out)
                )
                yield self.block.part([way_in, *inside, way_out])
            if tail < 0:
                return
            yield self.block.part([tail, way_in])
            way_out = tail
