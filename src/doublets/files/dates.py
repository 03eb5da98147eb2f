"""A column of dates, as a spreadsheet saves it in any country."""

import re
from collections.abc import Collection
from contextlib import suppress
from datetime import datetime

from doublets.errors import InputError

ISO_DATE = re.compile(r"\d{4}-\d\d-\d\d")
# Separators and any weekday or time of day are taken out first, so `15.03.2027` is `%d %m %Y`.
_SPELLINGS = ("%Y %m %d", *(
    f"{day} {year}" for year in ("%Y", "%y") for day in ("%d %m", "%m %d", "%d %b", "%b %d")
))  # fmt: skip
_ROUND_A_DATE = re.compile(
    r"(?i)^(mon|tue|wed|thu|fri|sat|sun)[a-z]*|[ T]\d\d?:\d\d.*|(?<=\d)(st|nd|rd|th)\b|(?<=[a-z]{3})[a-z]+"
)


def iso_dates(column: Collection[str]) -> dict[str, str]:
    """Each text of `column` as an ISO date, by the one spelling that fits them all.

    A text that is no date in any spelling is left out. Raises InputError if no spelling fits the rest, or
    two fit and differ.

    >>> iso_dates(["01/03/2027", "15/03/2027"])
    {'01/03/2027': '2027-03-01', '15/03/2027': '2027-03-15'}
    """
    typed = [text for text in dict.fromkeys(column) if not ISO_DATE.fullmatch(text)]
    readings = [{text: day for text in typed if (day := _read(text, each))} for each in _SPELLINGS]
    dates = [text for text in typed if any(text in reading for reading in readings)]
    fitting = [reading for reading in readings if len(reading) == len(dates)]
    remedy = "write the dates as 2027-03-15"
    if not fitting:
        known = next(reading for reading in readings if dates[0] in reading)
        odd = next(text for text in dates if text not in known)
        raise InputError(f"the dates {dates[0]} and {odd} are not spelt alike: {remedy}")
    for text in dates:
        if len(days := dict.fromkeys(reading[text] for reading in fitting)) > 1:
            raise InputError(f"the date {text} may be {' or '.join(days)}: {remedy}")
    return {text: text for text in column if ISO_DATE.fullmatch(text)} | fitting[0]


def _read(text: str, spelling: str) -> str | None:
    with suppress(ValueError):
        parts = re.findall(r"\w+", _ROUND_A_DATE.sub("", text[:60]))
        return datetime.strptime(" ".join(parts), spelling).date().isoformat()
    return None
