"""`party blabel`."""

from typing import Annotated

import typer

from assistant.blabel.events import CallStyle, Mode


def blabel(
    players: Annotated[
        list[str] | None,
        typer.Argument(help="3 to 9 names, clockwise. With none, those who played last."),
    ] = None,
    advanced: Annotated[
        bool, typer.Option("--advanced", help="Play with catastrophes and lookout calls.")
    ] = False,
    challenge: Annotated[
        bool, typer.Option("--challenge", help="The advanced game, won with four floors.")
    ] = False,
    tower: Annotated[
        bool, typer.Option("--tower", help="Track the tower and the builders' tokens too.")
    ] = False,
    lookout: Annotated[
        CallStyle,
        typer.Option(
            help="screen: the lookout looks here. cards: they draw real cards. laptop: it calls."
        ),
    ] = CallStyle.SCREEN,
    listen: Annotated[
        bool, typer.Option("--listen", help="Take spoken commands too, such as “next turn”.")
    ] = False,
) -> None:
    """Host Blabel in the terminal, for a table that has the box."""
    from assistant.blabel.crew import seat_players
    from assistant.hosts.opening import open_evening
    from assistant.terminal.blabel import TypedBlabel
    from assistant.terminal.console import Console
    from assistant.terminal.play import play

    # Only the advanced game has a lookout, so choosing one asks for it.
    is_advanced = advanced or lookout is not CallStyle.SCREEN
    start = {
        "do": "blabel.start",
        "players": seat_players(players) if players else (),
        "mode": Mode.CHALLENGE if challenge else Mode.ADVANCED if is_advanced else Mode.BASIC,
        "is_tracked": tower,
        "call_style": lookout,
        "is_listening": listen,
    }
    console = Console()
    with open_evening() as evening:
        play(evening, console, TypedBlabel(evening, console), start)
