"""A beam search for ladders that are good to teach with, rather than short.

All ladders grow a step at a time, and only the most promising are kept. A ladder costs what its words and
steps do (see `vocabulary.py`), and more for whatever makes it dull as a whole.
"""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator
from functools import cache
from heapq import nsmallest
from typing import NamedTuple

from doublets.chance import Chance
from doublets.clues.spoilers import words_of
from doublets.lesson.vocabulary import Step, Vocabulary
from doublets.limits import Deadline

# What counts against a ladder.
_SAME_PLACE = 9  # a step at the same end of the word as the last
_SAME_MOVE = 4  # the same kind of move as the last
_MOVE_AGAIN, _CHUNK_AGAIN = 2, 6  # for each earlier use of that move; chunks and anagrams tire sooner
_NO_PROGRESS = 18  # a word that an earlier rung could have led to at once
_SAME_STEM = 40  # another form of an earlier word
_SPOILER = 25  # a word that an earlier clue holds
_SEEN_BEFORE = 14  # a word of an earlier lesson
_NOISE = 8  # the most that the seed adds to a word, so that seeds differ
_CHUNK_AHEAD, _STEP_AHEAD = 9, 12  # the likely cost of a chunk, or of any step, that is still to come
_WIDTHS = (24, 400, 5_000)  # a wider beam is tried only where every ladder in a narrower one got stuck
_BRANCHES = 7

# For a spelling list: what a ladder gains by a word yet to be practised, or by one that has been.
_NEW_WORD, _OLD_WORD, _HARD_TO_REACH = 60, 8, 20
_ENDS_OFF_LIST, _TOO_SHORT = 25, 12
BLANKS_A_WORD = 3  # at most, for each word of the list
FEWEST_STEPS = 3
_LEAD_INS = 6  # kept at each step back from a ladder that is too short


class PartLadder(NamedTuple):
    """A ladder as far as it has grown."""

    cost: int
    words: tuple[int, ...]
    steps: tuple[Step, ...] = ()


# What the rest of a ladder is likely to cost if it takes this word next; None if it must not.
Estimate = Callable[[PartLadder, int], int | None]


