"""Playing a puzzle: `hint` and `play`."""

from collections.abc import Sequence

from doublets import puzzle
from doublets.api.answers import Outcome, PuzzleFields, Spelled, refusal, rules_of, spelled
from doublets.api.context import Context
from doublets.api.marks import ANSWER, LADDER, PlayOptions, puzzle_parameter
from doublets.api.request import flag, parameter
from doublets.errors import InputError, NoAnswerError
from doublets.files.record import Answer
from doublets.limits import SEARCH_SECONDS, Deadline
from doublets.puzzle import Game, Hint, Problem
from doublets.puzzle.everyday import Everyday
from doublets.puzzle.marking import full_marks, marks, pars

MOST_PLAYED = 200
_MOST_KEYS = 80  # on a touch keyboard


class AskHint(PlayOptions):
    puzzle: tuple[str, ...] = puzzle_parameter()
    answer: Answer = parameter(ANSWER, "The ladder so far.", default=(), most=MOST_PLAYED + 1)
    reveal: bool = flag("Give the next word, not just where to change.")


class Hinted(Outcome):
    """The `next` word; or how many words to take `back`; or the `problems` so far."""

    next: str | None
    move: str | None
    position: int | None
    steps_left: int | None
    back: int
    rare: bool
    problems: Sequence[Problem]
    unlisted: Sequence[str]


def hint(request: AskHint, context: Context) -> Hinted:
    """The next step on the shortest way through everyday words, using no word twice."""
    graph, stops = context.graph(request), request.stops(context)
    try:
        found = context.call(puzzle.hint, request, graph=graph, puzzle=stops)
        outcome: Outcome = {"message": found.advice(reveal=request.reveal)}
    except NoAnswerError as error:
        found, outcome = Hint(), refusal(error)
    return {**vars(found), "unlisted": graph.indexes.unlisted(stops), **outcome}  # type: ignore[typeddict-item]


class Play(PlayOptions):
    puzzle: tuple[str, ...] = puzzle_parameter()
    played: tuple[str, ...] = parameter(
        LADDER, "The words played, after the start.", default=(), most=MOST_PLAYED
    )
    reveal: bool = flag("Give `best` though the game is not won.")


class Played(PuzzleFields, Outcome):
    """`rows` are the ladder so far, up to any `slip`, and `ahead` the given words still to be reached.

    `best` is an everyday ladder, once the game is won or with `reveal`; where there is none, `rare` has its
    rare words. `alphabet` is what a keyboard needs, or empty if that is too much for one.
    """

    rows: list[Spelled]
    ahead: list[Spelled]
    slip: Problem | None
    won: bool
    steps: int
    par: int | None
    everyday_par: int | None
    marks: int
    full_marks: int
    best: list[Spelled] | None
    rare: list[str]
    alphabet: list[str]


def play(request: Play, context: Context) -> Played:
    """A game after some moves, up to the first slip. Nothing is kept: send them all each time."""
    graph = context.graph(request)
    game, slip = Game.begin(graph, request.stops(context)), None
    try:
        for word in request.played:
            game = game.play(graph, word)
    except InputError as error:
        slip = Problem(error.code, game.steps + 1, request.played[game.steps], str(error))

    everyday = Everyday(graph, request.resolve_rungs(context))
    query = graph.indexes.query(game.stops, (), Deadline.of(context.time_limit(request), SEARCH_SECONDS))
    shortest, plainest = pars(everyday, query)
    par, everyday_par = shortest.steps if shortest else None, plainest.steps if plainest else None
    letters = set("".join(query.index.words))
    answer: Played = {
        "start": game.stops[0],
        "end": game.stops[-1],
        "rows": spelled(game.words, graph.rules),
        "ahead": [spelled([stop], graph.rules)[0] for stop in game.stops if stop not in game.words],
        "slip": slip,
        "won": game.won,
        "steps": game.steps,
        "par": par,
        "everyday_par": everyday_par,
        "marks": marks(game.stops, game.steps, everyday_par or par, graph.rules) if game.won else 0,
        "full_marks": full_marks(game.stops, graph.rules),
        "best": None,
        "rare": [],
        "alphabet": sorted(letters) if len(letters) <= _MOST_KEYS else [],
    }
    answer.update(rules_of(game.stops, graph.rules))  # type: ignore[typeddict-item]
    try:
        if not shortest or game.won or request.reveal:
            best = plainest or everyday.best(query, "shortest")
            answer["best"], answer["rare"] = spelled(best.words, graph.rules), everyday.rare(query, best)
    except NoAnswerError as error:
        if not shortest:  # otherwise the game can be played, though no ladder is fit to show
            answer["reason"], answer["message"] = error.reason, error.message
    return answer
