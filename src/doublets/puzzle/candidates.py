"""Setters, which offer pairs of words for puzzles; and the nearest request to one that has none."""

import datetime
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace

from doublets.chance import Chance
from doublets.graph import WordGraph
from doublets.kernel.arrays import ints
from doublets.kernel.survey import Surveyor
from doublets.ladder import Ladder
from doublets.lexicon.inflections import is_inflected
from doublets.lexicon.obscurity import BY_LEVEL, FAMILIAR
from doublets.lexicon.source import Shelf
from doublets.puzzle.puzzle import DIFFICULTIES, Kind, Puzzle
from doublets.search.index import Index

NodePair = tuple[int, int]
Taken = set[frozenset[str]]  # the ends of the puzzles that are not to be set again
Tick = Callable[[], None]  # reports progress, and raises an error once time is up

PAIRS_COMPARED = 8  # pairs offered to `Setter.best` for each puzzle
# Surveying every start finds the best nearest request. After this many arcs, hopeless starts are skipped.
_THOROUGH_WORK = 30_000_000
_FURTHEST = 30
# A run of plurals, as in dots, bots, boos, is dull. So a plural's obscurity is raised by this, which ranks it
# just below the least known of the familiar words.
_PLURAL = FAMILIAR + BY_LEVEL[20]


class Setter(ABC):
    """Offers the pairs of words that make puzzles of one `kind`, as numbers of its `index`."""

    index: Index
    starts: list[int]

    def __init__(
        self, graph: WordGraph, rungs: Shelf, sizes: range, kind: Kind, tick: Tick, shun_plurals: bool = False
    ) -> None:
        self.graph, self.kind, self._tick = graph, kind, tick
        costs = (
            {word: cost + _PLURAL * _is_plural(word) for word, cost in rungs.items()}
            if shun_plurals
            else rungs
        )
        self._own = Index(costs, graph.rules, sizes)
        self._ends_only: set[int] = set()  # words of `_own` that may not be rungs
        self._oddness = _Oddness(rungs)

    @abstractmethod
    def ends(self, start: int) -> dict[int, list[int]]:
        """The ends that make a puzzle of the kind, by their steps."""

    def title(self, ladder: Ladder) -> str | None:
        return None

    def good_end(self, word: int) -> bool:
        return self._oddness[self.index.words[word]] <= 1

    def shuffled_starts(self, chance: Chance) -> Iterator[int]:
        """Well-known, uninflected words come first."""
        others = []
        for start in chance.shuffled(self.starts):
            if self.good_end(start):
                yield start
            else:
                others.append(start)
        yield from others

    def best(self, pairs: Iterable[NodePair], uses: Counter[str]) -> Ladder | None:
        """The best ladder among those of some `pairs`: it has the plainest words, and the fewest `uses`."""

        def cost(ladder: Ladder) -> float:
            words = (*ladder.words, ladder.start, ladder.end)  # the ends count double
            return sum(self._oddness[word] + 3 * uses[word] for word in words) / len(words)

        return min(map(self.solution, pairs), key=cost, default=None)

    def solution(self, pair: NodePair) -> Ladder:
        start, end = (self._own.ids[self.index.words[word]] for word in pair)
        found = self._own.finder.best_path(start, end, self._ends_only)
        assert found is not None, "a pair that was offered has a ladder in the setter's words"
        return Ladder(found[0])

    def puzzle(self, ladder: Ladder, date: datetime.date | None = None) -> Puzzle:
        return Puzzle.of(self.graph, ladder, date=date, title=self.title(ladder))


