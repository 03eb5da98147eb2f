"""The JSON that only the page needs, so that it holds no rules of its own."""

from collections.abc import Sequence
from time import monotonic

from doublets.errors import InputError, NoLadderError, TimeLimitError
from doublets.graph import WordGraph
from doublets.moves import Moves
from doublets.payloads import Payload
from doublets.payloads.solving import record, refusal
from doublets.puzzle import Game, Problem, check
from doublets.puzzle.decent import solution
from doublets.puzzle.marking import full_marks

_MOST_KEYS = 80
_LEAST_SECONDS = 0.1


def rows(words: Sequence[str], moves: Moves) -> list[Payload]:
    """Each word in letters, with those that its move wrote."""
    return [
        {"word": word, "letters": moves.split(word), "changed": moves.changed(before, word)}
        for before, word in zip([*words[:1], *words], words, strict=False)
    ]


def game_payload(
    graph: WordGraph, puzzle: Sequence[str], answer: Sequence[str], *, reveal: bool, time_limit: float
) -> Payload:
    """The game after the words that follow the start, up to the first slip."""
    game, slip = Game.begin(graph, puzzle), None
    try:
        for word in answer:
            game = game.play(graph, word)
    except InputError as error:
        slip = vars(Problem(error.code, game.steps + 1, answer[game.steps], str(error)))
    payload = record(game.stops, graph.rules) | {
        "rows": rows(game.words, graph.rules),
        "ahead": [rows([stop], graph.rules)[0] for stop in game.stops if stop not in game.words],
        "slip": slip,
        "won": game.won,
        "steps": game.steps,
        "par": None,
        "marks": 0,
        "full_marks": full_marks(game.stops, graph.rules),
        "best": None,
        "alphabet": _alphabet("".join(graph.index_for(game.stops).words)),
    }
    deadline = monotonic() + time_limit
    try:
        best = solution(graph, game.stops, time_limit=time_limit)
    except (NoLadderError, TimeLimitError) as error:
        return payload | refusal(error)
    if game.won:
        seconds = max(deadline - monotonic(), _LEAST_SECONDS)
        payload["marks"] = check(graph, game.words, game.stops, time_limit=seconds).marks
    return payload | {
        "par": best.steps,
        "best": rows(best.words, graph.rules) if game.won or reveal else None,
    }


def _alphabet(text: str) -> list[str]:
    characters = set(text)
    return sorted(characters) if len(characters) <= _MOST_KEYS else []
