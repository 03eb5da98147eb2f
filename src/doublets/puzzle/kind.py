"""What kind of puzzle is wanted."""

import re
from dataclasses import dataclass

from doublets.errors import InputError
from doublets.limits import at_least, check_letters
from doublets.messages import counted

DIFFICULTIES = ("easy", "medium", "hard")
ANY_STEPS = 1_000_000  # as `most`, where any number will do


@dataclass(frozen=True)
class Kind:
    letters: int | None  # None for any size
    least: int  # steps
    most: int
    difficulty: str | None
    unique: bool

    def __post_init__(self) -> None:
        if self.letters is not None:
            check_letters(self.letters)
        if at_least(1, self.least, "steps") > at_least(1, self.most, "steps"):
            raise InputError(f"steps {self.least}-{self.most} run backwards: put the smaller number first")
        if self.difficulty not in (None, *DIFFICULTIES):
            raise InputError(f"{self.difficulty!r} is no difficulty: choose from {', '.join(DIFFICULTIES)}")

    def describe(self, noun: str = "puzzle") -> str:
        """Such as: hard puzzle of 4 letters and 4 to 6 steps with one answer."""
        steps = counted(self.most, "step")
        if self.least < self.most:
            steps = f"{self.least} to {steps}"
        kind = f"{self.difficulty} {noun}" if self.difficulty else noun
        answers = " with one answer" if self.unique else ""
        size = f"{counted(self.letters, 'letter')} and " if self.letters else ""
        return f"{kind}{f' of {size}{steps}' if self.most != ANY_STEPS else ''}{answers}"


def step_range(steps: int | str | tuple[int, int] | range) -> tuple[int, int]:
    """The least and most steps, from `5`, `"4-6"`, `(4, 6)` or `range(4, 7)`."""
    match steps:
        case int():
            return steps, steps
        case range(step=1):
            return steps.start, steps.stop - 1
        case [least, most] if not isinstance(steps, range):
            return least, most
        case str() if found := re.fullmatch(r"\s*(\d{1,18})\s*(?:[-–]\s*(\d{1,18})\s*)?", steps):
            return int(found[1]), int(found[2] or found[1])
    raise InputError(f"steps must be a number or a range, such as 5 or 4-6, not {steps!r:.40}")
