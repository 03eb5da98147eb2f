"""Shortest ladders: finding the best, counting them and listing them.

The best has the fewest steps; then the least obscure rungs; then it is the first alphabetically.
"""

from collections.abc import Iterator
from itertools import chain

from doublets.errors import InputError
from doublets.kernel.arrays import Ints
from doublets.kernel.paths import walk_dag
from doublets.ladder import Ladder, Solution
from doublets.messages import either
from doublets.search.index import Index
from doublets.search.query import Query
from doublets.search.walk import Walk

ORDERS = ("familiar", "alphabetical")  # the first begins with the best ladder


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

    def frontier() -> tuple[int, Iterator[tuple[int, None]]]:
        """The rest of this level, this side's next, then the other side's. A level of hubs is left out."""
        levels = [waiting[taken:], reached, far[2]]
        levels = [level for level in levels if level and int(level[0]) < len(index.words)]
        return sum(map(len, levels)), ((word, None) for word in chain(*levels))

    while True:
        if len(near[2]) > len(far[2]):
            near, far = far, near
        backwards, parents, waiting = near
        reached: list[int] = []
        for taken, node in enumerate(waiting, 1):  # noqa: B007 (`frontier` reads it)
            query.check_time()
            if is_word := int(node) < len(index.words):  # else a hub, which stands for a bucket of words
                yield node, parents[node], None, frontier
            for other in index.arcs(node, backwards):
                if other not in parents and other not in query.blocked:
                    parents[other] = node if is_word else parents[node]
                    reached.append(other)
        if not reached or not far[1].keys().isdisjoint(reached):
            return
        waiting[:] = reached


def count_shortest(query: Query) -> int:
    dag = query.index.finder.dag(query.start, query.end, query.blocked)
    if dag is None:
        return 0
    ways: dict[int, int] = {}
    for node, nexts in dag.items():
        ways[node] = sum(map(ways.__getitem__, nexts)) or 1
    return ways[query.start]


def ladders(query: Query, within: int = 0, order: str = "familiar") -> Iterator[Ladder]:
    """Every shortest ladder, in one of the `ORDERS`; then those of each step more, alphabetically."""
    if order not in ORDERS:
        raise InputError(f"{order!r} is no order: choose {either(ORDERS)}")
    index = query.index
    dag = index.finder.dag(query.start, query.end, query.blocked)
    if dag is None:
        return iter(())
    if order == "alphabetical":
        paths = walk_dag(_sorted_by_word(dag, index), query.start, 1, index.words)
    else:
        paths = walk_dag(dag, query.start, index.stride, index.words)
    return map(Ladder, chain(paths, _over_par(query, within)) if within else paths)


def _sorted_by_word(dag: dict[int, list[int]], index: Index) -> dict[int, list[int]]:
    """The graph of the shortest ladders without its hubs, and with each word's followers in order."""
    if index.stride > 1:
        dag = {
            word: [w for hub in hubs for w in dag[hub]]
            for word, hubs in dag.items()
            if word < len(index.words)
        }
    return {word: sorted(followers, key=index.words.__getitem__) for word, followers in dag.items()}


def _over_par(query: Query, within: int) -> Iterator[list[str]]:
    if query.start == query.end:
        return
    par = query.par()
    steps_left = query.index.steps_to(query.end, query.blocked)
    for steps in range(par + 1, min(par + within + 1, query.index.component_size(query.start))):
        yield from _of_steps(query, steps, steps_left)


def _of_steps(query: Query, steps: int, steps_left: Ints) -> Iterator[list[str]]:
    """A depth-first search that enters only words from which the end is still in reach."""
    index = query.index
    path, choices = [query.start], [iter(index.neighbours(query.start))]
    while path:
        query.check_time()
        allowed = steps - len(path)
        for word in choices[-1]:
            if not 0 <= steps_left[word] <= allowed or word in path:
                continue
            if word == query.end:
                if allowed == 0:
                    yield query.spell([*path, word])
            # The path itself may bar the way, and a long walk round a shut pocket would never end.
            elif allowed < 3 or 0 < index.finder.steps(word, query.end, [*path, *query.blocked]) <= allowed:
                path.append(word)
                choices.append(iter(index.neighbours(word)))
                break
        else:
            path.pop()
            choices.pop()
