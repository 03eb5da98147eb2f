"""A graph's store of indexes."""

import threading
import weakref
from collections.abc import Container, Sequence
from functools import lru_cache, partial
from typing import TYPE_CHECKING

from doublets.letters import count_letters
from doublets.lexicon import Lexicon
from doublets.lexicon.obscurity import UNKNOWN
from doublets.lexicon.source import Shelf
from doublets.moves import Moves
from doublets.search.index import Index

if TYPE_CHECKING:
    from doublets.search.unlisted_words import Host

# One-way moves need an index for each pair of sizes, and those overlap. Past this, the oldest are dropped.
_MOST_ONE_WAY_WORDS = 2_000_000
_MOST_WIDENED = 200_000  # words; a bigger index costs more to build again than sharing it saves


class Indexes:
    """The indexes of one lexicon under one set of moves, each built when a query first needs it."""

    def __init__(self, lexicon: Lexicon, moves: Moves) -> None:
        self._lexicon, self._moves = lexicon, moves
        self._lock = threading.Lock()
        self._kept: dict[range, Index] = {}
        self._hosts: dict[range, Host] = {}
        self._cover = range(0)
        self._listed: dict[int, Container[str]] = {}
        # Users can give any number of unlisted words, so few of their indexes are kept.
        own = weakref.proxy(self)  # with no cycle, a graph's memory is freed as soon as it is dropped
        self._rebuilt = lru_cache(maxsize=1)(partial(Indexes._build, own))
        self._hosted = lru_cache(maxsize=4)(partial(Indexes._host, own))
        self.indexed = 0  # words, over every index built so far: a ceiling on what is held

    def unlisted(self, words: Sequence[str]) -> tuple[str, ...]:
        """Those of some folded words that the lexicon lacks."""
        lacking: dict[str, None] = {}
        for word in words:
            if word not in self._listed.get(len(word), ()) and word not in self._of_size(count_letters(word)):
                lacking[word] = None
        return tuple(lacking)

    def get(self, sizes: range, guests: tuple[str, ...] = ()) -> Index:
        """The index of the words of some sizes, and of `guests`, which a query gives but the list lacks."""
        if guests:
            return self._rebuilt(sizes, guests)
        if index := self._kept.get(sizes):
            return index
        with self._lock:
            return self._kept.get(sizes) or self._keep(self._load(sizes) or self._build(sizes, ()))

    def around(self, sizes: range, guests: tuple[str, ...]) -> Index:
        """Like `get`, for guests that are only a ladder's given words. It need not index the list again."""
        return (self._hosted(sizes, guests) if guests else None) or self.get(sizes, guests)

    def covering(self, sizes: range) -> Index:
        """An index of these sizes or more. Spans that overlap share one, where `get` would build one each."""
        self._cover = sizes = self.widened(sizes)
        return self.get(sizes)

    def widened(self, sizes: range) -> range:
        """The sizes of the index that `covering` would give."""
        last = self._cover
        is_small = (kept := self._kept.get(last)) and len(kept.words) <= _MOST_WIDENED
        if is_small and last.start < sizes.stop and sizes.start < last.stop:
            return range(min(last.start, sizes.start), max(last.stop, sizes.stop))
        return sizes

    def ready(self, sizes: range) -> Index | None:
        """What `get` gives with no guests, if it need not be built first."""
        return self._kept.get(sizes)

    def shelf(self, sizes: range) -> Shelf:
        """The words of some sizes, counted in tiles where there are any."""
        shelves = self._lexicon.shelves(range(sizes[0], sizes[-1] * self._moves.widest_tile + 1))
        if self._moves.tiles:
            size = self._moves.size
            return {word: cost for shelf in shelves for word, cost in shelf.items() if size(word) in sizes}
        return (
            shelves[0] if len(shelves) == 1 else {w: cost for shelf in shelves for w, cost in shelf.items()}
        )

    def _of_size(self, letters: int) -> Container[str]:
        """The listed words of a size. A cached index spares reading them."""
        if letters not in self._listed:
            sizes = self._moves.sizes_between(letters, letters)
            index = None
            if self._lexicon.cache_key and not self._moves.tiles and not self._moves.resizes:
                index = self._kept.get(sizes) or self._load(sizes)
                index = index and self._kept.setdefault(sizes, index)
            self._listed[letters] = index.ids if index else self._lexicon.shelf(letters)
        return self._listed[letters]

    def _host(self, sizes: range, guests: tuple[str, ...]) -> Index | None:
        from doublets.search.unlisted_words import GUESSABLE, Host  # which most runs need not wait for

        if not GUESSABLE.issuperset(self._moves.names):
            return None
        host = self._hosts.get(sizes) or self._hosts.setdefault(sizes, Host(self.get(sizes)))
        return host.welcome(guests)

    def _keep(self, index: Index) -> Index:
        while (
            not self._moves.reversible
            and sum(len(i.words) for i in self._kept.values()) > _MOST_ONE_WAY_WORDS
        ):
            self._hosts.pop(self._kept.pop(next(iter(self._kept))).sizes, None)
        return self._kept.setdefault(index.sizes, index)

    def _load(self, sizes: range) -> Index | None:
        if not (key := self._lexicon.cache_key):
            return None
        from doublets.search.index_cache import load

        index = load(key, self._moves, sizes)
        self.indexed += len(index.words) if index else 0
        return index

    def _build(self, sizes: range, guests: tuple[str, ...]) -> Index:
        shelf = self.shelf(sizes)
        self.indexed += len(shelf)
        index = Index({**shelf, **dict.fromkeys(guests, UNKNOWN)} if guests else shelf, self._moves, sizes)
        if not guests and (key := self._lexicon.cache_key):
            from doublets.search.index_cache import store

            store(key, index)
        return index
