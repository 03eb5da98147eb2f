"""A job's parameters over HTTP, read from a query or a JSON body."""

import json

from fastapi import Request as Http

from doublets.api.http import R, read_query
from doublets.api.request import Lane, ParameterError
from doublets.errors import InputError
from doublets.web.workers import Workers

SMALL_BYTES = 2**16  # a body that is read in a few milliseconds, whatever it holds
_MOST_DIGITS = 100
_MOST_VALUES = 200_000  # in a body; a sheet of a hundred long chains has under half as many


def from_query(kind: type[R], http: Http) -> R:
    return read_query(kind, http.query_params.multi_items())


async def from_body(kind: type[R], http: Http, workers: Workers) -> R:
    if http.query_params:
        raise InputError("a POST takes its parameters as JSON: leave out the query")
    # Another site's form can send any other type of body without asking first.
    media_type = http.headers.get("content-type", "application/json").partition(";")[0]
    body = await http.body() if media_type.strip().lower().endswith("json") else b""
    if len(body) <= SMALL_BYTES:
        return _parse(kind, body)
    return await workers.run(lambda _: _parse(kind, body), Lane.WORK)


async def hung_up(http: Http) -> None:
    """Returns when the client has gone."""
    while (await http.receive())["type"] != "http.disconnect":
        pass


def _parse(kind: type[R], body: bytes) -> R:
    # Parsing JSON holds the GIL, and so holds up every other request. The values are counted first.
    if sum(map(body.count, (b",", b"[", b"{"))) > _MOST_VALUES:
        raise ParameterError(f"the body may hold at most {_MOST_VALUES:,} values")
    try:
        values = json.loads(body, parse_int=_integer)
    except ParameterError:
        raise
    except (ValueError, RecursionError):
        values = None
    if not isinstance(values, dict):
        raise ParameterError("the body must be a JSON object, sent as application/json")
    return kind.parse(values, capped=True)


def _integer(digits: str) -> int:
    if len(digits) > _MOST_DIGITS:  # reading one takes time by the square of its digits
        raise ParameterError(f"a number may have at most {_MOST_DIGITS} digits")
    return int(digits)
