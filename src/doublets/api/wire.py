"""What the server and a browser's worker both do to read a query and to send an answer or a refusal."""

import json
from collections.abc import Iterable
from typing import Any, TypeVar

from doublets.api.parameters import ParameterError, Request, given_twice
from doublets.api.results import Json
from doublets.errors import DoubletsError
from doublets.limits import any_number_of_digits
from doublets.messages import Spelling

R = TypeVar("R", bound=Request)

_STATUS = {"unknown-list": 404, "too-large": 413}
_encode = json.JSONEncoder(ensure_ascii=False, separators=(",", ":")).encode


def read_query(kind: type[R], pairs: Iterable[tuple[str, str]]) -> R:
    values: dict[str, Any] = {}
    for spelled, value in pairs:
        name = spelled.replace("-", "_")
        if name in kind.parameters and kind.parameters[name].type.many:
            values.setdefault(name, []).append(value)
        elif values.setdefault(name, value) != value:
            raise given_twice(spelled)
    return kind.parse(values, capped=True)


def encoded(answer: Json) -> bytes:
    try:
        text = _encode(answer)
    except ValueError:  # a count with thousands of digits
        with any_number_of_digits():
            text = _encode(answer)
    # A message may quote half a surrogate pair from the request, which UTF-8 cannot hold.
    return text.encode("utf-8", "replace")


def refused(error: DoubletsError, spell: Spelling) -> tuple[int, Json]:
    """An error's HTTP status, and its JSON."""
    code = str(getattr(error, "code", None) or getattr(error, "reason", "bad-input"))
    status = 422 if isinstance(error, ParameterError) else _STATUS.get(code, 400)
    return status, {"error": code, "detail": error.message.worded(spell)}
