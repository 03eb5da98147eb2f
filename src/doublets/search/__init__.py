"""The search methods, a file each. Each takes a `Query` and gives a `Solution`, or None for no ladder."""

from collections.abc import Callable

from doublets.ladder import Solution
from doublets.search.bfs import bfs
from doublets.search.familiar import familiar
from doublets.search.greedy import greedy
from doublets.search.query import Query
from doublets.search.shortest import shortest


def _longest(query: Query) -> Solution | None:
    from doublets.search.longest import longest  # too big to import at start-up

    return longest(query)


METHODS: dict[str, Callable[[Query], Solution | None]] = {
    "shortest": shortest,
    "familiar": familiar,
    "bfs": bfs,
    "greedy": greedy,
    "longest": _longest,
}
