"""Add days to the calendar of daily puzzles, from the related pairs.

    python scripts/build_calendar.py [WEEKS]

WEEKS is the length that the calendar should reach. A day that is already there keeps its ladder, since people
have played it. After adding days, pin them in tests/puzzle/test_data.py.
"""

import re
import sys
import zlib
from dataclasses import dataclass
from datetime import date, timedelta
from pathlib import Path

from doublets import Lexicon, WordGraph

PACKAGE = Path(__file__).resolve().parents[1] / "src/doublets"
CALENDAR = PACKAGE / "puzzle/data/calendar.txt"
HEADER = """\
# The daily puzzles, one a line: the date, the title and the everyday ladder, parted by tabs. Model-labelled.
# scripts/build_calendar.py adds whole weeks from pairs.txt. A day may change only its title.
"""
FIRST_DAY = date(2026, 12, 1)
WEEKS = 157
REST = 31  # The days for which an end word is not used again.

# The least and the most difficulty of each weekday, from Monday.
BANDS = [(3, 4), (4, 5), (5, 6), (6, 7), (7, 8), (8, 10), (10, 15)]
SEASONS = ["winter", "spring", "summer", "autumn"]
MONTHS = "january february march april may june july august september october november december"

# Everyday words that would still spoil a day's answer: unkind, boozy, good for a snigger, or seldom met.
UNWELCOME = """
aids ale babe balk balked balled balls baser beer bile boas bot bots brat brats burp bust buts byes carps
caws chow clad cods coops coos corps cowed cowing cull culls cults dames died dies dills dote doting drily
dummy dumpy dung eves fend flits forded hammed hanged hoed hoes hooter hunk keg kegs lame laze lest lice
loon loons loser lowing mating molt molts nit pasty pope pub pulps retch rids shams shies shoos shuck sin
sinned sinner sins slew slum slur slurs spars spate stud studs suck sues swig swine tars teed tics toed
vasts warred wee wine wines woos wormed
"""


@dataclass(frozen=True)
class Pair:
    title: str
    ladder: tuple[str, ...]
    stars: int
    times: frozenset[str]
    hard_words: int

    @property
    def ends(self) -> frozenset[str]:
        return frozenset((self.ladder[0], self.ladder[-1]))

    def misfit(self, day: date) -> int:
        """How far the pair is from the weekday's difficulty. A detour's steps count twice."""
        steps = len(self.ladder) - 1
        detour = steps - sum(a != b for a, b in zip(self.ladder[0], self.ladder[-1], strict=True))
        least, most = BANDS[day.weekday()]
        return max(least - steps - detour, steps + detour - most, 0)

    def rank(self, day: date) -> tuple[int, ...]:
        """Lowest is best. Seasonal pairs lead only on alternate days, to leave some for later years."""
        seasonal = bool(self.times) and day.toordinal() % 2 == 0
        merit = (0, 3, 8)[self.stars] + 2 * seasonal - self.hard_words
        return self.misfit(day), -merit, zlib.crc32(f"{day} {self.title}".encode())


def rows(path: Path) -> list[str]:
    return [line for line in path.read_text("utf-8").splitlines() if line and line[0] not in "#["]


def read_pairs() -> list[Pair]:
    """Each pair with the plainest of its shortest everyday ladders, unless all of those are unwelcome."""
    common = Lexicon.builtin("common")
    graph = WordGraph(common.edited(avoid=common.never_set()))
    plain, unwelcome = set(Lexicon.builtin("children")), set(UNWELCOME.split())
    pairs = []
    for line in rows(CALENDAR.with_name("pairs.txt")):
        title, marks, *_ = map(str.strip, f"{line}|".split("|"))
        start, end = (word.lower() for word in re.findall("[A-Z]{3,}", title))
        ladders = [graph.solve(start, end), *graph.ladders(start, end)]
        if welcome := [ladder for ladder in ladders if unwelcome.isdisjoint(ladder.rungs)]:
            ladder = min(welcome, key=lambda ladder: len(set(ladder) - plain))
            times = frozenset(marks.replace("*", "").split()) - {"adult"}
            pairs.append(Pair(title, ladder.words, marks.count("*"), times, len(set(ladder) - plain)))
    return pairs


def extend(days: dict[date, Pair], pairs: list[Pair], weeks: int) -> dict[date, Pair]:
    """The days that are missing from so many weeks, each with its pair."""
    missing = [FIRST_DAY + timedelta(n) for n in range(len(days), 7 * weeks)]
    days, used = dict(days), {pair.ends for pair in days.values()}

    def fill(day: date, suitable: list[Pair]) -> None:
        if day in days:
            return
        near = (days.get(day + timedelta(n)) for n in range(-REST, REST + 1))
        resting = {word for pair in near if pair for word in pair.ends}
        if free := [pair for pair in suitable if pair.ends not in used and not pair.ends & resting]:
            days[day] = min(free, key=lambda pair: pair.rank(day))
            used.add(days[day].ends)

    # Feast days go first, so that no day just before one takes its words. There, merit outranks difficulty.
    for day in missing:
        for stars in (2, 1, 0):
            fill(day, [pair for pair in pairs if f"{day:%m-%d}" in pair.times and pair.stars == stars])
    for day in missing:
        now = {SEASONS[day.month % 12 // 3], MONTHS.split()[day.month - 1]}
        fill(day, [pair for pair in pairs if not pair.times or pair.times & now])
        if day not in days:
            sys.exit(f"No pair is left for {day}: add some to pairs.txt.")
    return {day: days[day] for day in missing}


def main() -> None:
    weeks = int(sys.argv[1]) if sys.argv[1:] else WEEKS
    if not CALENDAR.exists():
        CALENDAR.write_text(HEADER, "utf-8", newline="\n")
    shipped = {
        date.fromisoformat(day): Pair(title, tuple(ladder.split()), 0, frozenset(), 0)
        for day, title, ladder in (line.split("\t") for line in rows(CALENDAR))
    }
    added = extend(shipped, read_pairs(), weeks)
    with CALENDAR.open("a", encoding="utf-8", newline="\n") as file:
        file.writelines(f"{day}\t{pair.title}\t{' '.join(pair.ladder)}\n" for day, pair in added.items())
    print(f"Added {len(added)} days to {len(shipped)}.")


if __name__ == "__main__":
    main()
