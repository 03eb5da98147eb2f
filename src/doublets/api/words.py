"""A whole list and its graph: `words`, `levels`, `stats` and `export`."""

from collections.abc import Sequence
from typing import TypedDict

from doublets import analysis
from doublets.api.answers import Results
from doublets.api.context import Context, WordOptions
from doublets.api.request import ITEMS, TEXT, Lane, parameter, whole
from doublets.errors import InputError
from doublets.messages import Message, Option


class Listing(WordOptions):
    letters: int | None = parameter(whole(1), "Only words of so many letters.", "N", default=None)
    near: str | None = parameter(TEXT, "Only words one move from this.", "WORD", default=None)
    match: str | None = parameter(
        TEXT, "Only words like c?t; ? is one letter and * any run.", "PATTERN", default=None
    )
    neighbours: int | None = parameter(
        whole(0), "Only words with just so many neighbours.", "N", default=None
    )


class ListedWord(TypedDict):
    word: str


def words(request: Listing, context: Context) -> Results[ListedWord]:
    """The list, or part of it, in alphabetical order."""
    if request.near is not None:
        context.stops(request, [request.near])
    elif "moves" in request.stated and request.neighbours is None:
        cause = (Option("moves"), " says what is near")
        raise InputError(Message(cause, ["give ", Option("near"), " too"], "leave it out"))
    found = context.call(context.graph(request).words, request)
    return Results((ListedWord(word=word) for word in found), notes=[] if found else ["no word fits"])


class Levels(WordOptions):
    word: str = parameter(TEXT, example="chaos")
    depth: int | None = parameter(whole(0), "Stop at so many steps.", "N", default=None)

    @property
    def lane(self) -> Lane:
        return self.lookup_lane


class Level(TypedDict):
    depth: int
    words: Sequence[str]


def levels(request: Levels, context: Context) -> Results[Level]:
    """The words at each number of steps from `word`."""
    context.stops(request, [request.word])
    found = context.call(context.graph(request).levels, request)
    return Results(Level(depth=depth, words=level) for depth, level in enumerate(found))


class Measure(WordOptions):
    letters: int | None = parameter(
        whole(1), "The size of word, unless moves change the size.", "N", default=None
    )


def stats(request: Measure, context: Context) -> analysis.Stats:
    """Exact figures for the words of one size, from a search between all pairs."""
    with context.progress("searching all pairs") as progress:
        return context.call(analysis.stats, request, graph=context.graph(request), progress=progress)


class Export(Measure):
    ends: tuple[str, ...] = parameter(ITEMS, "Two words, for their shortest ladders.", default=())


def export(request: Export, context: Context, path: str) -> analysis.Exported:
    """Write the graph of one size of word, or all the shortest ladders of a pair, to `path`."""
    if len(request.ends) not in (0, 2):
        raise InputError(Message(["give a start and an end, or ", Option("letters"), " for the whole graph"]))
    ends = tuple(context.stops(request, request.ends)) or None
    return context.call(
        analysis.export, request, graph=context.graph(request, whole=True), path=path, ends=ends
    )
