"""The shortest ladder through Set Links, in order, with no word twice.

This is conflict-based search. Solve each portion alone. If two portions share a word, at least one must do
without it, so try both ways. Plans are taken best first, and banning a word never improves a plan, so the
first plan with no shared word is the best ladder, tie-break included.
"""

from collections.abc import Iterable, Iterator
from heapq import heappop, heappush
from itertools import pairwise
from typing import NamedTuple

from doublets.ladder import Solution
from doublets.limits import SEARCH_SECONDS, Deadline, timed_out
from doublets.search.query import Query

Path = tuple[int, ...]

# A long time limit must not fill memory; past this many plans the search ends as if time were up.
_MOST_PLANS = 1_000_000


class Plan(NamedTuple):
    """A path for each portion, and the words banned from each. Plans sort as their ladders do."""

    steps: int
    obscurity: int
    portions: tuple[Path, ...]
    bans: tuple[Path, ...]


class _Planner:
    def __init__(self, query: Query) -> None:
        self.index = query.index
        self.ends = list(pairwise(query.stops))
        self.blocked = query.blocked.union(query.stops)
        self.expanded = 0

    def portion(self, number: int, banned: Iterable[int]) -> Path | None:
        found = self.index.finder.best_path(*self.ends[number], [*self.blocked, *banned])
        if found is None:
            return None
        self.expanded += found[1]
        return tuple(map(self.index.ids.__getitem__, found[0][1:]))

    def plan(self, portions: Iterable[Path | None], bans: tuple[Path, ...]) -> Plan | None:
        paths = tuple(filter(None, portions))
        if len(paths) < len(self.ends):
            return None
        obscurity = sum(self.index.obscurity[word] for path in paths for word in path)
        return Plan(sum(map(len, paths)), obscurity, paths, bans)

    def first_plan(self) -> Plan | None:
        return self.plan((self.portion(i, ()) for i in range(len(self.ends))), ((),) * len(self.ends))

    def ban(self, plan: Plan, number: int, word: int) -> Plan | None:
        bans, portions = list(plan.bans), list[Path | None](plan.portions)
        bans[number] = tuple(sorted((*bans[number], word)))
        portions[number] = self.portion(number, bans[number])
        return self.plan(portions, tuple(bans))

    def branches(self, plan: Plan, deadline: Deadline) -> list[Plan] | None:
        """The plans that each ban one shared word from one portion; None if no word is shared.

        The word is the one whose ban costs most, since that rules out bad plans soonest.
        """
        hardest: list[Plan] | None = None
        for word, *sharers in _clashes(plan):
            ways = sorted(filter(None, (self.ban(plan, number, word) for number in sharers)))
            if hardest is None or _hardness(ways) > _hardness(hardest):
                hardest = ways
            if not ways or deadline.passed:
                break
        return hardest

    def patched(self, plan: Plan) -> Plan | None:
        """A true ladder near the plan, if one comes easily: each portion keeps off those before it."""
        used: set[int] = set()
        portions = []
        for number, own in enumerate(plan.portions):
            path = own if used.isdisjoint(own) else self.portion(number, used.union(plan.bans[number]))
            if path is None:
                return None
            portions.append(path)
            used.update(path)
        return self.plan(portions, plan.bans)


def _clashes(plan: Plan) -> Iterator[tuple[int, int, int]]:
    owners: dict[int, int] = {}
    for number, path in enumerate(plan.portions):
        for word in path:
            if owners.setdefault(word, number) != number:
                yield word, owners[word], number


def _hardness(ways: list[Plan]) -> list[float]:
    return [way.steps for way in ways] + [float("inf")] * (2 - len(ways))


def through(query: Query) -> Solution | None:
    planner, deadline = _Planner(query), Deadline.of(query.deadline, SEARCH_SECONDS)
    first = planner.first_plan()
    queue, tried = [first] if first else [], set()
    best: Plan | None = None
    while queue and (best is None or queue[0][:3] < best[:3]):
        plan = heappop(queue)
        best = min(filter(None, (best, planner.patched(plan))), default=None)
        for branch in planner.branches(plan, deadline) or ():
            if branch.bans not in tried:
                tried.add(branch.bans)
                heappush(queue, branch)
        if deadline.passed or len(tried) > _MOST_PLANS:
            break
    if best is None:
        if queue:
            raise timed_out()
        return None
    path = [query.start, *(word for portion in best.portions for word in portion)]
    return Solution(query.spell(path), not queue or queue[0].steps >= best.steps, planner.expanded)
