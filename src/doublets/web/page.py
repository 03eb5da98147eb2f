"""The page's files, served from memory."""

from hashlib import sha256
from pathlib import Path

from fastapi import FastAPI, Request, Response

_FOLDER = Path(__file__).with_name("static")

# Not the mimetypes module: on Windows it asks the registry, which often calls scripts plain text.
_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}


def mount(app: FastAPI) -> None:
    _serve(app, "/", _FOLDER / "index.html")
    for path in sorted(_FOLDER.rglob("*")):
        if path.suffix in _TYPES and path.name != "index.html":
            _serve(app, f"/static/{path.relative_to(_FOLDER).as_posix()}", path)


def _serve(app: FastAPI, address: str, path: Path) -> None:
    body = path.read_bytes()
    # Browsers check each time, so that an upgrade never mixes old modules with new.
    headers = {"ETag": f'"{sha256(body).hexdigest()[:16]}"', "Cache-Control": "no-cache"}

    async def send(request: Request) -> Response:
        if request.headers.get("if-none-match") == headers["ETag"]:
            return Response(status_code=304, headers=headers)
        return Response(body, headers=headers, media_type=_TYPES[path.suffix])

    app.add_route(address, send, methods=["GET"], include_in_schema=False)
