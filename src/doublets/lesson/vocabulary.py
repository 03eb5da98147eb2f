"""The words that a lesson may hold, and what each word and each step costs it. Cheaper is better.

Nothing here depends on a seed or a teacher's clues, so a graph keeps its vocabularies for later lessons.
A word has a hundred neighbours by `chunk`, and few are worth a look, so costs are found as they are needed.
"""

import re
from collections.abc import Callable, Iterable
from functools import cache, lru_cache
from typing import NamedTuple
from weakref import WeakKeyDictionary, proxy

from doublets.graph import WordGraph
from doublets.kernel.arrays import Ints
from doublets.lexicon import Lexicon
from doublets.lexicon.inflections import bases, irregular_base, stems
from doublets.lexicon.obscurity import FAMILIAR, UNKNOWN
from doublets.lexicon.source import Shelf
from doublets.moves import Moves, runs
from doublets.puzzle.everyday import FOR_A_CLASS, Everyday
from doublets.search.index import Index

_LONGEST_RUNG = 7  # letters, unless the teacher's own words are longer
_MOST_KEPT = 4  # vocabularies, for each graph

# What counts against a word: an ending, fewer than three letters, and each grade of obscurity.
_INFLECTED, _TINY, _LESS_KNOWN = 35, 14, 5
# A word whose clue is a sentence to complete has no meaning to picture, like `but` and `dass`.
_FUNCTION_WORD = 20
# What counts against a step: being an anagram, joining forms of one word, and a chunk in mid-word.
_ANAGRAM, _RELATIVES, _MID_WORD = 3, 60, 6
# A chunk's cost, by how many letters go out and come in, the larger first. Any other costs `WIDEST`.
_BY_RUNS = {(2, 0): 12, (2, 2): 18, (2, 1): 18, (3, 0): 18}
WIDEST = 36
# The least that a chunk costs, by how much the word grows or shrinks. One letter may be a chunk too.
_LEAST_BY_GROWTH = (18, 18, 12, 18)

_FAMILY = 5  # letters at the start that only relatives are likely to share: `library`, `librarian`
# We know only English endings. These are most of those that German, Spanish and French put on a stem.
_ENDING = re.compile("[aeiéo]?[nrs]?|eur")
_VERB_OR_NOUN = re.compile("[aeio]r")  # temer and temor


class Step(NamedTuple):
    cost: int
    move: str
    place: str  # start, middle or end; "all" for an anagram
    joins_relatives: bool  # such as `calendars` and `calendar`, or `favour` and `favor`


