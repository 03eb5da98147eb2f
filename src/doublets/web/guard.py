"""What every request must pass, and the headers that every response gets."""

from collections.abc import Collection
from functools import lru_cache
from ipaddress import ip_address

from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from doublets.limits import MAX_REQUEST_BYTES
from doublets.web.refusals import refuse

_POLICY = (
    b"content-security-policy",
    b"default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    b"frame-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'; "
    b"require-trusted-types-for 'script'",
)
_HEADERS = [(b"x-content-type-options", b"nosniff"), (b"referrer-policy", b"no-referrer")]


@lru_cache(maxsize=64)
def is_loopback(name: str) -> bool:
    try:
        return ip_address(name).is_loopback
    except ValueError:
        return name == "localhost" or name.endswith(".localhost")


def _host_name(header: bytes) -> str:
    host = header.decode("latin-1").lower()[:300]
    return host[1:].partition("]")[0] if host.startswith("[") else host.partition(":")[0].rstrip(".")


class Guard:
    def __init__(self, app: ASGIApp, hosts: Collection[str] | None) -> None:
        self._app = app
        self._hosts = None if hosts is None else {host.lower() for host in hosts}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)

        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                own = message["headers"]
                policy = [] if any(name == _POLICY[0] for name, _ in own) else [_POLICY]
                message["headers"] = [*own, *policy, *_HEADERS]
            await send(message)

        headers = dict(scope["headers"])
        app = self._refusal(scope, headers) or self._app
        if app is self._app and (b"content-length" in headers or b"transfer-encoding" in headers):
            body = await _read(receive, int(headers.get(b"content-length", 0)))
            if body is None:
                app = refuse(413, "too-large", f"a request may hold at most {MAX_REQUEST_BYTES // 2**20} MiB")
            else:
                receive = _replay(body, receive)
        return await app(scope, receive, send_guarded)

    def _refusal(self, scope: Scope, headers: dict[bytes, bytes]) -> Response | None:
        # Another site can point its own name at 127.0.0.1, and would then be allowed to read the answers.
        name = _host_name(headers.get(b"host", b"localhost"))
        if self._hosts is not None and not is_loopback(name) and name not in self._hosts:
            return refuse(
                400, "bad-host", f"this server is not {name!r}: start it with --allow-host to be so"
            )
        # Other sites may link here, but not put the server to work unseen.
        link = scope["method"] == "GET" and headers.get(b"sec-fetch-dest") == b"document"
        if headers.get(b"sec-fetch-site") in (b"cross-site", b"same-site") and not link:
            return refuse(403, "other-site", "other sites' pages may not call this server")
        return None


async def _read(receive: Receive, declared: int) -> bytes | None:
    """The whole body, or None if it is too large. A chunked one declares no size."""
    body, more = bytearray(), declared <= MAX_REQUEST_BYTES
    while more and len(body) <= MAX_REQUEST_BYTES:
        message = await receive()
        if message["type"] == "http.disconnect":  # half a word list must not pass for a whole one
            return None
        body += message.get("body", b"")
        more = message.get("more_body", False)
    return bytes(body) if max(declared, len(body)) <= MAX_REQUEST_BYTES else None


def _replay(body: bytes, receive: Receive) -> Receive:
    waiting: list[Message] = [{"type": "http.request", "body": body}]

    async def again() -> Message:
        return waiting.pop() if waiting else await receive()

    return again
