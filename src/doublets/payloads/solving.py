"""The JSON of `solve`, `ladders`, `count`, `sweep` and `levels`."""

from collections.abc import Iterator, Sequence

from doublets.errors import NoLadderError, TimeLimitError
from doublets.graph import WordGraph
from doublets.ladder import Ladder
from doublets.moves import Moves
from doublets.payloads import Payload
from doublets.search.why import why_not


def record(stops: Sequence[str], moves: Moves) -> Payload:
    """The fields that describe a puzzle, so that any result can be read back as one."""
    fields: Payload = {"start": stops[0], "end": stops[-1]}
    if len(stops) > 2:
        fields["via"] = list(stops[1:-1])
    if moves.names != Moves().names:
        fields["moves"] = list(moves.names)
    if moves.tiles:
        fields["tiles"] = list(moves.tiles)
    return fields


def refusal(error: NoLadderError | TimeLimitError) -> Payload:
    return {"reason": error.reason, "message": str(error)}


def solve_payload(
    graph: WordGraph,
    given: Sequence[str],
    *,
    avoid: Sequence[str] = (),
    method: str = "shortest",
    time_limit: float | None = None,
) -> Payload:
    stops = graph.stops(given)
    payload = record(stops, graph.rules) | {
        "method": method,
        **dict.fromkeys(("ladder", "steps", "par")),
        "optimal": False,
        **dict.fromkeys(("bound", "expanded")),
        "unlisted": list(graph.indexes.unlisted(stops)),
    }
    try:
        found = graph.search(stops, avoid, method, time_limit)
    except (NoLadderError, TimeLimitError) as error:
        return payload | refusal(error)
    if found.optimal and method != "longest":
        payload["par"] = found.steps
    elif len(stops) == 2:
        payload["par"] = graph.query(stops, avoid).par()
    return payload | ladder_payload(found) | {
        "optimal": found.optimal,
        "bound": found.bound,
        "expanded": found.expanded,
    }  # fmt: skip


def ladder_payload(ladder: Ladder) -> Payload:
    return {"ladder": list(ladder.words), "steps": ladder.steps}


def count_payload(graph: WordGraph, start: str, end: str, *, avoid: Sequence[str] = ()) -> Payload:
    count = graph.count(start, end, avoid=avoid)
    steps = graph.query((start, end), avoid).par() if count else None
    return _about_pair(graph, (start, end), avoid, {"steps": steps, "count": count}, bool(count))


def sweep_payload(graph: WordGraph, start: str, end: str, *, avoid: Sequence[str] = ()) -> Payload:
    sweep = graph.sweep(start, end, avoid=avoid)
    fields: Payload = {
        "chains": [list(chain) for chain in sweep.chains],
        "shortest": sweep.shortest and list(sweep.shortest),
        "longest": sweep.longest and list(sweep.longest),
    }
    return _about_pair(graph, (start, end), avoid, fields, bool(sweep.chains))


def _about_pair(
    graph: WordGraph, given: Sequence[str], avoid: Sequence[str], fields: Payload, found: bool
) -> Payload:
    stops = graph.stops(given)
    payload = record(stops, graph.rules) | fields | {"unlisted": list(graph.indexes.unlisted(stops))}
    return payload if found else payload | refusal(why_not(graph.query(stops, avoid)))


def level_payloads(graph: WordGraph, word: str, *, depth: int | None = None) -> Iterator[Payload]:
    levels = graph.levels(word, depth=depth)
    return ({"depth": number, "words": list(words)} for number, words in enumerate(levels))
