"""Why there is no ladder."""

from itertools import pairwise

from doublets.errors import NoLadderError
from doublets.search.index import Index
from doublets.search.query import Query


def why_not(query: Query) -> NoLadderError:
    """The reason, for a query that a search has shown to have no ladder."""
    index, stops = query.index, query.stops
    opening = f"no ladder from {index.words[query.start]} to {index.words[query.end]}"
    is_plain = len(stops) == 2 and not query.blocked  # then the search has shown the ends to be apart
    for first, last in pairwise(stops):
        if is_plain or index.finder.steps(first, last, ()) < 0:
            reason, cause = _why_apart(index, first, last)
            return NoLadderError(f"{opening}: {cause}", reason)
    needs = ["an avoided word"] if query.blocked else []
    if links := query.spell(query.stops[1:-1]):
        opening += f" through {', '.join(links)}"
        needs.append("a word twice")
    return NoLadderError(f"{opening}: every way uses {' or '.join(needs)}", "blocked")


def _why_apart(index: Index, first: int, last: int) -> tuple[str, str]:
    a, b = index.words[first], index.words[last]
    stranded, unreachable = not index.arcs(first), not index.arcs(last, backwards=True)
    if not index.moves.reversible:
        if stranded or unreachable:
            return "no-neighbours", f"no move leads {f'from {a}' if stranded else f'to {b}'}"
        return "disconnected", f"the moves {','.join(index.moves.names)} go one way, and never get there"
    if stranded and unreachable:
        return "no-neighbours", f"no word in the list is one step from {a}, or from {b}"
    if stranded or unreachable:
        return "no-neighbours", f"no word in the list is one step from {a if stranded else b}"
    (reached, near), (_, far) = sorted([(index.group_size(first) - 1, a), (index.group_size(last) - 1, b)])
    if reached == 1:
        return "disconnected", f"only 1 other word can be reached from {near}, and it is not {far}"
    return (
        "disconnected",
        f"only {reached:,} other words can be reached from {near}, and {far} is not one of them",
    )
