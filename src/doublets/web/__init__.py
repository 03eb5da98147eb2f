"""The page and the HTTP API. This needs the `web` extra.

Start at `routes.py`. A request passes `guard.py`, is read by `requests.py`, and queues in `workers.py`.
"""

from collections.abc import Collection, Mapping

from fastapi import FastAPI

from doublets.api.server import Server
from doublets.lexicon import Lexicon
from doublets.web import page, refusals, routes
from doublets.web.guard import Guard
from doublets.web.openapi import openapi

__all__ = ["create_app"]


def create_app(
    named: Mapping[str, Lexicon] | None = None, *, hosts: Collection[str] | None = None
) -> FastAPI:
    """Serve the built-in lists and any `named` ones. With `hosts`, answer only to those and to loopback."""
    app = FastAPI(docs_url=None, redoc_url=None)  # those pages load scripts from elsewhere
    app.openapi = openapi  # type: ignore[method-assign]
    routes.mount(app, Server(named or {}))
    page.mount(app)
    refusals.install(app)
    app.add_middleware(Guard, hosts=hosts)
    return app
