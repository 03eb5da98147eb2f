"""The searches. A method takes a `Query` and gives a `Solution`, or None for no ladder.

Start with `indexes.py`, which turns a user's words into a `Query` (`query.py`) on an `Index` (`index.py`).
Two files make indexes quicker to get: `index_cache.py` and `unlisted_words.py`. Then each search has a file:

    shortest    the best shortest ladder; counting and listing ladders
    textbook    breadth-first, A*, greedy and familiar, each as a `walk` that can be traced
    set_links   the shortest ladder through given words
    fill        a printed ladder with slots to fill, each perhaps a `pattern`
    sweep       the classic search that reports each chain that it meets
    longest/    the longest ladder, and a proven limit
"""

from collections.abc import Callable, Iterator

from doublets.errors import InputError
from doublets.ladder import Solution
from doublets.messages import either
from doublets.moves import Moves
from doublets.search.query import Query
from doublets.search.shortest import from_both_ends, shortest
from doublets.search.textbook import astar, bfs, familiar, greedy
from doublets.search.walk import Visit, Walk, follow, visits

Method = Callable[[Query], Solution | None]


def _longest(query: Query) -> Solution | None:
    from doublets.search.longest import longest  # imported late, to keep start-up quick

    return longest(query)


METHODS: dict[str, Method] = {
    "shortest": shortest,
    "familiar": familiar,
    "bfs": lambda query: follow(query, bfs(query)),
    "astar": lambda query: follow(query, astar(query)),
    "greedy": lambda query: follow(query, greedy(query)),
    "longest": _longest,
}
# The methods that can show their work.
WALKS: dict[str, Callable[[Query], Walk]] = {
    "shortest": from_both_ends,
    "bfs": bfs,
    "astar": astar,
    "greedy": greedy,
}


def choose_method(name: str, moves: Moves, *, set_links: bool = False, traced: bool = False) -> Method:
    """The method of that name, if it can honour the moves, any Set Links and a wish for its trace."""
    if name not in METHODS:
        raise InputError(f"{name!r} is not a method: choose from {', '.join(METHODS)}", "bad-method")
    if name == "greedy" and moves.names != ("change",):
        raise InputError("the greedy method works with the change move alone: choose another", "bad-method")
    if traced and name not in WALKS:
        raise InputError(f"the {name} method has no trace: choose {either(list(WALKS))}", "bad-method")
    if traced and set_links:
        raise InputError(
            "a search through Set Links has no trace: give just a start and an end", "bad-method"
        )
    if not set_links:
        return METHODS[name]
    if name != "shortest":
        raise InputError(f"Set Links work with the shortest method alone, not with {name}", "bad-method")
    from doublets.search.set_links import through

    return through


def trace(query: Query, method: str) -> Iterator[Visit]:
    """The words that a method takes, in order."""
    choose_method(method, query.index.moves, set_links=len(query.stops) > 2, traced=True)
    return visits(query, WALKS[method](query))
