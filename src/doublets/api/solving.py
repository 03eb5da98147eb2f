"""`solve`, `ladders`, `count`, `drawing`, `levels` and `sweep`."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING

from doublets.api.context import Context, Words, seconds, unlisted_notes
from doublets.api.parameters import ITEMS, TEXT, flag, parameter, whole
from doublets.api.results import Json, Results, about, refusal
from doublets.errors import NoAnswerError, TimeLimitError
from doublets.graph import WordGraph
from doublets.messages import Message, Option, counted
from doublets.moves import Moves
from doublets.search import METHODS, choose_method
from doublets.search.ladders import count_shortest
from doublets.search.ladders import ladders as find_ladders
from doublets.search.query import Query
from doublets.search.sweep import sweep as run_sweep
from doublets.search.why import why_not

if TYPE_CHECKING:
    from doublets.api.batch import Batch, Rows
    from doublets.records.record import Record

_ADVICE_SECONDS = 1.0
_UNSOLVED = dict.fromkeys(["method", "ladder", "steps", "par", "optimal", "bound", "expanded"]) | {
    "optimal": False
}
_METHOD = TEXT._replace(schema={"type": "string", "enum": list(METHODS)})  # the search refuses any other


class Pair(Words):
    start: str = parameter(TEXT, example="lead")
    end: str = parameter(TEXT, example="gold")

    def query(self, context: Context) -> Query:
        stops = context.stops(self, (self.start, self.end))
        return context.graph(self, whole=True).query(stops, self.avoid, context.time_limit(self))


class Search(Words):
    method: str = parameter(_METHOD, "How to search.", default="shortest")
    time_limit: float | None = seconds("Stop with the best so far. By default 10 for longest and Set Links.")


class Solve(Search):
    start: str = parameter(TEXT, example="lead")
    end: str = parameter(TEXT, example="gold")
    via: tuple[str, ...] = parameter(
        ITEMS, "Set Links: words to pass through, in order.", default=(), most=50
    )
    explain: bool = flag("Add `rows`, the `notes` that the command prints, and any `bigger` list's ladder.")


class Ladders(Pair):
    within: int = parameter(whole(0), "Also those up to so many steps over par.", "N", default=0)
    limit: int | None = parameter(whole(0), "Stop after so many ladders.", "N", default=None)


class Drawing(Pair):
    limit: int = parameter(whole(2), "About how many words the picture may hold.", default=150, most=1_000)


class Levels(Words):
    word: str = parameter(TEXT, example="chaos")
    depth: int | None = parameter(whole(0), "Stop at so many steps.", "N", default=None)


def solve(request: Solve, context: Context) -> Json:
    """A ladder from `start` to `end`; by default a shortest one, in the best-known words."""
    graph = context.graph(request, whole=True)
    choose_method(
        request.method, graph.rules, set_links=bool(request.via)
    )  # refused before any note is given
    stops = context.stops(request, (request.start, *request.via, request.end))
    answer = _solve(graph, stops, request, context)
    if not request.explain:
        return answer
    # With other moves, indexing the bigger lists would take many times as long as the answer did.
    bigger = None if graph.rules.resizes or graph.tiles else bigger_list(request, context, answer)
    notes = [*unlisted_notes(graph, stops), *bigger_list_notes(bigger, answer)]
    return answer | {"rows": rows(answer["ladder"] or (), graph.rules), "notes": notes, "bigger": bigger}


def solve_rows(request: Search, context: Context, given: "Rows") -> "Batch":
    from doublets.api.batch import each_row  # which a single solve need not wait for

    def job(graph: WordGraph, row: "Record") -> Json:
        stops = row.resolved(graph.rules, graph.lexicon.language).stops
        return _solve(graph, graph.stops(stops), request, context)

    # A fault in the request gets one message, not one a row.
    graph = context.graph(request, whole=True)
    choose_method(request.method, graph.rules)
    graph.lexicon.given(request.avoid)
    return each_row(given, request, context, job, whole=True)


def _solve(graph: WordGraph, stops: Sequence[str], request: Search, context: Context) -> Json:
    method = request.method
    answer = {**about(stops, graph.rules), **_UNSOLVED}
    answer["method"], answer["unlisted"] = method, list(graph.indexes.unlisted(stops))
    try:
        found = graph.search(stops, request.avoid, method, context.time_limit(request))
    except NoAnswerError as error:
        return answer | refusal(error)
    answer["ladder"], answer["steps"], answer["optimal"] = list(found.words), found.steps, found.optimal
    answer["bound"], answer["expanded"] = found.bound, found.expanded
    if answer["optimal"] and method != "longest":
        answer["par"] = answer["steps"]
    elif len(stops) == 2:
        answer["par"] = graph.query(stops, request.avoid).par()
    return answer


def bigger_list(request: Search, context: Context, answer: Json) -> Json | None:
    """The smallest built-in list that has a shorter ladder than `solve` gave, and that ladder's steps."""
    graph, par = context.graph(request, whole=True), answer["par"] or answer["steps"]
    start, end, via = answer["start"], answer["end"], answer.get("via", ())
    if request.method == "longest" or answer.get("reason") == TimeLimitError.reason:
        return None
    if par is not None and graph.moves == ("change",) and par <= len(graph.rules.changed(start, end)):
        return None  # no list could do better
    while (lexicon := graph.lexicon.bigger()) is not None:
        graph = graph.on(lexicon)
        with suppress(NoAnswerError):
            steps = graph.solve(start, end, via=via, avoid=request.avoid, time_limit=_ADVICE_SECONDS).steps
            if par is None or steps < par:
                return {"words": lexicon.name, "steps": steps}
    return None


