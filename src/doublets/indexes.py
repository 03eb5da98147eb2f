"""The indexes of one lexicon under one set of moves, each built when a query first needs it."""

import threading
from collections.abc import Sequence
from functools import lru_cache

from doublets.index import Index
from doublets.letters import count_letters
from doublets.lexicon import Lexicon
from doublets.lexicon.obscurity import UNKNOWN
from doublets.lexicon.source import Shelf
from doublets.moves import Moves


class Indexes:
    def __init__(self, lexicon: Lexicon, moves: Moves) -> None:
        self._lexicon, self._moves = lexicon, moves
        self._lock = threading.Lock()
        self._lasting: dict[range, Index] = {}
        # An unlisted word needs an index of its own, and there is no end to those.
        self._passing = lru_cache(maxsize=4)(self._build)
        self.indexed = 0  # words, over every index built so far: a ceiling on what is held

    def unlisted(self, words: Sequence[str]) -> tuple[str, ...]:
        """Those of some folded words that the lexicon lacks."""
        return tuple({w: None for w in words if w not in self._lexicon.shelf(count_letters(w))})

    def get(self, sizes: range, guests: tuple[str, ...] = ()) -> Index:
        """The index of all the words of some sizes, and of any unlisted guests."""
        if guests or not self._moves.reversible:
            return self._passing(sizes, guests)
        if sizes not in self._lasting:
            with self._lock:
                if sizes not in self._lasting:
                    self._lasting[sizes] = self._build(sizes, ())
        return self._lasting[sizes]

    def ready(self, sizes: range) -> Index | None:
        """What `get` gives with no guests, if it need not be built first."""
        return self._lasting.get(sizes)

    def shelf(self, sizes: range) -> Shelf:
        """The words of some sizes, counted in tiles where there are any."""
        shelves = self._lexicon.shelves(range(sizes[0], sizes[-1] * self._moves.widest_tile + 1))
        if self._moves.tiles:
            size = self._moves.size
            return {word: cost for shelf in shelves for word, cost in shelf.items() if size(word) in sizes}
        return (
            shelves[0] if len(shelves) == 1 else {w: cost for shelf in shelves for w, cost in shelf.items()}
        )

    def _build(self, sizes: range, guests: tuple[str, ...]) -> Index:
        shelf = self.shelf(sizes)
        self.indexed += len(shelf)
        return Index({**shelf, **dict.fromkeys(guests, UNKNOWN)} if guests else shelf, self._moves)
