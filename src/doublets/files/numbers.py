"""Numbers as spreadsheets and people write them."""

import math
import re
import unicodedata
from collections.abc import Iterable

_NUMBER = re.compile(r"[-+−]?(\d+([ '’_.,]\d+)*[.,]?|[.,]\d+)([eE][-+]?\d+)? ?%?")
_GROUPED = {mark: re.compile(rf"[-+]?[1-9]\d{{0,2}}([{mark}]\d{{2,3}})*[{mark}]\d{{3}}") for mark in ",."}
_MISSING = re.compile(r"[-–—?.]*|n/?a|nan|-?inf(inity)?|null|none|#.*[!?]|#n/a", re.IGNORECASE)


def is_number(cell: str) -> bool:
    return _NUMBER.fullmatch(cell) is not None


def is_missing(cell: str) -> bool:
    """Whether a cell is empty, or says that it has no value."""
    return _MISSING.fullmatch(cell) is not None


def thousands_marks(column: Iterable[str]) -> str:
    """Which of `,` and `.` part thousands. `1,270` alone cannot say, but `9,5` in its column can."""
    numbers = [cell for cell in column if is_number(cell)]
    return "".join(
        mark
        for mark in ",."
        if all(
            _GROUPED[mark].match(cell) and not re.search(rf"[{mark}]\d{{4}}", cell)
            for cell in numbers
            if mark in cell
        )
    )


def to_number(cell: str, thousands: str = ",") -> float | None:
    """The cell's value, or None if it has none.

    >>> to_number("1,270"), to_number("9,5"), to_number("1.234,5"), to_number("n/a")
    (1270.0, 9.5, 1234.5, None)
    """
    if not cell.isdecimal():
        cell = unicodedata.normalize("NFKC", cell[:100])
        if not is_number(cell):
            return None
        cell = re.sub("[ '’_%]", "", cell).replace("−", "-")
        if "," in cell and "." in cell:
            cell = cell.replace(min(",.", key=cell.index), "")
        for mark in ",.":
            if (mark in thousands or cell.count(mark) > 1) and _GROUPED[mark].fullmatch(cell):
                cell = cell.replace(mark, "")
    try:
        value = float(cell.replace(",", "."))
    except ValueError:
        return None
    return value if math.isfinite(value) else None
