"""`solve`, `ladders`, `count`, `drawing` and `levels`."""

from collections.abc import Callable
from typing import Any, ClassVar

from pydantic import Field

from doublets.advice import bigger_list_note, unlisted_notes
from doublets.analysis.drawing import layered
from doublets.graph import WordGraph
from doublets.payloads import Payload
from doublets.payloads.solving import count_payload, ladder_payload, level_payloads, refusal, solve_payload
from doublets.search import METHODS
from doublets.search.ladders import ladders as find_ladders
from doublets.search.why import why_not
from doublets.web import answers
from doublets.web.asks import Items, Word, WordsAsk
from doublets.web.graphs import pace_of
from doublets.web.lanes import Pace
from doublets.web.routes.results import MOST_WORDS, streamed
from doublets.web.routing import Desk, Route
from doublets.web.views import rows

MOST_LADDERS = 10_000


class PairAsk(WordsAsk):
    search_avoids: ClassVar[bool] = True

    start: Word = Field(examples=["lead"])
    end: Word = Field(examples=["gold"])


class SolveAsk(PairAsk):
    via: Items = Field((), max_length=50, description="Set Links, to pass through in order.")
    method: str = Field("shortest", json_schema_extra={"enum": list(METHODS)})
    explain: bool = Field(False, description="Add `rows`, and the `notes` that the command prints.")


class LaddersAsk(PairAsk):
    within: int = Field(0, ge=0, description="Also those up to so many steps over par.")
    limit: int = Field(MOST_LADDERS, ge=0, description=f"Stop after so many; {MOST_LADDERS:,} at most.")


class DrawingAsk(PairAsk):
    limit: int = Field(150, ge=2, le=1_000, description="About how many words the picture may hold.")


class LevelsAsk(WordsAsk):
    word: Word = Field(examples=["chaos"])
    depth: int | None = Field(None, ge=0, description="Stop at so many steps.")


def solve(desk: Desk, ask: SolveAsk) -> Payload:
    """A ladder from `start` to `end`; by default a shortest one, in the best-known words."""
    graph, given = desk.graph, (ask.start, *ask.via, ask.end)
    payload = solve_payload(graph, given, avoid=ask.avoid, method=ask.method, time_limit=desk.seconds)
    if not ask.explain:
        return payload
    stops = graph.stops(given)
    notes: list[str | None] = [*unlisted_notes(graph, stops)]
    # With other moves, indexing the bigger lists would take many times as long as the answer did.
    worth_a_look = not (graph.rules.resizes or graph.tiles or ask.method == "longest")
    if worth_a_look and payload.get("reason") != "time-limit":
        notes.append(bigger_list_note(graph, stops, ask.avoid, payload["par"] or payload["steps"]))
    return payload | {"rows": rows(payload["ladder"] or (), graph.rules), "notes": [*filter(None, notes)]}


def _solve_pace(graph: WordGraph, ask: SolveAsk) -> Pace:
    simple = ask.method == "shortest" and not ask.via and not ask.explain
    wanted = Pace.AT_ONCE if simple else Pace.SLOW if ask.method == "longest" else Pace.UNSURE
    return pace_of(graph, wanted, (ask.start, *ask.via, ask.end))


def ladders(desk: Desk, ask: LaddersAsk) -> Payload:
    """Every shortest ladder, and with `within` those nearly as short; fewest steps first."""
    query = desk.graph.query((ask.start, ask.end), ask.avoid, desk.seconds)
    if query.par() < 0:
        return {"results": [], "truncated": False} | refusal(why_not(query))
    found = map(ladder_payload, find_ladders(query, ask.within))
    return streamed(found, "ladder", min(ask.limit, MOST_LADDERS))


def count(desk: Desk, ask: PairAsk) -> Payload:
    """How many shortest ladders there are, exactly."""
    return count_payload(desk.graph, ask.start, ask.end, avoid=ask.avoid)


def drawing(desk: Desk, ask: DrawingAsk) -> Payload:
    """All the shortest ladders as layers of words and the links between them; none if there is no ladder."""
    if desk.graph.query((ask.start, ask.end), ask.avoid).par() < 0:
        return {"layers": [], "links": [], "truncated": False}
    picture = layered(desk.graph, ask.start, ask.end, avoid=ask.avoid, most_words=ask.limit)
    return {"layers": picture.layers, "links": picture.links, "truncated": picture.truncated}


def levels(desk: Desk, ask: LevelsAsk) -> Payload:
    """The words at each number of steps from `word`."""
    desk.graph.avoided(ask.avoid, desk.graph.stops([ask.word]))
    return streamed(level_payloads(desk.graph, ask.word, depth=ask.depth), "words", MOST_WORDS)


def _pair_pace(wanted: Pace) -> Callable[[WordGraph, PairAsk], Pace]:
    return lambda graph, ask: pace_of(graph, wanted, (ask.start, ask.end))


ROUTES: list[Route[Any]] = [
    Route(solve, SolveAsk, answers.Solved, _solve_pace),
    Route(ladders, LaddersAsk, answers.Results[answers.Ladder], _pair_pace(Pace.UNSURE)),
    Route(count, PairAsk, answers.Counted, _pair_pace(Pace.AT_ONCE)),
    Route(drawing, DrawingAsk, answers.Drawn, _pair_pace(Pace.BRIEF)),
    Route(levels, LevelsAsk, answers.Results[answers.Level], lambda g, _: pace_of(g, Pace.BRIEF)),
]
