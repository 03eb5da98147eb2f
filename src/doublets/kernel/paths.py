"""Shortest paths between two nodes: a search from both ends, then work on the paths' DAG."""

from collections.abc import Iterable, Iterator, Sequence
from threading import Lock
from typing import Any

from doublets.kernel.arrays import Ints, ints

LAST_STAMP = 2**30


class Side:
    """A breadth-first search from one end.

    Marks are never cleared. Each search takes a `base` above every earlier mark, and marks a node at
    depth d with base + 1 + d, and a blocked node with the base itself.
    """

    def __init__(self, ahead: tuple[Ints, Ints], behind: tuple[Ints, Ints]) -> None:
        self.first, self.targets = ahead
        self.back_first, self.back_targets = behind
        self.marks = ints(len(ahead[0]))
        self.queue = ints(len(ahead[0]))  # a spare slot, since `grow` writes before it looks
        self.head = self.tail = self.stamp = 0

    def begin(self, node: int, base: int) -> None:
        self.stamp = self.marks[node] = base + 1
        self.queue[0] = node
        self.head, self.tail = 0, 1

    def grow(self, base: int) -> None:
        """Replace the frontier, `queue[head:tail]`, with the next level."""
        self.stamp += 1
        stamp, tail = self.stamp, self.tail
        for i in range(self.head, self.tail):
            node = self.queue[i]
            for arc in range(self.first[node], self.first[node + 1]):
                # No branch here: whether a node is new cannot be predicted.
                other = self.targets[arc]
                mark = self.marks[other]
                self.queue[tail] = other
                self.marks[other] = stamp if mark < base else mark
                tail += mark < base
        self.head, self.tail = self.tail, tail


