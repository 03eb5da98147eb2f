"""Solve a small block exactly: try each first step, and split what is left into blocks again."""

from collections.abc import Generator
from typing import TypeAlias

from doublets.search.longest.region import Leg, Region, Worker, degree_bound

# Far past what usually finishes, and well within Python's limit on recursion.
_MOST_WORDS = 200
_MOST_REMEMBERED = 100_000

# For each block met: a bound on its steps, and a ladder that meets the bound if one was found.
_Memory: TypeAlias = dict[bytes, tuple[int, list[int] | None]]
_Search: TypeAlias = Generator[int, None, list[int] | None]


def exhaust(block: Region, leg: Leg) -> Worker:
    if block.size <= _MOST_WORDS:
        leg.offer((yield from _across_block(block, leg.steps, {})) or ())
        leg.limit(leg.steps)


def _across_block(block: Region, to_beat: int, memory: _Memory) -> _Search:
    """The longest ladder across a block, if it has more steps than `to_beat`."""
    key = block.words.tobytes()
    bound, best = memory.get(key) or (degree_bound(block), None)
    if bound <= to_beat:
        return None
    if best:
        return best
    ahead = [node for node in range(1, block.end) if block.levels[node] >= block.levels[0]]
    for node in block.onward(0):
        yield 200 + 10 * block.size
        rest: list[int] | None = [block.words[node]]
        if node != block.end:
            others = (other for other in ahead if other != node)
            rest = yield from _across_blocks(block.part([node, *others, block.end]), to_beat - 1, memory)
        if rest and len(rest) > to_beat:
            best, to_beat = [block.words[0], *rest], len(rest)
        if to_beat == bound:
            break
    if len(memory) == _MOST_REMEMBERED:
        memory.clear()
    memory[key] = to_beat, best
    return best


def _across_blocks(region: Region, to_beat: int, memory: _Memory) -> _Search:
    blocks = region.blocks()
    # How many steps better than `to_beat` a ladder through every word would be.
    lead = sum(len(block) - 1 for block in blocks) - to_beat
    if lead <= 0 or not blocks:
        return None
    ladders = {}
    for block in sorted(blocks, key=len):  # what the small ones lose helps to rule out the big one
        ladder = yield from _across_block(region.part(block), len(block) - 1 - lead, memory)
        if ladder is None:
            return None
        lead -= len(block) - len(ladder)
        ladders[block[0]] = ladder
    return [region.words[0], *(word for block in blocks for word in ladders[block[0]][1:])]
