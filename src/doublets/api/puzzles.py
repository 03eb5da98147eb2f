"""New puzzles: `generate` and `themes`, and the parameters that order puzzles, which other jobs share."""

import datetime
import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any, TypedDict, get_type_hints

from doublets import puzzle
from doublets.api.answers import Results, capped_count
from doublets.api.context import Context, WordOptions, seconds, word_lists
from doublets.api.request import (
    DAY,
    ITEMS,
    NUMBER_OR_TEXT,
    SEED,
    SOURCES,
    TEXT,
    Request,
    Type,
    choice,
    flag,
    listed,
    parameter,
    whole,
)
from doublets.chance import draw_seed
from doublets.errors import InputError
from doublets.files.fields import from_fields
from doublets.files.record import SAVED, BadRow, Record
from doublets.files.splitting import split_words
from doublets.lexicon import Lexicon
from doublets.limits import MAX_RECORD_CHARACTERS
from doublets.messages import Message, Option
from doublets.puzzle import Puzzles
from doublets.puzzle.arguments import PLAYERS_LIST
from doublets.puzzle.generator import LETTERS, STEPS, THEMED_STEPS
from doublets.puzzle.pairs import theme_name
from doublets.puzzle.puzzle import DIFFICULTIES

_MOST_PUZZLES = 1_000

if TYPE_CHECKING:
    SavedRecord = dict[str, Any]
else:  # mypy cannot follow a type that is made from `Record`'s fields, but OpenAPI can
    _FIELDS = {name: kind for name, kind in get_type_hints(Record).items() if name in SAVED}
    SavedRecord = TypedDict("SavedRecord", _FIELDS, total=False)
    SavedRecord.__doc__ = "\n".join(f"- `{name}`: {each.metadata['about']}" for name, each in SAVED.items())


def _record(value: Any) -> Record | BadRow:
    """As in a file of puzzles: an object, a JSON line, or some words."""
    if isinstance(value, Record | BadRow):
        return value
    try:
        fits = len(json.dumps(value)) <= MAX_RECORD_CHARACTERS
        if fits and isinstance(value, str) and value.lstrip().startswith("{"):
            value = json.loads(value)
    except (ValueError, RecursionError):
        raise ValueError(" holds a record that is not valid JSON") from None
    if not fits:
        raise ValueError(f" may have at most {MAX_RECORD_CHARACTERS:,} characters in each item")
    if isinstance(value, Mapping):
        return from_fields(0, value)
    words = [word for each in listed(value) for word in split_words(TEXT.read(each))]
    if len(words) < 2:
        return BadRow(0, "bad-row", "it needs a start and an end, such as cat,dog")
    return Record(0, words[0], words[-1], tuple(words[1:-1]), bare=True)


def _records(value: Any) -> tuple[Record | BadRow, ...] | None:
    """The records in `value`. An empty JSON array counts as not given, but an empty file does not."""
    return None if value == [] else tuple(map(_record, listed(value)))


RECORDS = Type(
    _records,
    {"type": "array", "items": {"anyOf": [{"type": "object"}, *ITEMS.schema["anyOf"]]}},
    many=True,
)


def excluded(rows: Iterable[Record | BadRow]) -> Iterator[Record]:
    for row in rows:
        if isinstance(row, BadRow):
            raise InputError(Message(["an item of ", Option("exclude"), " is faulty: ", row.message]))
        if row.start or row.ladder or row.answer:
            yield row


def seed() -> Any:
    return parameter(SEED, "Any number or text; the same one gives the same result.", "S", default=None)


class PlayerOptions(WordOptions):
    words: tuple[str, ...] = word_lists(PLAYERS_LIST, "What a player may use.")
    rungs: tuple[str, ...] | None = parameter(
        SOURCES,
        "The everyday words, which alone are shown. By default common beside a built-in list "
        "(children for a class), or else the list itself.",
        "SOURCE",
        default=None,
        most=8,
    )

    def resolve_rungs(self, context: Context) -> Lexicon | None:
        return None if self.rungs is None else context.lexicon(self.rungs, self)


