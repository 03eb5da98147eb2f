"""Marking: `check`, for one answer or a file of them."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import chain, islice
from typing import Any

from doublets.api.answers import Rules, rules_of
from doublets.api.batch import Batch, batch
from doublets.api.context import Context, seconds
from doublets.api.puzzles import PlayerOptions
from doublets.api.request import TEXT, Lane, flag, listed, many, parameter
from doublets.errors import InputError
from doublets.files.fields import answer_fields, match_fields, to_answer
from doublets.files.record import JUDGED_ROWS, Answer, BadRow, Record
from doublets.files.splitting import read_words, split_words
from doublets.graph import WordGraph
from doublets.messages import Message, Option, either
from doublets.puzzle.arguments import as_record
from doublets.puzzle.marking import Attempt, Problem, judge, read_attempt, read_stops


def _answer(value: Any) -> Answer:
    """One text is a reply, which may have prose in it. Several are words."""
    texts = tuple(map(TEXT.read, listed(value)))
    return texts[0] if len(texts) == 1 else read_words(texts)


LADDER = many(split_words)  # as people write one: arrows part its words too
ANSWER = LADDER._replace(read=_answer)
BY_VERDICT = ("par", "start", "end")  # these fields of a row are in its verdict, not under `input`


def puzzle_parameter(about: str = "", **default: Any) -> Any:
    about = f"The start, any Set Links and the end. {about}".strip()
    return parameter(LADDER, about, "START,VIA...,END", most=52, example=["lead", "gold"], **default)


class PlayOptions(PlayerOptions):
    """A puzzle that a player has been given."""

    puzzle: tuple[str, ...] = puzzle_parameter("By default the answer's own ends.", default=())
    time_limit: float | None = seconds("For the search through Set Links. By default 10.")

    @property
    def lane(self) -> Lane:
        return self.lookup_lane if len(self.puzzle) <= 2 else Lane.WORK

    def stops(self, context: Context) -> list[str]:
        return context.stops(self, as_record(self.puzzle).stops)


class MarkOptions(PlayOptions):
    strict: bool = flag("Mark only the last closed <answer> outside the reasoning.")
    shortest: bool = flag("A ladder longer than par is wrong.")
    all: bool = flag("The answer must be every shortest ladder, one a line, in any order.")


class Check(MarkOptions):
    answer: Answer = parameter(ANSWER, "A ladder, which may have prose round it.", example=["cat", "cot"])


class CheckRows(MarkOptions):
    field: str | None = parameter(
        TEXT, "The column or key to mark. By default the reply, or else the answer.", "NAME", default=None
    )
    by: str | None = parameter(
        TEXT, "Sum up the rows for each value of this field, such as par or model.", "FIELD", default=None
    )


class Marked(Rules):
    """A verdict. The ends are null where no puzzle was given, and the answer's own are not words."""

    start: str | None
    end: str | None
    answer: Sequence[str]
    valid: bool
    steps: int
    par: int | None
    everyday_par: int | None
    par_to_meet: int | None
    marks: int
    reward: float
    problems: Sequence[Problem]
    unlisted: Sequence[str]


def check(request: Check, context: Context) -> Marked:
    """Mark an answer. Any right ladder is right, less a mark for each step over the par to meet."""
    graph, stops = context.graph(request), as_record(request.stops(context)) if request.puzzle else None
    return _check_each(
        graph, [context.call(read_attempt, request, graph=graph, puzzle=stops)], request, context
    )[0]


def _check_each(
    graph: WordGraph, attempts: list[Attempt], request: MarkOptions, context: Context
) -> list[Marked]:
    has_unlisted = graph.indexes.unlisted([word for attempt in attempts for word in attempt.stops])
    return [
        {
            "start": verdict.stops[0] if verdict.stops else None,
            "end": verdict.stops[-1] if verdict.stops else None,
            **rules_of(verdict.stops, graph.rules),
            "answer": verdict.words,
            "valid": verdict.valid,
            "steps": verdict.steps,
            "par": verdict.par,
            "everyday_par": verdict.everyday_par,
            "par_to_meet": verdict.par_to_meet,
            "marks": verdict.marks,
            "reward": verdict.reward,
            "problems": verdict.problems,
            "unlisted": has_unlisted and graph.indexes.unlisted(verdict.stops),
        }
        for verdict in context.call(judge, request, graph=graph, attempts=attempts)
    ]


def check_rows(request: CheckRows, context: Context, rows: Iterable[Record | BadRow], name: str) -> Batch:
    """Mark each of the `rows` of the file of that `name`."""
    if request.all:
        request.refuse(Option("all"), "strict")
    stops = as_record(request.stops(context)) if request.puzzle else None
    rest = map(_with_list_as_input, rows) if request.by == "words" else iter(rows)
    first = list(islice(rest, JUDGED_ROWS))
    records = [row for row in first if isinstance(row, Record)]
    field = _marked_field(records, request.field, name)
    if field == "ladder" and not request.field:
        context.note([f"{name} has no column named answer, so its ladders are marked"])
    fields = [*BY_VERDICT, *dict.fromkeys(header for row in records for header in row.input)]
    if records and request.by is not None and request.by not in fields:
        raise InputError(f"{name} has no field {request.by!r:.40} to sum up by: choose {either(fields)}")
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

    def read(graph: WordGraph, row: Record) -> Attempt:
        if stops and row.start and not row.bare:
            request.refuse("a row that names its own puzzle", "puzzle")
        own = stops or puzzle_of(row)
        if not own and names_ends and not row.bare:
            raise InputError("the row has no start and no end: give both", "bad-row")
        if own and request.avoid:
            graph.indexes.avoided(request.avoid, read_stops(graph, own))
        return read_attempt(
            graph, _marked(row, field, request.field), own, strict=request.strict, all=request.all
        )

    def answer(graph: WordGraph, attempts: list[Attempt]) -> list[Marked]:
        return _check_each(graph, attempts, request, context)

    request.resolve_rungs(context)  # a fault in that list gets one message, before any row
    return batch(chain(first, rest), request, context, read, answer)


def _with_list_as_input(row: Record | BadRow) -> Record | BadRow:
    """The `row` with its `words` among its other fields, which is where a summary looks for them."""
    if isinstance(row, Record) and row.words:
        return replace(row, input=row.input | {"words": row.words})
    return row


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
    # A field such as `attempt` is read as the answer. If another such field differs, the user must choose.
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
