"""The rows of the linear program: rules that every ladder across a block obeys.

There is a column for each node and then one for each edge: 1 if the ladder uses it, else 0.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from heapq import heapify, heappop, heappush
from typing import NamedTuple

from doublets.limits import Deadline
from doublets.search.longest.region import Region

# A solution that breaks a rule by less than this is not worth adding the rule for.
_BROKEN_BY = 0.01


class Constraint(NamedTuple):
    """The weighted sum of some columns is at most a limit, or exactly that."""

    terms: dict[int, int]
    limit: int
    exact: bool = False

    def broken_by(self, values: Sequence[float]) -> bool:
        return sum(values[column] * weight for column, weight in self.terms.items()) > self.limit + _BROKEN_BY


class Constraints:
    def __init__(self, block: Region) -> None:
        self.block, self.ends = block, {0, block.end}
        # Each edge's column, by its two nodes.
        self.edges: list[dict[int, int]] = [{} for _ in range(block.size)]
        self.columns = block.size
        for node in range(block.size):
            block.deadline.check()
            for other in block.arcs.of(node):
                if other > node:
                    self.edges[node][other] = self.edges[other][node] = self.columns
                    self.columns += 1

    def basic(self) -> Iterator[Constraint]:
        """An end has one edge, a rung two, and there is one edge from each level to the next."""
        levels = self.block.levels
        crossings: dict[int, dict[int, int]] = defaultdict(dict)
        for node, edges in enumerate(self.edges):
            self.block.deadline.check()
            yield Constraint(
                {node: -1 if node in self.ends else -2, **dict.fromkeys(edges.values(), 1)}, 0, True
            )
            for other, edge in edges.items():
                if levels[other] > levels[node]:
                    crossings[levels[node]][edge] = 1
        yield from (Constraint({end: 1}, 1, True) for end in self.ends)
        yield from (Constraint(terms, 1, True) for terms in crossings.values())

    def broken(self, values: Sequence[float]) -> list[Constraint]:
        """Some of the further rules, too many to list, that a solution breaks."""
        rows = [
            Constraint({edge: 1, node: -1}, 0)
            for node, edges in enumerate(self.edges)
            if values[node] < 1 - _BROKEN_BY
            for edge in edges.values()
            if values[edge] > values[node] + _BROKEN_BY
        ]
        doubts = [min(value, 1 - value) for value in values]
        for weights, border, rule in ((values, 2, self._no_loop), (doubts, 1, self._blossom)):
            taken: set[int] = set()  # Sets that overlap would give nearly the same rule.
            for nodes in clusters(self.edges, weights, border - _BROKEN_BY, self.block.deadline):
                row = rule(nodes, values) if taken.isdisjoint(nodes) else None
                if row and row.broken_by(values):
                    rows.append(row)
                    taken |= nodes
        return rows

    def _edges_less_nodes(self, nodes: set[int]) -> dict[int, int]:
        inside = (edge for node in nodes for other, edge in self.edges[node].items() if other in nodes)
        return dict.fromkeys(inside, 1) | dict.fromkeys(nodes, -1)

    def _no_loop(self, nodes: set[int], values: Sequence[float]) -> Constraint:
        """Among any nodes, a ladder has no more edges than nodes, even with one node not counted."""
        terms = self._edges_less_nodes(nodes)
        del terms[max(nodes, key=values.__getitem__)]
        return Constraint(terms, 0)

    def _blossom(self, nodes: set[int], values: Sequence[float]) -> Constraint:
        """Edmonds's blossom inequality: it cuts off solutions that use halves of edges round the `nodes`.

        It is half the sum of the nodes' basic rows and the limits on some border edges, rounded down.
        """
        border = [edge for node in nodes for other, edge in self.edges[node].items() if other not in nodes]
        teeth, ends = {edge for edge in border if values[edge] > 0.5}, len(self.ends & nodes)
        if border and (len(teeth) - ends) % 2 == 0:  # only an odd number gains from the rounding
            teeth ^= {min(border, key=lambda edge: abs(values[edge] - 0.5))}
        return Constraint(self._edges_less_nodes(nodes) | dict.fromkeys(teeth, 1), (len(teeth) - ends) // 2)


_MOST_NODES = 200  # bigger sets make dense rows, which slow the solver for little gain
_SCALE = 10_000  # whole numbers keep rounding errors out of the ties


def clusters(
    edges: Sequence[dict[int, int]], weights: Sequence[float], limit: float, deadline: Deadline
) -> Iterator[set[int]]:
    """Sets of nodes whose border, the total weight of the edges that leave the set, is under `limit`.

    They are grown greedily: the two neighbouring sets whose merging most shrinks a border go first.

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
