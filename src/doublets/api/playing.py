"""`check`, `hint` and `play`."""

from collections.abc import Sequence
from itertools import chain, islice
from typing import Any

from doublets import puzzle
from doublets.api import shortcuts
from doublets.api.batch import Batch, Rows, each_row
from doublets.api.context import Context, seconds
from doublets.api.parameters import TEXT, flag, listed, many, parameter
from doublets.api.results import Json, about, refusal
from doublets.api.setting import Player
from doublets.api.solving import rows
from doublets.errors import InputError, NoAnswerError
from doublets.graph import WordGraph
from doublets.lexicon import Lexicon
from doublets.limits import SEARCH_SECONDS, Deadline
from doublets.messages import Message, Option
from doublets.puzzle import Game, Hint, Problem
from doublets.puzzle.everyday import Everyday
from doublets.puzzle.marking import full_marks, marks, pars, read_stops
from doublets.records import split_words
from doublets.records.record import JUDGED_ROWS, Record
from doublets.records.replies import read_answer

MOST_PLAYED = 200
_MOST_KEYS = 80  # on a touch keyboard


def _answer(value: Any) -> tuple[str, ...]:
    texts = list(map(TEXT.read, listed(value)))
    return read_answer(texts[0] if len(texts) == 1 else texts)


_CHAIN = many(split_words)  # as people write a ladder: arrows part its words too
_ANSWER = _CHAIN._replace(read=_answer)


def _puzzle(about: str = "", **default: Any) -> Any:
    about = f"The start, any Set Links and the end. {about}".strip()
    return parameter(_CHAIN, about, "START,VIA...,END", most=52, example=["lead", "gold"], **default)


class Marking(Player):
    puzzle: tuple[str, ...] = _puzzle("By default the answer's own ends.", default=())
    time_limit: float | None = seconds("For the search through Set Links. By default 10.")

    def stops(self, context: Context) -> list[str]:
        return context.stops(self, read_stops(context.graph(self, whole=True), self.puzzle))


class Check(Marking):
    answer: tuple[str, ...] = parameter(
        _ANSWER, "A ladder, which may have prose round it.", example=["cat", "cot"]
    )


class Hinting(Marking):
    puzzle: tuple[str, ...] = _puzzle()
    answer: tuple[str, ...] = parameter(_ANSWER, "The ladder so far.", default=(), most=MOST_PLAYED + 1)
    reveal: bool = flag("Give the next word, not just where to change.")


class Play(Marking):
    puzzle: tuple[str, ...] = _puzzle()
    played: tuple[str, ...] = parameter(
        _CHAIN, "The words played, after the start.", default=(), most=MOST_PLAYED
    )
    reveal: bool = flag("Give `best` though the game is not won.")


def check(request: Check, context: Context) -> Json:
    """Mark an answer. Any right ladder is right, less a mark for each step over par."""
    stops = request.stops(context) if request.puzzle else None
    return _check(
        context.graph(request), request.answer, stops, request.everyday_words(context), request, context
    )


def check_rows(request: Marking, context: Context, given: Rows, name: str) -> Batch:
    """Mark each row of the file of that name."""
    stops, rungs = request.stops(context) if request.puzzle else None, request.everyday_words(context)
    rest = iter(given)
    first = list(islice(rest, JUDGED_ROWS))
    records = [row for row in first if isinstance(row, Record)]
    unanswered = bool(records) and all(row.answer is None and not row.bare for row in records)
    if unanswered and (not any(row.ladder for row in records) or _was_generated(records[0])):
        raise InputError(f"{name} has no answers: add a column or key named answer")
    if unanswered:
        context.note([f"{name} has no column named answer, so its ladders are marked"])
    if any(row.start and not row.bare for row in records):
        request.refuse("a file that names its own puzzles", "puzzle")
    if not stops and (alone := sum(row.start is None or row.bare for row in records)):
        judged = "the rows" if len(first) < JUDGED_ROWS else f"the first {JUDGED_ROWS:,} rows"
        cause = f"{alone:,} of {judged} of {name} name no ends, so each answer was taken as its own puzzle"
        context.note([Message(cause, "add columns named start and end", ["give ", Option("puzzle")])])

    def job(graph: WordGraph, row: Record) -> Json:
        answer = row.stops if row.bare else (row.ladder if unanswered else row.answer) or ()
        own = stops if row.bare or row.start is None else row.stops
        if stops and own is not stops:
            request.refuse("a row that names its own puzzle", "puzzle")
        if own and request.avoid:
            graph.avoided(request.avoid, graph.stops(own))
        return _check(graph, answer, own, rungs, request, context)

    shortcut = None if stops or unanswered else shortcuts.marking(context.graph(request), rungs)
    return each_row(chain(first, rest), request, context, job, shortcut=shortcut)


