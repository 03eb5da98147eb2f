"""Copy some words of a network into a graph of their own, with no hubs and no one-way arcs."""

from typing import Any

from doublets.kernel.arrays import Ints, ints
from doublets.kernel.links import count_pairs, group, list_pairs

# Past this many arcs within buckets, the big buckets are thinned.
ARCS_PER_WORD = 8
ARCS_ANYWAY = 1_000_000


class Copier:
    """An arc of the network is one-way if the `levels` of its words differ. Not for sharing by threads."""

    def __init__(self, network: Any, levels: Ints) -> None:
        self.first, self.targets = network.out
        self.words = network.words
        self.levels = levels
        self.number = ints(network.nodes, -1)  # in the copy, of a word or a bucket; -1 between calls

    def copy(self, words: Ints) -> tuple[Ints, Ints, bool]:
        """The arcs as `first` and `targets`, where node `i` is `words[i]`, and whether all are there."""
        room = 0
        for i in range(len(words)):
            self.number[words[i]] = i
            room += self.first[words[i] + 1] - self.first[words[i]]
        tails_array, heads_array = ints(2 * room), ints(2 * room)
        tails, heads, hubs, buckets, members = tails_array, heads_array, ints(room), ints(room), ints(room)
        arcs = hub_count = entries = 0
        for i in range(len(words)):
            for arc in range(self.first[words[i]], self.first[words[i] + 1]):
                node = self.targets[arc]
                if node >= self.words and self.first[node + 1] - self.first[node] == 1:
                    node = self.targets[self.first[node]]  # the hub of a one-way move
                if node >= self.words:
                    if self.number[node] < 0:
                        self.number[node], hubs[hub_count] = hub_count, node
                        hub_count += 1
                    buckets[entries], members[entries] = self.number[node], i
                    entries += 1
                elif self.number[node] >= 0:
                    tails[arcs], heads[arcs] = i, self.number[node]
                    tails[arcs + 1], heads[arcs + 1] = self.number[node], i
                    arcs += 1 if self.levels[node] == self.levels[words[i]] else 2
        for i in range(len(words)):
            self.number[words[i]] = -1
        for i in range(hub_count):
            self.number[hubs[i]] = -1

        grouped = group(hub_count, [(buckets[:entries], members[:entries])])
        whole = count_pairs(grouped[0]) <= ARCS_PER_WORD * len(words) + ARCS_ANYWAY
        more_tails, more_heads = list_pairs(*grouped) if whole else _rings(grouped[0], grouped[1])
        return (
            *group(len(words), [(tails_array[:arcs], heads_array[:arcs]), (more_tails, more_heads)]),
            whole,
        )


def _rings(first: Ints, members: Ints) -> tuple[Ints, Ints]:
    """Join each bucket's words in two rings, one of them shuffled.

    No word cuts a ring, so the blocks are those of the whole graph, and a word with few arcs has them all.
    """
    tails_array, heads_array = ints(4 * len(members)), ints(4 * len(members))
    tails, heads = tails_array, heads_array
    arcs, seed = 0, 1
    for bucket in range(len(first) - 1):
        begin, size = first[bucket], first[bucket + 1] - first[bucket]
        for gap in range(1, 3):
            for i in range(1, size if size > 5 and gap == 2 else 0):  # two gaps join all of five words
                seed = seed * 48271 % 2147483647
                j = seed % (i + 1)
                members[begin + i], members[begin + j] = members[begin + j], members[begin + i]
            for i in range(size if size > 2 * gap else gap * (size == 2 * gap)):
                tails[arcs] = heads[arcs + 1] = members[begin + i]
                heads[arcs] = tails[arcs + 1] = members[begin + (i + gap) % size]
                arcs += 2
    return tails_array[:arcs], heads_array[:arcs]
