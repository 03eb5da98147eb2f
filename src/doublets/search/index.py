"""Where words become integers: the index of some words, and a graph's store of indexes."""

import sys
import threading
from array import array
from bisect import bisect_left
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import accumulate, chain

from doublets.kernel.arrays import Ints
from doublets.kernel.network import Arcs, build_network, padded
from doublets.kernel.paths import PathFinder
from doublets.kernel.structure import distances, label_components
from doublets.kernel.tables import Tables
from doublets.letters import count_letters, without_finals
from doublets.lexicon import Lexicon
from doublets.lexicon.obscurity import UNKNOWN
from doublets.lexicon.source import Shelf
from doublets.moves import Moves

_UTF32 = "utf-32-le" if sys.byteorder == "little" else "utf-32-be"

_MOST_HASHED = 100_000  # past this, a dict takes longer to build than most runs spend in look-ups


class _Places(Mapping[str, int]):
    """Each word's place in a sorted list, by bisection."""

    def __init__(self, words: list[str]) -> None:
        self._words = words

    def __getitem__(self, word: str) -> int:
        place = bisect_left(self._words, word)
        if self._words[place : place + 1] != [word]:
            raise KeyError(word)
        return place

    def __iter__(self) -> Iterator[str]:
        return iter(self._words)

    def __len__(self) -> int:
        return len(self._words)


class Index:
    """Some words, numbered alphabetically, and the moves between them. It is never changed."""

    def __init__(self, obscurity: Mapping[str, int], moves: Moves, sizes: range) -> None:
        self.moves, self.sizes = moves, sizes
        self.words = words = sorted(obscurity)
        self.ids: Mapping[str, int] = (
            dict(zip(words, range(len(words)), strict=True)) if len(words) <= _MOST_HASHED else _Places(words)
        )
        self.letters, self.offsets = _encode(self.words, moves)
        self.network = build_network(self.letters, self.offsets, moves.linkers())
        costs = obscurity.values() if words == list(obscurity) else map(obscurity.__getitem__, words)
        self.obscurity = padded(array("i", costs), self.network)
        self.components = label_components(*self.network.out)
        tables = Tables(self.network, self.components)
        self.finder = PathFinder(self.network, self.obscurity, self.components, self.words, tables)

    def neighbours(self, word: int) -> list[int]:
        """The words one move on, in alphabetical order."""
        arcs = self.network.out
        if self.network.stride == 1:
            return sorted(arcs.of(word))
        return sorted(other for hub in arcs.of(word) for other in arcs.of(hub) if other != word)

    def explorer(self, seen: Iterable[int], *, backwards: bool = False) -> Callable[[int], list[int]]:
        """A function that gives a word's neighbours in alphabetical order, each only the first time.

        It opens each hub once, so a whole search is linear however many words share a pattern.
        """
        met, arcs = set(seen), self.network.into if backwards else self.network.out

        def explore(word: int) -> list[int]:
            nodes = [word]
            for _ in range(self.network.stride):
                nodes = [other for node in nodes for other in arcs.of(node) if other not in met]
                met.update(nodes)
            return sorted(nodes)

        return explore

    def steps_from(self, word: int, blocked: Collection[int] = ()) -> Ints:
        """The fewest steps from this word to each; negative where there is no ladder."""
        return self._steps(self.network.out, word, blocked)

    def steps_to(self, word: int, blocked: Collection[int] = ()) -> Ints:
        return self._steps(self.network.into, word, blocked)

    def _steps(self, arcs: Arcs, word: int, blocked: Collection[int]) -> Ints:
        depths: Ints = distances(*arcs, word, blocked)
        if self.network.stride == 1:
            return depths
        return array("i", [depth // 2 for depth in depths[: len(self.words)]])

    def group_size(self, word: int) -> int:
        """How many words are joined to this one, itself included."""
        return self.components[: len(self.words)].count(self.components[word])


def _encode(words: list[str], moves: Moves) -> tuple[Ints, Ints]:
    """All the words' letters in one array, and where each word begins."""
    text = without_finals("".join(words))
    if not moves.tiles and text.isalpha():
        return array("i", text.encode(_UTF32)), array("i", accumulate(map(len, words), initial=0))
    spellings = [moves.spell(word) for word in words]
    codes: dict[str, int] = {}
    letters = array("i", [codes.setdefault(part, len(codes) + 1) for part in chain.from_iterable(spellings)])
    return letters, array("i", accumulate(map(len, spellings), initial=0))


class Indexes:
    """The indexes of one lexicon under one set of moves, each built when a query first needs it."""

    def __init__(self, lexicon: Lexicon, moves: Moves) -> None:
        self._lexicon, self._moves = lexicon, moves
        self._lock = threading.Lock()
        self._lasting: dict[range, Index] = {}
        # An unlisted word needs an index of its own. Users can give any number of them, so few are kept.
        self._passing = lru_cache(maxsize=4)(self._build)
        self.indexed = 0  # words, over every index built so far: a ceiling on what is held

    def unlisted(self, words: Sequence[str]) -> tuple[str, ...]:
        """Those of some folded words that the lexicon lacks."""
        return tuple({w: None for w in words if w not in self._lexicon.shelf(count_letters(w))})

    def get(self, sizes: range, guests: tuple[str, ...] = ()) -> Index:
        """The index of the words of some sizes, and of `guests`, which a query gives but the list lacks."""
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
        return Index({**shelf, **dict.fromkeys(guests, UNKNOWN)} if guests else shelf, self._moves, sizes)
