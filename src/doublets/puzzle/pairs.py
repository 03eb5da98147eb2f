"""The shipped pairs of related words, the themes, and the calendar. `data/` holds them."""

import datetime
import re
from functools import cache
from pathlib import Path
from typing import NamedTuple

_DATA = Path(__file__).with_name("data")
_END = re.compile(r"\b[A-Z]{3,}\b")


class Day(NamedTuple):
    number: int
    title: str
    ladder: tuple[str, ...]


def _lines(name: str) -> list[str]:
    lines = (_DATA / name).read_text("utf-8").splitlines()
    return [line for line in lines if line and not line.startswith("#")]


@cache
def related_pairs() -> dict[tuple[str, str], str]:
    """The title of each start and end. A title has the two in capitals."""
    titles = (line.partition(" | ")[0] for line in _lines("pairs.txt") if not line.startswith("["))
    return {(start, end): title for title in titles for start, end in [map(str.lower, _END.findall(title))]}


@cache
def themes() -> dict[str, tuple[str, ...]]:
    """The words of each built-in theme.

    >>> "cat" in themes()["animals"]
    True
    """
    sections = (section.split("]") for section in " ".join(_lines("themes.txt")).split("[")[1:])
    return {name: tuple(sorted(words.split())) for name, words in sorted(sections)}


def theme_name(typed: str) -> str:
    """A theme may be typed in the singular, the plural or American spelling.

    >>> theme_name("Animal"), theme_name("colors"), theme_name("sports"), theme_name("fall")
    ('animals', 'colours', 'sport', 'autumn')
    """
    name = typed.strip().lower().replace("color", "colour").replace(" ", "-")
    forms = (name, f"{name}s", name.removesuffix("s"), "autumn" if name == "fall" else "")
    return next((form for form in forms if form in themes()), name)


@cache
def calendar() -> tuple[datetime.date, list[Day]]:
    """The date of the first day, and every day."""
    rows = [line.split("\t") for line in _lines("calendar.txt")]
    days = [Day(number, title, tuple(ladder.split())) for number, (_, title, ladder) in enumerate(rows, 1)]
    return datetime.date.fromisoformat(rows[0][0]), days


def calendar_day(date: datetime.date) -> Day:
    """Dates outside the calendar go round it again."""
    first, days = calendar()
    return days[(date.toordinal() - first.toordinal()) % len(days)]
