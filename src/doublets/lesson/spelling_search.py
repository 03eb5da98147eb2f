"""The ladders that practise a spelling list. Each heads for the nearest words that are not yet blanks."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import cache
from heapq import nsmallest
from itertools import islice

from doublets.lesson.beam_search import CHUNK_AHEAD, LessonSearch, PartLadder, Way, varied
from doublets.lesson.vocabulary import WIDEST, Step

FEWEST_STEPS = 3
_BLANKS_A_WORD = 3  # at most, for each word of the list
# What a ladder gains by a word of the list, and loses by each step that it is short or has yet to take.
_NEW_WORD, _HARD_TO_REACH, _TOO_SHORT, _STEP_AHEAD = 60, 20, 12, 12
_WIDTH = 10
_GOALS, _WAYS = 3, 3  # a ladder tries so many ways towards each of so many words
_LEAD_INS, _LEAD_INS_TRIED = 3, 12  # at each step back from a ladder that is too short


class SpellingSearch:
    """`listed` are the list's words. Those that are `last_only` may only end a ladder.

    With `clued_only`, no ladder is padded with a word that has no clue: a scramble is better than that.
    """

    def __init__(
        self, search: LessonSearch, listed: Sequence[int], last_only: Collection[int], clued_only: bool
    ) -> None:
        self._search, self._vocabulary = search, search.vocabulary
        self._last_only, self._clued_only = last_only, clued_only
        self._tables = {word: self._vocabulary.distances(word) for word in listed}
        self._gains = {
            word: _NEW_WORD + _HARD_TO_REACH * (len(self._vocabulary.near(word)) < 3) for word in listed
        }
        self._goals, self._ways, self._led_in = (
            cache(self._find_goals),
            cache(self._find_ways),
            cache(self._lead_in),
        )

    def ladders(self, least: int, most: int) -> Iterator[tuple[int, ...]]:
        """Ladders of up to `most` steps, and `least` if they can, until no other word fits in one."""
        wanted = dict(self._gains)
        while ladder := self._best(wanted, least, most):
            yield ladder.words
            wanted = {word: gain for word, gain in wanted.items() if word not in ladder.words[1:]}
            self._search.avoid(self._vocabulary.words[word] for word in ladder.words)
            self._ways.cache_clear()

    def _best(self, wanted: dict[int, int], least: int, most: int) -> PartLadder | None:
        """The ladder that gains most from the `wanted` words, each of which is given with its gain."""

        def net_cost(ladder: PartLadder) -> int:
            return ladder.cost - sum(wanted[word] for word in ladder.words[1:] if word in wanted)

        def goals(ladder: PartLadder) -> Iterator[tuple[int, int]]:
            blanks = ladder.words[1:]
            spare = _BLANKS_A_WORD * (sum(map(wanted.__contains__, blanks)) + 1) - len(blanks)
            for cost, steps, goal in () if blanks[-1] in self._last_only else self._goals(blanks[-1]):
                if goal in wanted and steps <= min(spare, most - len(blanks)) and goal not in ladder.words:
                    yield cost, goal

        def ranked(ladders: Iterable[PartLadder]) -> Iterator[tuple[int, PartLadder]]:
            for ladder in ladders:
                if ladder.words[-1] in wanted:
                    finished.append(ladder)
                if nearest := next(goals(ladder), None):
                    yield net_cost(ladder) + nearest[0], ladder

        def branches(ladder: PartLadder) -> Iterator[PartLadder]:
            last = ladder.words[-1]
            ways = {
                way.word: way for _, goal in islice(goals(ladder), _GOALS) for way in self._ways(last, goal)
            }
            return (longer for _, longer in self._search.grown(ladder, ways.values()) if not longer.spoilt)

        finished: list[PartLadder] = []
        starts = (ladder for word in wanted for ladder in self._led_in((word,))[:2])
        beam = varied(ranked(starts), 2 * _WIDTH)
        while beam:
            beam = varied(ranked(longer for ladder in beam for longer in branches(ladder)), _WIDTH)
        finished.sort(key=lambda each: (net_cost(each) + _TOO_SHORT * max(least - len(each.steps), 0), each))
        for ladder in finished:
            ladders = [ladder]
            while ladders and len(ladders[0].steps) < FEWEST_STEPS:
                ladders = nsmallest(_LEAD_INS, (led for each in ladders for led in self._led_in(each.words)))
            if ladders:
                return ladders[0]
        return None

    def _find_goals(self, word: int) -> list[tuple[int, int, int]]:
        """The cost and the steps from `word` to each word of the list that is near, the cheapest first."""
        return sorted(
            (_STEP_AHEAD * by_any[word] + CHUNK_AHEAD * (by_plain[word] != by_any[word]), by_any[word], goal)
            for goal, (by_any, by_plain) in self._tables.items()
            if 0 < by_any[word] <= _BLANKS_A_WORD + 1
        )

    def _find_ways(self, word: int, goal: int) -> list[Way]:
        """The best steps from `word` that go no further from `goal`."""
        (by_any, by_plain), penalties = self._tables[goal], self._search.penalties
        options, far = [], min(by_any[word], _BLANKS_A_WORD)
        for floor, other in self._vocabulary.onward(word):
            if 0 <= (steps := by_any[other]) <= far:
                ahead = _STEP_AHEAD * steps + CHUNK_AHEAD * (by_plain[other] != steps)
                options.append((floor + penalties[other] + ahead, other, ahead))
        return self._search.best_ways(word, options, _WAYS, self._allows)

    def _allows(self, word: int, step: Step) -> bool:
        """The widest chunks join nearly any words, as `dive` and `active`, so they make no real ladder."""
        is_fit = not self._clued_only or word in self._gains or self._search.clue(word)
        return bool(is_fit) and not step.joins_relatives and step.cost < WIDEST

    def _lead_in(self, words: tuple[int, ...]) -> list[PartLadder]:
        """The best ladders that have one more word before these `words`."""
        search, first = self._search, words[0]
        # A start is given, so a word of the list is wasted there.
        starts = sorted(
            (floor + search.penalties[start] + _NEW_WORD * (start in self._gains), start)
            for floor, start in self._vocabulary.backward(first)
            if start not in words and start not in self._last_only
        )
        ladders = (
            self._ladder((start, *words))
            for _, start in starts
            if self._allows(start, self._vocabulary.step(start, first))
        )
        return nsmallest(_LEAD_INS, islice((each for each in ladders if not each.spoilt), _LEAD_INS_TRIED))

    def _ladder(self, words: tuple[int, ...]) -> PartLadder:
        search, start = self._search, words[0]
        cost = search.cost(start) + search.penalties[start] + _NEW_WORD * (start in self._gains)
        ladder = PartLadder(cost, (start,))
        for word in words[1:]:
            step = self._vocabulary.step(ladder.words[-1], word)
            way = Way(step.cost + search.cost(word) + search.penalties[word], word, 0, step)
            ((_, ladder),) = search.grown(ladder, [way])
        return ladder
