"""Search methods side by side: `compare`, for a pair or a file of them, and its picture."""

from collections.abc import Iterable, Sequence
from typing import NotRequired, TypedDict

from doublets import analysis
from doublets.analysis.comparison import chosen_methods
from doublets.api.answers import Given, Outcome, Results, given, refusal
from doublets.api.batch import Batch, Fault, pair_batch
from doublets.api.context import Context, WordOptions
from doublets.api.ladders import Pair
from doublets.api.request import ITEMS, Lane, parameter
from doublets.errors import InputError, TimeLimitError
from doublets.files.record import BadRow, Record
from doublets.graph import WordGraph
from doublets.search.query import Query, why_not


class Methods(WordOptions):
    methods: tuple[str, ...] | None = parameter(
        ITEMS, "By default shortest, bfs, astar and greedy.", "M,M", default=None
    )

    @property
    def lane(self) -> Lane:
        return Lane.LONGEST if "longest" in map(str.lower, self.methods or ()) else Lane.WORK


class Compare(Methods, Pair):
    pass


class Compared(Given, Outcome):
    """How one method did. With no ladder, `expanded` is how many words it took to find that out."""

    method: str
    steps: int | None
    par: int | None
    expanded: int | None
    seconds: float | None
    ladder: Sequence[str] | None


class ComparedRow(TypedDict):
    runs: list[Compared]


def compare(request: Compare, context: Context) -> Results[Compared]:
    """How each method does on one pair: its steps, the words that it looked at, and its time."""
    graph = context.graph(request, whole=True)
    methods = chosen_methods(request.methods, graph.rules)
    if request.methods is None and "greedy" not in methods:
        context.note(["greedy is left out, since it works with the change move alone"])
    return Results(_runs(graph, context.stops(request, (request.start, request.end)), request, context))


def compare_rows(request: Methods, context: Context, rows: Iterable[Record | BadRow]) -> Batch:
    def answer(graph: WordGraph, query: Query) -> ComparedRow | Fault:
        try:
            return {"runs": _runs(graph, query.spell(query.stops), request, context)}
        except InputError as error:  # a method cannot follow the row's own moves
            return {"error": error.code, "message": error.message}

    chosen_methods(request.methods, context.graph(request, whole=True).rules)  # one message, not one a row
    return pair_batch(rows, request, context, answer)


def _runs(graph: WordGraph, stops: Sequence[str], request: Methods, context: Context) -> list[Compared]:
    """One method's running out of time leaves the others' results standing."""
    runs, query = list[Compared](), graph.indexes.query(stops, request.avoid)
    par = query.par()
    for method in chosen_methods(request.methods, graph.rules):
        outcome: Outcome = refusal(why_not(query)) if par < 0 else {}
        try:
            (run,) = context.call(
                analysis.compare, request, graph=graph, start=stops[0], end=stops[1], methods=[method]
            )
        except TimeLimitError as error:
            run, outcome = (
                analysis.Run(method, None, None if par < 0 else par, None, None, None),
                refusal(error),
            )
        runs.append({**given(stops, graph.rules), **vars(run), **outcome})  # type: ignore[typeddict-item]
    return runs


class Pictured(Outcome):
    svg: NotRequired[str]
    notes: NotRequired[list[str]]


def comparison(request: Compare, context: Context) -> Pictured:
    """The picture of `compare`, as `svg`: what each method looked at, and the ladder that it found."""
    context.stops(request, (request.start, request.end))
    return {"svg": context.call(analysis.search_picture, request, graph=context.graph(request, whole=True))}
