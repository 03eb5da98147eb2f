"""`check`, `hint` and `play`."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import chain, islice
from typing import Any

from doublets import puzzle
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
from doublets.messages import Message, Option, either
from doublets.puzzle import Game, Hint, Problem
from doublets.puzzle.everyday import Everyday
from doublets.puzzle.marking import full_marks, marks, pars, read_stops
from doublets.records import split_words
from doublets.records.fields import answer_fields, match_fields, to_answer
from doublets.records.record import JUDGED_ROWS, Answer, Record
from doublets.records.splitting import read_words

MOST_PLAYED = 200
_MOST_KEYS = 80  # on a touch keyboard


def _answer(value: Any) -> str | tuple[str, ...]:
    """One text is a reply, which may have prose in it. Several are words."""
    texts = tuple(map(TEXT.read, listed(value)))
    return texts[0] if len(texts) == 1 else read_words(texts)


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
    answer: str | tuple[str, ...] = parameter(
        _ANSWER, "A ladder, which may have prose round it.", example=["cat", "cot"]
    )


class CheckRows(Marking):
    field: str | None = parameter(
        TEXT, "The column or key to mark. By default the reply, or else the answer.", "NAME", default=None
    )


class Hinting(Marking):
    puzzle: tuple[str, ...] = _puzzle()
    answer: str | tuple[str, ...] = parameter(_ANSWER, "The ladder so far.", default=(), most=MOST_PLAYED + 1)
    reveal: bool = flag("Give the next word, not just where to change.")


class Play(Marking):
    puzzle: tuple[str, ...] = _puzzle()
    played: tuple[str, ...] = parameter(
        _CHAIN, "The words played, after the start.", default=(), most=MOST_PLAYED
    )
    reveal: bool = flag("Give `best` though the game is not won.")


def check(request: Check, context: Context) -> Json:
    """Mark an answer. Any right ladder is right, less a mark for each step over the par to meet."""
    stops = request.stops(context) if request.puzzle else None
    return _check(
        context.graph(request), request.answer, stops, request.everyday_words(context), request, context
    )


def check_rows(request: CheckRows, context: Context, given: Rows, name: str) -> Batch:
    """Mark each row of the file of that `name`."""
    stops, rungs = request.stops(context) if request.puzzle else None, request.everyday_words(context)
    rest = iter(given)
    first = list(islice(rest, JUDGED_ROWS))
    records = [row for row in first if isinstance(row, Record)]
    field = _marked_field(records, request.field, name)
    if field == "ladder" and not request.field:
        context.note([f"{name} has no column named answer, so its ladders are marked"])
    if names_ends := any(row.start and not row.bare for row in records):
        request.refuse("a file that names its own puzzles", "puzzle")

    def puzzle_of(row: Record) -> Record | None:
        """A row's puzzle, by its own ends or else its setter's ladder's. None if it has only an answer."""
        if field == "ladder" and row.format is None:  # then the ladder is an answer, and no key
            row = replace(row, ladder=None)
        if row.bare or row.start or row.ladder:
            return None if row.bare else row
        references = answer_fields(row.input)[1] if field in answer_fields(row.input)[0] else []
        words = Record(0, answer=to_answer(row.input[references[0]])).answer_words if references else ()
        return replace(row, start=words[0], end=words[-1]) if len(words) > 1 else None

    if not stops and not names_ends and (alone := sum(not puzzle_of(row) for row in records)):
        judged = "the rows" if len(first) < JUDGED_ROWS else f"the first {JUDGED_ROWS:,} rows"
        cause = f"{alone:,} of {judged} of {name} name no ends, so each answer was taken as its own puzzle"
        context.note([Message(cause, "add columns named start and end", ["give ", Option("puzzle")])])

    def job(graph: WordGraph, row: Record) -> Json:
        if stops and row.start and not row.bare:
            request.refuse("a row that names its own puzzle", "puzzle")
        own = stops or puzzle_of(row)
        if not own and names_ends and not row.bare:
            raise InputError("the row has no start and no end: give both", "bad-row")
        if own and request.avoid:
            graph.avoided(request.avoid, read_stops(graph, own))
        return _check(graph, _marked(row, field, request.field), own, rungs, request, context)

    return each_row(chain(first, rest), request, context, job)


def _marked_field(records: Sequence[Record], chosen: str | None, name: str) -> str:
    """The header of the one field to mark in a file, or `answer` or `ladder` for the record's own."""
    headers = list(dict.fromkeys(header for row in records for header in row.input))
    saved = [
        field for field in ("answer", "ladder") if any(getattr(row, field) is not None for row in records)
    ]
    if chosen is not None:
        spelt = [each for each in (*headers, *saved) if each.casefold() == chosen.casefold()]
        meant = [
            field for field in match_fields([chosen]) if field in saved and not answer_fields({chosen: ""})[0]
        ]
        if records and not (spelt or meant):
            choices = either([*dict.fromkeys([*headers, *saved])] or ["one that it has"])
            raise InputError(f"{name} has no field {chosen!r:.40}: choose {choices}")
        return [*spelt, *meant, chosen][0]
    found = [answer_fields(row.input) for row in records if row.input]
    replies = list(dict.fromkeys(header for row, _ in found for header in row))
    # A field such as `attempt` is marked where it stands alone, so beside another it leaves a doubt.
    rivals = (
        [header, "answer"] if to_answer(row.input[header]) != row.answer else []
        for row in records
        for header in (answer_fields(row.input)[1] if row.input and not replies else ())
    )
    if len(doubt := replies or next(filter(None, rivals), [])) > 1:
        cause = f"{name} could be marked by {either(doubt)}"
        raise InputError(Message(cause, ["choose one, as in ", Option("field", doubt[0])]))
    if replies or "answer" in saved or not records or any(row.bare for row in records):
        return [*replies, "answer"][0]
    if "ladder" not in saved or records[0].solutions is not None or records[0].seed is not None:
        raise InputError(
            Message(f"{name} has no answers", "name a column or key answer", ["give ", Option("field")])
        )
    return "ladder"


def _marked(row: Record, field: str, chosen: str | None) -> Answer:
    """What a row gives to be marked. A row that lacks the file's reply gives nothing, not its reference."""
    if row.bare:
        return row.stops
    replies = answer_fields(row.input)[0] if row.input else []
    if not chosen and (others := [header for header in replies if header != field]):
        raise InputError(
            Message(f"the row has {others[0]} too", ["choose one with ", Option("field")]), "bad-row"
        )
    if field in row.input:
        return to_answer(row.input[field])
    return (
        row.ladder if field == "ladder" else row.answer if field == "answer" and not replies else None
    ) or ()


def _check(
    graph: WordGraph,
    answer: Answer,
    stops: Record | Sequence[str] | None,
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
        "par_to_meet": verdict.par_to_meet,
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
    to_meet = plainest.steps if plainest else par
    letters = set("".join(query.index.words))
    answer = about(game.stops, graph.rules) | {
        "rows": rows(game.words, graph.rules),
        "ahead": [rows([stop], graph.rules)[0] for stop in game.stops if stop not in game.words],
        "slip": slip,
        "won": game.won,
        "steps": game.steps,
        "par": par,
        "everyday_par": plainest and plainest.steps,
        "marks": marks(game.stops, game.steps, to_meet, graph.rules) if game.won else 0,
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
