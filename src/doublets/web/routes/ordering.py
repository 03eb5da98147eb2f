"""The parameters that ask for puzzles, which `generate` and `worksheet` share."""

import datetime
import re
from contextlib import suppress
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field

from doublets.errors import InputError
from doublets.puzzle import Puzzles, generate
from doublets.web.asks import Chains, ListNames, Seed, Word, WordsAsk
from doublets.web.routing import Desk


def _day(text: Any) -> datetime.date:
    """Left to itself, pydantic would take a number for seconds since 1970."""
    if isinstance(text, str) and re.fullmatch(r"\d{4}-\d\d-\d\d", text):
        with suppress(ValueError):
            return datetime.date.fromisoformat(text)
    raise ValueError(f"{text!r:.40} is not a day: give one such as 2026-03-02")


Day = Annotated[datetime.date, BeforeValidator(_day)]


class PlayerAsk(WordsAsk):
    words: ListNames = Field(("large",), description="What a player may use: lists that the server knows.")


class OrderAsk(PlayerAsk):
    letters: int = Field(4, ge=1, le=64)
    steps: Word | int = Field("4-6", description="Par, as N or N-M.")
    difficulty: Literal["easy", "medium", "hard"] | None = None
    unique: bool = Field(False, description="Only puzzles with one shortest ladder.")
    count: int = Field(1, ge=1, description="How many puzzles, or days.")
    seed: Seed | None = Field(None, description="Any number or text; the same one gives the same result.")
    daily: bool = Field(False, description="Today's puzzle, by the server's date.")
    date: Day | None = Field(None, description="That day's puzzle.")
    rungs: Word | None = Field(None, description="The list that the ends and the solution come from.")
    exclude: Chains = Field((), description="Pairs to skip, each as `cat,dog`.")

    def generate(self, desk: Desk, count: int) -> Puzzles:
        if self.daily and (self.date or self.seed is not None):
            raise InputError("daily cannot go with a date or a seed: leave one out")
        if any(len(pair) < 2 for pair in self.exclude):
            raise InputError("each of exclude needs a start and an end, such as cat,dog")
        return generate(
            desk.graph,
            letters=self.letters,
            steps=self.steps,
            difficulty=self.difficulty,
            unique=self.unique,
            count=count,
            seed=self.seed,
            date=datetime.date.today() if self.daily else self.date,
            rungs=None if self.rungs is None else desk.lists.get(self.rungs, self.allow_offensive),
            exclude=[(pair[0], pair[-1]) for pair in self.exclude],
            time_limit=desk.seconds,
        )
