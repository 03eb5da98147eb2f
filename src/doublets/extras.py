"""Optional dependencies."""

from collections.abc import Iterator
from contextlib import contextmanager

from doublets.errors import MissingExtraError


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
