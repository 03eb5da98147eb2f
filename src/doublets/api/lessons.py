"""Classroom ladders: `lesson`, and the parameters that `worksheet` shares with it."""

from collections.abc import Mapping
from typing import Any

from doublets.api.answers import Results, capped_count
from doublets.api.context import Context, seconds
from doublets.api.puzzles import ChoiceOptions, SavedRecord, excluded, seed_note
from doublets.api.request import (
    ITEMS,
    NUMBER_OR_TEXT,
    SPELLINGS,
    TEXT,
    Type,
    choice,
    listed,
    parameter,
    whole,
)
from doublets.clues.sources import SOURCE_NAMES, ClueSource
from doublets.errors import InputError
from doublets.lesson import Lessons, lessons
from doublets.lesson.spelling_list import typed_entries
from doublets.letters import language_code
from doublets.lexicon.builtin import BUILTIN_LISTS, children_language
from doublets.lexicon.builtin_clues import clue_languages
from doublets.messages import Message, Option, either
from doublets.moves import MOVES
from doublets.phrases.catalogue import parse_phrases

_MOST_LESSONS = 40
_MOST_PHRASE_TEXT = 50_000  # characters


def _clue_sources(value: Any) -> tuple[ClueSource, ...]:
    return tuple(
        each if isinstance(each, Mapping) else choice(SOURCE_NAMES).read(each) for each in listed(value)
    )


def _phrases(value: Any) -> str | Mapping[str, Any]:
    return value if isinstance(value, Mapping) else str(TEXT.read(value))


class WordingOptions(ChoiceOptions):
    """What lessons and all that is printed are worded with."""

    clues: tuple[ClueSource, ...] = parameter(
        Type(_clue_sources, {"anyOf": [*ITEMS.schema["anyOf"], {"type": "object"}]}, many=True),
        f"Where clues come from: {', '.join(SOURCE_NAMES)}, or your own table of words and clues.",
        "SOURCE",
        default=(),
        most=8,
    )

    phrases: str | Mapping[str, Any] | None = parameter(
        Type(_phrases, {"anyOf": [{"type": "string"}, {"type": "object"}]}, longest=_MOST_PHRASE_TEXT),
        "Your own wording, as `phrases` prints it, in place of any of the usual phrases.",
        "FILE",
        default=None,
    )

    def __init__(self, **values: Any) -> None:
        """A class that speaks another language is given its own children's words."""
        super().__init__(**values)
        if "words" in self.stated or language_code(self.language) == "en":
            return
        if children_language(self.language):
            vars(self)["words"] = ("children",)
        elif "puzzles" not in self.stated:
            cause = f"there are built-in words for {either(clue_languages())}, but not {self.language!r:.20}"
            raise InputError(Message(cause, ["give your own with ", Option("words")]))

    def resolve_phrases(self, context: Context) -> Mapping[str, Any] | None:
        """A request holds a file's text. It never names a file."""
        return parse_phrases(self.phrases) if isinstance(self.phrases, str) else self.phrases


class LessonOptions(WordingOptions):
    """What a lesson and a worksheet are both made from."""

    through: tuple[str, ...] | None = parameter(
        SPELLINGS,
        "A spelling list, as words or a list of your own. Each word becomes a blank.",
        "W,W|FILE",
        default=None,
        most=200,
    )

    def new_lessons(self, context: Context, count: int) -> Lessons:
        graph = context.graph(self, moves=self.stated.get("moves", tuple(MOVES)))
        through, clues = None, list(self.clues)
        if self.through is not None:
            self.refuse(Option("through"), "start", "end", "theme", "count")
            through, typed = list[str](), []
            for source in self.through:
                if source in BUILTIN_LISTS or not context.has_list(source):  # "children" is a word here
                    typed.append(source)
                else:
                    own = context.entries(source)
                    through += own
                    clues.append(own)
            through += typed_entries(",".join(typed))
        ends = graph.lexicon.given(filter(None, [self.start, self.end]))
        graph.indexes.avoided(self.avoid, [*ends, *map(graph.lexicon.fold, through or ())])
        made = context.call(
            lessons,
            self,
            graph=graph,
            through=through,
            count=count,
            clues=clues,
            exclude=excluded(self.exclude),
        )
        if self.seed is None:
            context.note([seed_note(made.seed)])
        return made


class Lesson(LessonOptions):
    start: str | None = parameter(TEXT, "The first word, which is given.", default=None)
    end: str | None = parameter(TEXT, "The last word, which is hidden.", default=None)
    steps: int | str | None = parameter(
        NUMBER_OR_TEXT, "By default 8-10; for a spelling list, at most 12.", "N|N-M", default=None
    )
    count: int = parameter(whole(1), "How many lessons.", "N", default=1)
    moves: tuple[str, ...] = parameter(ITEMS, f"Any of {either(list(MOVES))}.", "M,M", default=tuple(MOVES))
    time_limit: float | None = seconds("Stop with the lessons so far.")


def lesson(request: Lesson, context: Context) -> Results[SavedRecord]:
    """Classroom ladders, with a clue and a prompt for each rung, and the last word hidden."""
    most = context.most(_MOST_LESSONS)
    made = request.new_lessons(context, min(request.count, most))
    records = (record.to_dict() | request.list_named() for record in made)
    return Results(records, shortfall=capped_count(request.count, most, made.shortfall), notes=made.notes)