class LessonSearch:
    """The search in one `vocabulary`. `seen` are the words of earlier ladders, which it avoids if it can."""

    def __init__(
        self, vocabulary: Vocabulary, chance: Chance, deadline: Deadline, seen: Iterable[str]
    ) -> None:
        self._vocabulary, self._deadline = vocabulary, deadline
        self._penalties = [chance.below(_NOISE) for _ in vocabulary.words]
        self._distances = cache(vocabulary.distances)
        self._near = cache(lambda word: frozenset(vocabulary.near(word)))
        self._clue_words = cache(lambda word: words_of(vocabulary.clue(vocabulary.words[word]) or ""))
        self.avoid(seen)

    def avoid(self, words: Iterable[str]) -> None:
        for word in filter(self._vocabulary.ids.__contains__, words):
            self._penalties[self._vocabulary.ids[word]] += _SEEN_BEFORE

    def fewest(self, start: int, end: int) -> int:
        return self._vocabulary.index.finder.steps(start, end, ())

    def between(self, start: int, end: int, steps: int, persist: bool) -> list[PartLadder]:
        """Ladders of exactly so many `steps`, the best first. With `persist`, wider beams are tried too."""
        by_any, by_plain = self._vocabulary.distances(end)

        def estimate(ladder: PartLadder, word: int) -> int | None:
            left = steps - len(ladder.words)
            if not 0 <= by_any[word] <= left or (word == end and left):
                return None
            short = by_plain[word] - left if by_plain[word] >= 0 else 2
            early = left > 1 and by_plain[word] == 1
            return _CHUNK_AHEAD * (min(short, 3) + 1) if short > 0 else _NO_PROGRESS * early

        for width in _WIDTHS if persist else _WIDTHS[:1]:
            beam = [PartLadder(0, (start,))]
            for _ in range(steps):
                beam = self._grown(beam, estimate, width)
            if beam:
                return sorted(beam)
        return []

    def through(
        self,
        wanted: Collection[int],
        listed: Collection[int],
        last_only: Collection[int],
        is_fit: Callable[[int], bool],
        least: int,
        most: int,
    ) -> PartLadder | None:
        """The ladder that best practises the `wanted` words of a spelling list, with any others `listed`.

        Words that are `last_only` may only end it, and every word off the list must pass `is_fit`.
        Gives None if no wanted word fits in any ladder.
        """
        vocabulary = self._vocabulary
        gains = dict.fromkeys(listed, _OLD_WORD) | {
            word: _NEW_WORD + _HARD_TO_REACH * (len(self._near(word)) < 3) for word in wanted
        }
        tables = [(goal, *self._distances(goal)) for goal in wanted]

        @cache
        def goals(word: int) -> list[tuple[int, int]]:
            """What it costs to go on to each wanted word, the cheapest first."""
            return sorted(
                (_STEP_AHEAD * by_any[word] + _CHUNK_AHEAD * (by_plain[word] != by_any[word]), goal)
                for goal, by_any, by_plain in tables
                if by_any[word] > 0
            )

        @cache
        def gained(words: tuple[int, ...]) -> tuple[int, int]:
            found = [gains[word] for word in words[1:] if word in gains]
            return sum(found), len(found)

        def estimate(ladder: PartLadder, word: int) -> int | None:
            gain, found = gained(ladder.words)
            if word not in gains and len(ladder.words) > BLANKS_A_WORD * (found + 1):
                return None
            onward = next((cost for cost, goal in goals(word) if goal not in ladder.words), _NEW_WORD)
            return min(onward, _NEW_WORD) - gain - gains.get(word, 0)

        def final_cost(ladder: PartLadder) -> tuple[int, PartLadder]:
            faults = _TOO_SHORT * max(least - len(ladder.steps), 0)
            faults += _ENDS_OFF_LIST * (ladder.words[-1] not in gains)
            return ladder.cost + faults - gained(ladder.words)[0], ladder

        def is_sound(ladder: PartLadder) -> bool:
            return (
                not any(step.is_ending for step in ladder.steps)
                and not any(word in last_only for word in ladder.words[:-1])
                and all(word in gains or is_fit(word) for word in ladder.words)
            )

        def led_in(ladders: Iterable[PartLadder], most: int) -> list[PartLadder]:
            """The best sound ladders that have one more word at the start."""
            longer = (
                self._ladder((start, *ladder.words), gains)
                for ladder in ladders
                for start in vocabulary.leading_to(ladder.words[0])
                if start not in ladder.words
            )
            return nsmallest(most, filter(is_sound, longer))

        beam = [ladder for goal in wanted for ladder in led_in([PartLadder(0, (goal,))], 2)]
        finished = list(beam)
        for _ in range(most - 1):
            beam = list(filter(is_sound, self._grown(beam, estimate, _WIDTHS[0])))
            finished += [each for each in beam if len(each.steps) <= BLANKS_A_WORD * gained(each.words)[1]]
        for ladder in sorted(finished, key=final_cost):
            if len(ladder.steps) >= FEWEST_STEPS:
                return ladder
            ladders = [PartLadder(0, ladder.words[1:])]
            while ladders and len(ladders[0].steps) < FEWEST_STEPS:
                ladders = led_in(ladders, _LEAD_INS)
            if ladders:
                return ladders[0]
        return None

    def _ladder(self, words: tuple[int, ...], listed: Collection[int]) -> PartLadder:
        vocabulary, start = self._vocabulary, words[0]
        # A start is given, so a word of the spelling list is wasted there.
        cost = vocabulary.cost(start) + self._penalties[start] + _NEW_WORD * (start in listed)
        ladder = PartLadder(cost, (start,))
        for word in words[1:]:
            ladder = self._then(ladder, vocabulary.step(ladder.words[-1], word))
        return ladder

    def _grown(self, beam: list[PartLadder], estimate: Estimate, width: int) -> list[PartLadder]:
        """The best ladders, one step longer. Only a few may share a last word, lest it be a dead end."""
        grown = sorted(longer for ladder in beam for longer in self._branches(ladder, estimate, width))
        kept, ends = [], Counter[int]()
        for _, ladder in grown:
            ends[ladder.words[-1]] += 1
            if ends[ladder.words[-1]] <= width // 8:
                kept.append(ladder)
        return kept[:width]

    def _branches(
        self, ladder: PartLadder, estimate: Estimate, width: int
    ) -> Iterator[tuple[int, PartLadder]]:
        self._deadline.check("a lesson")
        ways = [
            (step.cost + self._penalties[step.word] + ahead, ahead, step)
            for step in self._vocabulary.steps(ladder.words[-1])
            if step.word not in ladder.words and (ahead := estimate(ladder, step.word)) is not None
        ]
        for _, ahead, step in nsmallest(_BRANCHES * width // _WIDTHS[0], ways):
            longer = self._then(ladder, step)
            yield longer.cost + ahead, longer

    def _then(self, ladder: PartLadder, step: Step) -> PartLadder:
        vocabulary, word = self._vocabulary, step.word
        cost = ladder.cost + step.cost + self._penalties[word]
        for last in ladder.steps[-1:]:
            cost += _SAME_PLACE * (last.place == step.place) + _SAME_MOVE * (last.move == step.move)
        again = sum(earlier.move == step.move for earlier in ladder.steps)
        cost += again * (_CHUNK_AGAIN if step.move in ("chunk", "anagram") else _MOVE_AGAIN)
        cost += _NO_PROGRESS * len(self._near(word).intersection(ladder.words[:-1]))
        stems, text = vocabulary.stems(word), vocabulary.words[word]
        cost += _SAME_STEM * any(not stems.isdisjoint(vocabulary.stems(each)) for each in ladder.words[:-1])
        cost += _SPOILER * any(text in self._clue_words(earlier) for earlier in ladder.words[1:])
        return PartLadder(cost, (*ladder.words, word), (*ladder.steps, step))
