"""All that the phones' server answers: the files of their page, and a socket for each phone."""

from collections.abc import Callable

from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import FileResponse, PlainTextResponse, Response
from starlette.routing import Route, WebSocketRoute
from starlette.websockets import WebSocket

from assistant.table.app import STATIC
from assistant.table.channel import Channel, ViewSource
from assistant.table.guard import Guard
from assistant.table.phones.limits import MAX_MESSAGE_BYTES, Limits
from assistant.table.server import Server, listen

_PAGE = STATIC / "phone" / "index.html"
_PAGE_FILES = (
    *("phone/*.js", "phone/*.css", "kit/*.js", "kit/*.css", "fonts/*.woff2", "icon.svg"),
    *("blabel/art.js", "blabel/art.css", "boxless/dictionary.js", "boxless/dictionary.css"),
)


def serve_phones(ip: str, port: int, phone: Callable[[str, str], ViewSource]) -> Server:
    """A server on one address, not yet started. `phone(token, invitation)` serves each socket."""
    # A request picks from this list. Its path never reaches the file system.
    files = {"": _PAGE} | {
        file.relative_to(STATIC).as_posix(): file
        for pattern in _PAGE_FILES
        for file in STATIC.glob(pattern)
    }

    async def page_file(request: Request) -> Response:
        file = files.get(request.path_params["name"])
        return FileResponse(file) if file else PlainTextResponse("Not found.", 404)

    async def socket(websocket: WebSocket) -> None:
        shown = websocket.query_params
        await Channel(websocket, phone(shown.get("seat", ""), shown.get("join", ""))).run()

    listener = listen(port, ip)
    host = f"{ip}:{listener.getsockname()[1]}"
    app = Starlette(routes=[WebSocketRoute("/socket", socket), Route("/{name:path}", page_file)])
    return Server(Limits(Guard(app, host.__eq__)), listener, max_message_bytes=MAX_MESSAGE_BYTES)
