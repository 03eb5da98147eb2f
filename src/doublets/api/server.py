"""What the server lends a job: the lists that it knows, and the graphs that it keeps while there is room."""

import gc
import threading
from collections import OrderedDict
from collections.abc import Callable, Hashable, Mapping
from copy import copy
from typing import Any, Generic, TypeVar

from doublets.api.context import Context, GraphKey
from doublets.api.jobs import Job
from doublets.api.request import Request
from doublets.api.uploads import PREFIX, Upload
from doublets.errors import InputError
from doublets.graph import WordGraph
from doublets.lexicon import Lexicon
from doublets.limits import Deadline

K = TypeVar("K", bound=Hashable)
T = TypeVar("T")

MOST_UPLOADS = 64
MOST_UPLOADED_WEIGHT = 2_000_000
MOST_GRAPHS = 32
MOST_INDEXED_WORDS = 1_000_000
_COLLECT_EVERY = 200_000  # words dropped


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


class Server(Context):
    """A request names a built-in, served or uploaded list, and never a path."""

    capped = True

    def __init__(self, lists: Mapping[str, Lexicon]) -> None:
        super().__init__(lists)
        self._uploads = Recent[str, Upload](MOST_UPLOADS, MOST_UPLOADED_WEIGHT, lambda upload: upload.weight)
        self._kept = Recent[GraphKey, WordGraph](MOST_GRAPHS, MOST_INDEXED_WORDS, lambda g: g.indexes.indexed)

    def answer(self, job: Job, request: Request, deadline: Deadline) -> Any:
        """Do a job by the `deadline`, in a context of its own that shares the lists and the graphs."""
        context = copy(self)
        context.deadline = deadline
        try:
            return job.answer(request, context)
        finally:
            self.trim()

    def named_list(self, name: str, allow_offensive: bool) -> Lexicon:
        if upload := self._uploads.get(name):
            return upload.lexicon
        if self._is_lost(name):
            raise InputError("the server no longer has that uploaded list: upload it again", "unknown-list")
        return super().named_list(name, allow_offensive)

    def has_list(self, name: str) -> bool:
        return name.startswith(PREFIX) or super().has_list(name)

    def kept(self, key: GraphKey) -> WordGraph:
        """The graph for `key`, made if it is not kept. Making one is quick, since it indexes nothing yet."""
        for name in key.words:  # even for a kept graph, since use is what keeps an upload from being dropped
            self.named_list(name, key.allow_offensive)
        graph = self._kept.get(key)
        return self._kept.put(key, self.build(key)) if graph is None else graph

    def keep(self, upload: Upload) -> None:
        """Add a list, and drop the graphs of any that it pushes out, which would keep them in memory."""
        self._uploads.put(upload.name, upload)
        self._kept.discard(lambda key: any(map(self._is_lost, key.words)))
        self.trim()

    def trim(self) -> None:
        self._kept.trim()
        # A graph holds cycles, and is so few objects that Python would hardly ever think to collect it.
        if self._kept.dropped + self._uploads.dropped > _COLLECT_EVERY:
            self._kept.dropped = self._uploads.dropped = 0
            gc.collect()

    def _is_lost(self, name: str) -> bool:
        return name.startswith(PREFIX) and name not in self._uploads
