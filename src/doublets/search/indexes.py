"""The one door to a graph's indexes: words go in, and queries or their answers come out.

An index is built when a query first needs it, or read from the cache on disk, and then kept. Which index a
query gets is decided here alone.
"""

import threading
import weakref
from array import array
from collections import defaultdict
from collections.abc import Callable, Collection, Container, Iterable, Iterator, Sequence
from functools import lru_cache, partial
from itertools import chain, filterfalse
from typing import TYPE_CHECKING, NamedTuple

from doublets.errors import InputError, NoLadderError
from doublets.kernel.arrays import Ints
from doublets.ladder import Solution
from doublets.letters import count_letters
from doublets.lexicon import Lexicon
from doublets.lexicon.obscurity import UNKNOWN
from doublets.lexicon.source import Shelf
from doublets.limits import TimeLimit, check_time_limit
from doublets.moves import Moves
from doublets.search.index import Index
from doublets.search.query import Query, why_apart

if TYPE_CHECKING:
    from doublets.search.unlisted_words import NeighbourFinder

# One-way moves need an index for each span of sizes, and those overlap. Past this, the oldest are dropped.
_MOST_ONE_WAY_WORDS = 2_000_000
_MOST_WIDENED = 200_000  # words; a bigger index costs more to build again than sharing it saves
_NONE = frozenset[int]()


class _Group(NamedTuple):
    """The pairs of a block that one call to the kernel can search."""

    searched: Index
    blocked: Collection[int]
    places: list[int]  # of the pairs in their block
    ends: Ints  # the number of each pair's start, followed by that of its end


