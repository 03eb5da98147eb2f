"""What the jobs' answers share, and how a front end turns one into JSON.

An answer is a TypedDict, or a dataclass of the library's. Its docstring is its description in OpenAPI.
"""

import sys
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import Any, Generic, NotRequired, TypedDict, TypeVar

from doublets.errors import NoAnswerError, TimeLimitError
from doublets.messages import Message, OptionSpeller
from doublets.moves import Moves

T = TypeVar("T")

MOST_RESULTS, MOST_WORDS = 10_000, 200_000  # in one answer from a shared server


class Outcome(TypedDict, total=False):
    """Where the answer is no, `reason` is no-neighbours, disconnected, blocked, time-limit or no-puzzle."""

    reason: str
    message: str
    slot: int  # the row that `fill` cannot meet, from 1


class Rules(TypedDict, total=False):
    """A puzzle's Set Links, moves and tiles, where they are not the default."""

    via: Sequence[str]
    moves: Sequence[str]
    tiles: Sequence[str]


class PuzzleFields(Rules):
    """How an answer begins, so that it can be read back as a record."""

    start: str
    end: str


class Spelled(TypedDict):
    """A word in its letters and tiles. `changed` has the places, from 0, that the move to it wrote."""

    word: str
    letters: list[str]
    changed: list[int]


class ResultList(Outcome, Generic[T]):
    """Several results. They are `truncated` where a limit on time or size cut them short."""

    results: list[T]
    truncated: bool
    notes: NotRequired[Sequence[str]]


class Results(Generic[T]):
    """An answer of several results, which may be found as they are read.

    `shortfall` says why there are fewer than were asked for, and `notes` are what else the user should know.
    """

    def __init__(
        self,
        results: Iterable[T],
        *,
        limit: int | None = None,
        shortfall: str | None = None,
        notes: Sequence[str] = (),
    ) -> None:
        self._results, self._limit = results, sys.maxsize if limit is None else min(limit, sys.maxsize)
        self.shortfall, self.notes = shortfall, notes

    def __iter__(self) -> Iterator[T]:
        return islice(self._results, self._limit)

    def listed(self, *, capped: bool) -> ResultList[T]:
        """The results as one value; if `capped`, only as many as a shared server sends."""
        most, room = (min(self._limit, MOST_RESULTS), MOST_WORDS) if capped else (self._limit, sys.maxsize)
        timed_out = isinstance(self.shortfall, Message) and self.shortfall.code is not None
        answer: ResultList[T] = {"results": [], "truncated": timed_out}
        try:
            for result in self._results:
                room -= _words_in(result)
                if len(answer["results"]) == most or room < 0:
                    answer["truncated"] = True
                    break
                answer["results"].append(result)
        except TimeLimitError:
            answer["truncated"] = True
        if self.shortfall:
            answer["message"] = self.shortfall
        if self.notes:
            answer["notes"] = self.notes
        return answer


def _words_in(result: Any) -> int:
    return len(result.get("ladder") or result.get("words") or "-")


def capped_count(count: int, most: int, shortfall: str | None) -> str | None:
    """The shortfall of a batch that was made for at most `most` of the `count` asked for."""
    return shortfall or (
        Message(f"a request gets at most {most:,}", code="too-many") if count > most else None
    )


def rules_of(stops: Sequence[str], moves: Moves) -> Rules:
    rules: Rules = moves.unusual  # type: ignore[assignment]
    return {"via": stops[1:-1], **rules} if len(stops) > 2 else rules


def given(stops: Sequence[str], moves: Moves) -> PuzzleFields:
    return {"start": stops[0], "end": stops[-1], **rules_of(stops, moves)}


def spelled(words: Sequence[str], moves: Moves) -> list[Spelled]:
    return [
        {"word": word, "letters": moves.split(word), "changed": moves.changed(before, word)}
        for before, word in zip([*words[:1], *words], words, strict=False)
    ]


def refusal(error: NoAnswerError) -> Outcome:
    outcome: Outcome = {"reason": error.reason, "message": error.message}
    if "slot" in error.details:
        outcome["slot"] = error.details["slot"]
    return outcome


def as_json(answer: Any, spell: OptionSpeller) -> Any:
    """`answer` as plain dicts and lists, with the options in its messages spelled for one front end."""
    if isinstance(answer, str):
        return answer.worded(spell) if isinstance(answer, Message) else answer
    if isinstance(answer, list | tuple):
        return [each if type(each) is str else as_json(each, spell) for each in answer]
    if isinstance(answer, dict):
        return {key: as_json(value, spell) for key, value in answer.items()}
    return as_json(vars(answer), spell) if hasattr(answer, "__dataclass_fields__") else answer
