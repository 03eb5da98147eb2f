"""The bound that needs no solver."""

from doublets.search.longest.region import Region


def degree_bound(block: Region) -> int:
    """A step to each word of the block, less those words that must be left out.

    A rung with just two neighbours needs both, and a word can serve only two such rungs (an end, one).
    """
    first = block.arcs.first
    needy = {node for node in range(1, block.end) if first[node + 1] - first[node] == 2}
    left_out = 0
    for node in sorted({other for rung in needy for other in block.arcs.of(rung)}):
        rivals = needy.intersection(block.arcs.of(node))
        excess = len(rivals) - (1 if node in (0, block.end) else 2)
        if excess > 0:
            left_out += excess
            needy -= rivals  # so that no word is counted twice
    return block.end - left_out
