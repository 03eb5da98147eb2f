"""The longest ladder that can be found in the time, and a proven limit on any longer one.

Start with `region.py`. It splits the graph into blocks, at the words that every ladder must pass, and the
best ladder across a block is a *leg*. Three workers improve each leg: `annealing.py` finds longer ladders,
`exhaustive.py` solves a small block exactly, and `relaxation.py` lowers the limit with a linear `program.py`,
whose rows are in `constraints.py`.

The workers take turns. Turns are dealt by what they cost in work, never in seconds, so a search that ends
before its time limit always ends alike.
"""

from collections.abc import Iterator
from contextlib import suppress
from heapq import heappop, heapreplace
from math import isqrt

from doublets.errors import TimeLimitError
from doublets.ladder import Solution
from doublets.limits import SEARCH_SECONDS, Deadline
from doublets.search.longest.annealing import anneal, reroute
from doublets.search.longest.exhaustive import exhaust
from doublets.search.longest.region import Leg, Region, Worker, degree_bound, joined
from doublets.search.longest.relaxation import relax
from doublets.search.query import Query


def longest(query: Query) -> Solution | None:
    index, deadline = query.index, Deadline.of(query.deadline, SEARCH_SECONDS)
    found = index.finder.best_path(query.start, query.end, query.blocked)
    if found is None or query.start == query.end:
        return found and Solution(found[0], True, found[1], 0)
    shortest, expanded = [index.ids[word] for word in found[0]], found[1]
    legs = [Leg(shortest, index.component_size(query.start) - 1)]  # in case time runs out at once
    with suppress(TimeLimitError):  # there is always a ladder to give
        whole = Region.between(query, deadline)
        expanded = whole.size
        regions = [whole.part(block) for block in whole.blocks()]
        legs = list(_legs(regions, shortest))
        _take_turns(regions, legs, deadline)
    ladder, bound = joined(legs), sum(leg.bound for leg in legs)
    return Solution(query.spell(ladder), len(ladder) - 1 == bound, expanded, bound)


def _legs(blocks: list[Region], ladder: list[int]) -> Iterator[Leg]:
    place = {word: i for i, word in enumerate(ladder)}
    for block in blocks:
        yield Leg(ladder[place[block.words[0]] : place[block.words[-1]] + 1], degree_bound(block))


def _workers(block: Region, leg: Leg) -> list[Worker]:
    improver = (reroute if block.one_way else anneal)(block, leg)
    # The other two workers prove bounds, which would not hold on a block whose arcs were thinned.
    return [improver, exhaust(block, leg), relax(block, leg)] if block.whole else [improver]


def _take_turns(blocks: list[Region], legs: list[Leg], deadline: Deadline) -> None:
    jobs = [
        (worker, leg, isqrt(block.size))  # a bigger block has more to gain, so it gets a bigger share
        for block, leg in zip(blocks, legs, strict=True)
        if not leg.proven
        for worker in _workers(block, leg)
    ]
    queue = [(0.0, number) for number in range(len(jobs))]
    while queue:
        deadline.check()
        spent, number = queue[0]
        worker, leg, share = jobs[number]
        cost = None if leg.proven else next(worker, None)
        if cost is None:
            heappop(queue)
        else:
            heapreplace(queue, (spent + cost / share, number))
