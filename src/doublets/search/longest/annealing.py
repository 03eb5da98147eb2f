"""Lengthen a ladder across a block, by simulated annealing in the kernel.

Where `add` or `drop` is allowed alone, a ladder passes through each size of word once. Within one size the
moves go both ways, so `reroute` chooses where to cross between sizes, which leaves ordinary blocks.
"""

import math
from array import array
from collections import Counter
from collections.abc import Iterator
from itertools import count

from doublets.chance import Chance
from doublets.kernel.arrays import Ints, ints
from doublets.kernel.links import group
from doublets.kernel.structure import depth_first, label_components
from doublets.kernel.worm import FULL_PRIZE, UNIT, Worm
from doublets.search.longest.region import Leg, Region, Worker, joined

_TURN = 4096  # moves: few enough to keep to the time limit on the interpreted kernel too
# Moves per word in each pass; the last goes for all later ones.
_SWEEPS = (16, 32, 64, 128, 256, 512, 1024, 2048)

# The reward for using a word rises through a pass. Starting low lets the ladder fall apart and find a new
# route, and starting higher keeps most of the old one.
_FIRST_REWARDS = (3 * UNIT // 2, 3 * UNIT, 3 * UNIT)
_LAST_REWARD = 9 * UNIT
_FIRST_WEAR, _LAST_WEAR = UNIT // 4, UNIT // 64


def anneal(block: Region, leg: Leg) -> Worker:
    leg.offer(dive(block))
    for number in count():
        yield from cool(block, leg, number)


def dive(block: Region) -> list[int]:
    """A first ladder, from a depth-first search that does not go on from the end."""
    block.deadline.check()
    first, targets = block.arcs
    parent, order, _ = depth_first(first[:-1] + first[-2:-1], targets, [0])
    path = [block.end, max(block.arcs.of(block.end), key=order.__getitem__)]
    while path[-1]:
        path.append(parent[path[-1]])
    return [block.words[node] for node in reversed(path)]


def cool(block: Region, leg: Leg, number: int) -> Worker:
    """One pass from hot to cold, starting from the best ladder."""
    block.deadline.check()
    way = -1 if number % 2 else 1  # one end may be much harder to come back to than the other
    nodes = dict(zip(block.words, range(block.size), strict=True))
    path = array("i", map(nodes.__getitem__, leg.ladder[::way]))
    # A word that the linear program leaves out is worth half.
    prizes = array("i", [round(FULL_PRIZE * (1 + hint) / 2) for hint in leg.hints])
    worm = Worm(*block.arcs, path, prizes or ints(block.size, FULL_PRIZE), number)
    moves = _SWEEPS[min(number, len(_SWEEPS) - 1)] * block.size
    first_reward = _FIRST_REWARDS[number % len(_FIRST_REWARDS)]
    for done in range(0, moves, _TURN):
        turn = min(_TURN, moves - done)
        reward = _between(first_reward, _LAST_REWARD, done, moves)
        worm.crawl(turn, reward, _between(_FIRST_WEAR, _LAST_WEAR, done, moves))
        if worm.record > leg.steps:
            leg.offer([block.words[node] for node in (worm.best + path[-1:])[::way]])
        yield turn


def _between(first: int, last: int, done: int, total: int) -> int:
    """The value after `done` of `total` moves, going from `first` to `last` by equal ratios."""
    return round(first * math.pow(last / first, done / total))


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
        self.group: Ints = label_components(*group(block.size, [(tails, heads)]))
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
