"""Listing and counting ladders."""

from collections.abc import Iterator
from itertools import chain

from doublets.kernel.arrays import Ints
from doublets.kernel.paths import walk_dag
from doublets.ladder import Ladder
from doublets.search.query import Query


def count_shortest(query: Query) -> int:
    dag = query.index.finder.dag(query.start, query.end, query.blocked)
    if dag is None:
        return 0
    ways: dict[int, int] = {}
    for node, nexts in dag.items():
        ways[node] = sum(map(ways.__getitem__, nexts)) or 1
    return ways[query.start]


def ladders(query: Query, within: int) -> Iterator[Ladder]:
    """Every shortest ladder, the best first; then those of each step more, alphabetically."""
    index = query.index
    dag = index.finder.dag(query.start, query.end, query.blocked)
    if dag is None:
        return iter(())
    paths = walk_dag(dag, query.start, index.stride, index.words)
    return map(Ladder, chain(paths, _over_par(query, within)) if within else paths)


def _over_par(query: Query, within: int) -> Iterator[list[str]]:
    if query.start == query.end:
        return
    par = query.par()
    steps_left = query.index.steps_to(query.end, query.blocked)
    for steps in range(par + 1, min(par + within + 1, query.index.group_size(query.start))):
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
