"""The routes under /api/. Each is a job of `doublets.api`, with its answer's type and its pace."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple
from weakref import WeakKeyDictionary

from fastapi import FastAPI, Request, Response
from pydantic import BaseModel

from doublets import api
from doublets.api.comparing import Compare
from doublets.api.context import Words
from doublets.api.filling import Fill
from doublets.api.playing import Check, Hinting, Play
from doublets.api.results import Json, in_words
from doublets.api.server import Server
from doublets.api.solving import Pair, Solve, Spellings
from doublets.api.worksheet import Worksheet
from doublets.graph import WordGraph
from doublets.limits import SEARCH_SECONDS, Deadline
from doublets.records.record import Record
from doublets.web import responses
from doublets.web.page import SHEET_POLICY
from doublets.web.refusals import reply, spelling
from doublets.web.requests import body_spec, from_body, from_query, hung_up, query_spec
from doublets.web.responses import REFUSED, Results
from doublets.web.workers import Pace, Workers

_AT_ONCE_WORDS = 50_000  # any one size of a built-in list
_FEW_WORDS = 20
_FILES = {
    "pdf": ("application/pdf", {"Content-Disposition": 'attachment; filename="worksheet.pdf"'}),
    "html": ("text/html", {"Content-Security-Policy": SHEET_POLICY}),
}


class Route(NamedTuple):
    """`pace` gives a request's own pace and its given words. `files` are media types besides JSON."""

    answer: type[BaseModel]
    pace: Callable[[Any], tuple[Pace, Sequence[str]]] | None = None  # None for a job that has no word list
    files: Sequence[str] = ()


def _always(pace: Pace) -> Callable[[Words], tuple[Pace, Sequence[str]]]:
    return lambda request: (pace, (request.start, request.end) if isinstance(request, Pair) else ())


def _solve_pace(request: Solve) -> tuple[Pace, Sequence[str]]:
    simple = request.method == "shortest" and not request.via and not (request.explain or request.trace)
    pace = Pace.AT_ONCE if simple else Pace.SLOW if request.method == "longest" else Pace.UNSURE
    return pace, (request.start, *request.via, request.end)


def _compare_pace(request: Compare) -> tuple[Pace, Sequence[str]]:
    slow = "longest" in map(str.lower, request.methods or ())
    return Pace.SLOW if slow else Pace.UNSURE, (request.start, request.end)


def _game_pace(request: Check | Hinting | Play) -> tuple[Pace, Sequence[str]]:
    words, stops = request.played if isinstance(request, Play) else request.answer, request.puzzle
    words = (words,) if isinstance(words, str) else words
    # A word of another size might have to be looked up in a part of the list that is still unread.
    simple = len(stops) == 2 and len(words) <= _FEW_WORDS and len({*map(len, stops + words)}) == 1
    plain = not request.rungs and request.moves == ("change",)
    return Pace.AT_ONCE if simple and plain else Pace.UNSURE, stops


def _sheet_pace(request: Worksheet) -> tuple[Pace, Sequence[str]]:
    records = (row for row in request.puzzles or () if isinstance(row, Record))
    own_rules = any((row.via and not row.bare) or row.moves or row.tiles for row in records)
    return Pace.SLOW if own_rules else Pace.UNSURE, ()


