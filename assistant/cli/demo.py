"""`party demo`: watch the referee at work, with no microphone."""

from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer


def demo(
    engine: Annotated[str, typer.Option(metavar="NAME", help="whisper or vosk.")] = "whisper",
    model: Annotated[
        str | None, typer.Option(metavar="NAME_OR_FOLDER", help="The engine's model.")
    ] = None,
) -> None:
    """Referee a short game of Blurble from synthetic recordings. Needs no microphone."""
    from assistant.audio.files import read_audio
    from assistant.cli.loading import load_with_bars
    from assistant.recorded.demo import play_demo
    from assistant.speech import Speaker
    from assistant.terminal.console import Console

    console = Console()
    loaded = load_with_bars(engine, model)
    # Someone who is watching hears each race too. Into a pipe, it is silent and quick.
    is_watched = console.rich.is_terminal
    with closing(Speaker(enabled=is_watched)) as speaker:

        def play(recording: Path) -> None:
            speaker.play(read_audio(recording))

        for text, style in play_demo(loaded, play if is_watched else None):
            console.show(text, style)
