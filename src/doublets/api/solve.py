"""One ladder between given words: `solve`, for a pair or a file of them; its `advice`; and `spellings`."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from itertools import chain
from typing import TYPE_CHECKING, Literal, NotRequired, TypedDict

from doublets.api.advice import DIFFERENT_SIZES, Advice, as_note, pair_advice
from doublets.api.answers import Outcome, PuzzleFields, Results, Spelled, rules_of, spelled
from doublets.api.context import Context, WordOptions, seconds
from doublets.api.request import ITEMS, TEXT, Lane, flag, parameter
from doublets.api.spelling import MOST_LOOKED_UP, stand_ins, unlisted_notes
from doublets.errors import InputError, NoAnswerError, TimeLimitError
from doublets.graph import WordGraph
from doublets.letters import count_letters, is_word
from doublets.limits import MAX_LETTERS
from doublets.search import METHODS, choose_method, trace

if TYPE_CHECKING:  # a single solve need not wait for these
    from doublets.api.batch import Batch
    from doublets.files.record import BadRow, Record

_MOST_TRACED = 50_000  # words, in one answer from a shared server
_METHOD = TEXT._replace(schema={"type": "string", "enum": list(METHODS)})  # the search refuses any other


class Search(WordOptions):
    method: str = parameter(_METHOD, "How to search.", default="shortest")
    time_limit: float | None = seconds("Stop with the best so far. By default 10 for longest and Set Links.")

    @property
    def is_plain(self) -> bool:
        """Whether the kernel's own search answers a pair."""
        return self.method == "shortest" and not self.avoid


class Stops(Search):
    start: str = parameter(TEXT, example="lead")
    end: str = parameter(TEXT, example="gold")
    via: tuple[str, ...] = parameter(
        ITEMS, "Set Links: words to pass through, in order.", default=(), most=50
    )


class Solve(Stops):
    rows: bool = flag("Add `rows`: each word's letters, and those that its step wrote.")
    trace: bool = flag("Also give the words in the order taken, for shortest, bfs, astar or greedy.")
    explain: bool = flag(
        "Add to the JSON each word's letters, the notes, and the advice on what to try next."
    )

    @property
    def lane(self) -> Lane:
        if self.method == "longest":
            return Lane.LONGEST
        return Lane.WORK if self.via or self.explain else self.lookup_lane


class Visited(TypedDict):
    """A word that a search took. `parent` and `steps` lead back to the end that `side` names.

    `score` is for astar and greedy. A `crude` word is unfit to show to a class.
    """

    word: str
    parent: str | None
    steps: int
    score: NotRequired[int]
    side: Literal["start", "end"]
    crude: NotRequired[bool]


class Solved(PuzzleFields, Outcome):
    """`explain` adds `rows`, `notes` and `advice`. A `trace` is `truncated` where a limit cut it short."""

    method: str
    ladder: Sequence[str] | None
    steps: int | None
    par: int | None
    optimal: bool
    bound: int | None
    expanded: int | None
    unlisted: Sequence[str]
    rows: NotRequired[list[Spelled]]
    notes: NotRequired[list[str]]
    advice: NotRequired[list[Advice]]
    trace: NotRequired[list[Visited]]
    truncated: NotRequired[bool]


def solve(request: Solve, context: Context) -> Solved:
    """A ladder from `start` to `end`; by default a shortest one, in the best-known words."""
    graph = context.graph(request, whole=True)
    # Refused before any note is given or any search is run.
    choose_method(request.method, graph.rules, set_links=bool(request.via), traced=request.trace)
    stops = context.stops(request, (request.start, *request.via, request.end))
    (answer,) = _solve_each(graph, [stops], request, context)
    if request.trace:
        _add_trace(answer, stops, request, context)
    if request.rows or request.explain:
        answer["rows"] = spelled(answer["ladder"] or (), graph.rules)
    if request.explain:
        answer["advice"] = advice_on(answer, request, context)
        unlisted = unlisted_notes(graph, stops, graph.lexicon.given(request.avoid))
        answer["notes"] = [*unlisted, *map(as_note, answer["advice"])]
    return answer


def advice_on(answer: Solved, request: Stops, context: Context) -> list[Advice]:
    stops = (answer["start"], *answer.get("via", ()), answer["end"])
    par = answer["steps"] if answer["par"] is None else answer["par"]
    return pair_advice(request, context, stops, request.method, par, answer.get("reason"))


def advice(request: Stops, context: Context) -> Results[Advice]:
    """What to try next, as `solve` gives it with `explain`; and also for given words that differ in size."""
    graph, method = context.graph(request, whole=True), request.method
    choose_method(method, graph.rules, set_links=bool(request.via))
    stops = graph.lexicon.given((request.start, *request.via, request.end))
    par = reason = None
    try:
        par = context.call(graph.solve, request, method="shortest").steps
    except NoAnswerError as error:
        reason = error.reason
    except InputError as error:
        if (reason := error.code) != DIFFERENT_SIZES:
            raise
    return Results(pair_advice(request, context, stops, method, par, reason))


