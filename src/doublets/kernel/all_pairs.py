"""Distances between all pairs in a reversible network: 256 searches at once, a bit each."""

from typing import Any

from doublets.kernel.arrays import Ints, ints

try:
    import cython
except ImportError:
    from doublets.kernel import nocython as cython

SOURCES_AT_ONCE = 256  # four lanes of 64 bits

_PAIRS, _NIBBLES, _BYTES, _SHORTS = (
    0x5555555555555555,
    0x3333333333333333,
    0x0F0F0F0F0F0F0F0F,
    0x00FF00FF00FF00FF,
)


def _byte_counts(bits: int) -> int:
    """How many bits are set in each byte. `int.bit_count` does not compile without the GIL."""
    bits -= (bits >> 1) & _PAIRS
    bits = (bits & _NIBBLES) + ((bits >> 2) & _NIBBLES)
    return (bits + (bits >> 4)) & _BYTES


def _bit_count(a: int, b: int, c: int, d: int) -> int:
    total = _byte_counts(a) + _byte_counts(b) + _byte_counts(c) + _byte_counts(d)
    total = (total & _SHORTS) + ((total >> 8) & _SHORTS)
    total += total >> 32
    return (total + (total >> 16)) & 0xFFFF


def clustered(first: Ints, targets: Ints, words: int) -> Ints:
    """The words that have neighbours, ordered so that each run of 256 lies close together.

    Searches from close sources pass a node at nearly the same time, so it is soon done with.
    """
    order_array = ints(words)
    order, placed, visit, queue = order_array, ints(words), ints(len(first), -1), ints(len(first))
    count = 0
    for seed in range(words):
        if placed[seed] or first[seed] == first[seed + 1]:
            continue
        full = (count // SOURCES_AT_ONCE + 1) * SOURCES_AT_ONCE
        visit[seed], queue[0] = seed, seed
        head, tail = 0, 1
        while head < tail and count < full:
            node = queue[head]
            head += 1
            if node < words and not placed[node]:
                placed[node], order[count] = 1, node
                count += 1
            for arc in range(first[node], first[node + 1]):
                if visit[targets[arc]] != seed:
                    visit[targets[arc]] = seed
                    queue[tail] = targets[arc]
                    tail += 1
    return order_array[:count]


class Tally:
    """One thread's share of the searches: `pairs` by distance, and each word's `furthest` source."""

    def __init__(self, network: Any, components: Ints) -> None:
        self.first, self.targets = network.out
        self.words = network.words
        self.components = components
        self.pairs = ints(network.nodes + 1, 0, "q")
        self.furthest = ints(network.nodes)
        self.reached = ints(4 * network.nodes, 0, "Q")  # for each node, a bit for each source so far
        self.coming = ints(4 * network.nodes, 0, "Q")
        self.counts = ints(network.nodes)  # of the bits in `reached`
        self.sources_in = ints(network.nodes)  # by component
        self.met = ints(network.nodes)
        self.queue = ints(network.nodes + 1)  # every node met, as in one plain search from all the sources
        self.active = ints(network.nodes + 1)  # those that some source has yet to reach

    def add(self, sources: Ints) -> None:
        with cython.nogil:
            self._search(sources)

    def _search(self, sources: Ints) -> None:
        head, tail, busy, depth = 0, len(sources), len(sources), 0
        for i in range(tail):
            node = self.queue[i] = self.active[i] = sources[i]
            bit = 1
            self.reached[4 * node + i // 64] = bit << (i % 64)
            self.counts[node] = self.met[node] = 1
            self.sources_in[self.components[node]] += 1
        while busy or head < tail:
            depth += 1
            level_end = tail
            for i in range(head, level_end):
                node = self.queue[i]
                for arc in range(self.first[node], self.first[node + 1]):
                    other = self.queue[tail] = self.active[busy] = self.targets[arc]
                    fresh = 1 - self.met[other]
                    self.met[other] = 1
                    tail += fresh
                    busy += fresh
            head = level_end
            self._gather(busy)
            busy = self._settle(busy, depth)
        for i in range(tail):
            node = self.queue[i]
            self.met[node] = self.counts[node] = self.sources_in[self.components[node]] = 0
            for lane in range(4):
                self.reached[4 * node + lane] = 0

    def _gather(self, busy: int) -> None:
        for i in range(busy):
            node = self.active[i]
            at = 4 * node
            a, b, c, d = self.reached[at], self.reached[at + 1], self.reached[at + 2], self.reached[at + 3]
            for arc in range(self.first[node], self.first[node + 1]):
                at = 4 * self.targets[arc]
                a |= self.reached[at]
                b |= self.reached[at + 1]
                c |= self.reached[at + 2]
                d |= self.reached[at + 3]
            at = 4 * i
            self.coming[at], self.coming[at + 1], self.coming[at + 2], self.coming[at + 3] = a, b, c, d

    def _settle(self, busy: int, depth: int) -> int:
        """Count what arrived at this depth, and keep active only the nodes that await more."""
        kept = arrived = 0
        for i in range(busy):
            node, at = self.active[i], 4 * i
            a, b, c, d = self.coming[at], self.coming[at + 1], self.coming[at + 2], self.coming[at + 3]
            at = 4 * node
            self.reached[at], self.reached[at + 1], self.reached[at + 2], self.reached[at + 3] = a, b, c, d
            count = _bit_count(a, b, c, d)
            if node < self.words and count > self.counts[node]:
                arrived += count - self.counts[node]
                self.furthest[node] = max(self.furthest[node], depth)
            self.counts[node] = count
            self.active[kept] = node
            kept += count < self.sources_in[self.components[node]]
        self.pairs[depth] += arrived
        return kept