class Vocabulary:
    """The `shown` words and a teacher's `extra` ones, as numbers of an index. `lexicon` has our clues."""

    def __init__(self, shown: Shelf, extra: frozenset[str], moves: Moves, lexicon: Lexicon) -> None:
        self._moves, self._lexicon, self._english = moves, lexicon, lexicon.is_english
        self.extra, shelf = extra, {**shown, **dict.fromkeys(extra, UNKNOWN)}
        self.index = Index(shelf, moves, range(0))
        self.words, self.ids = self.index.words, self.index.ids
        # Without chunks, to tell how far a word is from another by the moves that a lesson prefers.
        names = tuple(name for name in moves.names if name != "chunk") or moves.names
        self._plain = (
            self.index if names == moves.names else Index(shelf, Moves(names, moves.tiles), range(0))
        )
        is_plain = not moves.tiles and "".join(self.words).isascii()
        self._spellings = self.words if is_plain else list(map(moves.spell, self.words))
        self.near, self.onward = cache(self._near), cache(self._onward)
        self.cost, self.step, self.forms = (
            cache(self._cost),
            lru_cache(100_000)(self._step),
            cache(self._forms),
        )

    def distances(self, word: int) -> tuple[Ints, Ints]:
        """The steps to a `word` from each other: by any moves, and without chunks. Negative for no way."""
        return self.index.steps_to(word), self._plain.steps_to(word)

    def backward(self, word: int) -> list[tuple[int, int]]:
        """The words that lead to `word`, as `onward` gives those that follow it."""
        others, plain = (index.explorer([word], backwards=True)(word) for index in (self.index, self._plain))
        return self._with_floors(word, others, frozenset(plain))

    def _onward(self, word: int) -> list[tuple[int, int]]:
        """For each word that follows `word`: the least that the step can cost, and the word."""
        return self._with_floors(word, self.index.neighbours(word), self.near(word))

    def _with_floors(self, word: int, others: list[int], plain: frozenset[int]) -> list[tuple[int, int]]:
        spellings, size = self._spellings, len(self._spellings[word])
        return [
            (0 if other in plain else _LEAST_BY_GROWTH[abs(len(spellings[other]) - size)], other)
            for other in others
        ]

    def _near(self, word: int) -> frozenset[int]:
        """The words that a move other than chunk leads to."""
        return frozenset(self._plain.neighbours(word))

    def _forms(self, text: str) -> frozenset[str]:
        """Any word as `text`, and those of which it may be a plural or a tense."""
        if self._english:
            return frozenset({text, irregular_base(text), *bases(text, self.ids)})
        cuts = (cut for cut in (len(text) - 1, len(text) - 2) if cut > 3 and _ENDING.fullmatch(text, cut))
        return frozenset({text, *(text[:cut] for cut in cuts)})

    def _cost(self, word: int) -> int:
        text = self.words[word]
        cost = _TINY * (len(text) < 3) + _INFLECTED * bool(self._english and bases(text, self.ids))
        cost += _FUNCTION_WORD * ("__" in (self._lexicon.builtin_clue(text) or ""))
        return cost + _LESS_KNOWN * min(self.index.obscurity[word], 4 * FAMILIAR) // FAMILIAR

    def _step(self, word: int, other: int) -> Step:
        a, b = self._spellings[word], self._spellings[other]
        before, old, new, after = runs(a, b)
        place = "start" if not before else "middle" if after else "end"
        related = before > 0 and self._are_relatives(self.words[word], self.words[other], before, after)
        cost = _RELATIVES * related
        if old < 2 and new < 2:
            return Step(cost, "change" if old == new else "add" if new else "drop", place, related)
        if old == new and "anagram" in self._moves.names and sorted(a) == sorted(b):
            return Step(cost + _ANAGRAM, "anagram", "all", related)
        cost += _BY_RUNS.get((max(old, new), min(old, new)), WIDEST) + _MID_WORD * (place == "middle")
        return Step(cost, "chunk", place, related)

    def _are_relatives(self, a: str, b: str, before: int, after: int) -> bool:
        """Whether words that share so many letters `before` and `after` a run seem to be forms of one."""
        if before >= _FAMILY:
            return True
        if self._english:
            clue = self._lexicon.builtin_clue(a)  # two spellings of a word have the same
            is_same = clue is not None and clue == self._lexicon.builtin_clue(b)
            return is_same or irregular_base(a) == irregular_base(b) or bool(stems(a) & stems(b))
        ends = a[before:], b[before:]
        if before > 1 and all(map(_VERB_OR_NOUN.fullmatch, ends)):
            return True
        if after or before < 3:
            return before == 2 and sorted(ends) == ["a", "o"]
        return before > 3 or all(map(_ENDING.fullmatch, ends))


_kept = WeakKeyDictionary[WordGraph, Callable[[Lexicon | None, int, frozenset[str]], Vocabulary]]()


def vocabulary_for(graph: WordGraph, rungs: Lexicon | None, own: Iterable[str]) -> Vocabulary:
    """The everyday words of `graph` among `rungs`, by default a child's, with the teacher's `own`."""
    if graph not in _kept:
        _kept[graph] = _vocabularies(proxy(graph))
    own, moves = frozenset(own), graph.rules
    return _kept[graph](rungs, max([_LONGEST_RUNG, *(moves.size(word) + moves.reach for word in own)]), own)


def _vocabularies(graph: WordGraph) -> Callable[[Lexicon | None, int, frozenset[str]], Vocabulary]:
    @lru_cache(_MOST_KEPT)
    def shown(rungs: Lexicon | None, longest: int) -> Shelf:
        return Everyday(graph, FOR_A_CLASS if rungs is None else rungs).shown(range(1, longest + 1))

    @lru_cache(_MOST_KEPT)
    def built(rungs: Lexicon | None, longest: int, others: frozenset[str]) -> Vocabulary:
        return Vocabulary(shown(rungs, longest), others, graph.rules, graph.lexicon)

    return lambda rungs, longest, own: built(rungs, longest, own.difference(shown(rungs, longest)))
