"""Choosing a ladder for a class, and what the answer key says of other answers."""

from collections.abc import Collection, Iterator, Sequence

from doublets.ladder import Ladder
from doublets.messages import counted, some
from doublets.puzzle.everyday import Everyday, search_without
from doublets.search.ladders import count_shortest
from doublets.search.query import Query

_MOST_STEPS_SHOWN = 12
OTHERS = "Other answers are right too"


def solve(everyday: Everyday, query: Query, clued: Collection[str]) -> Ladder:
    """The best everyday ladder; but one that the teacher wrote every clue for, if it is as short."""
    index, barred = query.index, everyday.barred(query.index)
    found = everyday.best(query)
    if clued:
        unclued = barred.never_set.union(i for i, word in enumerate(index.words) if word not in clued)
        meant = search_without(query, unclued)
        if meant and meant.steps <= found.steps:
            return meant
    return found


def remarks(everyday: Everyday, query: Query, words: Sequence[str]) -> Iterator[str]:
    """What a marker needs to know. Other answers are counted and cited only in everyday words."""
    index, steps = query.index, len(words) - 1
    rungs = {index.ids[word] for word in words}.difference(query.stops)
    barred = everyday.barred(index).rare - rungs
    best = search_without(query, barred) or Ladder(words)
    if best.steps < steps:
        yield f"{OTHERS}. It can be done in {counted(best.steps, 'step')}{_example(best, '')}"
    elif other := _another(query, barred, rungs, steps):
        total = count_shortest(query.without(barred)) if len(query.stops) == 2 else None
        yield several(total, steps) + _example(other, ". Another is")
    shortest = search_without(query, frozenset())
    if shortest and shortest.steps < min(best.steps, steps):
        yield f"With rare words it can be done in {counted(shortest.steps, 'step')}."
    if rare := everyday.rare(query, words):
        yield f"Rarer words that the class may not know: {some(rare)}."


def several(total: int | None, steps: int) -> str:
    return f"{OTHERS}: there are {f'{total:,}' if total else 'several'} ladders of {counted(steps, 'step')}"


def _another(query: Query, barred: frozenset[int], rungs: Collection[int], steps: int) -> Ladder | None:
    """The plainest ladder of as many steps that lacks one of the rungs."""
    index = query.index
    found = (search_without(query, barred | {rung}) for rung in sorted(rungs))
    return min(
        (ladder for ladder in found if ladder and ladder.steps == steps),
        key=lambda ladder: sum(index.obscurity[index.ids[word]] for word in ladder),
        default=None,
    )


def _example(ladder: Ladder, lead: str) -> str:
    return f"{lead}: {', '.join(ladder)}." if ladder.steps <= _MOST_STEPS_SHOWN else "."
