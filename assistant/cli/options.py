"""The options that several commands share."""

from typing import Annotated

import typer

MicrophoneName = Annotated[
    str | None, typer.Option("--microphone", metavar="NAME", help="Part of its name.")
]
EngineName = Annotated[
    str | None, typer.Option("--engine", metavar="NAME", help="whisper or vosk.")
]
ModelName = Annotated[
    str | None, typer.Option("--model", metavar="NAME_OR_FOLDER", help="The engine's model.")
]
