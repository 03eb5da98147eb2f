"""What the server lends a job: the lists that it knows, and the graphs that it keeps while there is room."""

import gc
from collections.abc import Mapping
from copy import copy

from doublets.api.context import Context, GraphKey
from doublets.api.recent import Recent
from doublets.api.uploads import PREFIX, Upload
from doublets.errors import InputError
from doublets.graph import WordGraph
from doublets.lexicon import Lexicon
from doublets.limits import Deadline

MOST_UPLOADS = 64
MOST_UPLOADED_WEIGHT = 2_000_000
MOST_GRAPHS = 32
MOST_INDEXED_WORDS = 1_000_000
_COLLECT_EVERY = 200_000  # words dropped


class Server(Context):
    """A request names a built-in, served or uploaded list, and never a path."""

    capped = True

    def __init__(self, lists: Mapping[str, Lexicon]) -> None:
        super().__init__(lists)
        self._uploads = Recent[str, Upload](MOST_UPLOADS, MOST_UPLOADED_WEIGHT, lambda upload: upload.weight)
        self._kept = Recent[GraphKey, WordGraph](MOST_GRAPHS, MOST_INDEXED_WORDS, lambda g: g.indexes.indexed)

    def until(self, deadline: Deadline) -> "Server":
        """The context of one job. It shares the lists and the graphs."""
        context = copy(self)
        context.deadline = deadline
        return context

    def named_list(self, name: str, allow_offensive: bool) -> Lexicon:
        if upload := self._uploads.get(name):
            return upload.lexicon
        if self._is_lost(name):
            raise InputError("the server no longer has that uploaded list: upload it again", "unknown-list")
        return super().named_list(name, allow_offensive)

    def has_list(self, name: str) -> bool:
        return name.startswith(PREFIX) or super().has_list(name)

    def kept(self, key: GraphKey) -> WordGraph:
        """This indexes nothing, so it is quick."""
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
