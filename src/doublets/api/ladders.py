"""The ladders between two words (`ladders`, `count`, `drawing`, `sweep`), or that `fill` a grid."""

from collections.abc import Iterable, Sequence
from typing import NotRequired, TypedDict

from doublets.analysis.layers import Drawing, layered
from doublets.api.advice import DIFFERENT_SIZES, Advice, grid_advice
from doublets.api.answers import Outcome, PuzzleFields, Results, Spelled, given, refusal, spelled
from doublets.api.batch import Batch, pair_batch
from doublets.api.context import Context, WordOptions
from doublets.api.request import ITEMS, TEXT, Lane, choice, flag, parameter, whole
from doublets.api.spelling import misspelt, unlisted_notes
from doublets.errors import InputError, NoLadderError, TimeLimitError
from doublets.files.record import BadRow, Record
from doublets.graph import WordGraph
from doublets.ladder import Ladder
from doublets.search.fill import Grid
from doublets.search.query import Query, why_not
from doublets.search.shortest import ORDERS, count_shortest
from doublets.search.shortest import ladders as find_ladders
from doublets.search.sweep import sweep as run_sweep


class Pair(WordOptions):
    start: str = parameter(TEXT, example="lead")
    end: str = parameter(TEXT, example="gold")

    @property
    def lane(self) -> Lane:
        return self.lookup_lane

    def query(self, context: Context) -> Query:
        stops = context.stops(self, (self.start, self.end))
        return context.graph(self, whole=True).indexes.query(stops, self.avoid, context.time_limit(self))


class WhichLadders(WordOptions):
    order: str = parameter(choice(ORDERS), "How the shortest are listed.", default=ORDERS[0])
    within: int = parameter(whole(0), "Also those up to so many steps over par.", "N", default=0)
    limit: int | None = parameter(whole(0), "Stop after so many ladders.", "N", default=None)


class Ladders(WhichLadders, Pair):
    @property
    def lane(self) -> Lane:
        return Lane.WORK if self.within else self.lookup_lane


class FoundLadder(TypedDict):
    """With `explain`, `fill` adds `rows`."""

    ladder: Sequence[str]
    steps: int
    rows: NotRequired[list[Spelled]]


def ladders(request: Ladders, context: Context) -> Results[FoundLadder]:
    """Every shortest ladder, and with `within` those nearly as short; fewest steps first."""
    query = request.query(context)
    if query.par() < 0:
        raise why_not(query)
    return Results(map(_found, context.call(find_ladders, request, query=query)), limit=request.limit)


def _found(ladder: Ladder) -> FoundLadder:
    return {"ladder": ladder.words, "steps": ladder.steps}


class AboutPair(PuzzleFields, Outcome):
    unlisted: Sequence[str]


def _about_pair(graph: WordGraph, query: Query) -> AboutPair:
    stops = query.spell(query.stops)
    outcome: Outcome = {} if query.par() >= 0 else refusal(why_not(query))
    return {**given(stops, graph.rules), "unlisted": graph.indexes.unlisted(stops), **outcome}


class AllLadders(AboutPair):
    """A row of a batch for `ladders`. `steps` are those of the shortest."""

    steps: int | None
    ladders: list[Sequence[str]]


def ladders_rows(request: WhichLadders, context: Context, rows: Iterable[Record | BadRow]) -> Batch:
    def answer(graph: WordGraph, query: Query) -> AllLadders:
        found = Results(context.call(find_ladders, request, query=query), limit=request.limit)
        steps = query.par() if query.par() >= 0 else None
        return {**_about_pair(graph, query), "steps": steps, "ladders": [each.words for each in found]}

    return pair_batch(rows, request, context, answer)


class Counted(AboutPair):
    steps: int | None
    count: int


def count(request: Pair, context: Context) -> Counted:
    """How many shortest ladders there are, exactly."""
    return _count(context.graph(request, whole=True), request.query(context))


def count_rows(request: WordOptions, context: Context, rows: Iterable[Record | BadRow]) -> Batch:
    return pair_batch(rows, request, context, _count)


def _count(graph: WordGraph, query: Query) -> Counted:
    total = count_shortest(query)
    return {**_about_pair(graph, query), "steps": query.par() if total else None, "count": total}


class Swept(AboutPair):
    chains: list[Sequence[str]]
    shortest: Sequence[str] | None
    longest: Sequence[str] | None


def sweep(request: Pair, context: Context) -> Swept:
    """The chains that the classic sweep reports."""
    query = request.query(context)
    found = run_sweep(query)
    return {
        **_about_pair(context.graph(request, whole=True), query),
        "chains": [list(chain) for chain in found.chains],
        "shortest": list(found.shortest) if found.shortest else None,
        "longest": list(found.longest) if found.longest else None,
    }


class Draw(Pair):
    limit: int = parameter(whole(2), "About how many words the picture may hold.", default=150, most=1_000)


def drawing(request: Draw, context: Context) -> Drawing:
    """All the shortest ladders as layers of words and the links between them; none if there is no ladder."""
    if request.query(context).par() < 0:
        return Drawing((), (), truncated=False)
    return context.call(layered, request, graph=context.graph(request, whole=True), most_words=request.limit)


class Rows(WordOptions):
    slots: tuple[str, ...] = parameter(
        ITEMS,
        "Rows: each a word, a pattern such as ?e?l, or _ for any word. By default, one for each of `bank`.",
        default=(),
        example="cat,_,_,dog",
    )
    bank: tuple[str, ...] = parameter(
        ITEMS, "Words that must all be used, in any order.", "W,W", default=(), most=100
    )


class Fill(Rows):
    limit: int | None = parameter(whole(0), "Stop after so many ladders.", "N", default=None)
    explain: bool = flag("Add `rows`: each word's letters, and those that its step wrote.")


def fill(request: Fill, context: Context) -> Results[FoundLadder]:
    """Each ladder that fits the `slots`, the most familiar first. With none, the `slot` to blame."""
    graph = context.graph(request, whole=True)
    try:
        grid = Grid(request.slots, request.bank, graph.lexicon, graph.rules)
    except InputError as error:
        raise misspelt(error, graph, [*request.slots, *request.bank], request.avoid) from None
    typed = [*(slot.text for slot in grid.slots), *grid.bank]
    context.note(unlisted_notes(graph, typed, graph.indexes.avoided(request.avoid, grid.given)))

    def explained(ladder: Ladder) -> FoundLadder:
        return {**_found(ladder), "rows": spelled(ladder.words, graph.rules)}

    found = context.call(graph.fill, request)
    return Results(map(explained if request.explain else _found, found), limit=request.limit)


def fill_advice(request: Rows, context: Context) -> Results[Advice]:
    """What to try where no ladder fits the `slots`, or their words differ in size."""
    graph = context.graph(request, whole=True)
    try:
        context.call(graph.fill, request)
    except TimeLimitError:
        pass  # a ladder may yet fit
    except (NoLadderError, InputError) as error:
        if isinstance(error, InputError) and error.code != DIFFERENT_SIZES:
            raise
        bank = list(dict.fromkeys(graph.lexicon.given(request.bank)))
        rows = [*map(graph.lexicon.fold, request.slots)] or ["_"] * len(bank)
        return Results(grid_advice(request, context, rows, bank, error))
    return Results(())
