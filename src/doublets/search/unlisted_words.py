"""Words that a query gives but the list lacks, such as the start of `hit -> hot`.

To index the list again with such a word would take hundreds of times as long as the search. So its few arcs
are found by trying each spelling that is one move away, and are laid over the index, which stays as it is.
"""

from array import array
from collections import ChainMap
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import chain
from typing import Any

from doublets.kernel.arrays import Ints
from doublets.kernel.links import Linker
from doublets.kernel.network import Network
from doublets.kernel.paths import SPARE_ARCS, SPARE_NODES
from doublets.kernel.structure import label_components
from doublets.letters import without_finals
from doublets.search.index import Index

OVERLAY_MOVES = {"change", "add", "drop", "anagram"}  # those that `NeighbourFinder` can follow


class NeighbourFinder:
    """Finds an unlisted word's neighbours in an index, by trying each spelling that is one move away."""

    def __init__(self, index: Index) -> None:
        self._index, text = index, "".join(index.words)
        letters, offsets, self._codes = index.spelling
        self._linker = Linker(letters, offsets)
        self._linker.tabulate()
        self._alphabet = array("i", self._codes.values() or map(ord, set(text)))
        self._can_overlay = index.stride == 1 and without_finals(text) == text
        self._anagrams: dict[int, dict[str, list[str]]] = {}

    def overlay(self, unlisted: Sequence[str]) -> Index | None:
        """The index with the `unlisted` words laid over it.

        Gives None where that cannot be done: with hubs or final forms, or with too many words or arcs.
        """
        if (
            not self._can_overlay
            or len(unlisted) > SPARE_NODES
            or any(without_finals(w) != w for w in unlisted)
        ):
            return None
        moves = self._index.moves
        steps: set[tuple[str, str]] = set()
        for word in unlisted:
            for other in {*self._candidates(word), *unlisted} - {word}:
                onward = moves.between(word, other)
                if onward:
                    steps.add((word, other))
                if onward if moves.reversible else moves.between(other, word):
                    steps.add((other, word))
        return _Overlay(self._index, unlisted, sorted(steps)) if len(steps) <= SPARE_ARCS else None

    def _candidates(self, word: str) -> list[str]:
        """Listed words that include all the neighbours of `word`. The caller must test each one."""
        moves, codes, words = self._index.moves, self._codes, self._index.words
        spelling = array("i", [codes.get(part, 0) if codes else ord(part[0]) for part in moves.split(word)])
        candidates = [words[near] for near in self._linker.near(spelling, self._alphabet)]
        if "anagram" in moves.names:
            candidates += self._same_letters(len(word)).get("".join(sorted(word)), ())
        return candidates

    def _same_letters(self, size: int) -> dict[str, list[str]]:
        if size not in self._anagrams:
            groups: dict[str, list[str]] = {}
            for word in self._index.words:
                if len(word) == size:
                    groups.setdefault("".join(sorted(word)), []).append(word)
            self._anagrams[size] = groups
        return self._anagrams[size]


class _AllWords(Sequence[str]):
    def __init__(self, listed: Sequence[str], unlisted: Sequence[str]) -> None:
        self._listed, self._unlisted, self._first_unlisted = listed, unlisted, len(listed)

    def __getitem__(self, place: Any) -> Any:
        extra = place - self._first_unlisted
        return self._listed[place] if extra < 0 else self._unlisted[extra]

    def __iter__(self) -> Iterator[str]:
        return chain(self._listed, self._unlisted)

    def __len__(self) -> int:
        return self._first_unlisted + len(self._unlisted)


class _Number(int):
    """An unlisted word's number, which is above all the others but sorts as its word does, to break ties."""

    words: _AllWords

    def __lt__(self, other: int) -> bool:
        return bool(self.words[self] < self.words[other])

    def __gt__(self, other: int) -> bool:
        return bool(self.words[self] > self.words[other])


class _Numbers(ChainMap[str, int]):
    def __getitem__(self, word: str) -> int:
        own, listed = self.maps  # a chain map would raise and catch an error for each listed word
        return own[word] if word in own else listed[word]


class _Overlay(Index):
    """An index and a few unlisted words. It links them all afresh only for a search that reads every arc."""

    def __init__(self, index: Index, unlisted: Sequence[str], steps: Sequence[tuple[str, str]]) -> None:
        self._index, self.moves, self.sizes = index, index.moves, index.sizes
        self.obscurity, self.stride = index.obscurity, index.stride
        self.words = words = _AllWords(index.words, unlisted)
        own: dict[str, int] = {}
        for place, word in enumerate(unlisted, len(index.words)):
            own[word] = number = _Number(place)
            number.words = words
        self.ids = numbers = _Numbers(own, index.ids)  # type: ignore[arg-type]
        self._steps_added = [(numbers[tail], numbers[head]) for tail, head in steps]
        tails, heads = (array("i", [step[side] for step in self._steps_added]) for side in (0, 1))
        self.finder = index.finder.extended(words, tails, heads)

    @property
    def listed(self) -> Index:
        return self._index

    @cached_property
    def network(self) -> Network:  # type: ignore[override]
        return self._link()

    @cached_property
    def components(self) -> Ints:  # type: ignore[override]
        labels: Ints = label_components(*self.network.out)
        return labels

    def arcs(self, node: int, backwards: bool = False) -> Sequence[int]:
        added = [step[not backwards] for step in self._steps_added if step[backwards] == node]
        return [*self._index.arcs(node, backwards), *added] if int(node) < len(self._index.words) else added

    def component_size(self, word: int) -> int:
        components, listed = self._index.components, len(self._index.words)
        group = {
            node: components[node] if int(node) < listed else int(node)
            for node in (word, *chain(*self._steps_added))
        }
        links, joined = {(group[tail], group[head]) for tail, head in self._steps_added}, {group[word]}
        while more := {label for link in links if not joined.isdisjoint(link) for label in link} - joined:
            joined |= more
        return sum(self._index.component_sizes.get(label, 1) for label in joined)
