"""A table of the distances within the largest component, for a finder that is asked often."""

from array import array
from collections import Counter

from doublets.kernel.arrays import Ints, ints
from doublets.kernel.network import Network

MOST_WORDS = 12_000  # at two bits a pair, 36 MB
PAIRS_PER_EXPANSION = 20  # the table gains this many pairs in the time that a search expands one word

_NEVER = 2**62


class Tables:
    def __init__(self, network: Network, components: Ints) -> None:
        self._network, self._components = network, components

    def _largest(self) -> tuple[int, int]:
        return Counter(self._components).most_common(1)[0]

    def price(self) -> int:
        """What the table costs to build, in words expanded."""
        size = self._largest()[1]
        usable = self._network.stride == 1 and self._network.out is self._network.into
        return size**2 // PAIRS_PER_EXPANSION if usable and size <= MOST_WORDS else _NEVER

    def build(self) -> tuple[Ints, Ints, int]:
        """Each node's place (or -1), the table, and the length of its rows.

        The row of a place holds its distance to every place, modulo 4: the low bits of 64 places,
        then their high bits, and so on.
        """
        from doublets.kernel.all_pairs import BATCH, Tally, clustered

        network, label = self._network, self._largest()[0]
        members = array(
            "i", [w for w in clustered(*network.out, network.words) if self._components[w] == label]
        )
        places = ints(network.nodes, -1)
        for place, word in enumerate(members):
            places[word] = place
        begins = range(0, len(members), BATCH)
        row = len(begins) * BATCH // 32
        table = ints(len(members) * row, 0, "Q")
        tally = Tally(network, self._components)
        for begin in begins:
            tally.add_to_table(members[begin : begin + BATCH], table, places, row, begin // 32)
        return places, table, row
