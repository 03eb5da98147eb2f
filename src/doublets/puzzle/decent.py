"""Best ladders that are fit to show a player."""

from collections.abc import Iterable, Sequence

from doublets.errors import TimeLimitError
from doublets.graph import WordGraph
from doublets.ladder import Solution
from doublets.lexicon.suitability import never_set
from doublets.search import choose_method
from doublets.search.query import Query
from doublets.search.why import why_not


def solution(
    graph: WordGraph, stops: Sequence[str], avoid: Iterable[str] = (), time_limit: float | None = None
) -> Solution:
    """The ladder to show at the end of a game. Raises as `WordGraph.solve` does."""
    query = graph.query(stops, avoid, time_limit)
    best = best_ladder(query)
    if best is None:
        raise why_not(query)
    return best


def best_ladder(query: Query) -> Solution | None:
    """A shortest ladder; one with no crude rung, or at least no crude first rung, if it is as short."""
    search = choose_method("shortest", query.index.moves, set_links=len(query.stops) > 2)
    best = search(query)
    if best is None or never_set().isdisjoint(best.rungs):
        return best
    ids = query.index.ids
    crude = {ids[word] for word in never_set() if word in ids}.difference(query.stops)
    for barred in (crude, crude.intersection(query.index.neighbours(query.start))):
        try:
            other = search(query.without(barred))
        except TimeLimitError:
            break
        if other and other.steps <= best.steps:
            return Solution(other.words, best.optimal, other.expanded)
    return best
