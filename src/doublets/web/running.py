"""Listening on a port."""

import errno
import logging
import socket
import sys

import uvicorn
from fastapi import FastAPI

from doublets.errors import InputError
from doublets.messages import Message, Option

# How long a searching thread may hold the interpreter. The event loop waits that long at each use of a
# socket, so Python's usual 5 ms would slow every quick request.
_SWITCH_SECONDS = 0.001


def listen(host: str, port: int) -> socket.socket:
    """Opened here, not by uvicorn, to learn the port and to explain a failure in one line."""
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
    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        """Nothing is stored, so searches under way are dropped, not waited for."""
        for connection in list(self.server_state.connections):
            connection.transport.abort()
        self.force_exit = True
        logging.getLogger("uvicorn.error").disabled = True  # it would report each one as a crash
        await super().shutdown(sockets)
