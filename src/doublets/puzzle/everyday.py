"""The one policy for which words are fit to show.

A player may use any word of a graph. We show only its *everyday* words: those of a smaller list, the `rungs`,
less the never-set words. Puzzles, hints, best ladders and answer keys all ask here.
"""

from collections.abc import Container, Iterable, Iterator
from typing import NamedTuple
from weakref import WeakKeyDictionary

from doublets.errors import NoLadderError
from doublets.graph import WordGraph
from doublets.ladder import Solution
from doublets.lexicon import Lexicon
from doublets.lexicon.obscurity import FAMILIAR, LEAST_FAMILIAR_SHARE
from doublets.lexicon.source import Shelf
from doublets.search import choose_method
from doublets.search.index import Index
from doublets.search.indexes import Indexes
from doublets.search.query import Query, why_not

FOR_PLAYERS, FOR_A_CLASS = "common", "children"
_MOST_KEPT = 8  # lists of rungs, for each index


class Barred(NamedTuple):
    """The words of an index that may not be shown, by number. `rare` includes `never_set`."""

    never_set: frozenset[int]
    rare: frozenset[int]  # all but the everyday words


# Sorting an index's words takes far longer than a search, and a batch or a server asks again and again.
_barred = WeakKeyDictionary[Index, dict[Lexicon | str, Barred]]()


class Everyday:
    """The everyday words of `graph`: those that are also among the `rungs`.

    `rungs` is a lexicon, or the name of a built-in list to put in place of any in the graph's own lexicon.
    """

    def __init__(self, graph: WordGraph, rungs: Lexicon | str | None = None) -> None:
        if not isinstance(rungs, Lexicon | str | None):
            raise TypeError(f"rungs must be a Lexicon, not {rungs!r:.60}")
        self.graph = graph
        self._rungs = FOR_PLAYERS if rungs is None else rungs

    def tiers(self, index: Index) -> Iterator[Shelf]:
        """The words to set puzzles in: first the familiar ones, if the list tells them apart; then all."""
        return self._tiers(index.sizes, index.ids)

    def shown(self, sizes: range, listed: Container[str] | None = None) -> Shelf:
        """The everyday words of some sizes, among those `listed`: by default, the graph's."""
        # Each built-in list but ENABLE holds the smaller ones, so a big list need not be read to check them.
        if listed is None and (not isinstance(self._rungs, str) or "enable" in self.graph.lexicon.name):
            listed = self.graph.indexes.shelf(sizes)
        tiers = list(self._tiers(sizes, listed))
        # By default all of a user's list is everyday. But a class should not meet a dictionary's oddities.
        return tiers[0 if self._rungs == FOR_A_CLASS and not self.graph.lexicon.is_builtin else -1]

    def _tiers(self, sizes: range, listed: Container[str] | None) -> Iterator[Shelf]:
        rungs, lexicon = self._rungs, self.graph.lexicon
        if isinstance(rungs, str):
            rungs = lexicon.with_builtin(rungs) or lexicon
        shelf, never_set = Indexes(rungs, self.graph.rules).shelf(sizes), lexicon.never_set()
        listed = shelf if listed is None else listed
        everyday = {word: cost for word, cost in shelf.items() if word in listed and word not in never_set}
        familiar = {word: cost for word, cost in everyday.items() if cost <= FAMILIAR}
        if LEAST_FAMILIAR_SHARE * len(everyday) <= len(familiar) < len(everyday):
            yield familiar
        yield everyday

    def barred(self, index: Index) -> Barred:
        index = index.listed  # the words that a query adds are given ones, which are never barred
        kept = _barred.get(index) or _barred.setdefault(index, {})
        if found := kept.get(self._rungs):
            return found
        shown, never_set = self.shown(index.sizes, index.ids), self.graph.lexicon.never_set()
        found = Barred(
            frozenset(index.ids[word] for word in never_set if word in index.ids),
            index.masked(i for i, word in enumerate(index.words) if word not in shown),
        )
        if len(kept) >= _MOST_KEPT:
            kept.clear()
        kept[self._rungs] = found
        return found

    def ladder(self, query: Query) -> Solution | None:
        """The shortest ladder whose rungs are all everyday words. The given words may be any."""
        return search_without(query, self.barred(query.index).rare)

    def fit(self, query: Query, method: str = "shortest") -> Solution | None:
        """For a puzzle with no everyday ladder: one by `method`, through any words but the never-set."""
        return search_without(query, self.barred(query.index).never_set, method)

    def best(self, query: Query, method: str = "familiar") -> Solution:
        """The ladder to show for a pair that a user chose. With no everyday one, it is found by `method`.

        A key may go a long way round to keep to better-known words, since marks are counted from it. A player
        who has no key must be shown a shortest way.
        """
        if found := self.ladder(query) or self.fit(query, method):
            return found
        if search_without(query, frozenset()) is None:
            raise why_not(query)
        start, end = query.spell((query.start, query.end))
        raise NoLadderError(
            f"every ladder from {start} to {end} needs a word that is unfit to show", "blocked"
        )

    def rare(self, query: Query, words: Iterable[str]) -> list[str]:
        """Those of a ladder's words that are neither given nor everyday."""
        rare, ids = self.barred(query.index).rare, query.index.ids
        return [word for word in words if ids.get(word) in rare and ids[word] not in query.stops]


def search_without(query: Query, barred: frozenset[int], method: str = "shortest") -> Solution | None:
    """A ladder for `query` with no `barred` rung, or None. With Set Links, `method` is always `shortest`."""
    links = len(query.stops) > 2
    if method == "shortest" and not links and not query.blocked:
        # The finder never blocks the ends, which spares a copy of `barred` without them.
        found = query.index.finder.best_path(query.start, query.end, barred)
        return found and Solution(found[0], True, found[1])
    return choose_method("shortest" if links else method, query.index.moves, set_links=links)(
        query.without(barred)
    )
