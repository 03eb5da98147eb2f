"""Ladders, as immutable values."""

from collections.abc import Iterable, Iterator
from typing import Any, overload


class Ladder:
    """Words in order, each one move from the last. Ladders with the same words are equal.

    It has no `len`, since sources disagree on what a ladder's length counts.

    >>> ladder = Ladder(["cat", "cot", "dot"])
    >>> ladder.steps, ladder.rungs, ladder[-1], str(ladder)
    (2, ('cot',), 'dot', 'cat -> cot -> dot')
    """

    # Not a frozen dataclass: making one of those would take as long as a short search.
    __slots__ = ("_words",)

    def __init__(self, words: Iterable[str]) -> None:
        self._words = tuple(words)

    @property
    def words(self) -> tuple[str, ...]:
        return self._words

    @property
    def steps(self) -> int:
        return len(self._words) - 1

    @property
    def start(self) -> str:
        return self._words[0]

    @property
    def end(self) -> str:
        return self._words[-1]

    @property
    def rungs(self) -> tuple[str, ...]:
        """The words between the ends."""
        return self._words[1:-1]

    def __iter__(self) -> Iterator[str]:
        return iter(self._words)

    @overload
    def __getitem__(self, place: int) -> str: ...

    @overload
    def __getitem__(self, place: slice) -> tuple[str, ...]: ...

    def __getitem__(self, place: int | slice) -> str | tuple[str, ...]:
        return self._words[place]

    def __reversed__(self) -> Iterator[str]:
        return reversed(self._words)

    def __eq__(self, other: Any) -> bool:
        return self._words == other._words if isinstance(other, Ladder) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._words)

    def __str__(self) -> str:
        return " -> ".join(self._words)

    def __repr__(self) -> str:
        return f"Ladder({self._words!r})"


class Solution(Ladder):
    """A ladder, with what the search that found it can say of it."""

    __slots__ = ("_bound", "_expanded", "_optimal")

    def __init__(self, words: Iterable[str], optimal: bool, expanded: int, bound: int | None = None) -> None:
        self._words = tuple(words)
        self._optimal = optimal
        self._expanded = expanded
        self._bound = bound

    @property
    def optimal(self) -> bool:
        """Whether it is proven to have the fewest steps (for the `longest` method, the most)."""
        return self._optimal

    @property
    def expanded(self) -> int:
        """How many words the search looked at."""
        return self._expanded

    @property
    def bound(self) -> int | None:
        """For the `longest` method, a proven upper limit on steps."""
        return self._bound

    def __repr__(self) -> str:
        return (
            f"Solution({self._words!r}, optimal={self._optimal}, "
            f"expanded={self._expanded}, bound={self._bound})"
        )
