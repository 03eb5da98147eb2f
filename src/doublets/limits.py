"""The sizes past which input is refused, and the checks of numbers against them."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

from doublets.errors import InputError

MAX_LETTERS = 64
MAX_SLOTS = 100  # in a ladder to fill
MAX_SHEET_PUZZLES = 100  # on a shared server, and in the page's editor
MAX_RECORD_CHARACTERS = 20_000  # in a request
MAX_LIST_BYTES = 256 * 2**20
MAX_LIST_WORDS = 20_000_000
MAX_REQUEST_BYTES = 8 * 2**20
MAX_TREE_BYTES = 32 * 2**20

# The default for searches that may never finish, and the most that the server allows.
SEARCH_SECONDS = 10.0
SETTING_SECONDS = 60.0  # the default for making lessons, and for finding each new puzzle


@contextmanager
def any_number_of_digits() -> Iterator[None]:
    """For writing an exact count. Python's limit on digits must stay for input, which it keeps quick."""
    limit = sys.get_int_max_str_digits()
    sys.set_int_max_str_digits(0)
    try:
        yield
    finally:
        sys.set_int_max_str_digits(limit)


def check_letters(letters: int) -> None:
    if at_least(1, letters, "letters") > MAX_LETTERS:
        raise InputError(f"a word may have at most {MAX_LETTERS} letters, not {letters}")


def at_least(least: int, number: int, name: str) -> int:
    if not isinstance(number, int) or number < least:
        raise InputError(f"{name} must be a whole number from {least} up, not {number!r}")
    return number
