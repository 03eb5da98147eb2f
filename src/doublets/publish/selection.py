"""Which of many puzzles make the best book."""

from collections import Counter
from collections.abc import Sequence
from itertools import islice
from math import sqrt

from doublets.puzzle import Puzzle

_COMPARED = 12


def varied(pool: Sequence[Puzzle], count: int) -> list[Puzzle]:
    """So many of the shuffled `pool`, with few repeated ends and a fair share of long ladders.

    Short ladders are far the commonest. So each number of steps gets a share in proportion to the square root
    of how many puzzles have it.
    """
    return min((_chosen(pool, count, scarce_first) for scarce_first in (False, True)), key=_repeats)


def _repeats(puzzles: Sequence[Puzzle]) -> int:
    return 2 * len(puzzles) - len({word for puzzle in puzzles for word in (puzzle.start, puzzle.end)})


def _chosen(pool: Sequence[Puzzle], count: int, scarce_first: bool) -> list[Puzzle]:
    """`count` of the `pool`, chosen greedily. With `scarce_first`, ends that are in few pairs go first."""
    left = {(puzzle.start, puzzle.end, puzzle.ladder.steps): puzzle for puzzle in pool}
    supply = Counter(steps for *_, steps in left)
    taken = dict.fromkeys(supply, 0)
    uses = {word: 0 for start, end, _ in left for word in (start, end)}
    seen = Counter[str]()
    chosen: list[Puzzle] = []
    fresh: list[tuple[str, str, int]] = []
    while left and len(chosen) < count:
        if not fresh:
            least = min(uses[start] + uses[end] for start, end, _ in left)
            fresh = [each for each in left if uses[each[0]] + uses[each[1]] == least]
        if scarce_first:
            pairs = Counter([each[0] for each in fresh] + [each[1] for each in fresh])
            best = min(fresh, key=lambda each: min(pairs[each[0]], pairs[each[1]]))
        else:
            loads = {steps: (taken[steps] + 0.5) / sqrt(supply[steps]) for steps in supply}
            steps = min({each[2] for each in fresh}, key=lambda steps: (loads[steps], steps))
            # Long ladders crowd through a few words, such as blood, brood, broad, and a reader would notice.
            some = islice((each for each in fresh if each[2] == steps), _COMPARED)
            best = min(some, key=lambda each: sum(seen[word] for word in left[each].ladder))
        chosen.append(left.pop(best))
        taken[best[2]] += 1
        seen.update(chosen[-1].ladder)
        for word in (ends := best[:2]):
            uses[word] += 1
        fresh = [each for each in fresh if each[0] not in ends and each[1] not in ends]
    return chosen
