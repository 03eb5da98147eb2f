"""JSON as it goes on the wire, and each error as a 4xx with a `detail` that a person can read."""

from collections.abc import Mapping

from fastapi import FastAPI, Request, Response
from starlette.exceptions import HTTPException

from doublets.api.results import Json, as_control, as_parameter
from doublets.api.wire import encoded, refused
from doublets.errors import DoubletsError
from doublets.messages import Spelling
from doublets.web.workers import BusyError


def spelling(request: Request) -> Spelling:
    """The page asks for messages that name its own controls. Other callers are told of parameters."""
    return as_control if request.headers.get("doublets-wording") == "page" else as_parameter


def reply(answer: Json, status: int = 200, headers: Mapping[str, str] | None = None) -> Response:
    return Response(encoded(answer), status, headers, "application/json")


def refuse(status: int, code: str, detail: str, headers: Mapping[str, str] | None = None) -> Response:
    return reply({"error": code, "detail": detail}, status, headers)


def install(app: FastAPI) -> None:
    @app.exception_handler(DoubletsError)
    async def library(request: Request, error: DoubletsError) -> Response:
        status, answer = refused(error, spelling(request))
        if isinstance(error, BusyError):
            return reply(answer, 429, {"Retry-After": "10"})
        return reply(answer, status)

    @app.exception_handler(HTTPException)
    async def http(_: Request, error: HTTPException) -> Response:
        detail = f"{error.detail.lower()}: /openapi.json describes the routes"
        return refuse(error.status_code, "bad-request", detail, error.headers)
