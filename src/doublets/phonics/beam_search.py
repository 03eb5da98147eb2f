"""The search for a good chain: a beam of the best beginnings, grown a step at a time."""

from collections import Counter, deque
from collections.abc import Container, Iterable
from heapq import nsmallest
from itertools import islice, pairwise
from typing import NamedTuple

from doublets.chance import Chance
from doublets.lexicon import Lexicon
from doublets.lexicon.obscurity import BY_LEVEL
from doublets.limits import Deadline
from doublets.phonics.exhaustive_search import Path
from doublets.phonics.links import Links
from doublets.phonics.pronunciation import Parts, easy_words, pronunciations

FAR = 5  # steps, past which the way to the focus is not measured
# How many nearby words with the focus each word remembers. A chain has often just used the nearest.
_KEPT = 4


class _NearestFocus:
    def __init__(self, links: Links) -> None:
        self._nearest = [{word: 0} if focused else {} for word, focused in enumerate(links.in_focus)]
        queue = deque((word, word, 0) for word, focused in enumerate(links.in_focus) if focused)
        while queue:
            word, goal, steps = queue.popleft()
            for other in links.leading_to[word] if steps + 1 < FAR else ():
                nearest = self._nearest[other]
                if goal not in nearest and len(nearest) < _KEPT:
                    nearest[goal] = steps + 1
                    queue.append((other, goal, steps + 1))

    def steps_from(self, word: int, used: Container[int]) -> int:
        """About how many steps lead to an unused word with the focus, up to FAR."""
        return next((steps for goal, steps in self._nearest[word].items() if goal not in used), FAR)


_WIDTH = 24
_MOST_STEPS = 200  # past this the beam is slow, and no lesson is so long
_MEMORY = 20  # how many steps back a repeat is noticed

# What counts against a chain. Whole numbers, so that ties are the same everywhere.
_NOISE = 30  # the most that chance adds to a word
_HARD_WORD = 200
_EXTRA_SYLLABLE = 25
_EXTRA_GRAPHEME = 6  # for each past the third
_ENDING_S = 45
_SAME_PLACE = 45  # a step at the same place as the last; twice, if the last two were there
_PLACE_USED = 6  # for each earlier step of the chain at that place
_UNDOING = 15  # bringing back the grapheme that was last taken from that place
_ECHO = 100  # a homophone of an earlier word, since chains are dictated; or the same word but for an s
# For a fourth word running of one size. It has no effect where change is the only move.
_SAME_SIZE = 15
_WORD_USED = 15  # for each earlier chain of the batch that has it
_FOCUS_USED = 5  # the same for a word with the focus, but less, or later chains would avoid the focus
_STEP_USED = 40
_OFF_FOCUS = 35  # for each step that a word is from one with the focus
_ALL_FOCUS = 50  # a fourth word running: a grapheme is learnt by contrast with others
# Where few words have the focus, passing near one would cost less than using it and then having none near.
_SCARCE, _SCARCE_FOCUS = 8, -400
_LACKING = 100  # for each focus that it does not hold yet
_TOWARDS = 50  # for each step to the nearest word with that focus
_LOST = 2_000  # in place of those two, once that word is more steps away than are left
_SILENT_E = -30  # cap to cape is how a split digraph is taught


class _Beginning(NamedTuple):
    estimate: int  # its cost, and more for each focus that it lacks
    path: Path
    cost: int
    held: int
    places: tuple[int, ...]  # of its latest steps


def _word_cost(word: str, parts: Parts, lexicon: Lexicon, easy: Container[str]) -> int:
    cost = _EXTRA_GRAPHEME * max(len(parts) - 3, 0)
    cost += _EXTRA_SYLLABLE * (sum(part.is_vowel for part in parts) - 1)
    if parts[-1].spelling == "s" and word[:-1] in easy:
        cost += _ENDING_S
    if word not in easy:
        obscurity = lexicon.shelf(len(word))[word]
        cost += _HARD_WORD + _HARD_WORD // 4 * sum(obscurity > level for level in BY_LEVEL.values())
    return cost


def _stem_sounds(word: str, accent: str) -> str:
    known = pronunciations(accent)
    stem = known.get(word.removesuffix("s"), "")
    return stem if known[word] in (f"{stem} S", f"{stem} Z") else known[word]


def _moves_silent_e(a: str, b: str) -> bool:
    return f"{a}e" == b or a == f"{b}e"


