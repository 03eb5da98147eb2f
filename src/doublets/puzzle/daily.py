"""A puzzle for each date: the same whether it is asked for alone or in a run, and not soon repeated."""

import datetime
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from itertools import islice

from doublets.chance import Chance
from doublets.ladder import Ladder
from doublets.puzzle.seeded import Taken
from doublets.puzzle.setter import AUDITIONS, Pair, Puzzle, Setter

_CYCLE = 1024  # days
_PLENTY = 40 * _CYCLE  # pairs, either way round: enough that every day of the cycle has some

_Picker = Callable[[int], Ladder | None]


def daily(setters: Iterable[Setter], first: datetime.date, taken: Taken) -> Iterator[Puzzle]:
    for setter in setters:
        pairs = list(islice(_pairs(setter, setter.starts), _PLENTY))
        if len(pairs) >= 2 * _CYCLE:
            break
    pick = _by_lot(setter, taken) if len(pairs) == _PLENTY else _in_turn(setter, pairs, taken)
    for day in range(first.toordinal(), datetime.date.max.toordinal() + 1):
        ladder = pick(day)
        if ladder is None or frozenset((ladder.start, ladder.end)) in taken:
            return
        taken.add(frozenset((ladder.start, ladder.end)))
        yield setter.puzzle(ladder, datetime.date.fromordinal(day))


def _pairs(setter: Setter, starts: Iterable[int]) -> Iterator[Pair]:
    return ((start, end) for start in starts for ends in setter.ends(start).values() for end in ends)


def _key(setter: Setter, pair: Pair) -> frozenset[str]:
    return frozenset(setter.index.words[word] for word in pair)


def _by_lot(setter: Setter, taken: Taken) -> _Picker:
    """With plenty of pairs, each belongs to one day of the cycle, so days cannot clash within it."""
    chance = Chance("daily")
    lots = [chance.below(_CYCLE) for _ in setter.index.words]

    def pick(day: int) -> Ladder | None:
        pairs = _pairs(setter, setter.shuffled_starts(Chance(f"daily {day}")))
        own = (pair for pair in pairs if (lots[pair[0]] + lots[pair[1]] - day) % _CYCLE == 0)
        return setter.best(islice((p for p in own if _key(setter, p) not in taken), AUDITIONS), Counter())

    return pick


def _in_turn(setter: Setter, pairs: list[Pair], taken: Taken) -> _Picker:
    """With few, they all take turns, in one fixed order."""
    distinct = {_key(setter, pair): pair for pair in Chance("daily").shuffled(pairs)}
    free = [pair for key, pair in distinct.items() if key not in taken]
    good = [pair for pair in free if all(map(setter.good_end, pair))]
    order = good if len(good) >= _CYCLE else free
    return lambda day: setter.solution(order[day % len(order)]) if order else None
