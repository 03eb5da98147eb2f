"""The search that `greedy` and `familiar` share."""

from collections.abc import Callable
from heapq import heappop, heappush

from doublets.search.query import Query, lineage


def best_first(
    query: Query, rank: Callable[[int, int], int], *, backwards: bool = False
) -> tuple[list[int], int] | None:
    """Take the lowest `rank(word, parent's rank)` next, ties alphabetically, until the goal is taken.

    A word keeps its parent from when it is first queued. Gives the path and how many words were taken.
    """
    root, goal = (query.end, query.start) if backwards else (query.start, query.end)
    unseen_neighbours = query.index.explorer([root, *query.blocked], backwards=backwards)
    queue = [(0, root)]
    parents: dict[int, int] = {}
    expanded = 0
    while queue:
        own_rank, word = heappop(queue)
        expanded += 1
        if word == goal:
            path = lineage(parents, word)
            return (path[::-1] if backwards else path), expanded
        query.check_time()
        for neighbour in unseen_neighbours(word):
            parents[neighbour] = word
            heappush(queue, (rank(neighbour, own_rank), neighbour))
    return None
