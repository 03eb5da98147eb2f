"""Find sets of nodes that are only lightly tied to the rest."""

from collections.abc import Iterator, Sequence
from heapq import heapify, heappop, heappush

from doublets.deadline import Deadline

_MOST_NODES = 200  # bigger sets make dense rows, which slow the solver for little gain
_SCALE = 10_000  # whole numbers keep rounding errors out of the ties


def clusters(
    edges: Sequence[dict[int, int]], weights: Sequence[float], limit: float, deadline: Deadline
) -> Iterator[set[int]]:
    """Merge neighbours, first those whose border shrinks most; give each set whose border is under a limit.

    `edges[node][other]` is the place of that edge in `weights`.
    """
    whole = [round(weight * _SCALE) for weight in weights]
    ties = [{other: whole[edge] for other, edge in own.items() if whole[edge] > 0} for own in edges]
    members = [[node] for node in range(len(edges))]
    borders = [sum(own.values()) for own in ties]

    def rank(a: int, b: int) -> tuple[int, int, int, int]:
        return min(borders[a], borders[b]) - 2 * ties[a][b], len(members[a]) + len(members[b]), a, b

    queue = [rank(a, b) for a, own in enumerate(ties) for b in own if a < b]
    heapify(queue)
    while queue:
        deadline.check()
        *_, a, b = entry = heappop(queue)
        if b not in ties[a] or entry != rank(a, b):  # one of them has been merged since
            continue
        borders[a] += borders[b] - 2 * ties[a].pop(b)
        members[a] += members[b]
        for other, weight in ties[b].items():
            if other != a:
                del ties[other][b]
                ties[a][other] = ties[other][a] = ties[a].get(other, 0) + weight
        ties[b].clear()
        if len(members[a]) <= _MOST_NODES:
            for other in ties[a]:
                heappush(queue, rank(a, other))
            if borders[a] < limit * _SCALE:
                yield set(members[a])
