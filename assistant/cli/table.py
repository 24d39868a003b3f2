"""`party` with no command: the page."""

import contextlib
import signal
import threading
import time
from typing import Annotated

import typer

from assistant.cli.options import EngineName, MicrophoneName, ModelName
from assistant.errors import PartyError

USUAL_PORT = 8642
_SIGNAL_CHECK_S = 0.25


def party(
    context: typer.Context,
    no_browser: Annotated[
        bool, typer.Option("--no-browser", help="Print the page's address, but do not open it.")
    ] = False,
    port: Annotated[
        int,
        typer.Option(min=0, max=65535, metavar="N", help="The page's port; another if it is busy."),
    ] = USUAL_PORT,
    microphone: MicrophoneName = None,
    engine: EngineName = None,
    model: ModelName = None,
) -> None:
    """An offline referee for Blurble and a companion for Blabel.

    With no command, opens the page on which both are played.
    """
    if command := context.invoked_subcommand:
        if microphone or engine or model:
            raise PartyError(f"put --microphone, --engine and --model after `{command}`")
        return

    import webbrowser

    from assistant.hearing.engines import check_choice
    from assistant.hosts.opening import open_evening
    from assistant.sitting.equipment import Equipment
    from assistant.table.app import serve
    from assistant.table.phones import TableWithPhones

    check_choice(engine or "whisper", model)
    equipment = Equipment(engine, model, microphone)
    # Being told to stop is the same as Ctrl+C: the microphone and the journal are closed.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with (
        contextlib.suppress(KeyboardInterrupt),
        open_evening(equipment=equipment) as evening,
        contextlib.closing(TableWithPhones(evening, say=_say)) as table,
        serve(table, port) as server,
    ):
        if port not in (0, server.port):
            print(f"Port {port} is not free, so this is on {server.port}.")
        print(f"Games night is at {server.url}\nPress Ctrl+C here to stop.", flush=True)
        if not no_browser:
            # With some browsers, opening returns only when the browser is closed.
            threading.Thread(target=webbrowser.open, args=(server.url,), daemon=True).start()
        while True:
            # A signal that lands on another thread is acted on only when this one wakes.
            time.sleep(_SIGNAL_CHECK_S)


def _say(news: str) -> None:
    print(news, flush=True)
