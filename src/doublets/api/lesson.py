"""`lesson`."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from doublets.api.context import Context, seconds
from doublets.api.parameters import (
    ITEMS,
    NUMBER_OR_TEXT,
    SOURCES,
    TEXT,
    Type,
    choice,
    listed,
    parameter,
    whole,
)
from doublets.api.results import Results, capped_count
from doublets.api.setting import Choosing, excluded, seed_note
from doublets.clues.sources import SOURCE_NAMES, Source
from doublets.lesson import Lessons, lessons
from doublets.lexicon.builtin import BUILTIN_LISTS
from doublets.messages import Option, either
from doublets.moves import MOVES, items

if TYPE_CHECKING:
    from doublets.api.worksheet import Worksheet

_MOST_LESSONS = 40


def _clue_sources(value: Any) -> tuple[Source, ...]:
    return tuple(
        each if isinstance(each, Mapping) else choice(SOURCE_NAMES).read(each) for each in listed(value)
    )


def clue_sources() -> Any:
    return parameter(
        Type(_clue_sources, {"anyOf": [*ITEMS.schema["anyOf"], {"type": "object"}]}, many=True),
        f"Where clues come from: {', '.join(SOURCE_NAMES)}, or your own table of words and clues.",
        "SOURCE",
        default=(),
        most=8,
    )


def spelling_list() -> Any:
    about = "A spelling list, as words or a list of your own. Each word becomes a blank."
    return parameter(SOURCES, about, "W,W|FILE", default=None, most=200)


class Lesson(Choosing):
    start: str | None = parameter(TEXT, "The first word, which is given.", default=None)
    end: str | None = parameter(TEXT, "The last word, which is hidden.", default=None)
    through: tuple[str, ...] | None = spelling_list()
    steps: int | str | None = parameter(
        NUMBER_OR_TEXT, "By default 8-10; for a spelling list, at most 12.", "N|N-M", default=None
    )
    count: int = parameter(whole(1), "How many lessons.", "N", default=1)
    clues: tuple[Source, ...] = clue_sources()
    moves: tuple[str, ...] = parameter(ITEMS, f"Any of {either(list(MOVES))}.", "M,M", default=tuple(MOVES))
    time_limit: float | None = seconds("Stop with the lessons so far.")


def lesson(request: Lesson, context: Context) -> Results:
    """Classroom ladders, with a clue and a prompt for each rung, and the last word hidden."""
    most = context.most(_MOST_LESSONS)
    made = lessons_for(request, context, min(request.count, most))
    shortfall = capped_count(request.count, most, made.shortfall)
    return Results(
        (record.json() | request.list_named() for record in made), shortfall=shortfall, notes=made.notes
    )


def lessons_for(request: "Lesson | Worksheet", context: Context, count: int) -> Lessons:
    graph = context.graph(request, moves=request.given.get("moves", tuple(MOVES)))
    through, clues = None, list(request.clues)
    if request.through is not None:
        request.refuse(Option("through"), "start", "end", "theme", "count")
        through = []
        for source in request.through:
            if source in BUILTIN_LISTS or not context.has_list(source):  # "children" is a spelling word here
                through += items(source)
            else:
                own = context.lexicon([source], request)
                through += own
                clues.append({word: own.definition(word) or "" for word in own})
    given = graph.lexicon.given(filter(None, [request.start, request.end]))
    graph.indexes.avoided(request.avoid, [*given, *map(graph.lexicon.fold, through or ())])
    made = lessons(
        graph,
        request.start,
        request.end,
        theme=request.chosen_theme(context),
        through=through,
        steps=request.steps,
        count=count,
        seed=request.seed,
        rungs=request.everyday_words(context),
        clues=clues,
        exclude=excluded(request.exclude),
        time_limit=context.time_limit(request),
    )
    if request.seed is None:
        context.note([seed_note(made.seed)])
    return made
