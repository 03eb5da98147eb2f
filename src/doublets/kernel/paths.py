"""Shortest paths between two nodes: a search from both ends, then work on the paths' DAG."""

from collections.abc import Collection, Iterator, Sequence
from threading import Lock
from typing import Any

from doublets.kernel.arrays import Ints, ints

LAST_STAMP = 2**30
# The room that a finder keeps for `extended`.
SPARE_NODES, SPARE_ARCS = 64, 4096


class Side:
    """A breadth-first search from one end.

    Marks are never cleared. Each search takes a `base` above every earlier mark, and marks a node at
    depth d with base + 1 + d, and a blocked node with the base itself.
    """

    def __init__(self, ahead: tuple[Ints, Ints], behind: tuple[Ints, Ints]) -> None:
        self.first, self.targets = ahead
        self.back_first, self.back_targets = behind
        self.marks = ints(len(ahead[0]))
        self.queue = ints(len(ahead[0]))  # a spare slot, since `sift` writes before it looks
        self.head = self.tail = self.stamp = 0

    def begin(self, node: int, base: int) -> None:
        self.stamp = self.marks[node] = base + 1
        self.queue[0] = node
        self.head, self.tail = 0, 1

    def gather(self, reached: Ints, extra_tails: Ints, extra_heads: Ints) -> int:
        """List all that the frontier, `queue[head:tail]`, leads to, by its own arcs or the extra ones."""
        count = 0
        for i in range(len(extra_tails)):
            if self.marks[extra_tails[i]] == self.stamp:
                reached[count] = extra_heads[i]
                count += 1
        for i in range(self.head, self.tail):
            node = self.queue[i]
            arc, stop = self.first[node], self.first[node + 1]
            while arc < stop:
                # Copying too much costs less than mispredicting where each node's arcs end.
                for extra in range(16):
                    reached[count + extra] = self.targets[arc + extra]
                count += min(stop - arc, 16)
                arc += 16
        self.head = self.tail
        self.stamp += 1
        return count

    def sift(self, reached: Ints, count: int, base: int) -> None:
        """Make the new nodes among those reached the frontier."""
        stamp, tail = self.stamp, self.tail
        for i in range(count):
            node = reached[i]
            mark = self.marks[node]
            fresh = (mark - base) >> 31  # -1 or 0: arithmetic, since a branch here cannot be predicted
            self.marks[node] = mark ^ ((mark ^ stamp) & fresh)
            self.queue[tail] = node
            tail -= fresh
        self.tail = tail


