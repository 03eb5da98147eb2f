"""A beam search for ladders that are good to teach with, rather than short.

All ladders grow a step at a time, and only the most promising are kept. A ladder costs what its words and
steps do (see `vocabulary.py`), and more for whatever makes it dull or misleading as a whole.
"""

from bisect import insort
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from typing import NamedTuple

from doublets.chance import Chance
from doublets.clues.spoilers import words_of
from doublets.lesson.vocabulary import Step, Vocabulary
from doublets.limits import Deadline

# What counts against a ladder.
_UNCLUED = 40  # a word with no clue
_SAME_PLACE = 9  # a step at the same end of the word as the last
_SAME_MOVE = 4  # the same kind of move as the last
_MOVE_AGAIN, _CHUNK_AGAIN = 2, 6  # for each earlier use of that move; chunks and anagrams tire sooner
_NO_PROGRESS = 18  # a word that an earlier rung could have led to at once
_SAME_STEM = 40  # another form of an earlier word
_SPOILER = 300  # a blank that a clue or the title prints; more than any other way round costs
_SEEN_BEFORE = 14  # a word of an earlier lesson
_NOISE = 8  # the most that the seed adds to a word, so that seeds differ
CHUNK_AHEAD = 9  # the likely cost of a chunk that is still to come
_WIDTHS = (16, 400, 5_000)  # a wider beam is tried only where every ladder in a narrower one got stuck
_BRANCHES = 6


class PartLadder(NamedTuple):
    """A ladder as far as it has grown. It is `spoilt` if a clue or the title prints one of its blanks."""

    cost: int
    words: tuple[int, ...]
    steps: tuple[Step, ...] = ()
    spoilt: bool = False


class Way(NamedTuple):
    """A step to a `word`. Its `rank` is the cost of the step and the word, plus the likely cost `ahead`."""

    rank: int
    word: int
    ahead: int
    step: Step


