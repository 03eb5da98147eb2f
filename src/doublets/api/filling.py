"""`fill`."""

from doublets.api.context import Context, Words
from doublets.api.parameters import ITEMS, flag, parameter, whole
from doublets.api.results import Json, Results
from doublets.api.solving import rows
from doublets.api.spelling import misspelt, unlisted_notes
from doublets.errors import InputError
from doublets.ladder import Ladder
from doublets.letters import is_word
from doublets.search.fill import Grid


class Fill(Words):
    slots: tuple[str, ...] = parameter(
        ITEMS, "Each is a word, a pattern such as ?e?l, or _ for any word.", example="cat,_,_,dog"
    )
    bank: tuple[str, ...] = parameter(
        ITEMS, "Words that must all be used, in any order.", "W,W", default=(), most=100
    )
    limit: int | None = parameter(whole(0), "Stop after so many ladders.", "N", default=None)
    explain: bool = flag("Add `rows`: each word's letters, and those that its step wrote.")


def fill(request: Fill, context: Context) -> Results:
    """Each ladder that fits the `slots`, the most familiar first. With none, the `slot` to blame."""
    graph = context.graph(request, whole=True)
    try:
        given = Grid(request.slots, request.bank, graph.lexicon, graph.rules).given
    except InputError as error:
        raise misspelt(error, graph.lexicon, [*filter(is_word, request.slots), *request.bank]) from None
    context.note(unlisted_notes(graph, given, graph.indexes.avoided(request.avoid, given)))

    def result(ladder: Ladder) -> Json:
        explained = {"rows": rows(ladder.words, graph.rules)} if request.explain else {}
        return {"ladder": list(ladder.words), "steps": ladder.steps, **explained}

    found = graph.fill(
        request.slots, bank=request.bank, avoid=request.avoid, time_limit=context.time_limit(request)
    )
    return Results(map(result, found), limit=request.limit)
