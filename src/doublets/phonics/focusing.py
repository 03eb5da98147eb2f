"""How far each word is from words with the focus, so that a chain can steer back to them."""

from collections import deque
from collections.abc import Container

from doublets.phonics.links import Links

FAR = 5
_KEPT = 4  # the nearest alone would not do, since a chain has often just used it


class Focus:
    def __init__(self, links: Links) -> None:
        leading_to: list[list[int]] = [[] for _ in links.words]
        for word, onward in enumerate(links.steps):
            for other in onward:
                leading_to[other].append(word)
        self._nearest = [{word: 0} if focused else {} for word, focused in enumerate(links.in_focus)]
        queue = deque((word, word, 0) for word, focused in enumerate(links.in_focus) if focused)
        while queue:
            word, goal, steps = queue.popleft()
            for other in leading_to[word] if steps + 1 < FAR else ():
                nearest = self._nearest[other]
                if goal not in nearest and len(nearest) < _KEPT:
                    nearest[goal] = steps + 1
                    queue.append((other, goal, steps + 1))

    def steps_from(self, word: int, used: Container[int]) -> int:
        """About how many steps lead to an unused word with the focus, up to FAR."""
        return next((steps for goal, steps in self._nearest[word].items() if goal not in used), FAR)
