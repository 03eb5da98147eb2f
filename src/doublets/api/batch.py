"""Doing a job for each row of a file: in blocks, in order, and on past any bad row."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, NamedTuple, TypedDict, TypeVar

from doublets.api.context import Context, WordOptions
from doublets.errors import InputError
from doublets.files.record import BadRow, Record
from doublets.graph import WordGraph
from doublets.messages import Message, Option
from doublets.search.query import Query

T = TypeVar("T")


class Fault(TypedDict):
    """The answer to a bad row."""

    error: str
    message: str


class Batch(NamedTuple):
    """A file's rows, and a function from a block of them to their answers. Threads may call it side by side.

    Each answer is the job's own or a `Fault`, with the row's `line` and its other fields as `input`.
    """

    rows: Iterable[Record | BadRow]
    answers: Callable[[Sequence[Record | BadRow]], list[Any]]


def batch(
    rows: Iterable[Record | BadRow],
    request: WordOptions,
    context: Context,
    read: Callable[[WordGraph, Record], T],
    answer: Callable[[WordGraph, list[T]], Sequence[Any]],
    *,
    whole: bool = False,
) -> Batch:
    """The batch of a job that comes in two halves, so that the kernel can search many rows in one call.

    `read` checks one row, and may refuse it. `answer` then takes all the rows of a block that share a graph.
    A row's own moves, tiles, built-in list and language outrank the request's.
    """
    usual = context.graph(request, whole=whole)
    usual.lexicon.given(request.avoid)  # a fault in the request gets one message, not one a row

    def graph_of(row: Record) -> WordGraph:
        # A puzzle that `generate` set on a built-in list of another language always names that list.
        if row.format and row.solutions and row.language and not row.words and "words" not in request.stated:
            cause = f"the row was set on a list of your own, in the language {row.language!r:.20}"
            raise InputError(Message(cause, ["give it with ", Option("words")]), "unknown-list")
        # In a teacher's own table, a column called language may be about the pupil.
        language = row.language if row.words or row.format else None
        return context.graph(
            request, whole=whole, moves=row.moves, tiles=row.tiles, words=row.words, language=language
        )

    def answers(block: Sequence[Record | BadRow]) -> list[Any]:
        questions = defaultdict[WordGraph, list[T]](list)
        sources: list[WordGraph | Fault] = []  # for each row, the graph that will answer it, or its fault
        for row in block:
            try:
                if isinstance(row, BadRow):
                    raise InputError(row.message, row.code)
                graph = graph_of(row) if row.moves or row.tiles or row.words or row.language else usual
                questions[graph].append(read(graph, row))
                sources.append(graph)
            except InputError as error:
                sources.append(Fault(error=error.code, message=error.message))
        answered = {graph: iter(answer(graph, asked)) for graph, asked in questions.items()}
        found: list[Any] = [each if isinstance(each, dict) else next(answered[each]) for each in sources]
        for each, row in zip(found, block, strict=True):
            each["line"], each["input"] = row.line, row.input
        return found

    return Batch(rows, answers)


def stops_of(graph: WordGraph, row: Record) -> list[str]:
    """A row's start, Set Links and end, checked and folded."""
    if row.via:
        row = row.resolved(graph.rules, graph.lexicon.language)
    return graph.indexes.stops(row.stops)


def pair_batch(
    rows: Iterable[Record | BadRow],
    request: WordOptions,
    context: Context,
    answer: Callable[[WordGraph, Query], Any],
) -> Batch:
    """The batch of a job that takes just a start and an end, and gives an `answer` to one query at a time."""

    def read(graph: WordGraph, row: Record) -> list[str]:
        if len(stops := stops_of(graph, row)) > 2:
            raise InputError("only solve takes Set Links: give just a start and an end", "bad-method")
        graph.indexes.avoided(request.avoid, stops)
        return stops

    def answers(graph: WordGraph, pairs: list[list[str]]) -> list[Any]:
        return [answer(graph, graph.indexes.query(pair, request.avoid)) for pair in pairs]

    return batch(with_chain_rules(rows), request, context, read, answers, whole=True)


def with_chain_rules(rows: Iterable[Record | BadRow]) -> Iterator[Record | BadRow]:
    """The rows, with each phonics chain's steps as moves that a search can make."""
    return (row.with_chain_rules() if isinstance(row, Record) and row.graphemes else row for row in rows)
