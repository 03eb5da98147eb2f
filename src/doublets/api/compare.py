"""Search methods side by side: `compare`, for a pair or a file of them; its picture; and `watch`."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from functools import cache
from itertools import islice
from typing import Literal, NotRequired, TypedDict

from doublets import analysis
from doublets.analysis.comparison import chosen_methods
from doublets.api.answers import Outcome, PuzzleFields, Results, given, refusal
from doublets.api.batch import Batch, Fault, pair_batch
from doublets.api.context import Context, WordOptions
from doublets.api.ladders import Pair
from doublets.api.request import ITEMS, Lane, choice, parameter
from doublets.errors import InputError, TimeLimitError
from doublets.files.record import BadRow, Record
from doublets.graph import WordGraph
from doublets.search import WALKS, choose_method
from doublets.search.query import Query, why_not
from doublets.search.textbook import SCORINGS
from doublets.search.walk import visits_with_frontier

_MOST_TURNS, _MOST_WAITING = 10_000, 5


class Methods(WordOptions):
    methods: tuple[str, ...] | None = parameter(
        ITEMS, "By default shortest, bfs, astar and greedy.", "M,M", default=None
    )

    @property
    def lane(self) -> Lane:
        return Lane.LONGEST if "longest" in map(str.lower, self.methods or ()) else Lane.WORK


class Compare(Methods, Pair):
    pass


class Compared(PuzzleFields, Outcome):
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


class Watch(Pair):
    method: str = parameter(choice(list(WALKS)), "The search to follow.", default="shortest")

    @property
    def lane(self) -> Lane:
        return Lane.WORK


class Scored(TypedDict):
    """For astar and greedy, a word has a `score`, which is the sum of its `points`."""

    word: str
    score: NotRequired[int]
    points: NotRequired[list[int]]


class Turn(Scored):
    """A word that a search took. `terms` names each of its `points`.

    So many other words were `waiting`, of which `next` has the first five in the search's own queue.
    """

    parent: str | None
    steps: int
    side: Literal["start", "end"]
    terms: NotRequired[list[str]]
    waiting: int
    next: list[Scored]


class Watched(TypedDict):
    """Where words are scored, `wins` says which is taken, and `rule` how. `crude` words are unfit to show."""

    method: str
    wins: NotRequired[Literal["lowest", "highest"]]
    rule: NotRequired[str]
    turns: list[Turn]
    truncated: bool
    ladder: Sequence[str] | None
    crude: list[str]


def watch(request: Watch, context: Context) -> Watched:
    """One search word by word, with the words that waited and their scores. It stops at 10,000 words."""
    graph = context.graph(request, whole=True)
    search, query = choose_method(request.method, graph.rules, traced=True), request.query(context)
    answer: Watched = {"method": request.method, "turns": [], "truncated": True, "ladder": None, "crude": []}
    if scoring := SCORINGS.get(request.method):
        answer["wins"], answer["rule"] = scoring.wins, scoring.rule
    turns = _turns(query, request.method)
    with suppress(TimeLimitError):
        answer["turns"].extend(islice(turns, _MOST_TURNS))
        if next(turns, None) is None:
            found = search(query)
            answer["ladder"], answer["truncated"] = found.words if found else None, False
    shown = {each["word"] for turn in answer["turns"] for each in (turn, *turn["next"])}
    answer["crude"] = sorted(
        shown.intersection(graph.lexicon.never_set()).difference(query.spell(query.stops))
    )
    return answer


def _turns(query: Query, method: str) -> Iterator[Turn]:
    words, scoring = query.index.words, SCORINGS.get(method)

    @cache  # a word may wait for many turns
    def scored(word: str, score: int | None) -> tuple[Scored, list[str]]:
        if scoring is None or score is None:
            return {"word": word}, []
        names, points = zip(*scoring.terms(query.index.moves, words[query.end], word, score), strict=True)
        return {"word": word, "score": score, "points": list(points)}, list(names)

    for visit, frontier in visits_with_frontier(query, WALKS[method](query)):
        (taken, terms), (waiting, in_order) = scored(visit.word, visit.score), frontier()
        turn: Turn = {
            "word": visit.word,
            "parent": visit.parent,
            "steps": visit.steps,
            "side": visit.side,
            "waiting": waiting,
            "next": [scored(words[word], score)[0] for word, score in islice(in_order, _MOST_WAITING)],
        }
        if terms:
            turn["score"], turn["points"], turn["terms"] = taken["score"], taken["points"], terms
        yield turn
