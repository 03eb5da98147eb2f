"""Seeded choices that are the same on every platform and Python version."""

import random
from collections.abc import Iterable, Iterator, Sequence
from typing import TypeVar

T = TypeVar("T")


def draw_seed() -> int:
    """A new seed, short enough to copy by hand."""
    return random.randrange(1, 1_000_000)


class Chance:
    """Random choices from a `seed`. It calls only `Random.random`, whose sequence Python promises to keep."""

    def __init__(self, seed: int | str) -> None:
        self._random = random.Random(str(seed).encode("utf-8", "surrogatepass")).random

    def below(self, limit: int) -> int:
        return int(self._random() * limit)

    def choice(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def shuffled(self, items: Iterable[T]) -> Iterator[T]:
        """The items in a random order, drawn as they are asked for."""
        pool = list(items)
        while pool:
            pick = self.below(len(pool))
            pool[pick], pool[-1] = pool[-1], pool[pick]
            yield pool.pop()
