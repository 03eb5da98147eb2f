"""Every error that the library raises. Each message names the cause and the way out."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager

from doublets.messages import Message

_MOST_FAULTS_SHOWN = 10


class DoubletsError(Exception):
    """The base of all the library's errors."""

    details: Mapping[str, int] = {}  # further keys for the JSON

    @property
    def message(self) -> Message:
        """The error as data, for a front end to word."""
        return self.args[0] if self.args and isinstance(self.args[0], Message) else Message(str(self))


class InputError(DoubletsError, ValueError):
    """A word, option or file cannot be used. `code` is the `error` of a batch's bad row."""

    def __init__(self, message: str, code: str = "bad-input") -> None:
        super().__init__(message)
        self.code = code


class MissingExtraError(DoubletsError, ImportError):
    """The job needs an optional dependency that is not installed."""


class NoAnswerError(DoubletsError):
    """The request was sound, but there is nothing to give. `reason` says why, as a code."""

    reason: str


class NoLadderError(NoAnswerError):
    """It is proven that there is no ladder. `reason` is no-neighbours, disconnected or blocked."""

    def __init__(self, message: str, reason: str = "disconnected") -> None:
        super().__init__(message)
        self.reason = reason


class NoPuzzleError(NoAnswerError):
    """No puzzle or chain meets the request. The message gives the nearest request that can be met."""

    reason = "no-puzzle"


class TimeLimitError(NoAnswerError):
    """Time ran out before any answer was found; there may still be one."""

    reason = "time-limit"


def faulty_rows(faults: Sequence[str], use: str) -> InputError:
    """One error for all the puzzles that cannot be put to a `use`, so that a file is mended in one go."""
    if len(faults) == 1:
        return InputError(faults[0], "bad-row")
    shown = [part for fault in faults[:_MOST_FAULTS_SHOWN] for part in ("\n  ", fault)]
    more = "\n  and more" if len(faults) > _MOST_FAULTS_SHOWN else ""
    heading = f"{len(faults):,} puzzles cannot be {use}; mend or remove them:"
    return InputError(Message([heading, *shown, more]), "bad-row")


@contextmanager
def needs_extra(extra: str, job: str) -> Iterator[None]:
    """Turn a failed import in the block into the command that installs `extra`."""
    try:
        yield
    except ModuleNotFoundError as error:
        raise MissingExtraError(
            f"{job} needs {error.name}, from the '{extra}' extra. "
            f'In a clone of doublets, run: pip install ".[{extra}]"'
        ) from error
