"""JSON as it goes on the wire, and each error as a 4xx with a `detail` that a person can read."""

import json
from collections.abc import Mapping

from fastapi import FastAPI, Request, Response
from starlette.exceptions import HTTPException

from doublets.api.parameters import ParameterError
from doublets.api.results import Json, as_control, as_parameter
from doublets.errors import DoubletsError
from doublets.limits import any_number_of_digits
from doublets.messages import Spelling
from doublets.web.workers import BusyError

_STATUS = {"unknown-list": 404, "too-large": 413}
_encode = json.JSONEncoder(ensure_ascii=False, separators=(",", ":")).encode


def spelling(request: Request) -> Spelling:
    """The page asks for messages that name its own controls. Other callers are told of parameters."""
    return as_control if request.headers.get("doublets-wording") == "page" else as_parameter


def reply(answer: Json, status: int = 200, headers: Mapping[str, str] | None = None) -> Response:
    try:
        text = _encode(answer)
    except ValueError:  # a count with thousands of digits
        with any_number_of_digits():
            text = _encode(answer)
    # A message may quote half a surrogate pair from the request, which UTF-8 cannot hold.
    return Response(text.encode("utf-8", "replace"), status, headers, "application/json")


def refuse(status: int, code: str, detail: str, headers: Mapping[str, str] | None = None) -> Response:
    return reply({"error": code, "detail": detail}, status, headers)


def install(app: FastAPI) -> None:
    @app.exception_handler(DoubletsError)
    async def library(request: Request, error: DoubletsError) -> Response:
        code = str(getattr(error, "code", None) or getattr(error, "reason", "bad-input"))
        detail = error.message.worded(spelling(request))
        if isinstance(error, BusyError):
            return refuse(429, code, detail, {"Retry-After": "10"})
        return refuse(422 if isinstance(error, ParameterError) else _STATUS.get(code, 400), code, detail)

    @app.exception_handler(HTTPException)
    async def http(_: Request, error: HTTPException) -> Response:
        detail = f"{error.detail.lower()}: /openapi.json describes the routes"
        return refuse(error.status_code, "bad-request", detail, error.headers)
