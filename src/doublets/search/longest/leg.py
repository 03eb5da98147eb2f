"""What the workers on one block share."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import TypeAlias

# A worker betters a leg in short turns. It yields what each cost, as so many moves of the worm.
Worker: TypeAlias = Iterator[int]


@dataclass
class Leg:
    """The best ladder so far across one block, and a proven limit on the steps of any other."""

    ladder: Sequence[int]
    bound: int
    hints: Sequence[float] = ()  # for each node of the block, how much of it the relaxation uses

    @property
    def steps(self) -> int:
        return len(self.ladder) - 1

    @property
    def proven(self) -> bool:
        return self.steps == self.bound

    def offer(self, ladder: Sequence[int]) -> None:
        if len(ladder) > len(self.ladder):
            self.ladder = ladder

    def limit(self, bound: int) -> None:
        self.bound = min(self.bound, bound)


def joined(legs: Sequence[Leg]) -> list[int]:
    """One ladder, from legs that each start where the last one ends."""
    return [legs[0].ladder[0], *(word for leg in legs for word in leg.ladder[1:])]
