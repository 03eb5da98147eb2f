"""A book's trim size, and the margins that print-on-demand services ask for. Sizes are in points."""

import re
from math import inf
from typing import NamedTuple

from doublets.errors import InputError
from doublets.worksheet.layout import PAPERS

INCH = 72.0
USUAL_SIZE = "6x9"
LEAST_PAGES = 24

_MILLIMETRE = INCH / 25.4
_NAMED = {**PAPERS, "a5": (419.53, 595.28)}
_SIZE = re.compile(r"(\d{1,4}(?:\.\d{1,4})?) *[x×] *(\d{1,4}(?:\.\d{1,4})?) *(mm|in)?")
_WIDTHS, _HEIGHTS = (4, 12), (6, 14)  # inches
# For books of up to so many pages, the least margin at the spine, in inches.
SPINES = {150: 3 / 8, 300: 1 / 2, 500: 5 / 8, inf: 3 / 4}
# The least margins suit reading. A pencil needs more room, by the spine above all.
_SPINE_EASE, _OUTSIDE, _TOP, _BOTTOM = INCH / 4, INCH / 2, INCH * 0.55, INCH * 0.8
_MOST_SCALE = 1.4


class Trim(NamedTuple):
    """A page, and the least margin at its `spine`."""

    width: float
    height: float
    spine: float = 0

    @property
    def scale(self) -> float:
        """How much a page that is larger than 6 by 9 inches enlarges its boxes and type."""
        return max(1, min(self.width / (6 * INCH), self.height / (9 * INCH), _MOST_SCALE))

    @property
    def room(self) -> tuple[float, float]:
        """The width and height between the margins, before they are enlarged."""
        across = self.width - self.spine - _SPINE_EASE - _OUTSIDE
        return across / self.scale, (self.height - _TOP - _BOTTOM) / self.scale

    def corner(self, page: int) -> tuple[float, float]:
        """The left and top margins of the `page` of this number. An odd page has the spine on its left."""
        return self.spine + _SPINE_EASE if page % 2 else _OUTSIDE, _TOP


def trim_of(size: str) -> Trim:
    """The page of a `size` as a user writes it.

    >>> trim_of("6x9")[:2], round(trim_of("127x203mm").width)
    ((432.0, 648.0), 360)
    """
    text = str(size).strip().lower()
    if text in _NAMED:
        return Trim(*_NAMED[text])
    if not (found := _SIZE.fullmatch(text)):
        raise InputError(f"{size!r:.40} is not a size: give inches such as 6x9, or 148x210mm, a4 or a5")
    unit = _MILLIMETRE if found[3] == "mm" else INCH
    width, height = float(found[1]) * unit, float(found[2]) * unit
    if not (
        _WIDTHS[0] <= round(width / INCH, 1) <= _WIDTHS[1]
        and _HEIGHTS[0] <= round(height / INCH, 1) <= _HEIGHTS[1]
    ):
        limits = "a page is {} to {} inches wide and {} to {} high".format(*_WIDTHS, *_HEIGHTS)
        raise InputError(f"no book can be {text}, since {limits}: give a size such as 6x9 or 148x210mm")
    return Trim(width, height)
