"""The routes under /api/: one for each job that the table offers, and those for lists."""

from functools import partial
from typing import Any

from fastapi import FastAPI, Request, Response

from doublets.api import lists
from doublets.api.jobs import Front, job, offered
from doublets.api.request import Lane
from doublets.api.request import Request as NoParameters
from doublets.api.server import Server
from doublets.files.opening import packing_of
from doublets.limits import SEARCH_SECONDS, Deadline
from doublets.web.page import SHEET_POLICY
from doublets.web.refusals import reply
from doublets.web.requests import from_body, from_query, hung_up
from doublets.web.workers import Workers

_SMALL_LIST = 2**18  # bytes
_FILES = {
    "pdf": ("application/pdf", {"Content-Disposition": 'attachment; filename="worksheet.pdf"'}),
    "html": ("text/html", {"Content-Security-Policy": SHEET_POLICY}),
}


def mount(app: FastAPI, server: Server) -> None:
    workers = Workers()
    for name in offered(Front.ROUTE):
        _mount_job(app, name, server, workers)

    @app.get("/api/health")
    async def health() -> dict[str, str]:
        return {}

    @app.get("/api/lists")
    async def offered_lists(http: Request) -> Response:
        from_query(NoParameters, http)
        return reply(http, lists.offered(server))

    @app.post("/api/lists")
    async def upload(http: Request) -> Response:
        request, data = from_query(lists.Uploading, http), await http.body()
        is_small = len(data) <= _SMALL_LIST and not packing_of(data) and request.aff_size is None
        work = partial(lists.receive, server, request, data)
        lane = Lane.LOOKUP if is_small else Lane.WORK
        return reply(http, await workers.run(work, lane, hung_up=partial(hung_up, http)))


def _mount_job(app: FastAPI, name: str, server: Server, workers: Workers) -> None:
    chosen = job(name, Front.ROUTE)

    async def respond(request: Any, http: Request) -> Response:
        def work(deadline: Deadline) -> Response:
            answer = server.answer(chosen, request, deadline)
            if isinstance(answer, dict) and "content" in answer:
                kind, headers = _FILES[request.format]
                return Response(answer["content"], headers=headers, media_type=kind)
            return reply(http, answer)

        seconds = request.stated.get("time_limit", SEARCH_SECONDS)
        return await workers.run(work, request.lane, seconds, partial(hung_up, http))

    @app.get(f"/api/{name}")
    async def get(http: Request) -> Response:
        return await respond(from_query(chosen.request, http), http)

    @app.post(f"/api/{name}")
    async def post(http: Request) -> Response:
        return await respond(await from_body(chosen.request, http, workers), http)
