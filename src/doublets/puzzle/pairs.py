"""The shipped pairs of related words, the themes, and the calendar. `data/` holds them."""

import datetime
import re
from functools import cache
from pathlib import Path
from typing import NamedTuple

_DATA = Path(__file__).with_name("data")
_LONG_WORD = re.compile(r"\w{3,}")
_THEME = re.compile(r"\[(.*)\] (.*)([^[]*)")


class RelatedPair(NamedTuple):
    """Two words that belong together."""

    title: str  # with the start and then the end in capitals
    adult: bool = False  # whether the title would puzzle or upset a child of eight
    clue: str | None = None  # to the end, where the built-in clue has another sense than the title


class CalendarDay(NamedTuple):
    number: int
    title: str
    ladder: tuple[str, ...]


def _lines(name: str) -> list[str]:
    lines = (_DATA / name).read_text("utf-8").splitlines()
    return [line for line in lines if line and not line.startswith("#")]


@cache
def related_pairs(code: str = "en") -> dict[tuple[str, str], RelatedPair]:
    """Each pair of the language `code`, by its start and end. Outside English they are for lessons only.

    >>> related_pairs()["run", "lap"]
    RelatedPair(title='RUN one more LAP', adult=False, clue='once around a track')
    >>> related_pairs("de")["hand", "fuß"].title, related_pairs("sv")
    ('Mit HAND und FUẞ', {})
    """
    name, pairs = "pairs.txt" if code == "en" else f"pairs-{code}.txt", {}
    for line in _lines(name) if _DATA / name in _DATA.iterdir() else ():
        if not line.startswith("["):
            title, marks, clue, *_ = map(str.strip, f"{line}||".split("|"))
            start, end = (word.lower() for word in _LONG_WORD.findall(title) if word.isupper())
            pairs[start, end] = RelatedPair(title, "adult" in marks.split(), clue or None)
    return pairs


@cache
def _themes() -> dict[str, tuple[str, str]]:
    """The title and the words of each theme, by its name."""
    found = _THEME.findall("\n".join(_lines("themes.txt")))
    return {name: (title, words) for name, title, words in sorted(found)}


@cache
def themes() -> dict[str, tuple[str, ...]]:
    """The words of each built-in theme.

    >>> "cat" in themes()["animals"]
    True
    """
    return {name: tuple(sorted(words.split())) for name, (_, words) in _themes().items()}


def theme_title(name: str) -> str:
    """What to print for the built-in theme called `name`.

    >>> theme_title("fruit-and-vegetables")
    'Fruit and vegetables'
    """
    return _themes()[name][0]


def theme_name(typed: str) -> str:
    """A theme may be typed in the singular, the plural or American spelling.

    >>> theme_name("Animal"), theme_name("colors"), theme_name("sports"), theme_name("fall")
    ('animals', 'colours', 'sport', 'autumn')
    """
    name = typed.strip().lower().replace("color", "colour").replace(" ", "-")
    forms = (name, f"{name}s", name.removesuffix("s"), "autumn" if name == "fall" else "")
    return next((form for form in forms if form in themes()), name)


@cache
def calendar() -> tuple[datetime.date, list[CalendarDay]]:
    """The date of the first day, and every day."""
    rows = [line.split("\t") for line in _lines("calendar.txt")]
    days = [
        CalendarDay(number, title, tuple(ladder.split())) for number, (_, title, ladder) in enumerate(rows, 1)
    ]
    return datetime.date.fromisoformat(rows[0][0]), days


def calendar_day(date: datetime.date) -> CalendarDay:
    """Dates outside the calendar go round it again."""
    first, days = calendar()
    return days[(date.toordinal() - first.toordinal()) % len(days)]
