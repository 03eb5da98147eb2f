"""Anneal a long path by moving only its loose end."""

from array import array
from math import log

from doublets.kernel.arrays import Ints, ints

MASK = 2**32 - 1
UNIT = 4096  # of energy: a move that costs this much is taken one time in e
LUCK = array("i", [round(-UNIT * log((i + 0.5) / 4096)) for i in range(4096)])


class Rope:
    """A sequence of nodes whose tail can be reversed in logarithmic time: a splay tree."""

    def __init__(self, nodes: int) -> None:
        self.nil = self.root = nodes
        self.up = ints(nodes + 1, nodes)
        self.down = ints(2 * nodes + 2, nodes)  # node v's children are at 2v and 2v + 1
        self.flipped = ints(nodes + 1)  # whether the subtree has yet to be mirrored
        self.stack = ints(nodes + 1)

    def _settle(self, node: int) -> None:
        flip = self.flipped[node]
        left, right = self.down[2 * node + flip], self.down[2 * node + 1 - flip]
        self.down[2 * node], self.down[2 * node + 1] = left, right
        self.flipped[left] ^= flip
        self.flipped[right] ^= flip
        self.flipped[node] = 0

    def _lift(self, node: int) -> None:
        parent = self.up[node]
        above, side = self.up[parent], self.down[2 * parent + 1] == node
        inner = self.down[2 * parent + side] = self.down[2 * node + 1 - side]
        self.down[2 * node + 1 - side] = parent
        self.down[2 * above + (self.down[2 * above + 1] == parent)] = node
        self.up[inner], self.up[parent], self.up[node] = parent, node, above

    def _splay(self, node: int) -> None:
        depth, other = 0, node
        while other != self.nil:
            self.stack[depth] = other
            depth += 1
            other = self.up[other]
        for i in range(depth - 1, -1, -1):
            self._settle(self.stack[i])
        for i in range(2, depth, 2):
            parent, above = self.stack[i - 1], self.stack[i]
            straight = (self.down[2 * parent] == node) == (self.down[2 * above] == parent)
            self._lift(parent if straight else node)
            self._lift(node)
        if depth % 2 == 0:
            self._lift(node)
        self.root = node

    def after(self, node: int) -> int:
        """The next node, where there is one."""
        self._splay(node)
        other = self.down[2 * node + 1]
        self._settle(other)
        while self.down[2 * other] != self.nil:
            other = self.down[2 * other]
            self._settle(other)
        return other

    def reverse_after(self, node: int) -> None:
        self._splay(node)
        self.flipped[self.down[2 * node + 1]] ^= 1

    def append(self, node: int) -> None:
        self.down[2 * node], self.down[2 * node + 1] = self.root, self.nil
        self.up[self.root], self.up[node] = node, self.nil
        self.flipped[node] = 0
        self.root = node

    def drop(self, last: int) -> None:
        self._splay(last)
        self.root = self.down[2 * last]
        self.up[self.root] = self.nil


class Worm:
    def __init__(self, first: Ints, targets: Ints, path: Ints) -> None:
        nodes = len(first) - 1
        self.first, self.targets = first, targets
        self.start, self.end = path[0], path[len(path) - 1]
        self.luck = LUCK
        self.seed = 1
        self.rope = Rope(nodes)
        self.links = ints(nodes)  # the sum of a node's two neighbours on the path
        self.used = ints(nodes)
        self.wear = ints(nodes, 0, "q")
        self.closes = ints(nodes)
        for arc in range(first[self.end], first[self.end + 1]):
            self.closes[targets[arc]] = 1
        self.head, self.size = self.start, 1
        self.used[self.start] = 1
        self.rope.append(self.start)
        for i in range(1, len(path) - 1):
            self._extend(path[i])
        self.record = self.size
        self.best = array("i", bytes(path))

    def _random(self, limit: int) -> int:
        self.seed = (self.seed * 1664525 + 1013904223) & MASK
        return (self.seed * limit) >> 32

    def _extend(self, node: int) -> None:
        self.rope.append(node)
        self.links[self.head] += node
        self.links[node], self.used[node] = self.head, 1
        self.head = node
        self.size += 1

    def _keep(self) -> None:
        self.record = self.size
        self.best = ints(self.size + 1, self.end)
        path, behind, node = self.best, 0, self.start
        for i in range(self.size):
            path[i] = node
            behind, node = node, self.links[node] - behind

    def crawl(self, moves: int, reward: int, rub: int) -> None:
        for _ in range(moves):
            head = self.head
            self.wear[head] += rub
            node = self.targets[self.first[head] + self._random(self.first[head + 1] - self.first[head])]
            budget = self.wear[head] + self.luck[self._random(4096)]
            if node == self.end:
                continue
            if not self.used[node]:
                if self.wear[node] - reward <= budget:
                    self._extend(node)
            elif node == self.links[head]:
                if self.wear[node] + reward <= budget:
                    self.rope.drop(head)
                    self.links[node] -= head
                    self.used[head] = 0
                    self.head = node
                    self.size -= 1
            else:
                loose = self.rope.after(node)
                if self.wear[loose] <= budget:
                    self.rope.reverse_after(node)
                    self.links[node] += head - loose
                    self.links[head] += node
                    self.links[loose] -= node
                    self.head = loose
            if self.size > self.record and self.closes[self.head]:
                self._keep()
