"""Fewest steps; then the least obscure rungs; then the alphabetically first."""

from doublets.ladder import Solution
from doublets.search.query import Query


def shortest(query: Query) -> Solution | None:
    found = query.index.finder.best_path(query.start, query.end, query.blocked)
    return found and Solution(found[0], True, found[1])
