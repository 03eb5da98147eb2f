"""`phonics` and `graphemes`."""

from collections.abc import Iterator

from doublets.api.context import Context, Words, seconds, word_lists
from doublets.api.parameters import ITEMS, Request, parameter, whole
from doublets.api.results import Results, capped_count
from doublets.api.setting import seed, seed_note
from doublets.lexicon.english import BUILTIN_LISTS
from doublets.phonics.generate import STEPS, batch
from doublets.phonics.graphemes import GRAPHEME_GROUPS, GRAPHEMES, taught
from doublets.phonics.notes import added_notes, harder_notes, unpronounced_notes

_MOST_CHAINS = 100


class Phonics(Words):
    words: tuple[str, ...] = word_lists("common")
    graphemes: tuple[str, ...] = parameter(ITEMS, "What has been taught.", "G,G", example=list("satpin"))
    steps: int = parameter(whole(1), "Steps in each chain.", "N", default=STEPS, most=100)
    focus: tuple[str, ...] = parameter(
        ITEMS, "Work these graphemes in often. They count as taught.", "G", default=()
    )
    count: int = parameter(whole(1), "How many chains.", "N", default=1)
    seed: int | str | None = seed()
    time_limit: float | None = seconds("Stop with the chains so far.")


def phonics(request: Phonics, context: Context) -> Results:
    """Chains in which one taught sound changes at a time."""
    graph, most = context.graph(request), context.most(_MOST_CHAINS)
    known = taught(request.graphemes) | taught(request.focus or request.graphemes)
    context.note(unpronounced_notes(_own_words(request, context)))
    context.note(added_notes(request.add, graph.lexicon, known))
    found = batch(
        graph,
        request.graphemes,
        steps=request.steps,
        focus=request.focus,
        count=min(request.count, most),
        seed=request.seed,
        time_limit=context.time_limit(request),
    )
    if request.seed is None:
        context.note([seed_note(found.chains[0].seed)])
    records = (chain.record().json() for chain in found.chains)
    shortfall = capped_count(request.count, most, found.shortfall)
    return Results(records, shortfall=shortfall, notes=list(harder_notes(found.chains)))


def _own_words(request: Phonics, context: Context) -> Iterator[str]:
    """The words of the user's lists, but for those added or also in a built-in list that was asked for."""
    builtin = [context.lexicon([name], request) for name in request.words if name in BUILTIN_LISTS]
    if len(builtin) < len(request.words):
        lexicon = context.graph(request).lexicon
        others = set(lexicon.given(request.add)).union(*builtin)
        yield from (
            word for shelf in lexicon.shelves(lexicon.sizes()) for word in shelf if word not in others
        )


def graphemes(request: Request, context: Context) -> Results:
    """The graphemes that `phonics` knows, in teaching order."""
    return Results(
        {
            "name": name,
            "spelling": GRAPHEMES[name].spelling,
            "example": GRAPHEMES[name].example,
            "group": group,
        }
        for group, names in GRAPHEME_GROUPS.items()
        for name in names
    )
