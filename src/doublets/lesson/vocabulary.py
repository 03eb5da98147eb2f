"""The words that a lesson may hold, and what each word and each step costs it. Cheaper is better."""

from collections.abc import Callable, Collection
from typing import NamedTuple

from doublets.kernel.arrays import Ints
from doublets.lexicon.inflections import bases, stems
from doublets.lexicon.obscurity import FAMILIAR, UNKNOWN
from doublets.lexicon.source import Shelf
from doublets.moves import Moves, runs
from doublets.search.index import Index

# What counts against a word: no clue, an ending, fewer than three letters, and each grade of obscurity.
_UNCLUED, _INFLECTED, _TINY, _LESS_KNOWN = 40, 35, 14, 5
# What counts against a step: being an anagram, changing only an ending, and a chunk in mid-word.
_ANAGRAM, _ENDING_ALONE, _MID_WORD = 3, 60, 6
# A step's cost, by how many letters go out and come in, the larger first. Any other costs `_WIDEST`.
_BY_RUNS = {(1, 1): 0, (1, 0): 0, (2, 0): 12, (2, 2): 18, (2, 1): 18, (3, 0): 18}
_WIDEST = 36
_FAMILY = 5  # letters at the start that only relatives are likely to share: `library`, `librarian`


class Step(NamedTuple):
    cost: int  # with that of the word that it leads to
    word: int
    move: str
    place: str  # start, middle or end; "all" for an anagram
    is_ending: bool  # whether it joins forms of one word: `calendars` and `calendar`, `favour` and `favor`


class Vocabulary:
    """The `shown` words and the teacher's `own`, as numbers of an index. `clue` gives a word's clue."""

    def __init__(
        self,
        shown: Shelf,
        own: Collection[str],
        moves: Moves,
        clue: Callable[[str], str | None],
        english: bool,
    ) -> None:
        self.moves, self.clue, self._own, self._english = moves, clue, frozenset(own), english
        shelf = {**dict.fromkeys(own, UNKNOWN), **shown}
        self.index = Index(shelf, moves, range(0))
        self.words, self.ids = self.index.words, self.index.ids
        # Without chunks, to tell how far a word is from another by the moves that a lesson prefers.
        names = tuple(name for name in moves.names if name != "chunk")
        self._plain = Index(shelf, Moves(names, moves.tiles), range(0)) if names else self.index
        self._steps: dict[int, list[Step]] = {}
        self._about: dict[int, tuple[int, set[str], list[str]]] = {}

    def distances(self, word: int) -> tuple[Ints, Ints]:
        """The steps to a word from each other: by any moves, and without chunks. Negative for no way."""
        return self.index.steps_to(word), self._plain.steps_to(word)

    def near(self, word: int) -> list[int]:
        """The words that a move other than chunk leads to."""
        return self._plain.neighbours(word)

    def cost(self, word: int) -> int:
        return self._facts(word)[0]

    def stems(self, word: int) -> set[str]:
        """The word, and any of which it is a plural or a tense."""
        return self._facts(word)[1]

    def steps(self, word: int) -> list[Step]:
        if word not in self._steps:
            self._steps[word] = [self.step(word, other) for other in self.index.neighbours(word)]
        return self._steps[word]

    def step(self, word: int, other: int) -> Step:
        (_, _, a), (cost, _, b) = self._facts(word), self._facts(other)
        before, old, new, after = runs(a, b)
        place = "start" if not before else "middle" if after else "end"
        is_ending = self._are_related(word, other, before)
        cost += _ENDING_ALONE * is_ending
        if max(old, new) == 1:
            return Step(cost, other, "change" if old == new else "add" if new else "drop", place, is_ending)
        if old == new and "anagram" in self.moves.names and sorted(a) == sorted(b):
            return Step(cost + _ANAGRAM, other, "anagram", "all", is_ending)
        cost += _BY_RUNS.get((max(old, new), min(old, new)), _WIDEST) + _MID_WORD * (place == "middle")
        return Step(cost, other, "chunk", place, is_ending)

    def _are_related(self, word: int, other: int, shared: int) -> bool:
        """Whether two words, which start with so many `shared` letters, seem to be forms of one."""
        a, b = self.words[word], self.words[other]
        if shared >= _FAMILY or (self.clue(a) and self.clue(a) == self.clue(b)):
            return True
        return (
            shared > 0
            and self._english
            and not (self.stems(word) | stems(a)).isdisjoint(self.stems(other) | stems(b))
        )

    def leading_to(self, word: int) -> list[int]:
        """The words from which one step leads to `word`."""
        return self.index.explorer([word], backwards=True)(word)

    def _facts(self, number: int) -> tuple[int, set[str], list[str]]:
        if number not in self._about:
            word = self.words[number]
            forms = {word, *(bases(word, self.ids) if self._english else ())}
            spelling = self.moves.spell(word)
            cost = _UNCLUED * (not self.clue(word)) + _INFLECTED * (len(forms) > 1) + _TINY * (len(word) < 3)
            cost += _LESS_KNOWN * min(self.index.obscurity[number], 4 * FAMILIAR) // FAMILIAR
            self._about[number] = 0 if word in self._own else cost, forms, spelling
        return self._about[number]
