"""A puzzle that has been set, as an immutable value."""

import datetime
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import zip_longest
from typing import Any, Generic, TypeVar

from doublets.graph import WordGraph
from doublets.ladder import Ladder
from doublets.moves import Moves
from doublets.records.record import FORMAT, Record
from doublets.search.ladders import count_shortest

T = TypeVar("T")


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

    @classmethod
    def of(cls, graph: WordGraph, ladder: Ladder, **others: Any) -> "Puzzle":
        """The puzzle that a ladder solves, measured against every word of the graph."""
        query = graph.query((ladder.start, ladder.end))
        grade = difficulty(ladder.start, ladder.end, ladder.steps, graph.rules)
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

    def record(self, moves: Moves, seed: int | str | None = None) -> Record:
        return Record.of(
            (self.start, self.end),
            moves,
            format=FORMAT,
            par=self.par,
            everyday_par=self.everyday_par,
            ladder=self.ladder.words,
            solutions=self.solutions,
            difficulty=self.difficulty,
            title=self.title,
            number=self.number,
            date=self.date.isoformat() if self.date else None,
            seed=seed,
        )


@dataclass(frozen=True)
class Made(Generic[T]):
    """What a batch of puzzles and a batch of lessons share."""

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
    """A batch, which may be used as a sequence. `shortfall` says why it has fewer than were asked for."""


def difficulty(start: str, end: str, steps: int, moves: Moves) -> str:
    """By the detour: the steps less the positions where the ends differ."""
    detour = steps - sum(a != b for a, b in zip_longest(moves.spell(start), moves.spell(end)))
    return "easy" if detour <= 0 else "medium" if detour <= 2 else "hard"
