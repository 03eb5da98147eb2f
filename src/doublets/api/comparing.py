"""`compare`, and its picture."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from doublets import analysis
from doublets.analysis.comparison import chosen_methods
from doublets.api.context import Context, Words
from doublets.api.parameters import ITEMS, parameter
from doublets.api.results import Json, Results, about, refusal
from doublets.api.solving import Pair
from doublets.errors import InputError, TimeLimitError
from doublets.graph import WordGraph
from doublets.search.query import why_not

if TYPE_CHECKING:
    from doublets.api.batch import Rows
    from doublets.records.record import Record


_METHODS = parameter(ITEMS, "By default shortest, bfs, astar and greedy.", "M,M", default=None)


class Methods(Words):
    methods: tuple[str, ...] | None = _METHODS


class Compare(Pair):
    methods: tuple[str, ...] | None = _METHODS


def compare(request: Compare, context: Context) -> Results:
    """How each method does on one pair: its steps, the words that it looked at, and its time."""
    graph = context.graph(request, whole=True)
    methods = chosen_methods(request.methods, graph.rules)
    if request.methods is None and "greedy" not in methods:
        context.note(["greedy is left out, since it works with the change move alone"])
    return Results(_runs(graph, context.stops(request, (request.start, request.end)), request, context))


def compare_rows(request: Methods, context: Context, given: "Rows") -> Iterator[Json]:
    """For each row of a file, its `runs`."""
    from doublets.api.batch import each_row

    def job(graph: WordGraph, row: "Record") -> Json:
        stops = graph.indexes.stops(row.resolved(graph.rules, graph.lexicon.language).stops)
        if len(stops) > 2:
            raise InputError("Set Links have just one method: give only a start and an end", "bad-method")
        return {"runs": _runs(graph, stops, request, context)}

    # A fault in the request gets one message, not one a row.
    graph = context.graph(request, whole=True)
    chosen_methods(request.methods, graph.rules)
    return each_row(given, request, context, job, whole=True)


def _runs(graph: WordGraph, stops: Sequence[str], request: Methods | Compare, context: Context) -> list[Json]:
    """One method's running out of time leaves the others' results standing."""
    runs, query = [], graph.indexes.query(stops, request.avoid)
    par = query.par()
    no_ladder = refusal(why_not(query)) if par < 0 else {}
    for method in chosen_methods(request.methods, graph.rules):
        try:
            (run,) = analysis.compare(
                graph, *stops, methods=[method], avoid=request.avoid, time_limit=context.time_limit(request)
            )
            outcome = no_ladder
        except TimeLimitError as error:
            run, outcome = (
                analysis.Run(method, None, None if par < 0 else par, None, None, None),
                refusal(error),
            )
        runs.append(
            about(stops, graph.rules) | vars(run) | {"ladder": run.ladder and list(run.ladder)} | outcome
        )
    return runs


def comparison(request: Compare, context: Context) -> Json:
    """The picture of `compare`, as `svg`: what each method looked at, and the ladder that it found."""
    picture = analysis.search_picture(
        context.graph(request, whole=True),
        *context.stops(request, (request.start, request.end)),
        methods=request.methods,
        avoid=request.avoid,
        time_limit=context.time_limit(request),
    )
    return {"svg": picture}
