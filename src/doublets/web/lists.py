"""The routes that show the lists and take an upload."""

from functools import partial

from fastapi import FastAPI, Request, Response

from doublets.api import parameters
from doublets.api.lists import Uploading, offered, received
from doublets.api.server import Server
from doublets.files.opening import packing_of
from doublets.web.refusals import reply, spelling
from doublets.web.requests import from_query, hung_up, query_spec
from doublets.web.responses import REFUSED, Results, WordList
from doublets.web.workers import Pace, Workers

_SMALL_BYTES = 2**18
_FILE = {"content": {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}}}


def mount(app: FastAPI, server: Server, workers: Workers) -> None:
    @app.get("/api/lists", response_model=Results[WordList], responses=REFUSED)
    async def lists(http: Request) -> Response:
        """The lists that `words` may name. Uploads are not shown."""
        from_query(parameters.Request, http)
        return reply(offered(server, spelling(http)))

    spec = query_spec(Uploading) | {"requestBody": _FILE | {"required": True}}

    @app.post("/api/lists", response_model=WordList, responses=REFUSED, openapi_extra=spec)
    async def upload(http: Request) -> Response:
        """Send a word list's bytes as the body. It is kept in memory until newer ones need the room."""
        request, data = from_query(Uploading, http), await http.body()
        packed = packing_of(data) or request.aff_size is not None
        pace = Pace.SLOW if packed or len(data) > _SMALL_BYTES else Pace.BRIEF
        sent = await workers.run(partial(request.read, data), pace, hung_up=lambda: hung_up(http))
        return reply(received(server, *sent, spelling(http)))
