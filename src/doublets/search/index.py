"""Where words become integers: the index of some words."""

import sys
from array import array
from bisect import bisect_left
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from functools import cached_property, partial
from itertools import accumulate, chain, compress
from operator import sub

from doublets.kernel.arrays import Ints, ints
from doublets.kernel.network import Arcs, Network, build_network, padded, stays_flat
from doublets.kernel.paths import SPARE_NODES, PathFinder
from doublets.kernel.structure import distances, label_components
from doublets.letters import without_finals
from doublets.lexicon.obscurity import UNKNOWN
from doublets.moves import Moves

_UTF32 = "utf-32-le" if sys.byteorder == "little" else "utf-32-be"

MOST_HASHED = 20_000  # past this, a dict takes longer to build than most runs spend in look-ups
_HASHED_PER_BISECTION = 20  # one bisection takes as long as putting this many words in a dict


class _Places(Mapping[str, int]):
    """Each word's place in a sorted list: by bisection, until that has cost as much as a dict would."""

    def __init__(self, words: Sequence[str]) -> None:
        self._words, self._asked = words, 0
        self._hashed: dict[str, int] = {}

    def __getitem__(self, word: str) -> int:
        if self._hashed:
            return self._hashed[word]
        self._asked += 1
        if self._asked * _HASHED_PER_BISECTION > len(self._words):
            self._hashed = _numbered(self._words)
        place = bisect_left(self._words, word)
        if place == len(self._words) or self._words[place] != word:
            raise KeyError(word)
        return place

    def __iter__(self) -> Iterator[str]:
        return iter(self._words)

    def __len__(self) -> int:
        return len(self._words)


def _numbered(words: Sequence[str]) -> dict[str, int]:
    return dict(zip(words, range(len(words)), strict=True))


class Masked(frozenset[int]):
    """Many words of an index, to be blocked again and again. A finder need only read their `mask`."""

    mask: Ints


class Index:
    """Some words, numbered alphabetically, and the moves between them. It is never changed."""

    def __init__(self, obscurity: Mapping[str, int], moves: Moves, sizes: range) -> None:
        self.moves, self.sizes = moves, sizes
        self.words: Sequence[str] = sorted(obscurity)
        self.network = self._link()
        costs = (
            obscurity.values() if self.words == list(obscurity) else map(obscurity.__getitem__, self.words)
        )
        # The spare nodes are for any unlisted words that a query gives.
        self.obscurity = padded(array("i", costs), self.network) + ints(SPARE_NODES, UNKNOWN)
        self.components = label_components(*self.network.out)
        self._prepare()

    def _link(self) -> Network:
        spelling = self.spelling[:2]
        return build_network(*spelling, partial(self.moves.link, *spelling))

    def _prepare(self) -> None:
        """Make the parts that the cache on disk does not hold, since they are quick to make."""
        words, network = self.words, self.network
        self.ids: Mapping[str, int] = _numbered(words) if len(words) <= MOST_HASHED else _Places(words)
        self.stride, self._outside = network.stride, dict[range, Masked | None]()
        self.finder = PathFinder(network, self.obscurity, self.components, words)

    @property
    def listed(self) -> "Index":
        """This index without any unlisted words that were laid over it. The others keep their numbers."""
        return self

    @property
    def spelling(self) -> tuple[Ints, Ints, dict[str, int]]:
        """All the words' letters in one array; where each word begins; and the codes, if not Unicode's."""
        words, moves = list(self.words), self.moves
        text = without_finals("".join(words))
        if not moves.tiles and text.isalpha():
            return array("i", text.encode(_UTF32)), array("i", accumulate(map(len, words), initial=0)), {}
        spellings = [moves.spell(word) for word in words]
        codes: dict[str, int] = {}
        letters = array(
            "i", [codes.setdefault(part, len(codes) + 1) for part in chain.from_iterable(spellings)]
        )
        return letters, array("i", accumulate(map(len, spellings), initial=0)), codes

    def outside(self, sizes: range) -> frozenset[int] | None:
        """The words to block, so that a search goes as it would in an index of just these `sizes`.

        Gives None if either index might have hubs, since hubs change the order of a search.
        """
        if sizes == self.sizes:
            return frozenset()
        if sizes not in self._outside:
            marks = self._word_sizes.translate(bytes(size not in sizes for size in range(256)))
            # The -1 keeps the set from being empty, since the finder would then ignore its mask.
            blocked = Masked([-1])
            blocked.mask = array("i", marks.decode().encode(_UTF32)) + ints(SPARE_NODES)
            first, arcs = self.network.out.first, len(self.network.out.targets)
            if not stays_flat(arcs, marks.count(0)):  # so count only the arcs of the words that stay
                arcs -= sum(compress(first[1:], marks)) - sum(compress(first, marks))
            self._outside[sizes] = blocked if self.stride == 1 and stays_flat(arcs, marks.count(0)) else None
        return self._outside[sizes]

    @cached_property
    def _word_sizes(self) -> bytes:
        is_plain = not self.moves.tiles and "".join(self.words).isalpha()
        return bytes(map(len if is_plain else self.moves.size, self.words))

    def masked(self, words: Iterable[int]) -> Masked:
        """Some `words` as a set that a search can block at no cost for each."""
        blocked = Masked(words)
        blocked.mask = ints(len(self.obscurity))
        for word in blocked:
            blocked.mask[word] = 1
        return blocked

    def arcs(self, node: int, backwards: bool = False) -> Sequence[int]:
        """The words or hubs that a node leads to."""
        return (self.network.into if backwards else self.network.out).of(node)

    def neighbours(self, word: int) -> list[int]:
        """The words one move on, in alphabetical order."""
        if self.stride == 1:
            return sorted(self.arcs(word))
        return sorted(other for hub in self.arcs(word) for other in self.arcs(hub) if other != word)

    def explorer(self, seen: Iterable[int], *, backwards: bool = False) -> Callable[[int], list[int]]:
        """A function that gives a word's neighbours in alphabetical order, each only the first time.

        It opens each hub once, so a whole search is linear however many words share a pattern.
        """
        met = set(seen)

        def explore(word: int) -> list[int]:
            nodes = [word]
            for _ in range(self.stride):
                nodes = [other for node in nodes for other in self.arcs(node, backwards) if other not in met]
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

    @cached_property
    def degrees(self) -> list[int]:
        """How many words each word leads to in one move."""
        arcs, words = self.network.out, len(self.words)
        degrees = list(map(sub, arcs.first[1:], arcs.first))
        if self.stride == 1:
            return degrees[:words]
        return [sum(max(degrees[hub] - 1, 1) for hub in arcs.of(word)) for word in range(words)]

    def component_size(self, word: int) -> int:
        """How many words are joined to this one, itself included."""
        return self.component_sizes[self.components[word]]

    @cached_property
    def component_sizes(self) -> Counter[int]:
        return Counter(self.components[: len(self.words)])
