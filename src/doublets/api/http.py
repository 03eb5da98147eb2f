"""What the server and a browser's worker both do to read a query and to send an answer or a refusal."""

import json
from collections.abc import Iterable
from typing import Any, NotRequired, TypedDict, TypeVar

from doublets.api.answers import as_json
from doublets.api.request import ParameterError, Request, given_twice
from doublets.errors import DoubletsError
from doublets.limits import any_number_of_digits
from doublets.messages import Option, OptionSpeller

R = TypeVar("R", bound=Request)

_STATUS = {"unknown-list": 404, "too-large": 413}
_encode = json.JSONEncoder(ensure_ascii=False, separators=(",", ":")).encode

# What the page calls the options that it has controls for. {} is the value.
_CONTROLS = {
    "words": "the Lists tab",
    "words={}": "the {} list",
    "clues": "“Edit”, beside the puzzle",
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


class Refusal(TypedDict):
    """`error` is a code, such as bad-word or busy. `detail` gives the cause and the way out."""

    error: str
    detail: str
    slot: NotRequired[int]  # the row of a grid that is at fault, from 1


def as_parameter(option: Option) -> str:
    return option.name if option.value is None else f"{option.name}={option.value}"


def as_control(option: Option) -> str | None:
    keys = [as_parameter(option), *([f"{option.name}={{}}"] if option.value else []), option.name]
    return next((_CONTROLS[key].format(option.value) for key in keys if key in _CONTROLS), None)


def read_query(kind: type[R], pairs: Iterable[tuple[str, str]]) -> R:
    values: dict[str, Any] = {}
    for spelled, value in pairs:
        name = spelled.replace("-", "_")
        if name in kind.parameters and kind.parameters[name].type.many:
            values.setdefault(name, []).append(value)
        elif values.setdefault(name, value) != value:
            raise given_twice(spelled)
    return kind.parse(values, capped=True)


def encoded(answer: object, spell: OptionSpeller) -> bytes:
    answer = as_json(answer, spell)
    try:
        text = _encode(answer)
    except ValueError:  # a count with thousands of digits
        with any_number_of_digits():
            text = _encode(answer)
    # A message may quote half a surrogate pair from the request, which UTF-8 cannot hold.
    return text.encode("utf-8", "replace")


def refused(error: DoubletsError) -> tuple[int, Refusal]:
    """An error's HTTP status, and its JSON."""
    code = str(getattr(error, "code", None) or getattr(error, "reason", "bad-input"))
    status = 422 if isinstance(error, ParameterError) else _STATUS.get(code, 400)
    refusal: Refusal = {"error": code, "detail": error.message}
    if "slot" in error.details:
        refusal["slot"] = error.details["slot"]
    return status, refusal
