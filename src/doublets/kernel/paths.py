"""Shortest paths between two nodes: a search from both ends, then work on the DAG of those paths.

Start at `PathFinder`, which threads may share. It lends each call a `Search`, which holds all the arrays that
a search writes to. The methods of `Search` and `Side` compile without the GIL.
"""

from array import array
from collections.abc import Collection, Iterator, Sequence
from typing import Any

from doublets.kernel.arrays import Ints, ints

try:
    import cython
except ImportError:
    from doublets.kernel import nocython as cython

LAST_STAMP = 2**30
# The room that a finder keeps for the nodes and arcs that `extended` adds.
SPARE_NODES, SPARE_ARCS = 64, 4096
# How many nodes of paths are found before the GIL is taken back to name them.
PATH_ROOM = 32_768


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
        self.extra_tails = self.extra_heads = ints(0)  # arcs besides the network's, as this side walks them

    def begin(self, node: int, base: int) -> None:
        self.stamp = self.marks[node] = base + 1
        self.queue[0] = node
        self.head, self.tail = 0, 1

    def gather(self, reached: Ints) -> int:
        """Put in `reached` each node that the frontier, `queue[head:tail]`, leads to. Gives how many."""
        count = 0
        for i in range(len(self.extra_tails)):
            if self.marks[self.extra_tails[i]] == self.stamp:
                reached[count] = self.extra_heads[i]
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


