"""The server's stand-in on a site that has none. The page's worker runs this under Pyodide."""

import json
from urllib.parse import parse_qsl

from doublets import api
from doublets.api import lists
from doublets.api.results import Json, as_control, in_words
from doublets.api.server import Server
from doublets.api.wire import encoded, read_query, refused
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
    (200, 'application/json', b'{"start":"cat","end":"cot","steps":1,"count":1,"unlisted":[]}')
    """
    route, _, query = address.partition("?")
    try:
        status, answer = 200, _answer(route, parse_qsl(query, keep_blank_values=True), body)
    except MissingExtraError as error:
        needed = str(getattr(error.__cause__, "name", "")).partition(".")[0]
        lack = _LACKING.get(needed, f"this site cannot do that, since it has no {needed}")
        status, answer = refused(InputError(lack, "not-here"), as_control)
    except DoubletsError as error:
        status, answer = refused(error, as_control)
    if isinstance(page := answer.get("content"), str):
        return status, "text/html; charset=utf-8", page.encode()
    return status, "application/json", encoded(answer)


def _answer(route: str, query: list[tuple[str, str]], body: bytes | None) -> Json:
    if route == "lists":
        if body is None:
            return lists.offered(_server, as_control)
        reading = read_query(lists.Uploading, query)
        return lists.received(_server, *reading.read(body), as_control)
    job = api.job(route)
    request = (
        read_query(job.request, query) if body is None else job.request.parse(json.loads(body), capped=True)
    )
    takes_it_all = request.given.get("method") == "longest"
    deadline = Deadline(request.given.get("time_limit", SEARCH_SECONDS if takes_it_all else _SECONDS))
    try:
        return in_words(job.answer(request, _server.until(deadline)), as_control)
    finally:
        _server.trim()
