"""Phonics chains: `phonics`, `graphemes` and `schemes`."""

from collections.abc import Iterator
from typing import TypedDict

from doublets.api.answers import Results, capped_count
from doublets.api.context import Context, WordOptions, seconds, word_lists
from doublets.api.puzzles import RECORDS, SavedRecord, excluded, seed, seed_note
from doublets.api.request import ITEMS, NUMBER_OR_TEXT, Request, choice, flag, parameter, whole
from doublets.files.record import BadRow, Record
from doublets.lexicon.builtin import BUILTIN_LISTS
from doublets.phonics.generator import STEPS, chain_set
from doublets.phonics.graphemes import ACCENTS, GRAPHEME_GROUPS, GRAPHEMES
from doublets.phonics.notes import added_notes, focus_notes, harder_notes, unpronounced_notes
from doublets.phonics.schemes import SCHEMES, Scheme
from doublets.phonics.syllabus import Syllabus

_MOST_CHAINS = 100


class SyllabusOptions(WordOptions):
    """What a class can read."""

    words: tuple[str, ...] = word_lists("common")
    graphemes: tuple[str, ...] = parameter(
        ITEMS, "What has been taught, besides any scheme.", "G,G", default=(), example=list("satpin")
    )
    scheme: str | None = parameter(choice(list(SCHEMES)), "The order that the class follows.", default=None)
    upto: int | str | None = parameter(
        NUMBER_OR_TEXT, "The scheme's last grapheme taught, or a ufli lesson's number.", "G", default=None
    )
    accent: str | None = parameter(
        choice(ACCENTS), "Whose sounds and words. By default the scheme's, or us.", default=None
    )
    shapes: tuple[str, ...] = parameter(
        ITEMS, "Only words of these shapes, counted in graphemes.", "CVC,CCVC", default=(), most=100
    )
    focus: tuple[str, ...] = parameter(
        ITEMS,
        "A grapheme, or a run such as st or ing, to work in often. It counts as taught. "
        "May be repeated. By default, the last that the scheme taught.",
        "G",
        default=(),
        most=200,
    )
    taught_only: bool = flag("Refuse a focus that has not been taught.")

    def syllabus(self) -> Syllabus:
        return Syllabus.of(
            self.graphemes, self.scheme, self.upto, self.accent, self.focus, self.shapes, self.taught_only
        )


class Phonics(SyllabusOptions):
    steps: int = parameter(whole(1), "Steps in each chain.", "N", default=STEPS, most=100)
    count: int | None = parameter(
        whole(1),
        "How many chains. By default one, or more if one cannot hold every focus.",
        "N",
        default=None,
    )
    seed: int | str | None = seed()
    exclude: tuple[Record | BadRow, ...] = parameter(
        RECORDS, "Skip these chains.", "FILE", default=(), most=1_000
    )
    time_limit: float | None = seconds("Stop with the chains so far.")


def phonics(request: Phonics, context: Context) -> Results[SavedRecord]:
    """Chains in which one taught sound changes at a time."""
    graph, most = context.graph(request), context.most(_MOST_CHAINS)
    syllabus = request.syllabus()
    context.note(unpronounced_notes(_own_words(request, context), syllabus.accent))
    context.note(added_notes(request.add, graph.lexicon, syllabus))
    earlier = [row.ladder or row.stops for row in excluded(request.exclude)]
    count = request.count and min(request.count, most)
    found = context.call(chain_set, request, graph=graph, syllabus=syllabus, exclude=earlier, count=count)
    if request.seed is None:
        context.note([seed_note(found.chains[0].seed)])
    records = (chain.record().to_dict() | request.list_named() for chain in found.chains)
    shortfall = capped_count(request.count or 1, most, found.shortfall)
    notes = [*focus_notes(found.chains, syllabus), *harder_notes(found.chains)]
    return Results(records, shortfall=shortfall, notes=notes)


def _own_words(request: Phonics, context: Context) -> Iterator[str]:
    """The words of the user's lists, but for those added or also in a built-in list that was asked for."""
    builtin = [context.lexicon([name], request) for name in request.words if name in BUILTIN_LISTS]
    if len(builtin) < len(request.words):
        lexicon = context.graph(request).lexicon
        others = set(lexicon.given(request.add)).union(*builtin)
        yield from (
            word for shelf in lexicon.shelves(lexicon.sizes()) for word in shelf if word not in others
        )


class KnownGrapheme(TypedDict):
    name: str
    spelling: str
    example: str
    group: str


def graphemes(request: Request, context: Context) -> Results[KnownGrapheme]:
    """The graphemes that `phonics` knows, in teaching order."""
    return Results(
        KnownGrapheme(
            name=name, spelling=GRAPHEMES[name].spelling, example=GRAPHEMES[name].example, group=group
        )
        for group, names in GRAPHEME_GROUPS.items()
        for name in names
    )


class SchemeStep(TypedDict):
    """`upto` is what to give as that parameter, and `graphemes` are those that are new at this step."""

    upto: str
    label: str
    group: str
    graphemes: list[str]
    focus: list[str]
    has_chain: bool


class KnownScheme(TypedDict):
    """`name` is what to give as `scheme`."""

    name: str
    label: str
    accent: str
    steps: list[SchemeStep]


def schemes(request: Request, context: Context) -> Results[KnownScheme]:
    """The schemes that `phonics` knows, each with its steps in teaching order."""
    return Results(
        KnownScheme(name=name, label=scheme.label, accent=scheme.accent, steps=list(_steps(scheme)))
        for name, scheme in SCHEMES.items()
    )


def _steps(scheme: Scheme) -> Iterator[SchemeStep]:
    before: frozenset[str] = frozenset()
    for step in scheme.steps:
        taught, _ = scheme.upto(step.name)
        label = f"Lesson {step.name}: " * bool(scheme.lessons) + ", ".join(step.focus)
        new = [name for name in GRAPHEMES if name in taught - before]
        yield {
            "upto": step.name,
            "label": label,
            "group": step.group,
            "graphemes": new,
            "focus": list(step.focus),
            "has_chain": step.name not in scheme.chainless,
        }
        before = taught
