"""A plain binary search tree, read in order and level by level."""

import math
import re
from collections.abc import Callable, Iterable, Iterator
from typing import Any, TypeVar

from doublets.errors import InputError
from doublets.letters import fold

T = TypeVar("T")

_NUMBER = re.compile(r"[-+]?(\d+(\.\d*)?|\.\d+)(e[-+]?\d+)?", re.ASCII)


class SearchTree:
    """The tree made by inserting the keys in order, with no balancing. A repeated key is ignored.

    >>> SearchTree([8, 3, 10, 1, 6]).levels()
    [[8], [3, 10], [1, 6]]
    """

    def __init__(self, keys: Iterable[Any]) -> None:
        arrival = {key: time for time, key in enumerate(dict.fromkeys(keys))}
        try:
            self._keys = sorted(arrival)
        except TypeError:
            raise InputError("the keys cannot be compared: give all numbers or all words") from None
        # Inserting sorted keys one by one takes quadratic time. The same tree is the one that is
        # ordered by key and is a heap by arrival, and that can be built along its right edge.
        self._left: dict[Any, Any] = {}
        self._right: dict[Any, Any] = {}
        edge: list[Any] = []
        for key in self._keys:
            while edge and arrival[edge[-1]] > arrival[key]:
                self._left[key] = edge.pop()
            if edge:
                self._right[edge[-1]] = key
            edge.append(key)
        self._root = edge[0] if edge else None

    def inorder(self) -> list[Any]:
        return list(self._keys)

    def levels(self) -> list[list[Any]]:
        """The keys at each depth, left to right."""
        return list(walk_levels(self._root, self._children)) if self._keys else []

    def _children(self, key: Any) -> list[Any]:
        return [side[key] for side in (self._left, self._right) if key in side]


def parse_keys(text: str) -> list[str] | list[int | float]:
    """Read keys as typed or pasted: numbers if all are, else words.

    >>> parse_keys("{2, -5, 1.5}"), parse_keys('["Fig", 2]')
    ([2, -5, 1.5], ['fig', '2'])
    """
    tokens = (
        token.strip("\"'") for token in re.split(r"[\s\ufeff,;()\[\]{}]+", fold(text).replace("−", "-"))
    )
    keys = [token for token in tokens if token]
    numbers = [number for number in map(_number, keys) if number is not None]
    return numbers if len(numbers) == len(keys) else keys


def _number(token: str) -> int | float | None:
    if not _NUMBER.fullmatch(token):
        return None
    try:
        return int(token)
    except ValueError:
        return float(token) if math.isfinite(float(token)) else None


def walk_levels(root: T, children: Callable[[T], Iterable[T]]) -> Iterator[list[T]]:
    """Yield the root, then its children, then theirs. `children` gives each node only once."""
    level = [root]
    while level:
        yield level
        level = [child for node in level for child in children(node)]
