"""A cache in bounded memory."""

import threading
from collections import OrderedDict
from collections.abc import Callable, Hashable
from typing import Generic, TypeVar

K = TypeVar("K", bound=Hashable)
T = TypeVar("T")


class Recent(Generic[K, T]):
    """Keeps the values last used, up to a number and a total weight. The newest is always kept."""

    def __init__(self, most: int, budget: int = 0, weigh: Callable[[T], int] = lambda _: 0) -> None:
        self._most, self._budget, self._weigh = most, budget, weigh
        self._values: OrderedDict[K, T] = OrderedDict()
        self._lock = threading.RLock()
        self.dropped = 0  # the weight of all that has been let go

    def __contains__(self, key: K) -> bool:
        return key in self._values

    def get(self, key: K) -> T | None:
        with self._lock:
            if key not in self._values:
                return None
            self._values.move_to_end(key)
            return self._values[key]

    def put(self, key: K, value: T) -> T:
        with self._lock:
            self._values[key] = value
            self._values.move_to_end(key)
            self.trim()
        return value

    def trim(self) -> None:
        """Drop the oldest until the rest fit. Call it when values may have grown."""
        with self._lock:
            weight = sum(map(self._weigh, self._values.values()))
            while len(self._values) > self._most or (len(self._values) > 1 and weight > self._budget):
                weight -= self._drop(next(iter(self._values)))

    def discard(self, unwanted: Callable[[K], bool]) -> None:
        with self._lock:
            for key in [*filter(unwanted, self._values)]:
                self._drop(key)

    def _drop(self, key: K) -> int:
        weight = self._weigh(self._values.pop(key))
        self.dropped += weight
        return weight