class LessonSearch:
    """The search in one `vocabulary`. `clue` gives a word's clue. The teacher's `own` words are free."""

    def __init__(
        self,
        vocabulary: Vocabulary,
        own: Iterable[str],
        clue: Callable[[str], str | None],
        chance: Chance,
        deadline: Deadline,
    ) -> None:
        self.vocabulary, self._deadline = vocabulary, deadline
        self._own = {vocabulary.ids[word] for word in own}
        self.penalties = [chance.below(_NOISE) for _ in vocabulary.words]
        self.clue = cache(lambda word: clue(vocabulary.words[word]))
        self._printed = cache(lambda word: self._forms_in(self.clue(word) or ""))
        self.cost = cache(self._cost)

    def avoid(self, words: Iterable[str]) -> None:
        """Keep later ladders off these `words`, where they can be."""
        for word in filter(self.vocabulary.ids.__contains__, words):
            self.penalties[self.vocabulary.ids[word]] += _SEEN_BEFORE

    def fewest(self, start: int, end: int) -> int:
        return self.vocabulary.index.finder.steps(start, end, ())

    def between(self, start: int, end: int, steps: int, printed: str, persist: bool) -> list[PartLadder]:
        """Ladders of exactly so many `steps`, the best first. With `persist`, wider beams are tried too.

        `printed` is the title and the last word's clue.
        """
        vocabulary, penalties = self.vocabulary, self.penalties
        by_any, by_plain = vocabulary.distances(end)
        given = self._forms_in(printed), vocabulary.forms(vocabulary.words[end])

        @cache
        def ways(word: int, left: int, width: int) -> list[Way]:
            """The best steps from `word` that leave the end so many steps away."""
            # The likely cost still to come, indexed by a word's steps from the end without chunks. The last
            # entry is for a word that needs a chunk to get there.
            ahead = [_NO_PROGRESS * (left > 1 and plain == 1) for plain in range(left + 1)]
            ahead += [CHUNK_AHEAD * chunks for chunks in (2, 3, 4, 3)]
            far = left + 3
            options = [
                (floor + penalties[other] + (more := ahead[min(by_plain[other], far)]), other, more)
                for floor, other in vocabulary.onward(word)
                if (0 < by_any[other] <= left if left else other == end)
            ]
            return self.best_ways(word, options, _BRANCHES * width // _WIDTHS[0])

        for width in _WIDTHS if persist else _WIDTHS[:1]:
            beam = [PartLadder(0, (start,))]
            for left in reversed(range(steps)):
                # The end was checked against each rung as that was added, since it was known all along.
                grown = (
                    (longer.cost + way.ahead, longer)
                    for ladder in beam
                    for way, longer in self.grown(
                        ladder, ways(ladder.words[-1], left, width), given if left else None
                    )
                )
                beam = varied(grown, width)
            if beam and (not beam[0].spoilt or width > _WIDTHS[0] or not persist):
                return sorted(beam)
        return []

    def _cost(self, word: int) -> int:
        return 0 if word in self._own else self.vocabulary.cost(word) + _UNCLUED * (not self.clue(word))

    def _forms_in(self, text: str) -> frozenset[str]:
        return frozenset().union(*map(self.vocabulary.forms, words_of(text)))

    def best_ways(
        self,
        word: int,
        options: list[tuple[int, int, int]],
        count: int,
        allows: Callable[[int, Step], bool] | None = None,
    ) -> list[Way]:
        """The `count` best steps from `word`. An option is its least possible rank, a word and `ahead`."""
        best: list[Way] = []
        for least, other, ahead in sorted(options):
            worst = best[count - 1].rank if len(best) >= count else None
            if worst is not None and least >= worst:
                break
            if worst is None or least + self.cost(other) < worst:
                step = self.vocabulary.step(word, other)
                if allows is None or allows(other, step):
                    insort(
                        best,
                        Way(step.cost + self.cost(other) + self.penalties[other] + ahead, other, ahead, step),
                    )
        return best[:count]

    def grown(
        self,
        ladder: PartLadder,
        ways: Iterable[Way],
        given: tuple[frozenset[str], frozenset[str]] | None = (frozenset(), frozenset()),
    ) -> Iterator[tuple[Way, PartLadder]]:
        """The `ladder` after each of some `ways`.

        `given` are words that are printed, and blanks, besides its own. None waives the test for spoilers.
        """
        self._deadline.check("a lesson")
        vocabulary, words, texts = self.vocabulary, ladder.words, self.vocabulary.words
        forms = [vocabulary.forms(texts[word]) for word in words]
        earlier, moves = frozenset().union(*forms[:-1]), [step.move for step in ladder.steps]
        clues = set(map(self.clue, words)) - {None}  # two spellings of a word share a clue
        if given:
            printed, blanks = given[0].union(*map(self._printed, words[1:])), given[1].union(*forms[1:])
        for way in ways:
            rank, word, ahead, step = way
            if word in words:
                continue
            own = vocabulary.forms(texts[word])
            cost = ladder.cost + rank - ahead + _SAME_STEM * (not own.isdisjoint(earlier))
            if moves:
                cost += _SAME_PLACE * (ladder.steps[-1].place == step.place) + _SAME_MOVE * (
                    moves[-1] == step.move
                )
                cost += moves.count(step.move) * (
                    _CHUNK_AGAIN if step.move in ("chunk", "anagram") else _MOVE_AGAIN
                )
                cost += _NO_PROGRESS * len(vocabulary.near(word).intersection(words[:-1]))
            spoils = given is not None and not (
                own.isdisjoint(printed) and blanks.isdisjoint(self._printed(word))
            )
            spoils = spoils or self.clue(word) in clues
            yield (
                way,
                PartLadder(
                    cost + _SPOILER * spoils, (*words, word), (*ladder.steps, step), ladder.spoilt or spoils
                ),
            )


def varied(ranked: Iterable[tuple[int, PartLadder]], width: int) -> list[PartLadder]:
    """The best of some ladders. Only a few may share a last word, lest it be a dead end."""
    kept, ends = [], Counter[int]()
    for _, ladder in sorted(ranked):
        ends[ladder.words[-1]] += 1
        if ends[ladder.words[-1]] <= max(width // 8, 2):
            kept.append(ladder)
            if len(kept) == width:
                break
    return kept
