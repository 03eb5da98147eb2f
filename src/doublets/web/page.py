"""The page's files, served from memory."""

from functools import cache
from hashlib import sha256
from pathlib import Path

from fastapi import FastAPI, HTTPException, Request, Response

from doublets.page import files
from doublets.page.files import INDEX, MEDIA_TYPES, source_files
from doublets.page.game_data import game_files

SHEET_POLICY = f"{files.SHEET_POLICY}; frame-ancestors 'self'"
_data = cache(game_files)  # made when a player first comes, so that the server starts at once


def mount(app: FastAPI) -> None:
    for name, body in source_files().items():
        _serve(app, name, body)
    app.add_route("/data/{name}", _send_data, methods=["GET"], include_in_schema=False)


def _serve(app: FastAPI, name: str, body: bytes) -> None:
    async def send(request: Request) -> Response:
        return _response(request, name, body)

    app.add_route("/" if name == INDEX else f"/{name}", send, methods=["GET"], include_in_schema=False)


def _send_data(request: Request) -> Response:
    name = f"data/{request.path_params['name']}"
    if name not in _data():
        raise HTTPException(404)
    return _response(request, name, _data()[name])


def _response(request: Request, name: str, body: bytes) -> Response:
    # Browsers check each time, so that an upgrade never mixes old modules with new.
    headers = {"ETag": f'"{sha256(body).hexdigest()[:16]}"', "Cache-Control": "no-cache"}
    if name == files.SHEET:
        headers["Content-Security-Policy"] = SHEET_POLICY
    if request.headers.get("if-none-match") == headers["ETag"]:
        return Response(status_code=304, headers=headers)
    return Response(body, headers=headers, media_type=MEDIA_TYPES[Path(name).suffix])
