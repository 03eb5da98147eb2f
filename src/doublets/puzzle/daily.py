"""A puzzle for each date: the same whether it is asked for alone or in a run, and not soon repeated."""

import datetime
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from itertools import islice

from doublets.chance import Chance
from doublets.ladder import Ladder
from doublets.moves import Moves
from doublets.puzzle.candidates import PAIRS_COMPARED, NodePair, Setter, Taken, Tick
from doublets.puzzle.everyday import Everyday
from doublets.puzzle.pairs import calendar_day
from doublets.puzzle.puzzle import Puzzle

_CYCLE = 1024  # days
_PLENTY = 40 * _CYCLE  # pairs, either way round: enough to give every day of the cycle some

_Picker = Callable[[int], Ladder | None]


def from_calendar(everyday: Everyday, first: datetime.date, tick: Tick) -> Iterator[Puzzle]:
    """The calendar's puzzles from the date `first` on.

    Each keeps the calendar's ladder, unless the user's own words or moves rule it out or give a shorter one.
    """
    for date in map(datetime.date.fromordinal, _days_from(first)):
        tick()
        day = calendar_day(date)
        query = everyday.graph.indexes.query((day.ladder[0], day.ladder[-1]))
        ladder: Ladder = everyday.best(query)
        is_everyday = not everyday.graph.indexes.unlisted(day.ladder) and not everyday.rare(query, day.ladder)
        if is_everyday and len(day.ladder) == len(ladder.words) and everyday.graph.rules == Moves():
            ladder = Ladder(day.ladder)
        rare = tuple(everyday.rare(query, ladder))
        yield Puzzle.of(everyday.graph, ladder, date=date, title=day.title, number=day.number, rare=rare)


def _days_from(first: datetime.date) -> range:
    return range(first.toordinal(), datetime.date.max.toordinal() + 1)


def daily(setters: Iterable[Setter], first: datetime.date, taken: Taken) -> Iterator[Puzzle]:
    for setter in setters:
        pairs = list(islice(_pairs(setter, setter.starts), _PLENTY))
        if len(pairs) >= 2 * _CYCLE:
            break
    pick = _by_lot(setter, taken) if len(pairs) == _PLENTY else _in_turn(setter, pairs, taken)
    for day in _days_from(first):
        ladder = pick(day)
        if ladder is None or frozenset((ladder.start, ladder.end)) in taken:
            return
        taken.add(frozenset((ladder.start, ladder.end)))
        yield setter.puzzle(ladder, datetime.date.fromordinal(day))


def _pairs(setter: Setter, starts: Iterable[int]) -> Iterator[NodePair]:
    return ((start, end) for start in starts for ends in setter.ends(start).values() for end in ends)


def _key(setter: Setter, pair: NodePair) -> frozenset[str]:
    return frozenset(setter.index.words[word] for word in pair)


def _by_lot(setter: Setter, taken: Taken) -> _Picker:
    """A way to pick from many pairs. Each pair is allotted one day of the cycle, so no two days share one."""
    chance = Chance("daily")
    lots = [chance.below(_CYCLE) for _ in setter.index.words]

    def pick(day: int) -> Ladder | None:
        pairs = _pairs(setter, setter.shuffled_starts(Chance(f"daily {day}")))
        own = (pair for pair in pairs if (lots[pair[0]] + lots[pair[1]] - day) % _CYCLE == 0)
        return setter.best(
            islice((p for p in own if _key(setter, p) not in taken), PAIRS_COMPARED), Counter()
        )

    return pick


def _in_turn(setter: Setter, pairs: list[NodePair], taken: Taken) -> _Picker:
    """A way to pick from few `pairs`: they all take turns, in one fixed order."""
    distinct = {_key(setter, pair): pair for pair in Chance("daily").shuffled(pairs)}
    free = [pair for key, pair in distinct.items() if key not in taken]
    good = [pair for pair in free if all(map(setter.good_end, pair))]
    order = good if len(good) >= _CYCLE else free
    return lambda day: setter.solution(order[day % len(order)]) if order else None
