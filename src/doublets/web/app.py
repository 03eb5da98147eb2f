"""The routes, the page and the guard, put together."""

from collections.abc import Collection, Mapping

from fastapi import FastAPI

from doublets import __version__
from doublets.api.server import Server
from doublets.lexicon import Lexicon
from doublets.web import lists, page, refusals, routes
from doublets.web.guard import Guard
from doublets.web.workers import Workers

_ABOUT = """The routes mirror the `doublets` commands and their JSON. "The answer is no" is a 200 with a
`reason`; bad input is a 4xx with a `detail`. In a query, lists may be parted by commas or repeated."""


def create_app(
    named: Mapping[str, Lexicon] | None = None, *, hosts: Collection[str] | None = None
) -> FastAPI:
    """Serve the built-in lists and any `named` ones. With `hosts`, answer only to those and to loopback."""
    # FastAPI's own documentation pages load scripts from elsewhere.
    app = FastAPI(title="Doublets", version=__version__, description=_ABOUT, docs_url=None, redoc_url=None)
    server, workers = Server(named or {}), Workers()

    @app.get("/api/health")
    async def health() -> dict[str, str]:
        """Answers at once, with nothing."""
        return {}

    for name in routes.ROUTES:
        routes.mount(app, name, server, workers)
    lists.mount(app, server, workers)
    page.mount(app)
    refusals.install(app)
    app.add_middleware(Guard, hosts=hosts)
    return app
