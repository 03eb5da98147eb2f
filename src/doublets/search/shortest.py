"""Fewest steps; then the least obscure rungs; then the alphabetically first."""

from doublets.ladder import Solution
from doublets.search.query import Query
from doublets.search.walk import Walk


def shortest(query: Query) -> Solution | None:
    found = query.index.finder.best_path(query.start, query.end, query.blocked)
    return found and Solution(found[0], True, found[1])


def from_both_ends(query: Query) -> Walk:
    """The words that the kernel's search takes, in its order. The kernel keeps no record, so this replays it.

    The side with fewer words waiting takes them all, until one of them leads to a word that the other side
    has reached.
    """
    index, start, end = query.index, query.start, query.end
    # The kernel knows which listed words are joined at all, and does not search between any that are not.
    if start == end or (index.listed is index and index.components[start] != index.components[end]):
        return
    # For each side: whether it goes backwards, the word that led to each node, and the nodes waiting.
    near, far = ((root == end, dict[int, int | None]({root: None}), [root]) for root in (start, end))
    while True:
        if len(near[2]) > len(far[2]):
            near, far = far, near
        backwards, parents, waiting = near
        reached = []
        for node in waiting:
            query.check_time()
            if is_word := int(node) < len(index.words):  # else a hub, which stands for a bucket of words
                yield node, parents[node], None
            for other in index.arcs(node, backwards):
                if other not in parents and other not in query.blocked:
                    parents[other] = node if is_word else parents[node]
                    reached.append(other)
        if not reached or not far[1].keys().isdisjoint(reached):
            return
        waiting[:] = reached
