"""The graph that every search runs on."""

from array import array
from collections.abc import Collection
from typing import NamedTuple

from doublets.kernel.arrays import Ints, ints
from doublets.kernel.links import Linker, count_pairs, group, list_pairs

# Flat arcs are faster to search, but a bucket of k words makes k * (k - 1) of them.
FLAT_ARCS_PER_WORD = 24
FLAT_ARCS_ANYWAY = 500_000


class Arcs(NamedTuple):
    """Node `v` leads to `targets[first[v]:first[v + 1]]`."""

    first: Ints
    targets: Ints

    def of(self, node: int) -> Ints:
        return self.targets[self.first[node] : self.first[node + 1]]


class Network(NamedTuple):
    """Nodes below `words` are words.

    In a flat network a move is one arc, and `stride` is 1. Where that would take too much room, a move
    is two arcs, by way of a hub node that stands for a bucket, and `stride` is 2. The searches are
    the same for both: only the distances double.
    """

    words: int
    nodes: int
    stride: int
    out: Arcs
    into: Arcs  # the same object as `out` where every move can be undone


def build_network(letters: Ints, offsets: Ints, moves: Collection[str]) -> Network:
    words = len(offsets) - 1
    linker = Linker(letters, offsets)
    if "change" in moves:
        linker.link_changes()
    if "anagram" in moves:
        linker.link_anagrams()
    if "add" in moves or "drop" in moves:
        linker.link_drops()

    buckets = group(linker.bucket_count, linker.buckets, linker.members)
    if count_pairs(buckets[0]) <= FLAT_ARCS_PER_WORD * words + FLAT_ARCS_ANYWAY:
        nodes, stride = words, 1
        tails, heads = list_pairs(*buckets)
        drop_tails, drop_heads = linker.longer, linker.shorter
    else:
        nodes, stride = words + linker.bucket_count + len(linker.longer), 2
        hubs = array("i", map(words.__add__, linker.buckets))
        tails, heads = linker.members + hubs, hubs + linker.members
        drop_hubs = array("i", range(words + linker.bucket_count, nodes))
        drop_tails, drop_heads = linker.longer + drop_hubs, drop_hubs + linker.shorter
    if "drop" in moves:
        tails += drop_tails
        heads += drop_heads
    if "add" in moves:
        tails += drop_heads
        heads += drop_tails

    out = Arcs(*group(nodes, tails, heads))
    reversible = ("add" in moves) == ("drop" in moves)
    return Network(words, nodes, stride, out, out if reversible else Arcs(*group(nodes, heads, tails)))


def padded(weights: Ints, network: Network) -> Ints:
    """Weights for words, with a zero for each hub."""
    return weights + ints(network.nodes - network.words)