class Indexes:
    """The indexes of one lexicon under one set of moves. Threads may share it.

    `stops` and `avoided` check words as a user gave them, and `query` makes them ready for any search.
    `shortest_ladders` and `pars` answer a block of pairs at once. `of_sizes` gives a whole index.
    """

    def __init__(self, lexicon: Lexicon, moves: Moves) -> None:
        self._lexicon, self._moves = lexicon, moves
        self._lock = threading.Lock()
        self._kept: dict[range, Index] = {}
        # The index last used, by the length of the start. Two words that it holds need no checking or
        # folding, which would take longer than their search.
        self._recent: dict[int, Index] = {}
        self._neighbour_finders: dict[range, NeighbourFinder] = {}
        self._shared_sizes = range(0)
        self._listed: dict[int, Container[str]] = {}
        # Indexes with unlisted words are cached only a few at a time, since users can ask for any number.
        own = weakref.proxy(self)  # with no cycle, a graph's memory is freed as soon as it is dropped
        self._rebuilt = lru_cache(maxsize=1)(partial(Indexes._build, own))
        self._overlaid = lru_cache(maxsize=4)(partial(Indexes._overlay, own))
        self.indexed = 0  # words, over every index built so far: a ceiling on what is held

    def stops(self, given: Sequence[str]) -> list[str]:
        """Check and fold a start, any Set Links and an end. Raises InputError."""
        try:
            start, end = given
            ids = self._recent[len(start)].ids
            if start in ids and end in ids:
                return [start, end]
        except (KeyError, TypeError, ValueError):
            pass
        words = self._lexicon.given(given)
        self._moves.check_sizes(words)
        if len(words) > 2 and len(set(words)) < len(words):
            twice = next(word for i, word in enumerate(words) if word in words[:i])
            raise InputError(f"{twice!r} is given twice, and no ladder holds a word twice", "repeated-word")
        return words

    def avoided(self, avoid: Iterable[str], stops: Sequence[str]) -> list[str]:
        """Check and fold the words to `avoid`. Raises InputError if one is among the `stops`."""
        avoided = self._lexicon.given(avoid)
        if clash := [word for word in stops if word in avoided]:
            raise InputError(f"{clash[0]!r} is both given and avoided: leave it out of one", "avoided-word")
        return avoided

    def unlisted(self, words: Sequence[str]) -> tuple[str, ...]:
        """Those of some folded `words` that the lexicon lacks."""
        listed, lacking = self._listed, {}
        # Most words are of the first one's size, and are passed over without a step of Python.
        for word in filterfalse(listed.get(len(words[0]), ()).__contains__, words) if words else ():
            if word not in listed.get(len(word), ()) and word not in self._of_size(count_letters(word)):
                lacking[word] = word
        return tuple(lacking) if lacking else ()

    def query(self, given: Sequence[str], avoid: Iterable[str] = (), time_limit: TimeLimit = None) -> Query:
        """The query for a start, any Set Links and an end, as a user gave them. They need not be listed."""
        if time_limit is not None:
            check_time_limit(time_limit)
        stops = self.stops(given)
        index = self._recent.get(len(stops[0]))
        if index is None or not all(map(index.ids.__contains__, stops)):
            index = self._index_for(stops)
        ids = index.ids
        blocked = frozenset(ids[w] for w in self.avoided(avoid, stops) if w in ids) if avoid else _NONE
        return Query(index, [ids[word] for word in stops], blocked, time_limit)

    def shortest(self, start: str, end: str) -> Solution:
        """The best shortest ladder between two words as a user gave them. Raises NoLadderError."""
        try:
            index = self._recent[len(start)]
            found = index.finder.best_path(index.ids[start], index.ids[end], ())
        except (KeyError, TypeError):
            start, end = self.stops((start, end))
            index, outside = self._index_for_pair(start, end)
            found = index.finder.best_path(index.ids[start], index.ids[end], outside)
        if found is None:
            raise why_apart(index, index.ids[start], index.ids[end])
        return Solution(found[0], True, found[1])

    def shortest_ladders(self, pairs: Sequence[Sequence[str]]) -> list[tuple[list[str], int] | None]:
        """For each of some `pairs` from `stops`, the words and the `expanded` that `shortest` gives, or None.

        The kernel frees the GIL while it searches, so threads can work on blocks of pairs side by side.
        """
        found: list[tuple[list[str], int] | None] = [None] * len(pairs)
        for index, outside, places, ends in self._grouped(pairs):
            for place, ladder in zip(places, index.finder.best_paths(ends, outside), strict=True):
                found[place] = ladder
        return found

    def pars(
        self, pairs: Sequence[Sequence[str]], barred: Callable[[Index], Collection[int]] | None = None
    ) -> list[int | None]:
        """For each of some `pairs` from `stops`, the fewest steps, or None. It too frees the GIL.

        `barred` gives the words of an index that may not be rungs, such as the rare ones.
        """
        found: list[int | None] = [None] * len(pairs)
        for index, outside, places, ends in self._grouped(pairs):
            all_steps = index.finder.steps_of_pairs(ends, barred(index) if barred else outside)
            for place, steps in zip(places, all_steps, strict=True):
                if steps >= 0:
                    found[place] = steps
        return found

    def why_no_ladder(self, start: str, end: str) -> NoLadderError:
        """The reason, for a pair to which `shortest_ladders` gave None."""
        index = self._recent.get(len(start))
        if index is None or start not in index.ids or end not in index.ids:
            index, _ = self._index_for_pair(start, end)
        return why_apart(index, index.ids[start], index.ids[end])

    def of_sizes(self, sizes: range, unlisted: tuple[str, ...] = (), *, as_rungs: bool = False) -> Index:
        """The index of the words of some `sizes`, and of any `unlisted` words.

        Those are laid over the kept index where that can be done. If they are wanted `as_rungs` too, and not
        only as a query's given words, the list is indexed again with them.
        """
        if unlisted:
            return (None if as_rungs else self._overlaid(sizes, unlisted)) or self._rebuilt(sizes, unlisted)
        if index := self._kept.get(sizes):
            return index
        with self._lock:
            return self._kept.get(sizes) or self._keep(self._load(sizes) or self._build(sizes, ()))

    def shelf(self, sizes: range) -> Shelf:
        """The words of some `sizes`, counted in tiles where there are any, each with its obscurity."""
        shelves = self._lexicon.shelves(range(sizes[0], sizes[-1] * self._moves.widest_tile + 1))
        if self._moves.tiles:
            size = self._moves.size
            return {word: cost for shelf in shelves for word, cost in shelf.items() if size(word) in sizes}
        return (
            shelves[0] if len(shelves) == 1 else {w: cost for shelf in shelves for w, cost in shelf.items()}
        )

    def _grouped(self, pairs: Sequence[Sequence[str]]) -> Iterator[_Group]:
        by_size = defaultdict[int, list[int]](list)
        for place, pair in enumerate(pairs):
            by_size[len(pair[0])].append(place)
        groups: dict[object, _Group] = {}
        for size, places in by_size.items():
            try:
                index = self._recent[size]
                words = chain.from_iterable(map(pairs.__getitem__, places))
                ends = array("i", map(index.ids.__getitem__, words))
            except KeyError:  # the index last used lacks some word, so each pair must find its own
                pass
            else:
                yield _Group(index, _NONE, places, ends)
                continue
            for place in places:
                start, end = pairs[place]
                index, outside = self._index_for_pair(start, end)
                own = _Group(index, outside, [place], array("i", (index.ids[start], index.ids[end])))
                if self.unlisted((start, end)):
                    yield own  # its index is its own and may be big, so it is not held
                elif (group := groups.setdefault(id(outside) if outside else index, own)) is not own:
                    group.places.append(place)
                    group.ends.extend(own.ends)
        yield from groups.values()

    def _sizes_for(self, stops: Sequence[str]) -> range:
        """The sizes that a ladder between some folded words can pass through."""
        sizes = list(map(self._moves.size, stops))
        return self._moves.sizes_between(min(sizes), max(sizes))

    def _index_for(self, stops: Sequence[str]) -> Index:
        """An index that holds some folded words, listed or not, and every ladder between them."""
        unlisted = self.unlisted(stops)
        index = self.of_sizes(self._sizes_for(stops), unlisted)
        if not unlisted and self._moves.reversible:  # else the index suits only these words
            self._recent[len(stops[0])] = index
        return index

    def _index_for_pair(self, start: str, end: str) -> tuple[Index, frozenset[int]]:
        """An index for a shortest ladder between two folded words, and the words to block in it.

        Under one-way moves, each span of sizes would need an index, and a batch has dozens of spans. So spans
        that overlap share one index, with the words of the other sizes blocked.
        """
        if not self._moves.reversible and not self.unlisted((start, end)):
            sizes = self._sizes_for((start, end))
            self._shared_sizes = shared = self._widened(sizes)
            index = self.of_sizes(shared)
            if (outside := index.outside(sizes)) is not None:
                return index, outside
        return self._index_for((start, end)), _NONE

    def _widened(self, sizes: range) -> range:
        """Some `sizes`, with those of the index that was last shared if it overlaps them and is small."""
        last = self._shared_sizes
        is_small = (kept := self._kept.get(last)) and len(kept.words) <= _MOST_WIDENED
        if is_small and last.start < sizes.stop and sizes.start < last.stop:
            return range(min(last.start, sizes.start), max(last.stop, sizes.stop))
        return sizes

    def _of_size(self, letters: int) -> Container[str]:
        """The listed words of a size. An index in the cache on disk spares reading them."""
        if letters not in self._listed:
            sizes = self._moves.sizes_between(letters, letters)
            index = None
            if self._lexicon.cache_key and not self._moves.tiles and not self._moves.resizes:
                index = self._kept.get(sizes) or self._load(sizes)
                index = index and self._kept.setdefault(sizes, index)
            self._listed[letters] = index.ids if index else self._lexicon.shelf(letters)
        return self._listed[letters]

    def _overlay(self, sizes: range, unlisted: tuple[str, ...]) -> Index | None:
        from doublets.search.unlisted_words import OVERLAY_MOVES, NeighbourFinder  # most runs need neither

        if not OVERLAY_MOVES.issuperset(self._moves.names):
            return None
        finders = self._neighbour_finders
        finder = finders.get(sizes) or finders.setdefault(sizes, NeighbourFinder(self.of_sizes(sizes)))
        return finder.overlay(unlisted)

    def _keep(self, index: Index) -> Index:
        while (
            not self._moves.reversible
            and sum(len(kept.words) for kept in self._kept.values()) > _MOST_ONE_WAY_WORDS
        ):
            self._neighbour_finders.pop(self._kept.pop(next(iter(self._kept))).sizes, None)
        return self._kept.setdefault(index.sizes, index)

    def _load(self, sizes: range) -> Index | None:
        if not (key := self._lexicon.cache_key):
            return None
        from doublets.search.index_cache import load

        index = load(key, self._moves, sizes)
        self.indexed += len(index.words) if index else 0
        return index

    def _build(self, sizes: range, unlisted: tuple[str, ...]) -> Index:
        shelf = self.shelf(sizes)
        self.indexed += len(shelf)
        words = {**shelf, **dict.fromkeys(unlisted, UNKNOWN)} if unlisted else shelf
        index = Index(words, self._moves, sizes)
        if not unlisted and (key := self._lexicon.cache_key):
            from doublets.search.index_cache import store

            store(key, index)
        return index
