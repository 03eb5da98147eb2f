"""`solve`, `ladders`, `count`, `drawing`, `levels`, `sweep` and `spellings`."""

from collections.abc import Sequence
from contextlib import suppress
from typing import TYPE_CHECKING

from doublets.api.advice import advice, as_note
from doublets.api.context import Context, Words, seconds
from doublets.api.parameters import ITEMS, TEXT, flag, parameter, whole
from doublets.api.results import Json, Results, about, refusal
from doublets.api.spelling import MOST_LOOKED_UP, near_spellings, unlisted_notes
from doublets.errors import NoAnswerError, TimeLimitError
from doublets.graph import WordGraph
from doublets.letters import count_letters, is_word
from doublets.limits import MAX_LETTERS
from doublets.moves import Moves
from doublets.search import METHODS, choose_method, trace
from doublets.search.query import Query, why_not
from doublets.search.shortest import count_shortest
from doublets.search.shortest import ladders as find_ladders
from doublets.search.sweep import sweep as run_sweep

if TYPE_CHECKING:
    from doublets.api.batch import Batch, Rows
    from doublets.records.record import Record

_MOST_TRACED = 50_000  # words, in one answer from a shared server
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
    trace: bool = flag("Also give the words in the order taken, for shortest, bfs, astar or greedy.")
    explain: bool = flag(
        "Add to the JSON each word's letters, the notes, and the advice on what to try next."
    )


class Spellings(Words):
    typed: tuple[str, ...] = parameter(ITEMS, "Words to look up.", example="glod")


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
    # Refused before any note is given or any search is run.
    choose_method(request.method, graph.rules, set_links=bool(request.via), traced=request.trace)
    stops = context.stops(request, (request.start, *request.via, request.end))
    answer = _solve(graph, stops, request, context)
    if request.trace:
        answer |= _trace(request, context)
    if not request.explain:
        return answer
    steps = advice(request, context, answer)
    notes = [*unlisted_notes(graph, stops, graph.lexicon.given(request.avoid))]
    return answer | {
        "rows": rows(answer["ladder"] or (), graph.rules),
        "notes": notes + list(map(as_note, steps)),
        "advice": steps,
    }


def _trace(request: Solve, context: Context) -> Json:
    graph, visits = context.graph(request, whole=True), list[Json]()
    query = graph.query(
        (request.start, *request.via, request.end), request.avoid, context.time_limit(request)
    )
    crude = graph.lexicon.never_set()
    with suppress(TimeLimitError):
        for visit in trace(query, request.method):
            if len(visits) == context.most(_MOST_TRACED):
                break
            visits.append(visit._asdict() | ({"crude": True} if visit.word in crude else {}))
            if visit.score is None:
                del visits[-1]["score"]
        else:
            return {"trace": visits, "expanded": len(visits)}
    return {"trace": visits, "truncated": True}


def spellings(request: Spellings, context: Context) -> Results:
    """Those of the `typed` words that the list lacks, each with the listed words `near` it in spelling."""
    lexicon = context.graph(request, whole=True).lexicon
    words = [word for word in dict.fromkeys(map(lexicon.fold, request.typed)) if is_word(word)]
    unlisted = [word for word in words if count_letters(word) <= MAX_LETTERS and word not in lexicon][
        :MOST_LOOKED_UP
    ]
    return Results({"word": word, "near": near_spellings(lexicon, word, but=words)} for word in unlisted)


def solve_rows(request: Search, context: Context, given: "Rows") -> "Batch":
    from doublets.api import shortcuts  # which a single solve need not wait for
    from doublets.api.batch import each_row
    from doublets.records.record import BadRow

    def job(graph: WordGraph, row: "Record") -> Json:
        stops = row.resolved(graph.rules, graph.lexicon.language).stops
        return _solve(graph, graph.stops(stops), request, context)

    # A fault in the request gets one message, not one a row.
    graph = context.graph(request, whole=True)
    choose_method(request.method, graph.rules)
    shortcut = shortcuts.solving(graph) if request.method == "shortest" else None
    given = (row if isinstance(row, BadRow) else row.with_chain_rules() for row in given)
    return each_row(given, request, context, job, whole=True, shortcut=shortcut)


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
    from doublets.analysis.layers import layered  # which `solve` need not wait for

    if request.query(context).par() < 0:
        return {"layers": [], "links": [], "truncated": False}
    graph = context.graph(request, whole=True)
    return vars(layered(graph, request.start, request.end, avoid=request.avoid, most_words=request.limit))


def levels(request: Levels, context: Context) -> Results:
    """The words at each number of steps from `word`."""
    found = context.graph(request).levels(*context.stops(request, [request.word]), depth=request.depth)
    return Results({"depth": depth, "words": list(words)} for depth, words in enumerate(found))
