"""Which pairs of words make fair puzzles, and which of those make good ones."""

import datetime
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import zip_longest

from doublets.chance import Chance
from doublets.graph import WordGraph
from doublets.kernel.arrays import ints
from doublets.kernel.survey import Surveyor
from doublets.ladder import Ladder
from doublets.lexicon import Lexicon
from doublets.lexicon.english import is_inflected
from doublets.lexicon.obscurity import BY_LEVEL, FAMILIAR, LEAST_FAMILIAR_SHARE
from doublets.moves import Moves
from doublets.puzzle.request import DIFFICULTIES, Request
from doublets.search.index import Index
from doublets.search.ladders import count_shortest
from doublets.search.query import Query

Pair = tuple[int, int]

AUDITIONS = 8  # pairs offered to `Setter.best` for each puzzle
# After this many arcs, starts that are proven hopeless are no longer surveyed for the nearest request.
_THOROUGH_WORK = 30_000_000


@dataclass(frozen=True)
class Puzzle:
    """`ladder` is the setter's solution, and `solutions` counts the shortest ladders open to a player."""

    ladder: Ladder
    solutions: int
    difficulty: str
    date: datetime.date | None = None

    @property
    def start(self) -> str:
        return self.ladder.start

    @property
    def end(self) -> str:
        return self.ladder.end

    @property
    def par(self) -> int:
        return self.ladder.steps


def difficulty(ladder: Ladder, moves: Moves) -> str:
    """By the detour: the steps less the positions where the ends differ."""
    differences = sum(a != b for a, b in zip_longest(moves.spell(ladder.start), moves.spell(ladder.end)))
    detour = ladder.steps - differences
    return "easy" if detour <= 0 else "medium" if detour <= 2 else "hard"


class Setter:
    """Sets puzzles in some of a player's words. Words are numbered as in the player's index."""

    def __init__(
        self, index: Index, rungs: Mapping[str, int], request: Request, tick: Callable[[], None]
    ) -> None:
        self.index, self.request, self._tick = index, request, tick
        self._own = Index(rungs, index.moves)
        roles = ints(len(index.words)) + ints(index.network.nodes - len(index.words), 1)
        self.starts = []
        for word in self._own.words:
            fits = index.moves.size(word) == request.letters
            # One-way moves change the size for good, so there only the start has the letters asked for.
            roles[index.ids[word]] = 2 if fits or not index.moves.reversible else 1
            if fits:
                self.starts.append(index.ids[word])
        self.surveyor = Surveyor(index.network, index.letters, index.offsets, roles)
        self._plain = _Plainness(rungs)

    def ends(self, start: int) -> dict[int, list[int]]:
        """The ends that meet the request, by their steps."""
        self._tick()
        request, cap = self.request, len(self.index.words)
        if self.surveyor.work > _THOROUGH_WORK and not self.surveyor.can_reach(start, request.least):
            return {}
        grade = DIFFICULTIES.index(request.difficulty) if request.difficulty else -1
        return self.surveyor.survey(
            start, min(request.least, cap), min(request.most, cap), grade, request.unique
        )

    def good_end(self, word: int) -> bool:
        return self._plain[self.index.words[word]] <= 1

    def shuffled_starts(self, chance: Chance) -> Iterator[int]:
        """Well-known, uninflected words come first."""
        others = []
        for start in chance.shuffled(self.starts):
            if self.good_end(start):
                yield start
            else:
                others.append(start)
        yield from others

    def best(self, pairs: Iterable[Pair], uses: Counter[str]) -> Ladder | None:
        """Of some fair pairs, the solution with the plainest words and the fewest already used."""

        def dullness(ladder: Ladder) -> float:
            words = (*ladder.words, ladder.start, ladder.end)  # the ends count double
            return sum(self._plain[word] + 3 * uses[word] for word in words) / len(words)

        return min(map(self.solution, pairs), key=dullness, default=None)

    def solution(self, pair: Pair) -> Ladder:
        start, end = (self._own.ids[self.index.words[word]] for word in pair)
        found = self._own.finder.best_path(start, end, ())
        assert found is not None, "a fair pair has a ladder in the setter's words"
        return Ladder(found[0])

    def puzzle(self, ladder: Ladder, date: datetime.date | None = None) -> Puzzle:
        query = Query(self.index, (self.index.ids[ladder.start], self.index.ids[ladder.end]), frozenset())
        return Puzzle(ladder, count_shortest(query), difficulty(ladder, self.index.moves), date)


class _Plainness(dict[str, int]):
    """0 for a word that everyone knows; more for a rarer one or an inflection."""

    def __init__(self, obscurity: Mapping[str, int]) -> None:
        self._obscurity = obscurity

    def __missing__(self, word: str) -> int:
        cost = self._obscurity[word]
        rarity = (cost > BY_LEVEL[10]) + 2 * (cost > BY_LEVEL[20]) + 3 * (cost > FAMILIAR)
        self[word] = rarity + 2 * is_inflected(word)
        return self[word]


def setters(
    graph: WordGraph, rungs: Lexicon | None, request: Request, tick: Callable[[], None]
) -> Iterator[Setter]:
    """A setter in the familiar rungs, where the list tells them apart; then one in all the rungs."""
    sizes = graph.rules.sizes_from(request.letters)
    index = graph.indexes.get(sizes)
    if rungs is None:
        rungs = graph.lexicon.with_builtin("common")
    shelf = (graph if rungs is None else graph.on(rungs)).indexes.shelf(sizes)
    barred = graph.lexicon.never_set()
    fit = {word: cost for word, cost in shelf.items() if word in index.ids and word not in barred}
    familiar = {word: cost for word, cost in fit.items() if cost <= FAMILIAR}
    if LEAST_FAMILIAR_SHARE * len(fit) <= len(familiar) < len(fit):
        yield Setter(index, familiar, request, tick)
    yield Setter(index, fit, request, tick)
