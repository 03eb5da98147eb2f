"""Ladders fit for a class, and what the key should say of other answers."""

from collections.abc import Collection, Sequence
from functools import lru_cache

from doublets.errors import NoLadderError
from doublets.graph import WordGraph
from doublets.lexicon.obscurity import FAMILIAR, LEAST_FAMILIAR_SHARE, UNKNOWN
from doublets.lexicon.suitability import never_set
from doublets.messages import counted
from doublets.search import METHODS
from doublets.search.index import Index
from doublets.search.query import Query
from doublets.search.via import through

Words = tuple[str, ...]

_MOST_STEPS_SHOWN = 12


class Solver:
    """Solves for one sheet. `clued` are the words that the teacher wrote clues for."""

    def __init__(self, graph: WordGraph, clued: Collection[str] = ()) -> None:
        self.graph, self._clued = graph, clued
        self._barred = lru_cache(maxsize=8)(self._find_barred)

    def _find_barred(self, index: Index) -> tuple[frozenset[int], frozenset[int]]:
        """The unfit words of an index, and the rare ones."""
        rare = frozenset(word for word in range(len(index.words)) if index.obscurity[word] > FAMILIAR)
        if self.graph.lexicon.is_builtin:  # a word that it has no level for is one that the teacher added
            rare = frozenset(word for word in rare if index.obscurity[word] != UNKNOWN)
        elif len(rare) > len(index.words) * (1 - LEAST_FAMILIAR_SHARE):
            rare = frozenset()
        return frozenset(index.ids[word] for word in never_set() if word in index.ids), rare

    def solve(self, stops: Sequence[str]) -> Words:
        """The shortest ladder in familiar words; failing that, one with as few rare words as may be."""
        index = self.graph.index_for(stops)
        crude, rare = self._barred(index)
        found = self._search(stops, crude | rare) or self._search(stops, crude, "familiar")
        if found is None:
            self.graph.solve(stops[0], stops[-1], via=stops[1:-1])  # says why, if there is none at all
            raise NoLadderError(
                f"every ladder from {stops[0]} to {stops[-1]} needs a word that is unfit for a worksheet"
            )
        if self._clued:  # the teacher may have had a ladder in mind
            unclued = frozenset(i for i, word in enumerate(index.words) if word not in self._clued)
            meant = self._search(stops, crude | unclued)
            if meant and len(meant) <= len(found):
                return meant
        return found

    def rare(self, words: Words, stops: Sequence[str]) -> list[str]:
        index = self.graph.index_for(stops)
        return [word for word in words if word not in stops and index.ids[word] in self._barred(index)[1]]

    def par(self, stops: Sequence[str]) -> int:
        return self.graph.solve(stops[0], stops[-1], via=stops[1:-1]).steps

    def remarks(self, words: Words, stops: Sequence[str]) -> list[str]:
        """What a marker needs to know: that there are shorter answers, or others as short."""
        steps, par = len(words) - 1, self.par(stops)
        index = self.graph.index_for(stops)
        crude, _ = self._barred(index)
        if par < steps:
            shorter = self._search(stops, crude)
            how = ", in rarer words" if shorter and self.rare(shorter, stops) else ""
            example = self._example(shorter) if shorter and len(shorter) - 1 == par else "."
            return [f"Other answers are right too. It can be done in {counted(par, 'step')}{how}{example}"]
        total = self.graph.count(stops[0], stops[-1]) if len(stops) == 2 else None
        if total == 1:
            return []
        rungs = [index.ids[word] for word in words if word not in stops]
        others = self._without_each(rungs, stops, crude, steps)
        if total is None and not others and not self._without_each(rungs, stops, frozenset(), steps):
            return []
        other = min(others, key=lambda ladder: sum(index.obscurity[index.ids[w]] for w in ladder), default=())
        example = self._example(other) if other else "."
        return [several(total, steps) + (example if example == "." else f". Another is{example}")]

    def _without_each(
        self, rungs: Sequence[int], stops: Sequence[str], barred: frozenset[int], steps: int
    ) -> list[Words]:
        found = (self._search(stops, barred | {rung}) for rung in rungs)
        return [ladder for ladder in found if ladder and len(ladder) - 1 == steps]

    @staticmethod
    def _example(words: Words) -> str:
        return f": {', '.join(words)}." if len(words) - 1 <= _MOST_STEPS_SHOWN else "."

    def _search(self, stops: Sequence[str], barred: frozenset[int], method: str = "shortest") -> Words | None:
        index = self.graph.index_for(stops)
        given = [index.ids[word] for word in stops]
        query = Query(index, given, barred.difference(given))
        found = through(query) if len(stops) > 2 else METHODS[method](query)
        return found.words if found else None


def several(total: int | None, steps: int) -> str:
    ladders = f"{total:,} ladders" if total else "several ladders"
    return f"Other answers are right too: there are {ladders} of {counted(steps, 'step')}"
