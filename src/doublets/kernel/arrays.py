"""The kernel's one data type."""

from array import array
from typing import TYPE_CHECKING, TypeAlias

if TYPE_CHECKING:
    Ints: TypeAlias = array[int]
else:
    Ints = array  # not subscriptable before Python 3.12


def ints(size: int, value: int = 0, code: str = "i") -> Ints:
    """An array of one value: 32 bits each, or 64 with the code `q` (signed) or `Q`."""
    return array(code, [value]) * size
