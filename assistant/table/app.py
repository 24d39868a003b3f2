"""What the laptop's server answers: the page, the pictures and the WebSocket."""

import mimetypes
from pathlib import Path
from typing import Protocol

from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response
from starlette.routing import Mount, Route, WebSocketRoute
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp
from starlette.websockets import WebSocket

from assistant.errors import PartyError
from assistant.table.channel import Channel, ViewSource
from assistant.table.guard import Guard
from assistant.table.notices import NewPage, Notices
from assistant.table.server import LOOPBACK, Server, listen

STATIC = Path(__file__).parent / "static"

# In an <img> an SVG runs no script. This holds it to that when it is opened in a tab of its own.
_PICTURE_POLICY = "sandbox; default-src 'none'; style-src 'unsafe-inline'; img-src data:"

# Windows takes these from its registry, where .js may be text/plain, and then no module loads.
mimetypes.add_type("text/javascript", ".js")
mimetypes.add_type("text/css", ".css")
mimetypes.add_type("image/svg+xml", ".svg")
mimetypes.add_type("font/woff2", ".woff2")


class ServedTable(ViewSource, Protocol):
    """The evening, as the shared screen sees it."""

    def picture(self, name: str, /) -> tuple[bytes, str]: ...


def serve(table: ServedTable, port: int) -> Server:
    """A server for the shared screen, on loopback only, not yet started."""
    listener = listen(port)
    return Server(_application(table, listener.getsockname()[1]), listener)


def _application(table: ServedTable, port: int) -> ASGIApp:
    notices = Notices()

    async def socket(websocket: WebSocket) -> None:
        await Channel(websocket, NewPage(table, notices)).run()

    def picture(request: Request) -> Response:
        try:
            content, media_type = table.picture(request.path_params["name"])
        except PartyError as error:
            return PlainTextResponse(str(error), 404)
        headers = {"Content-Security-Policy": _PICTURE_POLICY}
        return Response(content, media_type=media_type, headers=headers)

    routes = [
        WebSocketRoute("/socket", socket),
        Route("/picture/{name:path}", picture),
        Mount("/", StaticFiles(directory=STATIC, html=True)),
    ]
    # A browser leaves port 80 out of the name.
    suffix = "" if port == 80 else f":{port}"
    hosts = {LOOPBACK + suffix, "localhost" + suffix}
    return Guard(Starlette(routes=routes), hosts.__contains__)
