"""The graphs that requests have asked for, kept while there is room."""

import gc
from collections.abc import Sequence

from doublets.graph import WordGraph
from doublets.web.asks import WordsAsk
from doublets.web.lanes import Pace
from doublets.web.lists import Lists
from doublets.web.recent import Recent
from doublets.web.uploads import Upload

MOST_GRAPHS = 32
MOST_INDEXED_WORDS = 1_000_000
_AT_ONCE_WORDS = 50_000  # any one size of a built-in list
_COLLECT_EVERY = 200_000  # words dropped

_Key = tuple[tuple[str, ...], object]  # the lists, and the rest


class Graphs:
    def __init__(self, lists: Lists) -> None:
        self.lists = lists
        self._kept = Recent[_Key, WordGraph](MOST_GRAPHS, MOST_INDEXED_WORDS, lambda g: g.indexes.indexed)
        self._collected = 0

    def get(self, ask: WordsAsk) -> WordGraph:
        """This indexes nothing, so it is quick."""
        # Even for a kept graph: an upload is renewed by use, and is gone for all once dropped.
        first, *others = (self.lists.get(name, ask.allow_offensive) for name in dict.fromkeys(ask.words))
        if ask.add and ask.avoid:
            first.edited(add=ask.add, avoid=ask.avoid)  # refuses a word that is in both
        left_out = () if ask.search_avoids else ask.avoid
        key = ask.words, (ask.allow_offensive, ask.add, left_out, ask.moves, ask.tiles)
        if (graph := self._kept.get(key)) is None:
            lexicon = first.join(*others).edited(add=ask.add, avoid=left_out)
            graph = self._kept.put(key, WordGraph(lexicon, moves=ask.moves, tiles=ask.tiles))
        return graph

    def keep(self, upload: Upload) -> None:
        """Add a list, and drop the graphs of any that it pushes out, which would keep them in memory."""
        self.lists.uploads.put(upload.name, upload)
        self._kept.discard(lambda key: any(map(self.lists.is_lost, key[0])))
        self.trim()

    def trim(self) -> None:
        self._kept.trim()
        # A graph holds cycles, and is so few objects that Python would hardly ever think to collect it.
        dropped = self._kept.dropped + self.lists.uploads.dropped
        if dropped - self._collected > _COLLECT_EVERY:
            self._collected = dropped
            gc.collect()


def pace_of(graph: WordGraph, wanted: Pace, given: Sequence[str] = ()) -> Pace:
    """A search's own pace, slowed by any indexing that it must wait for."""
    index = None
    if given:
        stops = graph.stops(given)
        sizes = [graph.rules.size(word) for word in stops]
        index = graph.indexes.ready(graph.rules.sizes_between(min(sizes), max(sizes)))
        if index and not all(word in index.ids for word in stops):
            index = None
    if index is None and (graph.rules.resizes or graph.tiles):  # words of every size must be read
        return Pace.SLOW
    if wanted is Pace.AT_ONCE and (index is None or len(index.words) > _AT_ONCE_WORDS):
        return Pace.BRIEF
    return wanted
