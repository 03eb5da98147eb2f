"""A site's dated puzzles as `data/days.json` lists them, and how a new build carries on from the last."""

import datetime
import json
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NotRequired, TypedDict

from doublets.errors import InputError
from doublets.files.record import Record
from doublets.lexicon import Lexicon
from doublets.messages import Message, Option, counted

DAYS_FILE = "data/days.json"
_EARLIEST_ZONE = datetime.timezone(datetime.timedelta(hours=14))  # the page opens a day once it begins there
_DROP = Option("drop_days")


class Day(TypedDict):
    """One date's puzzle. Spaces part the words of `stops` and of `ladder`."""

    date: str
    stops: str
    ladder: str
    number: NotRequired[int]
    title: NotRequired[str]
    clues: NotRequired[dict[str, str]]
    backdated: NotRequired[bool]  # it was published after its date, so missing it breaks no streak


class Schedule(TypedDict):
    """The `days` in order. Only the built-in calendar `repeats`."""

    repeats: bool
    days: list[Day]


def as_days(records: Iterable[Record]) -> list[Day]:
    """Dated and solved `records`, in the form that the page reads."""
    fold, days = Lexicon.builtin("large").fold, []
    for record in records:
        stops, ladder = (" ".join(map(fold, words)) for words in (record.stops, record.ladder or ()))
        day = Day(date=str(record.date), stops=stops, ladder=ladder)
        if record.number:
            day["number"] = record.number
        if record.title:
            day["title"] = record.title
        if record.clues:
            day["clues"] = {fold(word): clue for word, clue in record.clues.items()}
        days.append(day)
    return days


def next_schedule(folder: Path, given: list[Day] | None, *, drop: bool) -> tuple[list[Day] | None, list[str]]:
    """The days to publish in `folder`, or None for the built-in calendar; and notes on what changes.

    The earlier build's days stay beside those `given`, unless `drop` is set or a given day has the same date.
    """
    earlier = _published(folder, drop=drop)
    if earlier is None:
        return given and _numbered(given), []
    if earlier["repeats"]:
        notes = ["your puzzles take the place of the earlier build's built-in calendar"] if given else []
        return given and _numbered(given), notes

    before = {day["date"]: day for day in earlier["days"]}
    days = {day["date"]: day for day in given or ()}
    others = [day for date, day in before.items() if date not in days]
    notes = []
    for date, day in sorted(days.items()):
        days[date] = _carried_on(day, before.get(date))
        notes += _changes(days[date], before.get(date))
    if others and drop:
        notes.append(f"dropped {_span(others)}")
    elif others:
        notes.append(Message(f"kept {_span(others)}", ["to publish without them, give ", _DROP]))
        days |= {day["date"]: day for day in others}
    return _numbered(days.values()) or None, notes


def _published(folder: Path, *, drop: bool) -> Schedule | None:
    """The schedule of the build that `folder` holds, if any."""
    paths = list(folder.glob(f"page-*/{DAYS_FILE}"))  # several only if a build was interrupted
    if not paths:
        return None
    path = max(paths, key=lambda path: path.stat().st_mtime)
    try:
        found = json.loads(path.read_bytes())
        days = [
            day | Day(date=day["date"], stops=day["stops"], ladder=day["ladder"]) for day in found["days"]
        ]
        return Schedule(repeats=found["repeats"], days=days)
    except (OSError, ValueError, KeyError, TypeError):
        if drop:
            return None
        cause = f"cannot read the earlier build's days in {path}"
        raise InputError(Message(cause, "put that file back", ["start afresh with ", _DROP])) from None


def _has_begun(date: str) -> bool:
    return date <= datetime.datetime.now(_EARLIEST_ZONE).date().isoformat()


def _carried_on(day: Day, before: Day | None) -> Day:
    """`day`, with what it inherits from the day that was published on its date `before`."""
    day = day.copy()
    if before.get("backdated") if before else day["date"] < datetime.date.today().isoformat():
        day["backdated"] = True
    if before and _has_begun(day["date"]):  # players have seen and shared its number
        day.setdefault("number", before["number"])
    return day


def _changes(day: Day, before: Day | None) -> list[str]:
    """A note, if `day` differs from what players may have met on its date `before`."""
    date = day["date"]
    if before is None:
        return [f"{date} is past, so its new puzzle is in the archive alone"] if "backdated" in day else []
    if not _has_begun(date):
        return []
    if day["stops"] != before["stops"]:
        old, new = (each["stops"].replace(" ", " to ") for each in (before, day))
        change = f"its puzzle changes from {old} into {new}"
    elif fields := [
        name for name in ("ladder", "title", "clues", "number") if day.get(name) != before.get(name)
    ]:
        change = f"this changes its {' and '.join(fields)}"
    else:
        return []
    return [f"{date} may have been played already, and {change}; players keep their results"]


def _numbered(days: Iterable[Day]) -> list[Day]:
    """`days` by date. One with no number takes the first that is free after the day before's."""
    ordered = sorted((day.copy() for day in days), key=lambda day: day["date"])
    taken, number = {day.get("number") for day in ordered}, 0
    for day in ordered:
        if "number" not in day:
            while number == 0 or number in taken:
                number += 1
            day["number"] = number
            taken.add(number)
        number = day["number"]
    return ordered


def _span(days: Sequence[Day]) -> str:
    dates = " to ".join(dict.fromkeys([days[0]["date"], days[-1]["date"]]))
    return f"{counted(len(days), 'day')} of the earlier build ({dates})"