def bigger_list_notes(bigger: Json | None, answer: Json) -> Iterator[str]:
    if bigger:
        kind = "shorter ladder" if answer["ladder"] else "ladder"
        yield Message(
            [Option("words", bigger["words"]), f" has a {kind}, of {counted(bigger['steps'], 'step')}"]
        )


def rows(words: Sequence[str], moves: Moves) -> list[Json]:
    """Each word in letters, with those that its move wrote."""
    return [
        {"word": word, "letters": moves.split(word), "changed": moves.changed(before, word)}
        for before, word in zip([*words[:1], *words], words, strict=False)
    ]


def ladders(request: Ladders, context: Context) -> Results:
    """Every shortest ladder, and with `within` those nearly as short; fewest steps first."""
    query = request.query(context)
    if query.par() < 0:
        raise why_not(query)
    found = (
        {"ladder": list(each.words), "steps": each.steps} for each in find_ladders(query, request.within)
    )
    return Results(found, limit=request.limit)


def count(request: Pair, context: Context) -> Json:
    """How many shortest ladders there are, exactly."""
    query = request.query(context)
    total = count_shortest(query)
    return _about_pair(request, context, query, {"steps": query.par() if total else None, "count": total})


def sweep(request: Pair, context: Context) -> Json:
    """The chains that the classic sweep reports."""
    query = request.query(context)
    found = run_sweep(query)
    extremes = {
        "shortest": found.shortest and list(found.shortest),
        "longest": found.longest and list(found.longest),
    }
    return _about_pair(request, context, query, {"chains": list(map(list, found.chains)), **extremes})


def _about_pair(request: Pair, context: Context, query: Query, figures: Json) -> Json:
    graph, stops = context.graph(request, whole=True), query.spell(query.stops)
    answer = about(stops, graph.rules) | figures | {"unlisted": list(graph.indexes.unlisted(stops))}
    return answer if query.par() >= 0 else answer | refusal(why_not(query))


def drawing(request: Drawing, context: Context) -> Json:
    """All the shortest ladders as layers of words and the links between them; none if there is no ladder."""
    from doublets.analysis.drawing import layered  # which `solve` need not wait for

    if request.query(context).par() < 0:
        return {"layers": [], "links": [], "truncated": False}
    graph = context.graph(request, whole=True)
    return vars(layered(graph, request.start, request.end, avoid=request.avoid, most_words=request.limit))


def levels(request: Levels, context: Context) -> Results:
    """The words at each number of steps from `word`."""
    found = context.graph(request).levels(*context.stops(request, [request.word]), depth=request.depth)
    return Results({"depth": depth, "words": list(words)} for depth, words in enumerate(found))
