"""Guests: words that a query gives but the list lacks. They are laid over an index, which stays as it is."""

from array import array
from collections import ChainMap
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import chain
from typing import Any

from doublets.kernel.arrays import Ints
from doublets.kernel.network import Network
from doublets.kernel.paths import SPARE_ARCS, SPARE_NODES
from doublets.kernel.structure import label_components
from doublets.letters import split_letters, without_finals
from doublets.search.index import Index

GUESSABLE = {"change", "add", "drop", "anagram"}  # the moves that a `Host` can follow


class Host:
    """Finds a guest's neighbours in an index, by trying each spelling that is one move away."""

    def __init__(self, index: Index) -> None:
        self._index, moves = index, index.moves
        text = "".join(index.words)
        self._alphabet = [*set(text if text.isalpha() else split_letters(text)), *moves.tiles]
        self._suits = index.stride == 1 and without_finals(text) == text
        self._anagrams: dict[int, dict[str, list[str]]] = {}

    def welcome(self, guests: Sequence[str]) -> Index | None:
        """None where guessing cannot find every step, or there are too many to lay over the index."""
        if not self._suits or len(guests) > SPARE_NODES or any(without_finals(g) != g for g in guests):
            return None
        moves = self._index.moves
        steps: set[tuple[str, str]] = set()
        for guest in guests:
            for other in self._index.among(self._guesses(guest)).union(guests):
                onward = moves.between(guest, other)
                if onward:
                    steps.add((guest, other))
                if onward if moves.reversible else moves.between(other, guest):
                    steps.add((other, guest))
        return _Hosting(self._index, guests, sorted(steps)) if len(steps) <= SPARE_ARCS else None

    def _guesses(self, word: str) -> list[str]:
        moves = self._index.moves
        parts, guesses = moves.split(word), []
        for place in range(len(parts) + 1):
            before, after = "".join(parts[:place]), "".join(parts[place + 1 :])
            for rest in (after, word[len(before) :]) if moves.resizes else (after,):
                # One join and one split are much quicker than a loop over the alphabet.
                guesses += (before + f"{rest} {before}".join(["", *self._alphabet]) + rest).split()
        if "anagram" in moves.names:
            guesses += self._same_letters(len(word)).get("".join(sorted(word)), ())
        return guesses

    def _same_letters(self, size: int) -> dict[str, list[str]]:
        if size not in self._anagrams:
            groups: dict[str, list[str]] = {}
            for word in self._index.words:
                if len(word) == size:
                    groups.setdefault("".join(sorted(word)), []).append(word)
            self._anagrams[size] = groups
        return self._anagrams[size]


class _Words(Sequence[str]):
    def __init__(self, listed: Sequence[str], guests: Sequence[str]) -> None:
        self._listed, self._guests, self._first_guest = listed, guests, len(listed)

    def __getitem__(self, place: Any) -> Any:
        guest = place - self._first_guest
        return self._listed[place] if guest < 0 else self._guests[guest]

    def __iter__(self) -> Iterator[str]:
        return chain(self._listed, self._guests)

    def __len__(self) -> int:
        return self._first_guest + len(self._guests)


class _Number(int):
    """A guest's number comes after the listed words'. Numbers break ties, so it sorts as its word does."""

    words: _Words

    def __lt__(self, other: int) -> bool:
        return bool(self.words[self] < self.words[other])

    def __gt__(self, other: int) -> bool:
        return bool(self.words[self] > self.words[other])


class _Hosting(Index):
    """It makes a network of its own only for a search that reads the whole of one."""

    def __init__(self, index: Index, guests: Sequence[str], steps: Sequence[tuple[str, str]]) -> None:
        self._index, self.moves, self.sizes = index, index.moves, index.sizes
        self.obscurity, self.stride = index.obscurity, index.stride
        self.words = words = _Words(index.words, guests)
        own: dict[str, int] = {}
        for place, guest in enumerate(guests, len(index.words)):
            own[guest] = number = _Number(place)
            number.words = words
        self.ids = ChainMap(own, index.ids)  # type: ignore[arg-type]
        numbers = {word: index.ids[word] for word in set(chain(*steps)).difference(own)} | own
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

    def group_size(self, word: int) -> int:
        index = self._index

        def group(node: int) -> int:
            return index.components[node] if int(node) < len(index.words) else int(node)

        links, joined = [set(map(group, step)) for step in self._steps_added], {group(word)}
        while more := set().union(*(link for link in links if link & joined)) - joined:
            joined |= more
        return sum(index.group_sizes.get(label, 1) for label in joined)
