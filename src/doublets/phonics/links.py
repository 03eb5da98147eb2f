"""Which words are one grapheme, and so one sound, apart."""

from collections import defaultdict, deque
from collections.abc import Collection, Mapping, Sequence
from functools import cached_property, reduce
from math import inf
from operator import or_

from doublets.phonics.focus import Focus
from doublets.phonics.pronunciation import Part, Parts

MOVES = ("change", "add", "drop")  # those that alter one sound


def _can_change(a: Part, b: Part) -> bool:
    """Whether `a` to `b` changes one sound. `see` to `sea` changes none; `being` to `bring` loses a vowel."""
    return a.sound != b.sound and a.is_vowel == b.is_vowel


class Links:
    """Words by number. `steps[a][b]` is the place, from 0, at which the step from a to b acts."""

    def __init__(self, words: Mapping[str, Parts], moves: Collection[str], focus: Sequence[Focus]) -> None:
        self.words = list(words)
        self.parts = list(words.values())
        self.steps: list[dict[int, int]] = [{} for _ in self.words]
        self._link(moves)
        # For each word, which of those in focus it holds, a bit for each.
        self.holds = [sum(each.is_in(parts) << bit for bit, each in enumerate(focus)) for parts in self.parts]
        self.whole_focus = (1 << len(focus)) - 1
        # With no focus, any word will do where one is needed.
        self.in_focus = [bool(held) or not focus for held in self.holds]
        self.groups = [group for group in self._groups() if any(self.in_focus[word] for word in group)]

    @property
    def bound(self) -> int:
        """No chain has more steps."""
        return len(self.groups[0]) - 1 if self.groups else 0

    @cached_property
    def leading_to(self) -> list[list[int]]:
        found: list[list[int]] = [[] for _ in self.words]
        for word, onward in enumerate(self.steps):
            for other in onward:
                found[other].append(word)
        return found

    def steps_to_lacking(self, word: int, held: int) -> list[float]:
        """For each focus that a chain does not hold yet, the fewest steps from its last word to one."""
        if held == self.whole_focus:
            return []
        return [steps.get(word, inf) for bit, steps in enumerate(self._steps_to_focus) if not held >> bit & 1]

    @cached_property
    def _steps_to_focus(self) -> list[dict[int, int]]:
        tables = []
        for bit in range(self.whole_focus.bit_length()):
            steps = {word: 0 for word, held in enumerate(self.holds) if held >> bit & 1}
            queue = deque(steps)
            while queue:
                word = queue.popleft()
                for other in self.leading_to[word]:
                    if other not in steps:
                        steps[other] = steps[word] + 1
                        queue.append(other)
            tables.append(steps)
        return tables

    def spell(self, path: Sequence[int]) -> tuple[str, ...]:
        return tuple(self.words[word] for word in path)

    def held(self, path: Sequence[int]) -> int:
        return reduce(or_, map(self.holds.__getitem__, path), 0)

    def _link(self, moves: Collection[str]) -> None:
        # Parts hold their sounds, so then and thin, whose th differs, share no bucket.
        buckets: dict[tuple[Parts, Parts], list[int]] = defaultdict(list)
        for word, parts in enumerate(self.parts):
            for place in range(len(parts)):
                buckets[parts[:place], parts[place + 1 :]].append(word)
        numbers = {parts: word for word, parts in enumerate(self.parts)}
        for (before, after), bucket in buckets.items():
            place, shorter = len(before), numbers.get(before + after)
            for a in bucket:
                for b in bucket if "change" in moves else ():
                    if _can_change(self.parts[a][place], self.parts[b][place]):
                        self.steps[a][b] = place
                if shorter is not None and "add" in moves:
                    self.steps[shorter][a] = place
                if shorter is not None and "drop" in moves:
                    self.steps[a][shorter] = place

    def _groups(self) -> list[list[int]]:
        """The sets of words that steps join, whichever way they run, biggest first."""
        beside = [set(onward) for onward in self.steps]
        for a, onward in enumerate(self.steps):
            for b in onward:
                beside[b].add(a)
        groups: list[list[int]] = []
        seen: set[int] = set()
        for first in range(len(self.words)):
            group = [] if first in seen else [first]
            seen.add(first)
            for word in group:
                group.extend(beside[word] - seen)
                seen |= beside[word]
            groups.append(sorted(group))
        return sorted(filter(None, groups), key=len, reverse=True)
