"""The one clock that every search looks at."""

from __future__ import annotations

from math import inf
from time import monotonic
from typing import TypeAlias

from doublets.errors import InputError, TimeLimitError
from doublets.messages import Message, Option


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