class ChoiceOptions(PlayerOptions):
    """What new puzzles and new lessons are both chosen by."""

    start: str | None = parameter(TEXT, "Every puzzle starts here.", "WORD", default=None)
    end: str | None = parameter(TEXT, "Every puzzle ends here.", "WORD", default=None)
    theme: tuple[str, ...] | None = parameter(
        SOURCES, "Both ends are of a built-in theme, or of a word list.", "NAME", default=None, most=8
    )
    seed: int | str | None = seed()
    exclude: tuple[Record | BadRow, ...] = parameter(
        RECORDS, "Skip these pairs.", "FILE", default=(), most=1_000
    )

    def resolve_exclude(self, context: Context) -> list[Record]:
        return list(excluded(self.exclude))

    def resolve_theme(self, context: Context) -> str | list[str] | None:
        """One built-in theme by its name, or else all the words, less those to avoid."""
        built_in = puzzle.themes()
        if self.theme is None:
            return None
        if len(self.theme) == 1 and theme_name(self.theme[0]) in built_in:
            return self.theme[0]
        words: list[str] = []
        for name in self.theme:
            if theme_name(name) not in built_in and not context.has_list(name):
                raise InputError(f"there is no theme or list {name!r:.60}: choose from {', '.join(built_in)}")
            words += built_in.get(theme_name(name)) or context.lexicon([name], self)
        return sorted(set(words).difference(context.graph(self).lexicon.given(self.avoid)))


class PuzzleOptions(ChoiceOptions):
    """The options that say what kind of new puzzles to set."""

    letters: int | None = parameter(
        whole(1),
        f"Letters a word. By default {LETTERS}, or any for related ends or a theme.",
        "N",
        default=None,
        most=64,
    )
    steps: int | str | None = parameter(
        NUMBER_OR_TEXT,
        f"Steps in the solution. By default {STEPS}, or {THEMED_STEPS} for related ends or a theme.",
        "N|N-M",
        default=None,
    )
    difficulty: str | None = parameter(
        choice(DIFFICULTIES), "By how far the ladder must stray.", default=None
    )
    unique: bool = flag("Only puzzles with one shortest ladder.")
    unbeatable: bool = flag("Only puzzles that rare words cannot shorten.")
    related: bool = flag("Ends that belong together, with a title. With a date, the calendar.")
    daily: bool = flag("Today's puzzle, the same for everyone.")
    date: datetime.date | None = parameter(DAY, "That day's puzzle.", "YYYY-MM-DD", default=None)

    def refuse_order(self, what: str | Option) -> None:
        """Refuse every option for new puzzles, since `what` has supplied the puzzles already."""
        self.refuse(
            what,
            "count",
            *(name for name in PuzzleOptions.parameters if name not in PlayerOptions.parameters),
        )

    def new_puzzles(self, context: Context, count: int, rungs: Lexicon | None) -> tuple[Puzzles, list[str]]:
        """So many puzzles in the everyday words `rungs`, and the notes on them."""
        if self.daily:
            self.refuse(Option("daily"), "seed", "date")
        graph = context.graph(self)
        context.stops(self, [word for word in (self.start, self.end) if word is not None])
        with context.progress("setting puzzles") as progress:
            made = context.call(
                puzzle.generate,
                self,
                graph=graph,
                count=count,
                rungs=rungs,
                seed=self._seed,
                date=datetime.date.today() if self.daily else self.date,
                progress=progress,
            )
        notes = [*filter(None, [graph.lexicon.screening_note()]), *self._unplayable(context, rungs)]
        if self.seed is None and made.seed is not None:
            context.note([seed_note(made.seed)])
        return made, notes

    @cached_property
    def _seed(self) -> int | str | None:
        """Drawn once, so that a second try at a request is repeated by the same seed."""
        return draw_seed() if self.seed is None and not (self.daily or self.date) else self.seed

    def _unplayable(self, context: Context, rungs: Lexicon | None) -> Iterator[str]:
        if self.rungs and rungs is not None and not rungs.is_builtin:
            lacking = context.graph(self, whole=True).indexes.unlisted(rungs.words(self.letters or LETTERS))
            if lacking:
                lacks = f" lacks {len(lacking):,} of the "
                yield Message(
                    [Option("words"), lacks, Option("rungs"), f", such as {lacking[0]}, so they are not set"]
                )


def seed_note(seed: int | str) -> str:
    return Message(["for the same again, give ", Option("seed", str(seed))])


class Generate(PuzzleOptions):
    count: int = parameter(whole(1), "How many puzzles, or days.", "N", default=1)
    time_limit: float | None = seconds(
        "Stop with the puzzles so far. By default, when a minute brings no new one."
    )


def generate(request: Generate, context: Context) -> Results[SavedRecord]:
    """Puzzles in everyday words, with their par against every word that a player may use."""
    most = context.most(_MOST_PUZZLES)
    made, notes = request.new_puzzles(context, min(request.count, most), request.resolve_rungs(context))
    records = (each.to_dict() | ({} if made.seed is None else {"seed": made.seed}) for each in made)
    return Results(records, shortfall=capped_count(request.count, most, made.shortfall), notes=notes)


class Theme(TypedDict):
    theme: str
    words: Sequence[str]


def themes(request: Request, context: Context) -> Results[Theme]:
    """The built-in themes, with their words."""
    return Results(Theme(theme=name, words=words) for name, words in puzzle.themes().items())
