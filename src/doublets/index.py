"""Where words become integers."""

import sys
from array import array
from bisect import bisect_left
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from itertools import accumulate, chain

from doublets.kernel.arrays import Ints
from doublets.kernel.network import Arcs, build_network, padded
from doublets.kernel.paths import PathFinder
from doublets.kernel.structure import distances, label_components
from doublets.kernel.tables import Tables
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

    def __init__(self, obscurity: Mapping[str, int], moves: Moves) -> None:
        self.moves = moves
        self.words = words = sorted(obscurity)
        self.ids: Mapping[str, int] = (
            dict(zip(words, range(len(words)), strict=True)) if len(words) <= _MOST_HASHED else _Places(words)
        )
        self.letters, self.offsets = _encode(self.words, moves)
        self.network = build_network(self.letters, self.offsets, moves.names)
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
    text = "".join(words).replace("ς", "σ")
    if not moves.tiles and text.isalpha():
        return array("i", text.encode(_UTF32)), array("i", accumulate(map(len, words), initial=0))
    spellings = [moves.spell(word) for word in words]
    codes: dict[str, int] = {}
    letters = array("i", [codes.setdefault(part, len(codes) + 1) for part in chain.from_iterable(spellings)])
    return letters, array("i", accumulate(map(len, spellings), initial=0))