class FairSetter(Setter):
    """Offers any pair that rare words cannot shorten: its par is the same for the setter and the player."""

    def __init__(self, graph: WordGraph, index: Index, rungs: Shelf, kind: Kind, tick: Tick) -> None:
        super().__init__(graph, rungs, index.sizes, kind, tick)
        self.index = index
        roles = ints(len(index.words)) + ints(index.network.nodes - len(index.words), 1)
        self.starts = []
        for word in self._own.words:
            fits = index.moves.size(word) == kind.letters
            # One-way moves change the size for good, so there only the start has the letters asked for.
            roles[index.ids[word]] = 2 if fits or not index.moves.reversible else 1
            if fits:
                self.starts.append(index.ids[word])
        self.surveyor = Surveyor(index.network, *index.spelling[:2], roles)
        self._has_puzzles: bool | None = None

    def ends(self, start: int) -> dict[int, list[int]]:
        if self.surveyor.work > _THOROUGH_WORK:
            if self._has_puzzles is None:
                centre = max(self.starts, key=lambda start: len(self.index.arcs(start)))
                outliers = self._outliers if self.index.moves.reversible else self._one_way_outliers
                self._has_puzzles = any(map(self._survey, outliers(centre)))
            if not self._has_puzzles or not self.surveyor.can_reach(start, self.kind.least):
                return {}
        found = self._survey(start)
        if found:
            self._has_puzzles = True
        return found

    def _outliers(self, centre: int) -> list[int]:
        """The few starts that are enough to survey, to learn whether any puzzle of the kind exists.

        Of two words N steps apart, one is at least N / 2 steps from any third word, here the `centre`. So
        where moves can be undone, every puzzle has an end that is so far out, or that the centre cannot
        reach. The furthest few are always given, since they show the most steps that can be had.
        """
        kind, index = self.kind, self.index
        steps = index.steps_from(centre)
        apart = [start for start in self.starts if steps[start] < 0]
        joined = sorted(
            (start for start in self.starts if steps[start] >= 0), key=lambda start: -steps[start]
        )
        # The ends differ in one letter at least and in all at most, which bounds the detour.
        letters = kind.letters or 0
        in_grade = {"easy": kind.least <= letters, "medium": kind.least <= letters + 2, "hard": kind.most > 3}
        far = (
            sum(2 * steps[start] >= kind.least for start in joined)
            if in_grade.get(kind.difficulty or "", True)
            else 0
        )
        return joined[: max(far, _FURTHEST)] + apart

    def _one_way_outliers(self, centre: int) -> list[int]:
        """Under one-way moves, the starts that may have a puzzle, and the furthest few in any case.

        If everyday words lead from the `centre` to a start, they lead on to each of that start's ends. So its
        puzzles are no longer than the way back to the centre plus the way out to the furthest such word.
        """
        index, own = self.index, self._own
        everyday = zip(own.words, own.steps_from(own.ids[index.words[centre]]), strict=False)
        reached = {index.ids[word] for word, steps in everyday if steps >= 0}
        furthest, back = max(map(index.steps_from(centre).__getitem__, reached)), index.steps_to(centre)
        bounded = sorted((s for s in self.starts if s in reached and back[s] >= 0), key=lambda s: -back[s])
        hopeless = {start for start in bounded[_FURTHEST:] if back[start] + furthest < self.kind.least}
        return [start for start in self.starts if start not in hopeless]

    def _survey(self, start: int) -> dict[int, list[int]]:
        self._tick()
        kind, cap = self.kind, len(self.index.words)
        grade = DIFFICULTIES.index(kind.difficulty) if kind.difficulty else -1
        return self.surveyor.survey(start, min(kind.least, cap), min(kind.most, cap), grade, kind.unique)


def _is_plural(word: str) -> bool:
    return word.endswith("s") and is_inflected(word)


class _Oddness(dict[str, int]):
    """0 for a word that everyone knows; more for a rarer one or an inflection."""

    def __init__(self, obscurity: Mapping[str, int]) -> None:
        self._obscurity = obscurity

    def __missing__(self, word: str) -> int:
        cost = self._obscurity[word]
        rarity = (cost > BY_LEVEL[10]) + 2 * (cost > BY_LEVEL[20]) + 3 * (cost > FAMILIAR)
        self[word] = rarity + 2 * is_inflected(word)
        return self[word]


_FURTHER_STEPS = 8
_SAMPLED_STARTS = 300


def nearest(setter: FairSetter) -> list[Kind]:
    """The kinds of puzzle nearest to that asked for which `setter` saw, in failing to find that one."""
    asked = setter.kind
    if not _others_in_steps(setter):
        _sample(setter, asked.most + _FURTHER_STEPS)
    options = _others_in_steps(setter)[:1]
    loosened = (replace(asked, unique=False), replace(asked, difficulty=None))
    options += [
        kind for kind in loosened if kind != asked and _steps_met(setter, kind) & _steps(setter, asked)
    ]
    if options:
        return options
    anything = replace(asked, unique=False, difficulty=None)
    return _others_in_steps(setter, anything)[:1]


def nearest_size(asked: Kind, sizes: list[int], setter_for: Callable[[Kind], FairSetter]) -> list[Kind]:
    """The same request in the nearest other size of word that allows it."""
    for letters in sorted(sizes, key=lambda letters: abs(letters - (asked.letters or 0))):
        setter = setter_for(replace(asked, letters=letters))
        if any(map(setter.ends, setter.starts)):
            return [setter.kind]
    return []


def _steps(setter: FairSetter, kind: Kind) -> set[int]:
    return set(range(kind.least, min(kind.most, len(setter.index.words)) + 1))


def _steps_met(setter: FairSetter, kind: Kind) -> set[int]:
    wanted = sum(
        1 << (2 * grade + unique)
        for grade, difficulty in enumerate(DIFFICULTIES)
        for unique in (False, True)
        if kind.difficulty in (None, difficulty) and unique >= kind.unique
    )
    return {steps for steps, kinds in enumerate(setter.surveyor.kinds) if kinds & wanted}


def _others_in_steps(setter: FairSetter, kind: Kind | None = None) -> list[Kind]:
    asked = kind or setter.kind
    met = _steps_met(setter, asked)
    if asked == setter.kind:
        met -= _steps(setter, asked)  # a puzzle with the steps asked for must have been excluded
    near = sorted(met, key=lambda steps: (max(asked.least - steps, steps - asked.most), steps))
    return [replace(asked, least=steps, most=steps) for steps in near]


def _sample(setter: FairSetter, most: int) -> None:
    """Survey some starts out to `most` steps, so that `setter` sees longer puzzles than were asked for."""
    most = min(most, len(setter.index.words))
    for start in setter.starts[:: len(setter.starts) // _SAMPLED_STARTS + 1]:
        setter.surveyor.survey(start, most, most, -1, False)
