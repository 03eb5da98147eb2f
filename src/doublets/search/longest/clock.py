"""Stop from any depth of the search when time is up."""

from time import monotonic


class TimeUp(Exception):
    """Never leaves this package: there is always a ladder to give."""


class Clock:
    def __init__(self, deadline: float) -> None:
        self.deadline = deadline

    def check(self) -> None:
        if monotonic() > self.deadline:
            raise TimeUp
