"""Listening on a port."""

import errno
import logging
import socket
import sys
from typing import Any

import uvicorn
from fastapi import FastAPI

from doublets.errors import InputError
from doublets.messages import Message, Option
from doublets.web.guard import PAUSE_SECONDS

# How long a searching thread may hold the interpreter. The event loop waits that long at each use of a
# socket, so Python's usual 5 ms would slow every quick request.
_SWITCH_SECONDS = 0.001
_TICKS_A_SECOND = 10  # uvicorn's


def listen(host: str, port: int) -> socket.socket:
    """A socket on `host` and `port`. We open it, not uvicorn, to learn the port and to explain a failure."""
    try:
        family, *_, address = min(socket.getaddrinfo(host, port, type=socket.SOCK_STREAM))  # IPv4 first
        listener = socket.create_server(address, family=family)
    except (OSError, UnicodeError) as error:
        if getattr(error, "errno", None) in (errno.EADDRINUSE, errno.EACCES):
            raise InputError(
                Message(f"port {port} is in use or reserved", ["give another ", Option("port")], "0 for any")
            ) from None
        raise InputError(
            Message(f"{host!r} is not an address of this computer", ["try ", Option("host", "127.0.0.1")])
        ) from None
    # asyncio turns off Nagle's 40 ms delay only on a socket that says that it is TCP.
    return socket.socket(family, socket.SOCK_STREAM, socket.IPPROTO_TCP, listener.detach())


def address_of(listener: socket.socket) -> str:
    """Where a browser on this computer finds the server."""
    host, port = listener.getsockname()[:2]
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def run(app: FastAPI, listener: socket.socket) -> None:
    """Serve until Ctrl-C, which is raised again afterwards."""
    sys.setswitchinterval(_SWITCH_SECONDS)
    config = uvicorn.Config(
        app, log_level="error", access_log=False, server_header=False, lifespan="off", ws="none"
    )
    _Server(config).run([listener])


class _Server(uvicorn.Server):
    _idle: frozenset[tuple[Any, Any]] = frozenset()  # connections, each with the last request that it made

    async def on_tick(self, counter: int) -> bool:
        """Close connections that send no request, or half of its headers. uvicorn would wait for ever."""
        if counter % (PAUSE_SECONDS * _TICKS_A_SECOND) == 0:
            latest = ((each, getattr(each, "cycle", None)) for each in self.server_state.connections)
            idle = frozenset((each, last) for each, last in latest if last is None or last.response_complete)
            for connection, _ in idle & self._idle:
                connection.transport.close()
            self._idle = idle
        return await super().on_tick(counter)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        """Nothing is stored, so searches under way are dropped, not waited for."""
        for connection in list(self.server_state.connections):
            connection.transport.abort()
        self.force_exit = True
        logging.getLogger("uvicorn.error").disabled = True  # it would report each one as a crash
        await super().shutdown(sockets)
