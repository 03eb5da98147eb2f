"""Each error as a 4xx, with a `detail` that a person can read."""

from collections.abc import Mapping
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException

from doublets.errors import DoubletsError
from doublets.messages import counted
from doublets.web.lanes import BusyError
from doublets.web.replies import refuse

_STATUS = {"unknown-list": 404, "too-large": 413}
_MOST_FAULTS = 3


def install(app: FastAPI) -> None:
    @app.exception_handler(DoubletsError)
    async def library(_: Request, error: DoubletsError) -> Response:
        if isinstance(error, BusyError):
            return refuse(429, error.code, str(error), {"Retry-After": "10"})
        code = str(getattr(error, "code", None) or getattr(error, "reason", "bad-input"))
        return refuse(_STATUS.get(code, 400), code, str(error))

    @app.exception_handler(RequestValidationError)
    async def parameters(_: Request, error: RequestValidationError) -> Response:
        return refuse(422, "bad-parameter", "; ".join(map(_fault, error.errors()[:_MOST_FAULTS])))

    @app.exception_handler(HTTPException)
    async def http(_: Request, error: HTTPException) -> Response:
        detail = f"{error.detail.lower()}: /openapi.json describes the routes"
        return refuse(error.status_code, "bad-request", detail, error.headers)


def _fault(fault: Mapping[str, Any]) -> str:
    name = next((part[:40] for part in fault["loc"] if isinstance(part, str) and part != "body"), None)
    if name is None and fault["type"] == "value_error":
        return str(fault["ctx"]["error"])
    if name is None:
        return "the body must be a JSON object, sent as application/json"
    if fault["type"] == "bool_parsing":
        return f"{name} must be true or false"
    if fault["type"] == "missing":
        return f"{name} is missing"
    if fault["type"] == "extra_forbidden":
        return f"{name!r} is not a parameter of this route: /openapi.json lists them"
    if fault["type"] == "too_long":
        return f"{name} may have at most {counted(fault['ctx']['max_length'], 'item')}"
    if fault["type"] == "too_short":
        return f"{name} is empty"
    message = fault["msg"].removeprefix("Value error, ")
    return f"{name}: {message[:1].lower()}{message[1:]}"