class PathFinder:
    """Answers one query at a time on a network, in scratch space of its own."""

    def __init__(self, network: Any, weights: Ints, components: Ints, labels: Sequence[Any]) -> None:
        self.words, self.stride = network.words, network.stride
        self.weights = weights
        self.components = components
        self.labels = labels
        self.forward = Side(network.out, network.into)
        self.backward = Side(network.into, network.out)
        self.lock = Lock()
        self.base = self.expanded = self.met = self.arcs = 0
        self.seen = ints(network.nodes)
        self.found = ints(network.nodes + 1)
        self.tails = ints(len(network.out.targets) + 1)
        self.heads = ints(len(network.out.targets) + 1)
        self.cost = ints(network.nodes, 0, "q")
        self.best = ints(network.nodes)

    def steps(self, start: int, end: int, blocked: Iterable[int]) -> int:
        """The fewest steps, or -1."""
        with self.lock:
            depth = self._meet(start, end, blocked)
            return depth // self.stride if depth > 0 else depth

    def best_path(self, start: int, end: int, blocked: Iterable[int]) -> tuple[list[Any], int] | None:
        """The labels of the lightest shortest path, ties to lower nodes, and how many nodes were expanded."""
        with self.lock:
            if self._meet(start, end, blocked) < 0:
                return None
            self._trace()
            path, node = [self.labels[start]], start
            while node != end:
                node = self.best[node]
                path.append(self.labels[node])
            return path, self.expanded

    def dag(self, start: int, end: int, blocked: Iterable[int]) -> dict[int, list[int]] | None:
        """Each node of the shortest paths with the nodes that may follow it, the best first.

        A node comes after all that may follow it, so `end` is first and `start` last.
        """
        with self.lock:
            if self._meet(start, end, blocked) < 0:
                return None
            self._trace()
            following: dict[int, list[int]] = {end: []}
            for arc in range(self.arcs):
                node, other = self.tails[arc], self.heads[arc]
                nexts = following.get(node)
                if nexts is None:
                    following[node] = [other]
                elif self._leads_to(other) == self.best[node]:
                    nexts.insert(0, other)
                else:
                    nexts.append(other)
            return following

    def _meet(self, start: int, end: int, blocked: Iterable[int]) -> int:
        """Search until the sides meet, at `found[:met]`. Gives the distance, or -1."""
        if self.components[start] != self.components[end]:
            return -1
        base = self._next_base()
        for node in blocked:
            self.forward.marks[node] = self.backward.marks[node] = base
        self.forward.marks[end] = self.backward.marks[start] = 0  # the ends are never blocked
        near, far = self.forward, self.backward
        near.begin(start, base)
        far.begin(end, base)
        self.found[0] = start
        met = 1 if start == end else 0
        while met == 0:
            if near.tail - near.head > far.tail - far.head:
                near, far = far, near
            near.grow(base)
            if near.head == near.tail:
                return -1
            for i in range(near.head, near.tail):
                node = self.found[met] = near.queue[i]
                met += far.marks[node] > base
        self.met = met
        self.expanded = near.head + far.head
        return near.stamp + far.stamp - 2 * base - 2

    def _next_base(self) -> int:
        self.base = max(self.base + 1, self.forward.stamp, self.backward.stamp) + 1
        if self.base > LAST_STAMP:
            for node in range(len(self.seen)):
                self.forward.marks[node] = self.backward.marks[node] = self.seen[node] = 0
            self.base = self.forward.stamp = self.backward.stamp = 1
        return self.base

    def _trace(self) -> None:
        """List the arcs of the shortest paths, from the end back, and choose each node's best next word."""
        self.arcs = 0
        self._descend(self.backward, self.tails, self.heads)
        for i in range(self.arcs // 2):
            j = self.arcs - 1 - i
            self.tails[i], self.tails[j] = self.tails[j], self.tails[i]
            self.heads[i], self.heads[j] = self.heads[j], self.heads[i]
        self._descend(self.forward, self.heads, self.tails)

        for i in range(self.arcs):
            self.best[self.tails[i]] = -1
        self.cost[self.backward.queue[0]] = 0
        for i in range(self.arcs):
            node, other = self.tails[i], self.heads[i]
            cost, word = self.cost[other] + self.weights[other], self._leads_to(other)
            if (
                self.best[node] < 0
                or cost < self.cost[node]
                or (cost == self.cost[node] and word < self.best[node])
            ):
                self.cost[node], self.best[node] = cost, word

    def _descend(self, side: Side, outer: Ints, inner: Ints) -> None:
        """Add every arc between the meeting nodes and one side's own end."""
        base, arcs = self.base, self.arcs
        head, tail = 0, self.met
        while head < tail:
            node = self.found[head]
            head += 1
            nearer = side.marks[node] - 1
            if nearer == base:
                break
            begin = arcs
            for arc in range(side.back_first[node], side.back_first[node + 1]):
                other = inner[arcs] = side.back_targets[arc]
                arcs += side.marks[other] == nearer
            for arc in range(begin, arcs):
                outer[arc] = node
                other = self.found[tail] = inner[arc]
                tail += self.seen[other] != base
                self.seen[other] = base
        self.arcs = arcs

    def _leads_to(self, node: int) -> int:
        return node if node < self.words else self.best[node]


def walk_dag(
    following: dict[int, list[int]], start: int, stride: int, labels: Sequence[Any]
) -> Iterator[list[Any]]:
    """Every path of a `dag`, lazily, as labels. The list is reused."""
    path = [labels[start]]
    choices, chosen = [following[start]], [0]
    if not following[start]:
        yield path
    while choices:
        depth = len(choices) - 1
        nexts, pick = choices[depth], chosen[depth]
        if pick == len(nexts):
            choices.pop()
            chosen.pop()
            if depth % stride == 0:
                path.pop()
            continue
        chosen[depth] = pick + 1
        node = nexts[pick]
        nexts = following[node]
        choices.append(nexts)
        chosen.append(0)
        if (depth + 1) % stride == 0:
            path.append(labels[node])
        if not nexts:
            yield path
