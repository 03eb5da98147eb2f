"""What every request must pass, and the headers that every response gets."""

import asyncio
from collections.abc import Collection
from contextlib import suppress
from functools import lru_cache
from ipaddress import ip_address

from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from doublets.limits import MAX_REQUEST_BYTES
from doublets.page.files import POLICY
from doublets.web.refusals import refuse
from doublets.web.requests import SMALL_BYTES

# A body has two minutes in all, and may not pause for long.
BODY_SECONDS, PAUSE_SECONDS = 120.0, 10.0
# The bodies of all the requests under way. Small ones are let in regardless, so that games go on.
MOST_HELD_BYTES = 32 * MAX_REQUEST_BYTES

_POLICY = (b"content-security-policy", f"{POLICY}; frame-ancestors 'none'".encode())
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
        self._held = 0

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
        # A chunked body declares no size.
        size = (
            MAX_REQUEST_BYTES if b"transfer-encoding" in headers else int(headers.get(b"content-length", 0))
        )
        refusal = self._refusal(scope, headers) or self._lack_of_room(size)
        room = 0 if refusal else size
        self._held += room
        try:
            # A client that sent Expect holds its body back, so after a refusal there is none to read.
            if size and not (refusal and b"expect" in headers):
                body, whole = await _read(receive, room)
                receive = _replay(body or b"", receive)
                if body is None:
                    refusal = refusal or _too_large()
                if not whole:
                    refusal = refusal or refuse(408, "stalled", "the upload stalled: send it again")
                    refusal.headers["Connection"] = "close"
            await (refusal or self._app)(scope, receive, send_guarded)
        finally:
            self._held -= room

    def _lack_of_room(self, size: int) -> Response | None:
        if size > MAX_REQUEST_BYTES:
            return _too_large()
        if size > SMALL_BYTES and self._held + size > MOST_HELD_BYTES:
            detail = "the server is busy with other uploads: try again shortly"
            return refuse(429, "busy", detail, {"Retry-After": "10"})
        return None

    def _refusal(self, scope: Scope, headers: dict[bytes, bytes]) -> Response | None:
        # Another site can point its own name at 127.0.0.1, and would then be allowed to read the answers.
        name = _host_name(headers.get(b"host", b"localhost"))
        if self._hosts is not None and not is_loopback(name) and name not in self._hosts:
            return refuse(
                400, "bad-host", f"this server is not {name!r}: start it with --allow-host to be so"
            )
        # Other sites may link here, but not put the server to work unseen.
        wants_page = b"text/html" in headers.get(b"accept", b"") and b"origin" not in headers
        target = headers.get(b"sec-fetch-dest", b"document" if wants_page else None)
        link = scope["method"] == "GET" and target == b"document"
        if not link and self._is_from_elsewhere(headers):
            return refuse(403, "other-site", "other sites' pages may not call this server")
        return None

    def _is_from_elsewhere(self, headers: dict[bytes, bytes]) -> bool:
        """Browsers send Sec-Fetch-Site only over HTTPS and to loopback. Elsewhere, Origin must tell."""
        if b"sec-fetch-site" in headers:
            return headers[b"sec-fetch-site"] in (b"cross-site", b"same-site")
        source = headers.get(b"origin") or headers.get(b"referer")
        if source is None:
            return False
        site = source.partition(b"://")[2].partition(b"/")[0].lower()
        is_proxy = not is_loopback(name := _host_name(site)) and name in (self._hosts or ())
        return site != headers.get(b"host", b"").lower() and not is_proxy


def _too_large() -> Response:
    return refuse(413, "too-large", f"a request may hold at most {MAX_REQUEST_BYTES >> 20} MiB")


async def _read(receive: Receive, room: int) -> tuple[bytes | None, bool]:
    """The body, or None if it has no room; and whether all of it came.

    A refused one is still read, and dropped, since a client that is still sending would see only a reset.
    """
    size, body, more = 0, bytearray(), True
    with suppress(TimeoutError):
        async with asyncio.timeout(BODY_SECONDS):
            while more:
                message = await asyncio.wait_for(receive(), PAUSE_SECONDS)
                if message["type"] == "http.disconnect":  # half a word list must not pass for a whole one
                    break
                size, more = size + len(message.get("body", b"")), message.get("more_body", False)
                if size <= room:
                    body += message.get("body", b"")
    return bytes(body) if size <= room else None, not more


def _replay(body: bytes, receive: Receive) -> Receive:
    waiting: list[Message] = [{"type": "http.request", "body": body}]

    async def again() -> Message:
        return waiting.pop() if waiting else await receive()

    return again
