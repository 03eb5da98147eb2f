"""A seeded run of puzzles, as varied as the words allow."""

from collections import Counter
from collections.abc import Generator, Iterable, Iterator

from doublets.chance import Chance
from doublets.puzzle.puzzle import Puzzle
from doublets.puzzle.setter import AUDITIONS, Setter

Taken = set[frozenset[str]]


class Run:
    """Gives once every puzzle whose pair is not taken.

    It goes in rounds. In the first, no word is an end twice; each later round doubles that cap.
    """

    def __init__(self, chance: Chance, taken: Taken) -> None:
        self._chance, self._taken = chance, taken
        self._uses: Counter[str] = Counter()
        self._as_end: Counter[str] = Counter()

    def puzzles(self, setters: Iterable[Setter]) -> Iterator[Puzzle]:
        for setter in setters:
            starts: Iterable[int] = setter.shuffled_starts(self._chance)
            cap = 1
            while starts:
                unfinished = []
                for start in starts:
                    if (yield from self._visit(setter, start, cap)):
                        unfinished.append(start)
                starts, cap = unfinished, 2 * cap

    def _visit(self, setter: Setter, start: int, cap: int) -> Generator[Puzzle, None, bool]:
        """Set what the cap allows from one start, and return whether it may have more."""
        words = setter.index.words
        if self._as_end[words[start]] >= cap:
            return True
        ends = {steps: self._chance.shuffled(found) for steps, found in setter.ends(start).items()}
        more = False
        while ends and self._as_end[words[start]] < cap:
            steps = self._chance.choice(sorted(ends))  # so that each size of a range gets its share
            pairs = []
            for end in ends[steps]:
                if frozenset((words[start], words[end])) not in self._taken:
                    more = True
                    if self._as_end[words[end]] < cap:
                        pairs.append((start, end))
                    if len(pairs) == AUDITIONS:
                        break
            if ladder := setter.best(pairs, self._uses):
                self._taken.add(frozenset((ladder.start, ladder.end)))
                self._as_end.update((ladder.start, ladder.end))
                self._uses.update(ladder.words)
                yield setter.puzzle(ladder)
            else:
                del ends[steps]
        return more
