"""The search that `greedy` and `familiar` share."""

from collections.abc import Callable
from heapq import heappop, heappush

from doublets.search.query import Query
from doublets.search.walk import Walk


def best_first(query: Query, rank: Callable[[int, int], int], *, backwards: bool = False) -> Walk:
    """Take the lowest `rank(word, parent's rank)` next, ties alphabetically, until the goal is taken.

    A word keeps its parent from when it is first queued.
    """
    root, goal = (query.end, query.start) if backwards else (query.start, query.end)
    unseen_neighbours = query.index.explorer([root, *query.blocked], backwards=backwards)
    queue: list[tuple[int, int, int | None]] = [(rank(root, 0), root, None)]
    while queue:
        own_rank, word, parent = heappop(queue)
        yield word, parent, own_rank
        if word == goal:
            return
        query.check_time()
        for neighbour in unseen_neighbours(word):
            heappush(queue, (rank(neighbour, own_rank), neighbour, word))