class BeamSearch:
    """Makes chains one after another, each steering clear of the words and steps of those before."""

    def __init__(
        self, links: Links, lexicon: Lexicon, accent: str, chance: Chance, deadline: Deadline
    ) -> None:
        self._links = links
        self._focus = None if all(links.in_focus) else _NearestFocus(links)
        self._chance = chance
        self._deadline = deadline
        self._costs = [
            _word_cost(*entry, lexicon, easy_words(accent))
            for entry in zip(links.words, links.parts, strict=True)
        ]
        focused = [word for word, held in enumerate(links.holds) if held and links.steps[word]]
        for word in focused if len(focused) <= _SCARCE else ():
            self._costs[word] += _SCARCE_FOCUS
        self._stems = [_stem_sounds(word, accent) for word in links.words]
        self._steps_used: Counter[tuple[int, int]] = Counter()
        self._chains_with = [0] * links.whole_focus.bit_length()
        self._numbers = {word: number for number, word in enumerate(links.words)}

    def remember(self, words: Iterable[str]) -> None:
        path = [self._numbers[word] for word in words if word in self._numbers]
        for word in path:
            self._costs[word] += _FOCUS_USED if self._focus and self._links.in_focus[word] else _WORD_USED
        for bit in range(len(self._chains_with)):
            self._chains_with[bit] += self._links.held(path) >> bit & 1
        for a, b in pairwise(path):
            self._steps_used.update([(a, b), (b, a)])

    def paths(self, steps: int) -> list[Path]:
        """Some chains, best first. It may find none though there are some."""
        if steps > _MOST_STEPS:
            return []
        links = self._links
        starts = [
            word for group in links.groups if len(group) > steps for word in group if links.in_focus[word]
        ]
        ranks = [self._start_rank(word, steps) for word in starts]
        first = min(ranks, default=None)
        hopeful = (word for word, rank in zip(starts, ranks, strict=True) if rank == first)
        # Each word's noise is drawn once. Drawn at every step it would average out, and all seeds would
        # give the same chain.
        costs = [cost + self._chance.below(_NOISE) for cost in self._costs]
        beam = [
            _Beginning(0, (word,), costs[word], links.holds[word], ())
            for word in islice(self._chance.shuffled(hopeful), _WIDTH * 2)
        ]
        for left in reversed(range(steps)):
            if not beam or self._deadline.passed:
                return []
            # Only the best way to each word is kept, or the beam fills with near copies and dies out.
            best: dict[tuple[int, int], _Beginning] = {}
            for beginning in beam:
                self._grow(beginning, left, costs, best)
            beam = nsmallest(_WIDTH, best.values())
        return [beginning.path for beginning in beam]

    def _start_rank(self, word: int, steps: int) -> tuple[bool, int, int]:
        """Start within reach of every focus if possible, and with the one that fewest chains have had."""
        held = self._links.holds[word]
        missed = sum(far > steps for far in self._links.steps_to_lacking(word, held))
        had = min((times for bit, times in enumerate(self._chains_with) if held >> bit & 1), default=0)
        return missed > 0, had, missed

    def _grow(
        self, beginning: _Beginning, left: int, costs: list[int], best: dict[tuple[int, int], _Beginning]
    ) -> None:
        links = self._links
        _, path, so_far, held_before, places = beginning
        last, used = path[-1], set(path)
        heard = {self._stems[word] for word in path[-_MEMORY:]}
        sizes = [len(links.parts[word]) for word in path[-3:]]
        focused = [links.in_focus[word] for word in path[-3:]]
        left_at = dict(zip(places, path[-len(places) - 1 :], strict=False))
        for word, place in links.steps[last].items():
            if word in used:
                continue
            cost = so_far + costs[word] + _STEP_USED * self._steps_used.get((last, word), 0)
            cost += _PLACE_USED * places.count(place) + _ECHO * (self._stems[word] in heard)
            cost += _SAME_SIZE * (sizes.count(len(links.parts[word])) == 3)
            cost += _SILENT_E * _moves_silent_e(links.words[last], links.words[word])
            if places[-1:] == (place,):
                cost += _SAME_PLACE * places[-2:].count(place)
            if place in left_at:
                cost += _UNDOING * (links.parts[left_at[place]][place:][:1] == links.parts[word][place:][:1])
            if self._focus:
                away = self._focus.steps_from(word, used)
                cost += _OFF_FOCUS * away if away else _ALL_FOCUS * (sum(focused) == 3)
            held = held_before | links.holds[word]
            if (word, held) not in best or cost < best[word, held].cost:
                lacking = links.steps_to_lacking(word, held)
                more = sum(_LACKING + _TOWARDS * int(far) if far <= left else _LOST for far in lacking)
                best[word, held] = _Beginning(
                    cost + more, (*path, word), cost, held, (*places[-_MEMORY:], place)
                )
