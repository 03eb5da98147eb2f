"""The search methods, a file each. Each takes a `Query` and gives a `Solution`, or None for no ladder."""

from collections.abc import Callable

from doublets.errors import InputError
from doublets.ladder import Solution
from doublets.moves import Moves
from doublets.search.bfs import bfs
from doublets.search.familiar import familiar
from doublets.search.greedy import greedy
from doublets.search.query import Query
from doublets.search.shortest import shortest

Method = Callable[[Query], Solution | None]


def _longest(query: Query) -> Solution | None:
    from doublets.search.longest import longest  # imported late, to keep start-up quick

    return longest(query)


METHODS: dict[str, Method] = {
    "shortest": shortest,
    "familiar": familiar,
    "bfs": bfs,
    "greedy": greedy,
    "longest": _longest,
}


def choose_method(name: str, moves: Moves, *, set_links: bool = False) -> Method:
    """The method of that name, if it can honour the moves and any Set Links."""
    if name not in METHODS:
        raise InputError(f"{name!r} is not a method: choose from {', '.join(METHODS)}", "bad-method")
    if name == "greedy" and moves.names != ("change",):
        raise InputError("the greedy method works with the change move alone: choose another", "bad-method")
    if not set_links:
        return METHODS[name]
    if name != "shortest":
        raise InputError(f"Set Links work with the shortest method alone, not with {name}", "bad-method")
    from doublets.search.via import through

    return through
