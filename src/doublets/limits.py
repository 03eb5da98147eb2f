"""Limits on input and on time: the sizes past which input is refused, and the clock that searches watch."""

from __future__ import annotations

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from math import inf
from time import monotonic
from typing import TypeAlias

from doublets.errors import InputError, TimeLimitError
from doublets.messages import Message, Option

MAX_LETTERS = 64
MAX_SLOTS = 100  # in a ladder to fill
MAX_SHEET_PUZZLES = 100  # on a shared server, and in the page's editor
MAX_CLUE = 600  # characters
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


class Deadline:
    """A moment, so many seconds from now, at which work should stop.

    Wherever a `time_limit` is taken, a deadline will do, so that several searches can share one.
    """

    __slots__ = ("_at",)

    def __init__(self, seconds: float = inf) -> None:
        self._at = monotonic() + seconds

    @classmethod
    def of(cls, time_limit: TimeLimit, default: float = inf) -> Deadline:
        if isinstance(time_limit, Deadline):
            return time_limit
        check_time_limit(time_limit)
        return cls(time_limit or default)

    @property
    def passed(self) -> bool:
        return monotonic() > self._at

    def check(self, sought: str = "a ladder") -> None:
        if self.passed:
            raise timed_out(sought)

    def end(self) -> None:
        """Stop the work now, since nobody is waiting for it any more. Any thread may call this."""
        self._at = -inf


TimeLimit: TypeAlias = float | Deadline | None


def check_time_limit(time_limit: object) -> None:
    if isinstance(time_limit, Deadline | None) or (isinstance(time_limit, int | float) and time_limit > 0):
        return
    raise InputError(f"the time limit must be a number of seconds above 0, not {time_limit!r}")


def timed_out(sought: str = "a ladder") -> TimeLimitError:
    cause = f"time ran out before {sought} was found or ruled out"
    return TimeLimitError(Message(cause, ["raise ", Option("time_limit")]))


def cut_short(done: str) -> Message:
    """Why there are fewer results than were asked for."""
    return Message(f"time ran out after {done}", code=TimeLimitError.reason)
