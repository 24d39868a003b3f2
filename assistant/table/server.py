"""Runs a web application on a thread of its own."""

import asyncio
import os
import socket
import threading
from types import TracebackType
from typing import Self

import uvicorn
from starlette.types import ASGIApp

from assistant.errors import PartyError

LOOPBACK = "127.0.0.1"
MAX_MESSAGE_BYTES = 64 * 1024
"""The largest real action, a table's own list of lookout words, is about a kilobyte."""

_NEARBY_PORTS = 10
_LAST_PORT = 65535
_GOODBYE_S = 1


def listen(port: int, address: str = LOOPBACK) -> socket.socket:
    """A listening socket on `port`; if that is busy, on one of the next few, or else on any.

    The next few come first so that a restart finds the same port, where open pages look for it.
    """
    nearby = range(port, min(port + _NEARBY_PORTS, _LAST_PORT + 1))
    cause = ""
    for candidate in (*nearby, 0):
        try:
            return socket.create_server((address, candidate))
        except OSError as error:
            cause = os.strerror(error.errno) if error.errno else str(error)
    raise PartyError(f"Cannot open a port on {address}: {cause}.")


class Server:
    """Serves `app` on a listening socket, from `start()` to `close()` or within a `with`."""

    def __init__(
        self, app: ASGIApp, listener: socket.socket, *, max_message_bytes: int = MAX_MESSAGE_BYTES
    ) -> None:
        # Connections inherit this. Without it, a small message may wait 40 ms for the one before.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        address, self.port = listener.getsockname()
        self.url = f"http://{address}:{self.port}/"
        config = uvicorn.Config(
            app,
            lifespan="off",
            log_config=None,
            log_level="error",
            proxy_headers=False,
            server_header=False,
            timeout_graceful_shutdown=_GOODBYE_S,
            ws="websockets-sansio",
            ws_max_size=max_message_bytes,
            ws_per_message_deflate=False,
        )
        self._uvicorn = uvicorn.Server(config)
        self._thread = threading.Thread(
            target=self._run, args=[listener], name="server", daemon=True
        )

    def start(self) -> None:
        """Returns at once: the socket already listens, so an early request waits its turn."""
        self._thread.start()

    def close(self) -> None:
        self._uvicorn.should_exit = True
        self._thread.join()

    def _run(self, listener: socket.socket) -> None:
        # Windows' default loop closes the listener for good if a client resets its connection
        # before it is accepted (cpython#93821). This one does not.
        with asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
            runner.run(self._uvicorn.serve([listener]))

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(
        self, kind: type[BaseException] | None, error: BaseException | None, _: TracebackType | None
    ) -> None:
        self.close()
