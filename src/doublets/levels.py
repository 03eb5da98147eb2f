"""The level-by-level walk that a word's levels and a tree's levels share."""

from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

T = TypeVar("T")


def walk_levels(root: T, children: Callable[[T], Iterable[T]]) -> Iterator[list[T]]:
    """Yield the root, then its children, then theirs. `children` gives each node only once."""
    level = [root]
    while level:
        yield level
        level = [child for node in level for child in children(node)]