def _was_generated(record: Record) -> bool:
    return record.solutions is not None or record.seed is not None


def _check(
    graph: WordGraph,
    answer: Sequence[str],
    stops: Sequence[str] | None,
    rungs: Lexicon | None,
    request: Marking,
    context: Context,
) -> Json:
    verdict = puzzle.check(graph, answer, stops, rungs=rungs, time_limit=context.time_limit(request))
    return {
        **(about(verdict.stops, graph.rules) if verdict.stops else {"start": None, "end": None}),
        "answer": list(verdict.words),
        "valid": verdict.valid,
        "steps": verdict.steps,
        "par": verdict.par,
        "everyday_par": verdict.everyday_par,
        "marks": verdict.marks,
        "problems": list(map(vars, verdict.problems)),
        "unlisted": list(graph.indexes.unlisted(verdict.stops)),
    }


def hint(request: Hinting, context: Context) -> Json:
    """The next step on the shortest way through everyday words, using no word twice."""
    graph, stops, rungs = context.graph(request), request.stops(context), request.everyday_words(context)
    try:
        found = puzzle.hint(graph, request.answer, stops, rungs=rungs, time_limit=context.time_limit(request))
        outcome: Json = {"message": found.advice(reveal=request.reveal)}
    except NoAnswerError as error:
        found, outcome = Hint(), refusal(error)
    problems, unlisted = list(map(vars, found.problems)), list(graph.indexes.unlisted(stops))
    return vars(found) | {"problems": problems, "unlisted": unlisted} | outcome


def play(request: Play, context: Context) -> Json:
    """A game after some moves, up to the first slip. Nothing is kept: send them all each time."""
    graph = context.graph(request)
    game, slip = Game.begin(graph, request.stops(context)), None
    try:
        for word in request.played:
            game = game.play(graph, word)
    except InputError as error:
        slip = vars(Problem(error.code, game.steps + 1, request.played[game.steps], str(error)))

    everyday = Everyday(graph, request.everyday_words(context))
    query = graph.query(game.stops, (), Deadline.of(context.time_limit(request), SEARCH_SECONDS))
    shortest, plainest = pars(everyday, query)
    par = shortest.steps if shortest else None
    letters = set("".join(query.index.words))
    answer = about(game.stops, graph.rules) | {
        "rows": rows(game.words, graph.rules),
        "ahead": [rows([stop], graph.rules)[0] for stop in game.stops if stop not in game.words],
        "slip": slip,
        "won": game.won,
        "steps": game.steps,
        "par": par,
        "everyday_par": plainest and plainest.steps,
        "marks": marks(game.stops, game.steps, par, graph.rules) if game.won else 0,
        "full_marks": full_marks(game.stops, graph.rules),
        "best": None,
        "rare": [],
        "alphabet": sorted(letters) if len(letters) <= _MOST_KEYS else [],
    }
    try:
        if not shortest or game.won or request.reveal:
            best = plainest or everyday.best(query)
            answer |= {"best": rows(best.words, graph.rules), "rare": everyday.rare(query, best)}
    except NoAnswerError as error:
        if not shortest:  # otherwise the game can be played, though no ladder is fit to show
            answer |= refusal(error)
    return answer
