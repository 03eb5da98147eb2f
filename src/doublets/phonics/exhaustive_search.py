"""The thorough search: every chain in turn, which can prove that there are no more."""

from collections.abc import Iterator

from doublets.limits import Deadline
from doublets.phonics.links import Links

Path = tuple[int, ...]

# Counted in words looked at, not seconds, so that every machine gives up at the same place.
WORK = 500_000


class ExhaustiveSearch:
    """A depth-first search. Afterwards `longest` is the most steps seen and `finished` says if it saw all.

    Until it meets a chain of the steps asked for, its course does not depend on them or on a seed. So
    asking again for `longest` steps is sure to succeed. With `whole`, a chain must hold every focus and
    not just one, and asking again may then fail.
    """

    def __init__(self, links: Links, deadline: Deadline, *, whole: bool = False) -> None:
        self._links = links
        self._whole = whole
        self._deadline = deadline
        self._onward = [sum(1 << word for word in onward) for onward in links.steps]
        self._work = 0
        self.longest = 0
        self.finished = False

    def paths(self, steps: int) -> Iterator[Path]:
        links = self._links
        for group in links.groups:
            starts = sorted(group, key=lambda word: (links.in_focus[word], -len(links.steps[word])))
            free = sum(1 << word for word in group)
            path: list[int] = []
            choices = [starts]
            focused = 0
            while choices and len(group) > min(self.longest + 1, steps):
                if self._work > WORK or self._deadline.passed:
                    return
                if not choices[-1]:
                    choices.pop()
                    if path:
                        focused -= links.in_focus[path[-1]]
                        free |= 1 << path.pop()
                    continue
                word = choices[-1].pop()
                path.append(word)
                free ^= 1 << word
                focused += links.in_focus[word]
                taken = len(path) - 1
                self._work += 1
                lacking = links.steps_to_lacking(word, links.held(path)) if self._whole else []
                if focused and not lacking:
                    self.longest = max(self.longest, taken)
                    if taken == steps:
                        yield tuple(path)
                needed = min(self.longest + 1, steps) - taken
                hopeful = taken + max(lacking, default=1) <= steps and self._room(word, free, needed)
                choices.append(self._next(word, free) if hopeful else [])
        self.finished = True

    def _next(self, word: int, free: int) -> list[int]:
        """The `free` words after `word`. The last, which is tried first, is the nearest to being cut off."""
        self._work += len(self._links.steps[word])
        options = [other for other in self._links.steps[word] if free >> other & 1]
        return sorted(
            options, key=lambda other: -((self._onward[other] & free).bit_count() or len(self._onward))
        )

    def _room(self, word: int, free: int, needed: int) -> bool:
        """Whether enough unused words can still be reached."""
        reached = waiting = self._onward[word] & free
        while waiting and reached.bit_count() < needed:
            self._work += 1
            other = waiting.bit_length() - 1
            new = self._onward[other] & free & ~reached
            reached |= new
            waiting = waiting ^ 1 << other | new
        return reached.bit_count() >= needed
