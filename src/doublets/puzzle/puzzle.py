"""Puzzles as immutable values: one that has been set, and the `Kind` that is asked for."""

import datetime
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import zip_longest
from math import sqrt
from typing import Any, Generic, TypeVar

from doublets.errors import InputError
from doublets.files.record import FORMAT, Record
from doublets.graph import WordGraph
from doublets.ladder import Ladder
from doublets.lexicon.builtin import BUILTIN_LISTS
from doublets.lexicon.obscurity import FAMILIAR
from doublets.limits import at_least, check_letters
from doublets.messages import counted
from doublets.moves import Moves
from doublets.puzzle.arguments import PLAYERS_LIST
from doublets.search.shortest import count_shortest

T = TypeVar("T")
NumberRange = int | str | tuple[int, int] | range

_OTHER_LISTS = BUILTIN_LISTS.keys() - {PLAYERS_LIST}


@dataclass(frozen=True)
class Puzzle:
    """`ladder` is the setter's solution, and `solutions` counts the shortest ladders open to a player.

    `saving` is how many steps rare words can save, and `rare` holds any that the ladder itself needs.
    `number` is the puzzle's place in the calendar.
    """

    ladder: Ladder
    solutions: int
    difficulty: str
    date: datetime.date | None = None
    title: str | None = None
    number: int | None = None
    saving: int = 0
    rare: tuple[str, ...] = ()
    # The rules that it was set under: its moves, and its built-in list unless that is the usual one.
    _moves: Moves = field(default=Moves(), repr=False, compare=False)
    _words: str | None = field(default=None, repr=False, compare=False)
    _language: str | None = field(default=None, repr=False, compare=False)

    @classmethod
    def of(cls, graph: WordGraph, ladder: Ladder, **others: Any) -> "Puzzle":
        """The puzzle that a ladder solves, measured against every word of the graph."""
        query = graph.indexes.query((ladder.start, ladder.end))
        grade = difficulty(ladder.start, ladder.end, ladder.steps, graph.rules)
        name = graph.lexicon.name
        others |= {
            "_moves": graph.rules,
            "_words": name if graph.lexicon.is_builtin and name in _OTHER_LISTS else None,
            "_language": graph.lexicon.recorded_language,
        }
        return cls(Ladder(ladder), count_shortest(query), grade, saving=ladder.steps - query.par(), **others)

    @property
    def start(self) -> str:
        return self.ladder.start

    @property
    def end(self) -> str:
        return self.ladder.end

    @property
    def par(self) -> int:
        return self.ladder.steps - self.saving

    @property
    def everyday_par(self) -> int | None:
        return None if self.rare else self.ladder.steps

    def to_dict(self) -> dict[str, Any]:
        """The puzzle as `generate` saves it, for `json.dumps`. It is taken wherever a puzzle is."""
        return self.record().to_dict() | {"everyday_par": self.everyday_par}

    def record(self) -> Record:
        return Record.of(
            (self.start, self.end),
            self._moves,
            format=FORMAT,
            words=self._words,
            language=self._language,
            par=self.par,
            everyday_par=self.everyday_par,
            ladder=self.ladder.words,
            solutions=self.solutions,
            difficulty=self.difficulty,
            title=self.title,
            number=self.number,
            date=self.date.isoformat() if self.date else None,
        )


@dataclass(frozen=True)
class Made(Generic[T]):
    """A sequence of puzzles or lessons, with the seed that made them."""

    puzzles: tuple[T, ...]
    seed: int | str | None  # None for dated puzzles
    shortfall: str | None = None

    def __iter__(self) -> Iterator[T]:
        return iter(self.puzzles)

    def __len__(self) -> int:
        return len(self.puzzles)

    def __getitem__(self, number: int) -> T:
        return self.puzzles[number]


@dataclass(frozen=True)
class Puzzles(Made[Puzzle]):
    """Puzzles, which may be used as a sequence. `shortfall` says why there are fewer than were asked for."""


def difficulty(start: str, end: str, steps: int, moves: Moves) -> str:
    """By the detour: the steps less the positions where the ends differ."""
    detour = _detour(start, end, steps, moves)
    return "easy" if detour <= 0 else "medium" if detour <= 2 else "hard"


def hardness(ladder: Ladder, ways: int, obscurities: Iterable[int], moves: Moves) -> float:
    """A finer measure than `difficulty`, for putting puzzles in order.

    Each step of the `ladder` counts 1, and 1 more if it is of the detour. So does each rung that is only just
    familiar, by its `obscurities`, and a rare one counts 3. Having few `ways` adds up to 2.

    >>> hardness(Ladder(["cat", "cot", "dot", "dog"]), 4, [FAMILIAR, 0], Moves())
    5.0
    """
    detour = max(_detour(ladder.start, ladder.end, ladder.steps, moves), 0)
    strangeness = sum(min(obscurity / FAMILIAR, 3) for obscurity in obscurities)
    return ladder.steps + detour + strangeness + 2 / sqrt(min(max(ways, 1), 10_000))


def _detour(start: str, end: str, steps: int, moves: Moves) -> int:
    return steps - sum(a != b for a, b in zip_longest(moves.spell(start), moves.spell(end)))


DIFFICULTIES = ("easy", "medium", "hard")
ANY_STEPS = 1_000_000  # as `most`, where any number will do


@dataclass(frozen=True)
class Kind:
    letters: int | None  # None for any size
    least: int  # steps
    most: int
    difficulty: str | None
    unique: bool
    unbeatable: bool = False

    def __post_init__(self) -> None:
        if self.letters is not None:
            check_letters(self.letters)
        if self.difficulty not in (None, *DIFFICULTIES):
            raise InputError(f"{self.difficulty!r} is no difficulty: choose from {', '.join(DIFFICULTIES)}")

    def describe(self, noun: str = "puzzle") -> str:
        """Such as: hard puzzle of 4 letters and 4 to 6 steps with one answer."""
        steps = counted(self.most, "step")
        if self.least < self.most:
            steps = f"{self.least} to {steps}"
        kind = f"{self.difficulty} {noun}" if self.difficulty else noun
        answers = " with one answer" if self.unique else ""
        kind = f"unbeatable {kind}" if self.unbeatable else kind
        size = f"{counted(self.letters, 'letter')} and " if self.letters else ""
        return f"{kind}{f' of {size}{steps}' if self.most != ANY_STEPS else ''}{answers}"


def number_range(given: NumberRange, name: str = "steps") -> tuple[int, int]:
    """The least and the most, from `5`, `"4-6"`, `(4, 6)` or `range(4, 7)`. `name` says what they count."""
    match given:
        case int():
            least, most = given, given
        case range(step=1):
            least, most = given.start, given.stop - 1
        case [least, most] if not isinstance(given, range):
            pass
        case str() if found := re.fullmatch(r"\s*(\d{1,18})\s*(?:[-–]\s*(\d{1,18})\s*)?", given):
            least, most = int(found[1]), int(found[2] or found[1])
        case _:
            raise InputError(f"{name} must be a number or a range, such as 5 or 4-6, not {given!r:.40}")
    if at_least(1, least, name) > at_least(1, most, name):
        raise InputError(f"{name} {least}-{most} run backwards: put the smaller number first")
    return least, most
