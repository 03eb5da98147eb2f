"""Anneal a long path by moving only its loose end."""

from array import array
from math import log

from doublets.kernel.arrays import Ints, ints

FREE = 0
USED = 1
GOAL = 2
MASK = 2**32 - 1
PRIZE_BITS = 8
FULL_PRIZE = 1 << PRIZE_BITS
UNIT = 4096  # of energy: a move that costs this much is taken one time in e
# Exponential draws, as whole numbers so that every platform makes the same moves.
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
        """Pass a pending flip down to the children."""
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
    """A path from a fixed start, whose head wanders. It counts when the head is next to the goal.

    The head picks a neighbour. If that is free, the path grows. If it is the node behind, the path shrinks.
    Else the head joins it, and the node after it comes loose as the new head (Posa's rotation).
    Moves are taken by the Metropolis rule, with a reward for each node on the path. The head would then sit
    in some dead end for good, so it wears the nodes where it stays, and shuns the worn ones.
    """

    def __init__(self, first: Ints, targets: Ints, path: Ints, prizes: Ints, seed: int) -> None:
        """The goal is the last node of `path`. `prizes` scale the reward, node by node; `FULL_PRIZE` is 1."""
        nodes, goal = len(first) - 1, path[len(path) - 1]
        self.first, self.targets, self.prizes = first, targets, prizes
        self.seed, self.luck = seed, LUCK
        self.rope = Rope(nodes)
        # A node's two neighbours on the path, added together: knowing one gives the other, whichever way the
        # path runs.
        self.links = ints(nodes)
        self.state = ints(nodes, FREE)
        self.wear = ints(nodes, 0, "q")
        self.closes = ints(nodes)
        for i in range(first[goal], first[goal + 1]):
            self.closes[targets[i]] = 1
        self.start = self.head = path[0]
        self.size, self.state[self.start] = 1, USED
        self.rope.append(self.start)
        for i in range(1, len(path) - 1):
            self._grow(path[i])
        self.state[goal] = GOAL
        self.record = self.size
        self.best = ints(0)  # the longest path met that beats `path`, less the goal

    def _random(self, limit: int) -> int:
        self.seed = (self.seed * 1664525 + 1013904223) & MASK
        return (self.seed * limit) >> 32

    def _grow(self, node: int) -> None:
        self.rope.append(node)
        self.links[self.head] += node
        self.links[node], self.state[node] = self.head, USED
        self.head = node
        self.size += 1

    def _shrink(self) -> None:
        behind = self.links[self.head]
        self.rope.drop(self.head)
        self.links[behind] -= self.head
        self.state[self.head] = FREE
        self.head = behind
        self.size -= 1

    def _rotate(self, pivot: int, loose: int) -> None:
        self.rope.reverse_after(pivot)
        self.links[pivot] += self.head - loose
        self.links[self.head] += pivot
        self.links[loose] -= pivot
        self.head = loose

    def _note(self) -> None:
        self.record = self.size
        self.best = ints(self.size)
        path, behind, node = self.best, 0, self.start
        for i in range(self.size):
            path[i] = node
            behind, node = node, self.links[node] - behind

    def crawl(self, moves: int, reward: int, wear: int) -> None:
        """Try some moves. `reward` is for each node on the path, and each try adds `wear` to the head.

        Both are energies, in `UNIT`s.
        """
        for _ in range(moves):
            head = self.head
            self.wear[head] += wear
            node = self.targets[self.first[head] + self._random(self.first[head + 1] - self.first[head])]
            budget = self.wear[head] + self.luck[self._random(len(self.luck))]
            if self.state[node] == FREE:
                if self.wear[node] - (reward * self.prizes[node] >> PRIZE_BITS) <= budget:
                    self._grow(node)
            elif self.state[node] == GOAL:
                continue
            elif node == self.links[head]:
                if self.wear[node] + (reward * self.prizes[head] >> PRIZE_BITS) <= budget:
                    self._shrink()
            else:
                loose = self.rope.after(node)
                if self.wear[loose] <= budget:
                    self._rotate(node, loose)
            if self.size > self.record and self.closes[self.head]:
                self._note()
