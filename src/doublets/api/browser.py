"""The server's stand-in on a site that has none. The page's worker runs this under Pyodide."""

import json
from typing import Any
from urllib.parse import parse_qsl

from doublets.api import lists
from doublets.api.http import as_control, encoded, read_query, refused
from doublets.api.jobs import Front, job
from doublets.api.request import Lane
from doublets.api.server import Server
from doublets.errors import DoubletsError, InputError, MissingExtraError
from doublets.limits import SEARCH_SECONDS, Deadline

# These need compiled code, which the site does not have.
_LACKING = {
    "python_calamine": "this site cannot read a workbook: save it as CSV, or paste its words",
    "reportlab": "this site cannot write a PDF: print the sheet, and choose to save it as one",
}

# Python in a phone's browser is slow, and indexing alone can take all the time that the server allows.
_SECONDS = 3 * SEARCH_SECONDS

_server = Server({})


def respond(address: str, body: bytes | None = None) -> tuple[int, str, bytes]:
    """The status, media type and body of the server's reply to the page. With a `body` it is a POST.

    >>> respond("count?start=cat&end=cot")
    (200, 'application/json', b'{"start":"cat","end":"cot","unlisted":[],"steps":1,"count":1}')
    """
    route, _, query = address.partition("?")
    try:
        status, answer = 200, _answer(route, parse_qsl(query, keep_blank_values=True), body)
    except MissingExtraError as error:
        needed = str(getattr(error.__cause__, "name", "")).partition(".")[0]
        lack = _LACKING.get(needed, f"this site cannot do that, since it has no {needed}")
        status, answer = refused(InputError(lack, "not-here"))
    except DoubletsError as error:
        status, answer = refused(error)
    if isinstance(answer, dict) and isinstance(page := answer.get("content"), str):
        return status, "text/html; charset=utf-8", page.encode()
    return status, "application/json", encoded(answer, as_control)


def _answer(route: str, query: list[tuple[str, str]], body: bytes | None) -> Any:
    if route == "lists":
        if body is None:
            return lists.offered(_server)
        return lists.receive(_server, read_query(lists.Uploading, query), body)
    chosen = job(route, Front.ROUTE)
    kind = chosen.request
    request = read_query(kind, query) if body is None else kind.parse(json.loads(body), capped=True)
    seconds = request.stated.get("time_limit", SEARCH_SECONDS if request.lane is Lane.LONGEST else _SECONDS)
    return _server.answer(chosen, request, Deadline(seconds))