class PathFinder:
    """Answers one query at a time on a network, in scratch space of its own.

    Once its searches have cost as much as a table of distances would, it builds one, and queries
    that allow it read their paths off the table.

    A query takes time to mark each of its `blocked` nodes, unless they come with a `mask`: an array
    that is 1 at each of them, and covers the spare nodes too.
    """

    def __init__(
        self, network: Any, weights: Ints, components: Ints, names: Sequence[Any], tables: Any
    ) -> None:
        self.words, self.stride = network.words, network.stride
        self.weights, self.components, self.names = weights, components, names
        out = _with_room(*network.out)
        into = out if network.into is network.out else _with_room(*network.into)
        self.forward, self.backward = Side(out, into), Side(into, out)
        self.lock = Lock()
        self.base = self.expanded = self.met = self.arcs = 0
        nodes, arcs = len(out[0]), len(out[1]) + SPARE_ARCS
        self.seen, self.found, self.best, self.cost = (
            ints(nodes),
            ints(nodes),
            ints(nodes),
            ints(nodes, 0, "q"),
        )
        self.tails, self.heads = ints(arcs), ints(arcs)
        self.extra_tails = self.extra_heads = self.mask = ints(0)
        self.tables, self.credit, self.price, self.row = tables, 0, 10 * network.words, 0
        self.places, self.table = ints(0), ints(0, 0, "Q")

    def extended(self, names: Sequence[Any], tails: Ints, heads: Ints) -> "PathFinder":
        """A finder for this flat network with a few more nodes and arcs. It shares the scratch space.

        `names` takes in the new nodes, and the weights must cover them already.
        """
        twin = PathFinder.__new__(PathFinder)
        twin.names, twin.words, twin.extra_tails, twin.extra_heads = names, len(names), tails, heads
        twin.stride, twin.weights, twin.lock, twin.mask = self.stride, self.weights, self.lock, self.mask
        twin.forward, twin.backward, twin.tails, twin.heads = (
            self.forward,
            self.backward,
            self.tails,
            self.heads,
        )
        twin.seen, twin.found, twin.cost, twin.best = self.seen, self.found, self.cost, self.best
        # A new node may join components, or be a short cut.
        twin.components, twin.tables, twin.row, twin.base = ints(0), None, 0, 0
        return twin

    def steps(self, start: int, end: int, blocked: Collection[int], known: int = 0) -> int:
        """The fewest steps, or -1.

        `known` may give the steps of a real path that is not blocked. The search then need only rule out a
        shorter one, which spares its last and biggest level.
        """
        with self.lock:
            depth = self._meet(start, end, blocked, known * self.stride)
            return depth // self.stride if depth > 0 else depth

    def is_path(self, nodes: list[int]) -> bool:
        """Whether an arc leads from each node to the next, and none comes twice. Hubs are not followed."""
        side = self.forward
        for i in range(1, len(nodes)):
            node, following = nodes[i - 1], nodes[i]
            arc, stop = side.first[node], side.first[node + 1]
            while arc < stop and side.targets[arc] != following:
                arc += 1
            if arc == stop:
                return False
        return len(set(nodes)) == len(nodes)

    def best_path(
        self, start: int, end: int, blocked: Collection[int], by_table: bool = False
    ) -> tuple[list[Any], int] | None:
        """The names on the lightest shortest path, ties to lower nodes, and how many nodes were expanded."""
        with self.lock:
            if not self._trace(start, end, blocked, by_table):
                return None
            path, node = [self.names[start]], start
            while node != end:
                node = self.best[node]
                path.append(self.names[node])
            return path, self.expanded

    def dag(self, start: int, end: int, blocked: Collection[int]) -> dict[int, list[int]] | None:
        """Each node of the shortest paths with those that may follow it: the best, then the rest in order.

        A node comes after all that may follow it, so `end` is first and `start` last.
        """
        with self.lock:
            if not self._trace(start, end, blocked, not blocked):
                return None
            following: dict[int, list[int]] = {end: []}
            for arc in range(self.arcs):
                following.setdefault(self.tails[arc], []).append(self.heads[arc])
            for node, nexts in following.items():
                if len(nexts) > 1:
                    nexts.sort()
                    place = 0
                    while self._leads_to(nexts[place]) != self.best[node]:
                        place += 1
                    nexts.insert(0, nexts.pop(place))
            return following

    def _trace(self, start: int, end: int, blocked: Collection[int], by_table: bool) -> bool:
        """List the arcs of the shortest paths, from the end back, and choose each node's best next word."""
        self.arcs = 0
        if by_table and self.row and self.places[start] >= 0 and self.places[end] >= 0:
            self._descend_table(start, end)
            self._reverse_arcs()
        elif self._meet(start, end, blocked, 0) >= 0:
            self._descend(self.backward, self.extra_tails, self.extra_heads)
            self._reverse_arcs()
            turned = self.arcs
            self._descend(self.forward, self.extra_heads, self.extra_tails)
            for arc in range(turned, self.arcs):
                self.tails[arc], self.heads[arc] = self.heads[arc], self.tails[arc]
            if by_table and self.tables is not None:
                self._save_up()
        else:
            return False
        self._choose(end)
        return True

    def _meet(self, start: int, end: int, blocked: Collection[int], known: int) -> int:
        """Search until the sides meet, at `found[:met]`. Gives the distance, or -1."""
        if len(self.components) and self.components[start] != self.components[end]:
            return -1
        base, masked = self._next_base(), bool(blocked) and hasattr(blocked, "mask")
        if masked:
            self.mask = blocked.mask  # type: ignore[attr-defined]
        else:
            for node in blocked:
                self.forward.marks[node] = self.backward.marks[node] = base
        self.forward.marks[end] = self.backward.marks[start] = 0  # the ends are never blocked
        near, far = self.forward, self.backward
        near.begin(start, base)
        far.begin(end, base)
        self.found[0] = start
        met = 1 if start == end else 0
        while met == 0:
            if near.stamp + far.stamp - 2 * base - 1 == known:
                return known
            if near.tail - near.head > far.tail - far.head:
                near, far = far, near
            if near is self.forward:
                count = near.gather(self.heads, self.extra_tails, self.extra_heads)
            else:
                count = near.gather(self.heads, self.extra_heads, self.extra_tails)
            if masked:
                count = self._unmasked(count, start, end)
            if count == 0:
                return -1
            # Looking is cheaper than marking, and the last level, which is the biggest, needs no more.
            for i in range(count):
                node = self.heads[i]
                if far.marks[node] > base and near.marks[node] < base:
                    near.marks[node], self.found[met] = near.stamp, node
                    met += 1
            if met == 0:
                near.sift(self.heads, count, base)
        self.met = met
        self.expanded = near.head + far.head
        return near.stamp + far.stamp - 2 * base - 2

    def _unmasked(self, count: int, start: int, end: int) -> int:
        """Drop the masked nodes from `heads[:count]`, and give how many are left."""
        kept = 0
        for i in range(count):
            node = self.heads[i]
            self.heads[kept] = node
            kept += (self.mask[node] == 0) | (node == start) | (node == end)
        return kept

    def _next_base(self) -> int:
        # Kept in a side too, where the finders that share it will see it.
        self.base = self.forward.stamp = max(self.base, self.forward.stamp, self.backward.stamp) + 1
        if self.base > LAST_STAMP:
            for node in range(len(self.seen)):
                self.forward.marks[node] = self.backward.marks[node] = self.seen[node] = 0
            self.base = self.forward.stamp = self.backward.stamp = 1
        return self.base

    def _descend(self, side: Side, extra_tails: Ints, extra_heads: Ints) -> None:
        """Add every arc between the meeting nodes and one side's own end, pointing to that end."""
        head, tail = 0, self.met
        while head < tail and side.marks[self.found[head]] > self.base + 1:
            node = self.found[head]
            head += 1
            nearer = side.marks[node] - 1
            for arc in range(side.back_first[node], side.back_first[node + 1]):
                if side.marks[side.back_targets[arc]] == nearer:
                    tail = self._add_arc(node, side.back_targets[arc], tail)
            for arc in range(len(extra_tails)):
                if extra_tails[arc] == node and side.marks[extra_heads[arc]] == nearer:
                    tail = self._add_arc(node, extra_heads[arc], tail)

    def _add_arc(self, node: int, other: int, tail: int) -> int:
        """Also queue the other node at `found[tail]` if it is new. Gives the new tail."""
        self.tails[self.arcs], self.heads[self.arcs], self.found[tail] = node, other, other
        self.arcs += 1
        tail += self.seen[other] != self.base
        self.seen[other] = self.base
        return tail

    def _save_up(self) -> None:
        self.credit += self.expanded
        if self.credit >= self.price:
            self.price = self.tables.price()  # found only now, since most finders never come near it
            if self.credit >= self.price:
                self.places, self.table, self.row = self.tables.build()
                self.tables = None

    def _descend_table(self, start: int, end: int) -> None:
        """Add every arc that leads nearer the end. Distances modulo 4 are enough to tell."""
        self._next_base()
        row = self.places[end] * self.row
        self.found[0] = start
        head, tail = 0, 1
        while self.found[head] != end:
            node = self.found[head]
            head += 1
            nearer = (self._look_up(row, node) + 3) & 3
            for arc in range(self.forward.first[node], self.forward.first[node + 1]):
                if self._look_up(row, self.forward.targets[arc]) == nearer:
                    tail = self._add_arc(node, self.forward.targets[arc], tail)
        self.expanded = head

    def _look_up(self, row: int, node: int) -> int:
        place = self.places[node]
        at, bit = row + 2 * (place >> 6), place & 63
        return (self.table[at] >> bit & 1) | (self.table[at + 1] >> bit & 1) << 1

    def _reverse_arcs(self) -> None:
        for i in range(self.arcs // 2):
            j = self.arcs - 1 - i
            self.tails[i], self.tails[j] = self.tails[j], self.tails[i]
            self.heads[i], self.heads[j] = self.heads[j], self.heads[i]

    def _choose(self, end: int) -> None:
        for i in range(self.arcs):
            self.best[self.tails[i]] = -1
        self.cost[end] = 0
        for i in range(self.arcs):
            node, other = self.tails[i], self.heads[i]
            cost, word = self.cost[other] + self.weights[other], self._leads_to(other)
            tied = cost == self.cost[node] and word < self.best[node]
            if self.best[node] < 0 or cost < self.cost[node] or tied:
                self.cost[node], self.best[node] = cost, word

    def _leads_to(self, node: int) -> int:
        return node if node < self.words else self.best[node]


def _with_room(first: Ints, targets: Ints) -> tuple[Ints, Ints]:
    """Arcs with the spare nodes, which have none, and room for `gather` to overshoot."""
    return first + ints(SPARE_NODES, len(targets)), targets + ints(16)


def walk_dag(
    following: dict[int, list[int]], start: int, stride: int, names: Sequence[Any]
) -> Iterator[list[Any]]:
    """Every path of a `dag`, lazily, as names. The list is reused."""
    path = [names[start]]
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
            path.append(names[node])
        if not nexts:
            yield path
