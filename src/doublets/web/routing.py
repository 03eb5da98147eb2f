"""From a description of a route to its GET and its POST."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import Any, Generic, NamedTuple, TypeVar, get_origin

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from pydantic import BaseModel, ValidationError

from doublets.errors import InputError
from doublets.graph import WordGraph
from doublets.payloads import Payload
from doublets.web.answers import Refusal
from doublets.web.asks import Ask, WordsAsk, field_name, given_twice
from doublets.web.graphs import Graphs
from doublets.web.lanes import Lanes, Pace
from doublets.web.lists import Lists
from doublets.web.replies import reply

A = TypeVar("A", bound=Ask)
W = TypeVar("W", bound=WordsAsk)

REFUSED: dict[int | str, dict[str, Any]] = {"4XX": {"model": Refusal, "description": "Refused"}}


class Desk(NamedTuple):
    """What a job works with."""

    graph: WordGraph
    lists: Lists
    seconds: float


@dataclass(frozen=True)
class Route(Generic[W]):
    """`/api/NAME`. The job's name and docstring are the route's. `files` are any media types besides JSON."""

    job: Callable[[Desk, W], Payload | Response]
    ask: type[W]
    answer: type[BaseModel]
    pace: Callable[[WordGraph, W], Pace]
    files: tuple[str, ...] = ()


def mount(app: FastAPI, route: Route[W], graphs: Graphs, lanes: Lanes) -> None:
    async def respond(ask: W) -> Response:
        graph = graphs.get(ask)

        def job(seconds: float) -> Response:
            indexed = graph.indexes.indexed
            try:
                result = route.job(Desk(graph, graphs.lists, seconds), ask)
            finally:
                if graph.indexes.indexed != indexed:
                    graphs.trim()
            return result if isinstance(result, Response) else reply(result)

        return await lanes.run(job, route.pace(graph, ask), ask.time_limit)

    async def get(request: Request) -> Response:
        return await respond(read_query(route.ask, request))

    async def post(request: Request, ask: W) -> Response:
        if request.query_params:
            raise InputError("a POST takes its parameters as JSON: leave out the query")
        return await respond(ask)

    name = route.job.__name__
    about: dict[str, Any] = {
        "summary": name,
        "description": route.job.__doc__,
        "response_model": route.answer,
        "responses": REFUSED | {200: {"content": {kind: {} for kind in route.files}}},
    }
    app.get(f"/api/{name}", operation_id=name, openapi_extra=query_spec(route.ask), **about)(get)
    post.__annotations__["ask"] = route.ask
    app.post(f"/api/{name}", operation_id=f"{name}_posted", **about)(post)


@cache
def _repeatable(ask: type[Ask]) -> frozenset[str]:
    return frozenset(
        name for name, field in ask.model_fields.items() if get_origin(field.annotation) is tuple
    )


def read_query(ask: type[A], request: Request) -> A:
    """FastAPI can do this, but takes longer over it than a search does, and ignores a repeated value."""
    values: dict[str, Any] = {}
    repeatable = _repeatable(ask)
    for spelled, value in request.query_params.multi_items():
        name = field_name(spelled)
        if name in repeatable:
            values.setdefault(name, []).append(value)
        elif values.setdefault(name, value) != value:
            raise given_twice(spelled)
    try:
        return ask.model_validate(values)
    except ValidationError as error:
        raise RequestValidationError(error.errors()) from None


def query_spec(ask: type[Ask]) -> dict[str, Any]:
    """A model's fields as OpenAPI query parameters."""
    schema = ask.model_json_schema()
    parameters = []
    for name, field in schema["properties"].items():
        # A query has no null and no nested lists, and one value is a list of one.
        kind = field.pop("anyOf", [{}])[0]
        field = {key: value for key, value in (kind | field).items() if value is not None}
        if name in _repeatable(ask):
            field |= {"type": "array", "items": {"type": "string"}}
        required = name in schema.get("required", ())
        description = field.pop("description", "")
        parameters.append(
            {"name": name, "in": "query", "required": required, "description": description, "schema": field}
        )
    return {"parameters": parameters}
