"""The page and the HTTP API. This needs the `web` extra."""

from doublets.web.app import create_app

__all__ = ["create_app"]
