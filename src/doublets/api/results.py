"""The forms that a job's answer takes, and how a front end words the messages in it."""

import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
from itertools import islice
from typing import TYPE_CHECKING, Any

from doublets.errors import NoAnswerError, TimeLimitError
from doublets.messages import Message, Option, Spelling, worded
from doublets.moves import Moves

if TYPE_CHECKING:
    from doublets.api.context import Context

Json = dict[str, Any]

MOST_RESULTS, MOST_WORDS = 10_000, 200_000  # in one answer from a shared server
# Outcomes, as a batch's tally names them.
SOLVED, NO_LADDER, RIGHT, WRONG = "solved", "with no ladder", "right", "wrong"
# What the page calls the options that it has controls for. {} is the value.
_CONTROLS = {
    "words": "the {} list",
    "column": "“Column”",
    "language": "“Language” in Lists",
    "encoding": "“Encoding”",
    "layout": "“Layout”",
    "layout=lines": "“Layout: One a line”",
    "layout=runs": "“Layout: Many a line”",
    "layout=definitions": "“Layout: Definitions”",
    "layout=table": "“Layout: Table”",
    "capitals=keep": "“Capitals: Keep”",
}


class Results:
    """An answer of several results, which may be found as they are read.

    `shortfall` says why there are fewer than were asked for, and `notes` are what else the user should know.
    """

    def __init__(
        self,
        results: Iterable[Json],
        *,
        limit: int | None = None,
        shortfall: str | None = None,
        notes: Sequence[str] = (),
    ) -> None:
        self._results, self._limit = results, sys.maxsize if limit is None else min(limit, sys.maxsize)
        self.shortfall, self.notes = shortfall, notes

    def __iter__(self) -> Iterator[Json]:
        return islice(self._results, self._limit)

    def json(self, context: "Context") -> Json:
        """The results as one object. It is `truncated` where a limit on time or size cut them short."""
        most, room = min(self._limit, context.most(MOST_RESULTS)), context.most(MOST_WORDS)
        taken: list[Json] = []
        truncated = isinstance(self.shortfall, Message) and self.shortfall.code is not None
        try:
            for result in self._results:
                room -= len(result.get("ladder") or result.get("words") or "-")
                if len(taken) == most or room < 0:
                    truncated = True
                    break
                taken.append(result)
        except TimeLimitError:
            truncated = True
        others = {"message": self.shortfall, "notes": self.notes}
        return {"results": taken, "truncated": truncated} | {k: v for k, v in others.items() if v}


def capped_count(count: int, most: int, shortfall: str | None) -> str | None:
    """The shortfall of a batch that was made for at most `most` of the `count` asked for."""
    return shortfall or (
        Message(f"a request gets at most {most:,}", code="too-many") if count > most else None
    )


def about(stops: Sequence[str], moves: Moves) -> Json:
    """How an answer begins, so that it can be read back as a record. A whole `Record` is slow to make."""
    answer: Json = {"start": stops[0], "end": stops[-1]}
    if len(stops) > 2:
        answer["via"] = list(stops[1:-1])
    for name, own in moves.unusual.items():
        answer[name] = list(own)
    return answer


def refusal(error: NoAnswerError) -> Json:
    return {"reason": error.reason, "message": error.message, **error.details}


@cache
def line_encoder() -> Callable[[object], str]:
    """How JSON is written as a line of the command's output."""
    from json import JSONEncoder  # which a run that prints text need not wait for

    return JSONEncoder(ensure_ascii=False, check_circular=False).encode


def as_parameter(option: Option) -> str:
    return option.name if option.value is None else f"{option.name}={option.value}"


def as_control(option: Option) -> str | None:
    control = _CONTROLS.get(as_parameter(option)) or _CONTROLS.get(option.name)
    return control.format(option.value or "word") if control else None


def in_words(answer: Json, spell: Spelling) -> Json:
    """An answer with its messages worded for one front end."""
    if isinstance(answer.get("message"), Message):
        answer = answer | {"message": answer["message"].worded(spell)}
    if answer.get("notes"):
        answer = answer | {"notes": [worded(note, spell) for note in answer["notes"]]}
    for key in answer.keys() & {"advice", "results"}:
        answer = answer | {key: [in_words(each, spell) for each in answer[key]]}
    return answer