def solve_rows(request: Search, context: Context, rows: "Iterable[Record | BadRow]") -> "Batch":
    from doublets.api.batch import batch, stops_of, with_chain_rules

    def read(graph: WordGraph, row: "Record") -> list[str]:
        stops = stops_of(graph, row)
        if len(stops) > 2 or not is_plain:
            choose_method(request.method, graph.rules, set_links=len(stops) > 2)
            graph.indexes.avoided(request.avoid, stops)
        return stops

    def answer(graph: WordGraph, puzzles: list[list[str]]) -> list[Solved]:
        return _solve_each(graph, puzzles, request, context)

    is_plain = request.is_plain
    choose_method(request.method, context.graph(request, whole=True).rules)  # one message, not one a row
    return batch(with_chain_rules(rows), request, context, read, answer, whole=True)


def _solve_each(
    graph: WordGraph, puzzles: list[list[str]], request: Search, context: Context
) -> list[Solved]:
    """The answer to each of the `puzzles`, which are checked stops. Plain pairs are searched together."""
    indexes, method, is_plain = graph.indexes, request.method, request.is_plain
    shortest = iter(indexes.shortest_ladders([stops for stops in puzzles if is_plain and len(stops) == 2]))
    # These are asked once for the block, since a batch has no time to ask them for each row.
    has_rules, has_unlisted = (
        bool(graph.rules.unusual),
        bool(indexes.unlisted([*chain.from_iterable(puzzles)])),
    )
    answers = []
    for stops in puzzles:
        was_searched = is_plain and len(stops) == 2
        ladder, expanded = (was_searched and next(shortest)) or (None, None)
        steps = len(ladder) - 1 if ladder else None
        answer: Solved = {
            "start": stops[0],
            "end": stops[-1],
            "method": method,
            "ladder": ladder,
            "steps": steps,
            "par": steps,
            "optimal": ladder is not None,
            "bound": None,
            "expanded": expanded,
            "unlisted": indexes.unlisted(stops) if has_unlisted else (),
        }
        if has_rules or not was_searched:
            answer.update(rules_of(stops, graph.rules))  # type: ignore[typeddict-item]
        if not was_searched:
            _search(answer, graph, stops, request, context)
        elif not ladder:
            error = indexes.why_no_ladder(*stops)
            answer["reason"], answer["message"] = error.reason, str(error)
        answers.append(answer)
    return answers


def _search(answer: Solved, graph: WordGraph, stops: list[str], request: Search, context: Context) -> None:
    """Fill in `answer` by any method, with any Set Links and avoided words."""
    try:
        found = context.call(graph.solve, request, start=stops[0], via=stops[1:-1], end=stops[-1])
    except NoAnswerError as error:
        answer["reason"], answer["message"] = error.reason, error.message
        return
    answer["ladder"], answer["steps"], answer["optimal"] = found.words, found.steps, found.optimal
    answer["bound"], answer["expanded"] = found.bound, found.expanded
    if found.optimal and request.method != "longest":
        answer["par"] = found.steps
    elif len(stops) == 2:
        answer["par"] = graph.indexes.query(stops, request.avoid).par()


def _add_trace(answer: Solved, stops: list[str], request: Solve, context: Context) -> None:
    graph = context.graph(request, whole=True)
    query, crude = (
        graph.indexes.query(stops, request.avoid, context.time_limit(request)),
        graph.lexicon.never_set(),
    )
    visits = answer["trace"] = []
    with suppress(TimeLimitError):
        for visit in trace(query, request.method):
            if len(visits) == context.most(_MOST_TRACED):
                break
            visits.append(
                {"word": visit.word, "parent": visit.parent, "steps": visit.steps, "side": visit.side}
            )
            if visit.score is not None:
                visits[-1]["score"] = visit.score
            if visit.word in crude:
                visits[-1]["crude"] = True
        else:
            answer["expanded"] = len(visits)
            return
    answer["truncated"] = True


class Spellings(WordOptions):
    typed: tuple[str, ...] = parameter(ITEMS, "Words to look up.", example="glod")
    stops: tuple[str, ...] = parameter(
        ITEMS,
        "A puzzle's given words or rows. A near spelling must then be of a size to join them.",
        default=(),
    )

    @property
    def lane(self) -> Lane:
        return Lane.LOOKUP


class NearSpellings(TypedDict):
    word: str
    near: list[str]


def spellings(request: Spellings, context: Context) -> Results[NearSpellings]:
    """Those of the `typed` words that the list lacks, each with the listed words `near` it in spelling."""
    graph = context.graph(request, whole=True)
    typed, stops = ([*map(graph.lexicon.fold, texts)] for texts in (request.typed, request.stops))
    words = [word for word in dict.fromkeys(typed) if is_word(word)]
    unlisted = [word for word in words if count_letters(word) <= MAX_LETTERS and word not in graph.lexicon]
    return Results(
        NearSpellings(word=word, near=stand_ins(graph, word, stops, words))
        for word in unlisted[:MOST_LOOKED_UP]
    )
