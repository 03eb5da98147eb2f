"""Every error that the library raises. Each message names the cause and the way out."""


class DoubletsError(Exception):
    """The base of all the library's errors."""


class InputError(DoubletsError, ValueError):
    """A word, option or file cannot be used. `code` is the `error` of a batch's bad row."""

    def __init__(self, message: str, code: str = "bad-input") -> None:
        super().__init__(message)
        self.code = code


class MissingExtraError(DoubletsError, ImportError):
    """The job needs an optional dependency that is not installed."""


class NoLadderError(DoubletsError):
    """It is proven that there is no ladder. `reason` is no-neighbours, disconnected or blocked."""

    def __init__(self, message: str, reason: str = "disconnected") -> None:
        super().__init__(message)
        self.reason = reason


class NoPuzzleError(DoubletsError):
    """No puzzle or chain meets the request. The message gives the nearest request that can be met."""


class TimeLimitError(DoubletsError):
    """Time ran out before any answer was found; there may still be one."""

    reason = "time-limit"
