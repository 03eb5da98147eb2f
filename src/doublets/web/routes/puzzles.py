"""`generate`, `check`, `hint` and `play`."""

from typing import Any
from weakref import WeakKeyDictionary

from pydantic import Field

from doublets.graph import WordGraph
from doublets.payloads import Payload
from doublets.payloads.puzzles import check_payload, hint_payload, puzzle_payloads
from doublets.puzzle.marking import read_stops
from doublets.web import answers
from doublets.web.asks import Chain
from doublets.web.graphs import pace_of
from doublets.web.lanes import Pace
from doublets.web.routes.ordering import OrderAsk, PlayerAsk
from doublets.web.routes.results import batched
from doublets.web.routing import Desk, Route
from doublets.web.views import game_payload

MOST_PUZZLES = 1_000
MOST_PLAYED = 200
_FEW_WORDS = 20
_PUZZLE = "The start, any Set Links and the end."

# A whole class asks for the same day's puzzle at once.
_last_dated = WeakKeyDictionary[WordGraph, tuple[OrderAsk, Payload]]()


class GenerateAsk(OrderAsk):
    solutions: bool = Field(False, description="As with the command, the JSON has the ladder either way.")


class CheckAsk(PlayerAsk):
    answer: Chain = Field(examples=[["cat", "cot", "dot"]])
    puzzle: Chain = Field((), max_length=52, description=f"{_PUZZLE} By default the answer's own ends.")


class HintAsk(PlayerAsk):
    puzzle: Chain = Field(max_length=52, description=_PUZZLE, examples=[["lead", "gold"]])
    answer: Chain = Field((), max_length=MOST_PLAYED + 1, description="The ladder so far.")
    reveal: bool = Field(False, description="Put the next word in the message.")


class PlayAsk(PlayerAsk):
    puzzle: Chain = Field(max_length=52, description=_PUZZLE, examples=[["lead", "gold"]])
    played: Chain = Field((), max_length=MOST_PLAYED, description="The words played, after the start.")
    reveal: bool = Field(False, description="Give `best` though the game is not won.")


def generate(desk: Desk, ask: GenerateAsk) -> Payload:
    """Puzzles whose par holds against every word that a player may use."""

    def make(count: int) -> tuple[list[Payload], str | None]:
        batch = ask.generate(desk, count)
        return puzzle_payloads(batch, desk.graph.rules), batch.shortfall

    asked, payload = _last_dated.get(desk.graph, (None, {}))
    if asked != ask:
        payload = batched(make, ask.count, MOST_PUZZLES)
        if ask.date and not payload["truncated"]:
            _last_dated[desk.graph] = ask, payload
    return payload


def check(desk: Desk, ask: CheckAsk) -> Payload:
    """Mark an answer. Any right ladder is right, less a mark for each step over par."""
    stops = _stops(desk.graph, ask) if ask.puzzle else None
    return check_payload(desk.graph, ask.answer, stops, desk.seconds)


def hint(desk: Desk, ask: HintAsk) -> Payload:
    """The next step after the words so far, using no word twice."""
    stops = _stops(desk.graph, ask)
    return hint_payload(desk.graph, ask.answer, stops, reveal=ask.reveal, time_limit=desk.seconds)


def play(desk: Desk, ask: PlayAsk) -> Payload:
    """A game after some moves. The server keeps nothing: send them all each time."""
    stops = _stops(desk.graph, ask)
    return game_payload(desk.graph, stops, ask.played, reveal=ask.reveal, time_limit=desk.seconds)


def _stops(graph: WordGraph, ask: CheckAsk | HintAsk | PlayAsk) -> list[str]:
    stops = read_stops(graph, ask.puzzle)
    graph.avoided(ask.avoid, stops)
    return stops


def _pace(graph: WordGraph, ask: CheckAsk | HintAsk | PlayAsk) -> Pace:
    words = ask.played if isinstance(ask, PlayAsk) else ask.answer
    # A word of another size might have to be looked up in a part of the list that is still unread.
    simple = len(ask.puzzle) == 2 and len(words) <= _FEW_WORDS and len({*map(len, ask.puzzle + words)}) == 1
    return pace_of(graph, Pace.AT_ONCE if simple else Pace.UNSURE, ask.puzzle)


ROUTES: list[Route[Any]] = [
    Route(generate, GenerateAsk, answers.Results[answers.Puzzle], lambda g, _: pace_of(g, Pace.UNSURE)),
    Route(check, CheckAsk, answers.Checked, _pace),
    Route(hint, HintAsk, answers.Hinted, _pace),
    Route(play, PlayAsk, answers.Played, _pace),
]
