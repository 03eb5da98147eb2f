"""Search methods side by side, on one pair of words."""

from collections.abc import Iterable
from dataclasses import dataclass
from time import perf_counter

from doublets.errors import InputError
from doublets.graph import WordGraph
from doublets.limits import TimeLimit
from doublets.moves import Moves, items
from doublets.search import WALKS, choose_method


@dataclass(frozen=True)
class Run:
    """How one method did. With no ladder, `expanded` is how many words it took to find that out."""

    method: str
    steps: int | None
    par: int | None
    expanded: int | None
    seconds: float | None
    ladder: tuple[str, ...] | None


def chosen_methods(methods: str | Iterable[str] | None, moves: Moves) -> list[str]:
    """By default, those that can show their work and that suit the moves."""
    if methods is None:
        return [name for name in WALKS if name != "greedy" or moves.names == Moves.names]
    if not (names := list(dict.fromkeys(name.lower() for name in items(methods)))):
        raise InputError(f"no method is given: choose from {', '.join(WALKS)}", "bad-method")
    for name in names:
        choose_method(name, moves)
    return names


def compare(
    graph: WordGraph,
    start: str,
    end: str,
    *,
    methods: str | Iterable[str] | None = None,
    avoid: Iterable[str] = (),
    time_limit: TimeLimit = None,
) -> list[Run]:
    """Run each method on a pair. `seconds` leaves out the indexing, which they share.

    >>> [(run.method, run.steps) for run in compare(WordGraph(), "lead", "gold", methods="bfs,astar")]
    [('bfs', 3), ('astar', 3)]
    """
    runs, avoid = [], graph.lexicon.given(avoid)
    for method in chosen_methods(methods, graph.rules):
        query = graph.indexes.query((start, end), avoid, time_limit)
        par, began = query.par(), perf_counter()
        found = choose_method(method, graph.rules)(query)
        seconds = round(perf_counter() - began, 6)
        if found:
            runs.append(Run(method, found.steps, par, found.expanded, seconds, found.words))
        else:
            expanded = sum(1 for _ in WALKS[method](query)) if method in WALKS else None
            runs.append(Run(method, None, None, expanded, seconds, None))
    return runs