class Search:
    """The scratch space for one search at a time, and the steps of that search."""

    def __init__(self, out: tuple[Ints, Ints], into: tuple[Ints, Ints], weights: Ints) -> None:
        self.forward, self.backward, self.weights = Side(out, into), Side(into, out), weights
        nodes, arcs = len(out[0]), len(out[1]) + SPARE_ARCS
        self.seen, self.found, self.best = ints(nodes), ints(nodes), ints(nodes)
        self.cost = ints(nodes, 0, "q")
        self.tails, self.heads = ints(arcs), ints(arcs)
        self.paths = ints(PATH_ROOM + nodes + 2)
        self.base = self.expanded = self.met = self.arcs = 0
        # `PathFinder._borrow` sets the rest for each call.
        self.components = self.mask = self.blocked = ints(0)
        self.words = self.blocked_count = 0
        self.masked = False

    def find_paths(self, ends: Ints, done: int) -> int:
        """Search the pairs in `ends` from number `done` on, until `paths` is full. Gives the next number.

        Each pair takes its turn in `paths`: the size of its best path (0 for none), how many nodes were
        expanded, and the path's nodes.
        """
        used = 0
        while 2 * done < len(ends) and used <= PATH_ROOM:
            used = self.find_path(ends[2 * done], ends[2 * done + 1], used)
            done += 1
        return done

    def find_path(self, start: int, end: int, at: int) -> int:
        """Write one pair's entry at `paths[at:]`. Gives the place after it."""
        size = 0
        if self.trace(start, end):
            node = self.paths[at + 2] = start
            size = 1
            while node != end:
                node = self.paths[at + 2 + size] = self.best[node]
                size += 1
        self.paths[at], self.paths[at + 1] = size, self.expanded
        return at + 2 + size

    def trace(self, start: int, end: int) -> bool:
        """List the arcs of the shortest paths, from the end back, and choose each node's `best` next word.

        Gives whether there is any path.
        """
        if self.distance(start, end) < 0:
            return False
        self.arcs = 0
        self._descend(self.backward)
        self._reverse_arcs()
        turned = self.arcs
        self._descend(self.forward)
        for arc in range(turned, self.arcs):
            self.tails[arc], self.heads[arc] = self.heads[arc], self.tails[arc]
        self._choose(end)
        return True

    def distance(self, start: int, end: int) -> int:
        """Search until the sides meet, at `found[:met]`. Gives the distance in arcs, or -1."""
        if len(self.components) and self.components[start] != self.components[end]:
            return -1
        base = self._next_base()
        for i in range(self.blocked_count):
            self.forward.marks[self.blocked[i]] = self.backward.marks[self.blocked[i]] = base
        self.forward.marks[end] = self.backward.marks[start] = 0  # the ends are never blocked
        self.forward.begin(start, base)
        self.backward.begin(end, base)
        self.found[0] = start
        self.met = 1 if start == end else 0
        backwards = False
        while self.met == 0:
            # The side with the smaller frontier goes next. In a tie, the same side goes again.
            lead = (self.forward.tail - self.forward.head) - (self.backward.tail - self.backward.head)
            backwards = lead > 0 or (lead == 0 and backwards)
            if backwards:
                count = self._advance(self.backward, self.forward, start, end)
            else:
                count = self._advance(self.forward, self.backward, start, end)
            if count == 0:
                return -1
        self.expanded = self.forward.head + self.backward.head
        return self.forward.stamp + self.backward.stamp - 2 * base - 2

    def _advance(self, near: Side, far: Side, start: int, end: int) -> int:
        """Take the `near` side one level on, and note where it meets the `far`. Gives the arcs followed."""
        count = near.gather(self.heads)
        if self.masked:
            count = self._unmasked(count, start, end)
        # Looking is cheaper than marking, and the last level, which is the biggest, needs no more.
        base, met = self.base, 0
        for i in range(count):
            node = self.heads[i]
            if far.marks[node] > base and near.marks[node] < base:
                near.marks[node], self.found[met] = near.stamp, node
                met += 1
        if met == 0:
            near.sift(self.heads, count, base)
        self.met = met
        return count

    def _unmasked(self, count: int, start: int, end: int) -> int:
        """Drop the masked nodes from `heads[:count]`, and give how many are left."""
        kept = 0
        for i in range(count):
            node = self.heads[i]
            self.heads[kept] = node
            kept += (self.mask[node] == 0) | (node == start) | (node == end)
        return kept

    def _next_base(self) -> int:
        self.base = max(self.base, self.forward.stamp, self.backward.stamp) + 1
        if self.base > LAST_STAMP:
            for node in range(len(self.seen)):
                self.forward.marks[node] = self.backward.marks[node] = self.seen[node] = 0
            self.base = self.forward.stamp = self.backward.stamp = 1
        return self.base

    def _descend(self, side: Side) -> None:
        """Add every arc between the meeting nodes and one side's own end, pointing to that end."""
        head, tail = 0, self.met
        while head < tail and side.marks[self.found[head]] > self.base + 1:
            node = self.found[head]
            head += 1
            nearer = side.marks[node] - 1
            for arc in range(side.back_first[node], side.back_first[node + 1]):
                if side.marks[side.back_targets[arc]] == nearer:
                    tail = self._add_arc(node, side.back_targets[arc], tail)
            for arc in range(len(side.extra_heads)):
                if side.extra_heads[arc] == node and side.marks[side.extra_tails[arc]] == nearer:
                    tail = self._add_arc(node, side.extra_tails[arc], tail)

    def _add_arc(self, node: int, other: int, tail: int) -> int:
        """Also queue the other node at `found[tail]` if it is new. Gives the new tail."""
        self.tails[self.arcs], self.heads[self.arcs], self.found[tail] = node, other, other
        self.arcs += 1
        tail += self.seen[other] != self.base
        self.seen[other] = self.base
        return tail

    def _reverse_arcs(self) -> None:
        for i in range(self.arcs // 2):
            j = self.arcs - 1 - i
            self.tails[i], self.tails[j] = self.tails[j], self.tails[i]
            self.heads[i], self.heads[j] = self.heads[j], self.heads[i]

    def _choose(self, end: int) -> None:
        """Give each node the next word of its lightest way to the end. The arcs run from the end back."""
        for i in range(self.arcs):
            self.best[self.tails[i]] = -1
        self.cost[end] = 0
        for i in range(self.arcs):
            node, other = self.tails[i], self.heads[i]
            cost, word = self.cost[other] + self.weights[other], self.leads_to(other)
            tied = cost == self.cost[node] and word < self.best[node]
            if self.best[node] < 0 or cost < self.cost[node] or tied:
                self.cost[node], self.best[node] = cost, word

    def leads_to(self, node: int) -> int:
        """A word's own node, or for a hub the best word beyond it."""
        return node if node < self.words else self.best[node]


class PathFinder:
    """Finds shortest paths in a network. Nodes have `weights`, which break ties, and `names`.

    A search takes time to mark each of its `blocked` nodes, unless the collection has a `mask`: an array
    that is 1 at each of them, and covers the spare nodes too. The ends of a search are never blocked.
    """

    def __init__(self, network: Any, weights: Ints, components: Ints, names: Sequence[Any]) -> None:
        self.words, self.stride = network.words, network.stride
        self.weights, self.components, self.names = weights, components, names
        self.out = _with_room(*network.out)
        self.into = self.out if network.into is network.out else _with_room(*network.into)
        self.extra_tails = self.extra_heads = ints(0)
        self.idle: list[Search] = []  # as many as have ever been in use at once

    def extended(self, names: Sequence[Any], tails: Ints, heads: Ints) -> "PathFinder":
        """A finder for this flat network with a few more nodes, and arcs from `tails` to `heads`.

        `names` takes in the new nodes, and the weights must cover them already.
        """
        twin = PathFinder.__new__(PathFinder)
        twin.names, twin.words, twin.extra_tails, twin.extra_heads = names, len(names), tails, heads
        twin.stride, twin.weights, twin.idle = self.stride, self.weights, self.idle
        twin.out, twin.into = self.out, self.into
        twin.components = ints(0)  # a new node may join two of them
        return twin

    def steps(self, start: int, end: int, blocked: Collection[int]) -> int:
        """The fewest steps from `start` to `end`, or -1."""
        search = self._borrow(blocked)
        depth = search.distance(start, end)
        self.idle.append(search)
        return depth // self.stride if depth > 0 else depth

    def steps_of_pairs(self, ends: Ints, blocked: Collection[int]) -> Ints:
        """`steps` for each pair in `ends`, where each start is followed by its end. It frees the GIL."""
        steps_array = ints(len(ends) // 2)
        steps, search = steps_array, self._borrow(blocked)
        with cython.nogil:
            for pair in range(len(steps)):
                depth = search.distance(ends[2 * pair], ends[2 * pair + 1])
                steps[pair] = depth // self.stride if depth > 0 else depth
        self.idle.append(search)
        return steps_array

    def best_path(self, start: int, end: int, blocked: Collection[int]) -> tuple[list[Any], int] | None:
        """The names on the lightest shortest path, ties to lower nodes, and how many nodes were expanded."""
        search = self._borrow(blocked)
        search.find_path(start, end, 0)  # too brief to be worth waiting for the GIL again
        found = self._named(search, 0)
        self.idle.append(search)
        return found

    def best_paths(self, ends: Ints, blocked: Collection[int]) -> list[tuple[list[Any], int] | None]:
        """`best_path` for each pair in `ends`, where each start is followed by its end. It frees the GIL."""
        found: list[tuple[list[Any], int] | None] = []
        search, done = self._borrow(blocked), 0
        while 2 * done < len(ends):
            with cython.nogil:
                done = search.find_paths(ends, done)
            at = 0
            while len(found) < done:
                found.append(self._named(search, at))
                at += 2 + search.paths[at]
        self.idle.append(search)
        return found

    def dag(self, start: int, end: int, blocked: Collection[int]) -> dict[int, list[int]] | None:
        """Each node of the shortest paths with those that may follow it: the best, then the rest in order.

        A node comes after all that may follow it, so `end` is first and `start` last.
        """
        search = self._borrow(blocked)
        if not search.trace(start, end):
            self.idle.append(search)
            return None
        following: dict[int, list[int]] = {end: []}
        for arc in range(search.arcs):
            following.setdefault(search.tails[arc], []).append(search.heads[arc])
        for node, nexts in following.items():
            if len(nexts) > 1:
                nexts.sort()
                place = 0
                while search.leads_to(nexts[place]) != search.best[node]:
                    place += 1
                nexts.insert(0, nexts.pop(place))
        self.idle.append(search)
        return following

    def _borrow(self, blocked: Collection[int]) -> Search:
        """Scratch space that no other thread is using, set up for this finder. Put it back in `idle`."""
        try:
            search = self.idle.pop()
        except IndexError:
            search = Search(self.out, self.into, self.weights)
        search.words, search.components = self.words, self.components
        if len(self.extra_tails) or len(search.forward.extra_tails):
            search.forward.extra_tails = search.backward.extra_heads = self.extra_tails
            search.forward.extra_heads = search.backward.extra_tails = self.extra_heads
        search.masked, search.blocked_count = False, 0
        if blocked:
            if hasattr(blocked, "mask"):
                search.masked, search.mask = True, blocked.mask
            else:
                search.blocked, search.blocked_count = array("i", blocked), len(blocked)
        return search

    def _named(self, search: Search, at: int) -> tuple[list[Any], int] | None:
        """The path whose entry is at `search.paths[at:]`, as `best_path` gives it."""
        size, names = search.paths[at], self.names
        if size == 0:
            return None
        path = []
        for i in range(at + 2, at + 2 + size):
            path.append(names[search.paths[i]])
        return path, search.paths[at + 1]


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
