"""JSON as it goes on the wire, and each error as a 4xx with a `detail` that a person can read."""

from collections.abc import Mapping

from fastapi import FastAPI, Request, Response
from starlette.exceptions import HTTPException

from doublets.api.http import Refusal, as_control, as_parameter, encoded, refused
from doublets.errors import DoubletsError
from doublets.web.workers import BusyError


def reply(
    http: Request, answer: object, status: int = 200, headers: Mapping[str, str] | None = None
) -> Response:
    """The page asks for messages that name its own controls. Other callers are told of parameters."""
    spell = as_control if http.headers.get("doublets-wording") == "page" else as_parameter
    return Response(encoded(answer, spell), status, headers, "application/json")


def refuse(status: int, code: str, detail: str, headers: Mapping[str, str] | None = None) -> Response:
    return Response(
        encoded(Refusal(error=code, detail=detail), as_parameter), status, headers, "application/json"
    )


def install(app: FastAPI) -> None:
    @app.exception_handler(DoubletsError)
    async def library(request: Request, error: DoubletsError) -> Response:
        status, answer = refused(error)
        if isinstance(error, BusyError):
            return reply(request, answer, 429, {"Retry-After": "10"})
        return reply(request, answer, status)

    @app.exception_handler(HTTPException)
    async def http(_: Request, error: HTTPException) -> Response:
        detail = f"{error.detail.lower()}: /openapi.json describes the routes"
        return refuse(error.status_code, "bad-request", detail, error.headers)
