"""Lengthen a ladder across a block, with the kernel's worm."""

import math
from array import array
from itertools import count

from doublets.kernel.arrays import ints
from doublets.kernel.structure import depth_first
from doublets.kernel.worm import FULL_PRIZE, UNIT, Worm
from doublets.search.longest.leg import Leg, Worker
from doublets.search.longest.region import Region

_TURN = 4096  # moves: few enough to keep to the time limit on the interpreted kernel too
# Moves per word in each pass; the last goes for all later ones.
_SWEEPS = (16, 32, 64, 128, 256, 512, 1024, 2048)

# The reward for using a word rises through a pass. Starting low lets the ladder fall apart and find a new
# route, and starting higher keeps most of the old one.
_FIRST_REWARDS = (3 * UNIT // 2, 3 * UNIT, 3 * UNIT)
_LAST_REWARD = 9 * UNIT
_FIRST_RUB, _LAST_RUB = UNIT // 4, UNIT // 64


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
        worm.crawl(
            turn, _glide(first_reward, _LAST_REWARD, done, moves), _glide(_FIRST_RUB, _LAST_RUB, done, moves)
        )
        if worm.record > leg.steps:
            leg.offer([block.words[node] for node in (worm.best + path[-1:])[::way]])
        yield turn


def _glide(first: int, last: int, done: int, total: int) -> int:
    """From one value to another, by equal ratios."""
    return round(first * math.pow(last / first, done / total))