ROUTES = {
    "solve": Route(responses.Solved, _solve_pace),
    "ladders": Route(Results[responses.Ladder], _always(Pace.UNSURE)),
    "fill": Route(responses.Filled, _always(Pace.UNSURE)),
    "compare": Route(Results[responses.Run], _compare_pace),
    "comparison": Route(responses.Pictured, _always(Pace.UNSURE)),
    "spellings": Route(Results[responses.Spellings], _always(Pace.BRIEF)),
    "count": Route(responses.Counted, _always(Pace.AT_ONCE)),
    "drawing": Route(responses.Drawn, _always(Pace.BRIEF)),
    "levels": Route(Results[responses.Level], _always(Pace.BRIEF)),
    "generate": Route(Results[responses.Puzzle], _always(Pace.UNSURE)),
    "themes": Route(Results[responses.Theme]),
    "check": Route(responses.Checked, _game_pace),
    "hint": Route(responses.Hinted, _game_pace),
    "play": Route(responses.Played, _game_pace),
    "lesson": Route(Results[responses.Puzzle], _always(Pace.UNSURE)),
    "phonics": Route(Results[responses.Puzzle], _always(Pace.UNSURE)),
    "graphemes": Route(Results[responses.Grapheme]),
    "schemes": Route(Results[responses.Scheme]),
    "worksheet": Route(responses.Sheet, _sheet_pace, [kind for kind, _ in _FILES.values()]),
    "records": Route(responses.Records, _always(Pace.UNSURE)),
    "amend": Route(responses.Amended, _always(Pace.UNSURE)),
}

# A whole class asks for the same day's puzzle at once.
_last_dated = WeakKeyDictionary[WordGraph, tuple[object, Json]]()


def _with_indexing(graph: WordGraph, wanted: Pace, given: Sequence[str], shares: bool = False) -> Pace:
    """A search's own pace, slowed by any indexing that it must wait for.

    One that `shares` an index with other pairs, as a plain one-way solve does, may first have to mask it.
    """
    index = graph.indexes.ready(graph.indexes.stops(given), shares) if given else None
    if shares and not graph.rules.reversible:
        wanted = Pace.BRIEF
    if index is None and (graph.rules.resizes or graph.tiles):  # words of every size must be read
        return Pace.SLOW
    if wanted is Pace.AT_ONCE and (index is None or len(index.words) > _AT_ONCE_WORDS):
        return Pace.BRIEF
    return wanted


def mount(app: FastAPI, name: str, server: Server, workers: Workers) -> None:
    route, job = ROUTES[name], api.job(name)

    def answer(request: Any, graph: WordGraph, deadline: Deadline) -> Json:
        asked, found = _last_dated.get(graph, (None, {}))
        if asked == (name, request.given):
            return found
        indexed = graph.indexes.indexed
        try:
            found = job.answer(request, server.until(deadline))
        finally:
            if graph.indexes.indexed != indexed:
                server.trim()
        if "date" in request.given and found.get("truncated") is False:
            _last_dated[graph] = (name, request.given), found
        return found

    async def respond(request: Any, http: Request) -> Response:
        if route.pace is None:
            return reply(job.answer(request, server))
        graph = server.graph(request, whole=isinstance(request, Pair | Solve | Fill | Spellings))

        def work(deadline: Deadline) -> Response:
            found = answer(request, graph, deadline)
            if "content" in found:
                kind, headers = _FILES[request.format]
                return Response(found["content"], headers=headers, media_type=kind)
            return reply(in_words(found, spelling(http)))

        wanted, given = route.pace(request)
        shares = isinstance(request, Solve) and wanted is Pace.AT_ONCE and not request.avoid
        pace = _with_indexing(graph, wanted, given, shares)
        return await workers.run(work, pace, request.time_limit or SEARCH_SECONDS, lambda: hung_up(http))

    async def get(http: Request) -> Response:
        return await respond(from_query(job.request, http), http)

    async def post(http: Request) -> Response:
        return await respond(await from_body(job.request, http, workers), http)

    about: dict[str, Any] = {
        "summary": name,
        "description": job.function.__doc__,
        "response_model": route.answer,
        "responses": REFUSED | {200: {"content": {kind: {} for kind in route.files}}},
    }
    app.get(f"/api/{name}", operation_id=name, openapi_extra=query_spec(job.request), **about)(get)
    app.post(f"/api/{name}", operation_id=f"{name}_posted", openapi_extra=body_spec(job.request), **about)(
        post
    )
