"""The sizes past which input is refused, and the checks of numbers against them."""

from doublets.errors import InputError

MAX_LETTERS = 64
MAX_LIST_BYTES = 256 * 2**20
MAX_LIST_WORDS = 20_000_000
MAX_REQUEST_BYTES = 8 * 2**20

# The default for searches that may never finish, and the most that the server allows.
SEARCH_SECONDS = 10.0


def check_letters(letters: int) -> None:
    if at_least(1, letters, "letters") > MAX_LETTERS:
        raise InputError(f"a word may have at most {MAX_LETTERS} letters, not {letters}")


def at_least(least: int, number: int, name: str) -> int:
    if not isinstance(number, int) or number < least:
        raise InputError(f"{name} must be a whole number from {least} up, not {number!r}")
    return number
