"""The graph that every search runs on."""

from array import array
from collections.abc import Callable, Iterable
from typing import NamedTuple

from doublets.kernel.arrays import Ints, ints
from doublets.kernel.links import Linker, count_pairs, group, list_pairs

# Flat arcs are faster to search, but a bucket of k words makes k * (k - 1) of them.
FLAT_ARCS_PER_WORD = 24
FLAT_ARCS_ANYWAY = 500_000


# A step leads from each word of the first array to the word beside it in the second.
Pairs = tuple[Ints, Ints]
# Some pairs, and whether their steps go both ways.
Steps = tuple[Pairs, bool]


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


def stays_flat(arcs: int, words: int) -> bool:
    return arcs <= FLAT_ARCS_PER_WORD * words + FLAT_ARCS_ANYWAY


def build_network(letters: Ints, offsets: Ints, link: Callable[[Linker], Iterable[Steps]]) -> Network:
    """`link` finds the steps. It gives them as pairs, or puts words in the linker's buckets."""
    words = len(offsets) - 1
    linker = Linker(letters, offsets)
    paired = list(link(linker))
    buckets = group(linker.bucket_count, [(linker.buckets, linker.members)])

    if stays_flat(count_pairs(buckets[0]), words):
        nodes, stride = words, 1
        arcs = [list_pairs(*buckets)]
    else:
        nodes, stride = words + linker.bucket_count, 2
        hubs = array("i", map(words.__add__, linker.buckets))
        arcs = [(linker.members, hubs), (hubs, linker.members)]
    for (starts, ends), both_ways in paired:
        if stride == 2:  # each pair gets a hub of its own
            hubs = array("i", range(nodes, nodes + len(starts)))
            starts, ends, nodes = starts + hubs, hubs + ends, nodes + len(hubs)
        arcs += [(ends, starts), (starts, ends)] if both_ways else [(starts, ends)]

    out = Arcs(*group(nodes, arcs))
    reversible = all(both_ways for _, both_ways in paired)
    into = out if reversible else Arcs(*group(nodes, [(heads, tails) for tails, heads in arcs]))
    return Network(words, nodes, stride, out, into)


def padded(weights: Ints, network: Network) -> Ints:
    """Weights for words, with a zero for each hub."""
    return weights + ints(network.nodes - network.words)
