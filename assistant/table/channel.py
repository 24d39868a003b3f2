"""One page's WebSocket: views go out as they change, and actions come in.

    page -> server   {"id": 7, "action": {"do": "undo"}}
    server -> page   {"view": {...}}
                     {"id": 7, "reply": ...}  or  {"id": 7, "refusal": "Nothing to undo."}
                     {}  every two seconds, so that a page can tell a dead socket from a quiet game

A reply goes only to the page that asked, and only after the view that the action made.
"""

import asyncio
import contextlib
import logging
from collections.abc import Callable
from typing import Any, Protocol

import msgspec
from starlette.status import WS_1003_UNSUPPORTED_DATA
from starlette.websockets import WebSocket, WebSocketDisconnect, WebSocketState

from assistant.errors import PartyError

PULSE_S = 2.0

_log = logging.getLogger(__name__)


class ViewSource(Protocol):
    """What a page shows and acts on. Any of these may block, and is called off the event loop."""

    def view(self) -> dict[str, Any]: ...

    def act(self, action: dict[str, Any], /) -> object: ...

    def watch(self, callback: Callable[[], None], /) -> Callable[[], None]: ...


class _Request(msgspec.Struct):
    id: int
    action: dict[str, Any]


class Channel:
    """Serves one page until it goes away."""

    def __init__(self, socket: WebSocket, source: ViewSource) -> None:
        self._socket = socket
        self._source = source
        self._changed = asyncio.Event()
        self._sending_view = asyncio.Lock()
        self._last_view = b""

    async def run(self) -> None:
        loop = asyncio.get_running_loop()

        def on_change() -> None:
            # The loop may close between a change and its news.
            with contextlib.suppress(RuntimeError):
                loop.call_soon_threadsafe(self._changed.set)

        await self._socket.accept()
        stop_watching = await asyncio.to_thread(self._source.watch, on_change)
        self._changed.set()
        try:
            async with asyncio.TaskGroup() as tasks:
                pushing = tasks.create_task(self._push_views())
                pulsing = tasks.create_task(self._pulse())
                await self._answer_requests()
                pushing.cancel()
                pulsing.cancel()
        except* WebSocketDisconnect:
            pass
        finally:
            await asyncio.to_thread(stop_watching)

    async def _push_views(self) -> None:
        """A page that is slow to read skips to the newest view, so nothing queues up for it."""
        while await self._changed.wait():
            self._changed.clear()
            await self._send_view()

    async def _pulse(self) -> None:
        while True:
            await asyncio.sleep(PULSE_S)
            await self._send(b"{}")

    async def _send_view(self) -> None:
        async with self._sending_view:
            view = msgspec.json.encode({"view": await asyncio.to_thread(self._source.view)})
            if view != self._last_view:
                self._last_view = view
                await self._send(view)

    async def _answer_requests(self) -> None:
        """One at a time, so that keys take effect in the order in which they were pressed."""
        while (message := await self._socket.receive())["type"] == "websocket.receive":
            try:
                request = msgspec.json.decode(message.get("text") or "", type=_Request)
            except (msgspec.DecodeError, RecursionError):
                await self._socket.close(WS_1003_UNSUPPORTED_DATA, "That is not an action.")
                return
            answer = await asyncio.to_thread(self._act, request.action)
            await self._send_view()
            await self._send(msgspec.json.encode({"id": request.id, **answer}))

    def _act(self, action: dict[str, Any]) -> dict[str, object]:
        try:
            return {"reply": self._source.act(action)}
        except PartyError as error:
            return {"refusal": str(error)}
        except Exception:
            # A fault in one action must not end the evening.
            _log.exception("The action %r failed.", action.get("do"))
            return {"refusal": "That went wrong on our side. The terminal has the details."}

    async def _send(self, message: bytes) -> None:
        states = self._socket.client_state, self._socket.application_state
        if WebSocketState.DISCONNECTED not in states:
            await self._socket.send_text(message.decode())
