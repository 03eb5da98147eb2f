"""The jobs on a whole list: `words`, `stats` and `export`."""

from doublets.api.context import Context, Words
from doublets.api.parameters import ITEMS, TEXT, parameter, whole
from doublets.api.results import Json, Results
from doublets.errors import InputError
from doublets.messages import Message, Option


class Listing(Words):
    letters: int | None = parameter(whole(1), "Only words of so many letters.", "N", default=None)
    near: str | None = parameter(TEXT, "Only words one move from this.", "WORD", default=None)
    match: str | None = parameter(
        TEXT, "Only words like c?t; ? is one letter and * any run.", "PATTERN", default=None
    )


class Stats(Words):
    letters: int | None = parameter(
        whole(1), "The size of word, unless moves change the size.", "N", default=None
    )


class Export(Stats):
    ends: tuple[str, ...] = parameter(ITEMS, "Two words, for their shortest ladders.", default=())


def words(request: Listing, context: Context) -> Results:
    """The list, or part of it, in alphabetical order."""
    if request.near is not None:
        context.stops(request, [request.near])
    elif "moves" in request.given:
        cause = (Option("moves"), " says what is near")
        raise InputError(Message(cause, ["give ", Option("near"), " too"], "leave it out"))
    found = context.graph(request).words(letters=request.letters, near=request.near, match=request.match)
    return Results(({"word": word} for word in found), notes=[] if found else ["no word fits"])


def stats(request: Stats, context: Context) -> Json:
    """Exact figures for the words of one size, from a search between all pairs."""
    from doublets import analysis

    graph = context.graph(request)
    with context.progress("searching all pairs") as progress:
        return vars(analysis.stats(graph, request.letters, progress=progress))


def export(request: Export, context: Context, path: str) -> Json:
    """Write the graph of one size of word, or all the shortest ladders of a pair."""
    from doublets import analysis

    if len(request.ends) not in (0, 2):
        raise InputError(Message(["give a start and an end, or ", Option("letters"), " for the whole graph"]))
    stops = context.stops(request, request.ends)
    graph, ends = context.graph(request, whole=True), (stops[0], stops[1]) if stops else None
    return {"file": path} | vars(
        analysis.export(graph, path, letters=request.letters, ends=ends, avoid=request.avoid)
    )
