"""The page's files, served from memory."""

from hashlib import sha256
from pathlib import Path

from fastapi import FastAPI, Request, Response

from doublets.page.files import INDEX, MEDIA_TYPES, page_files


def mount(app: FastAPI) -> None:
    for name, body in page_files().items():
        _serve(app, "/" if name == INDEX else f"/{name}", body, MEDIA_TYPES[Path(name).suffix])


def _serve(app: FastAPI, address: str, body: bytes, media_type: str) -> None:
    # Browsers check each time, so that an upgrade never mixes old modules with new.
    headers = {"ETag": f'"{sha256(body).hexdigest()[:16]}"', "Cache-Control": "no-cache"}

    async def send(request: Request) -> Response:
        if request.headers.get("if-none-match") == headers["ETag"]:
            return Response(status_code=304, headers=headers)
        return Response(body, headers=headers, media_type=media_type)

    app.add_route(address, send, methods=["GET"], include_in_schema=False)
