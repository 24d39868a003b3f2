"""`party forget`."""

import shutil
import sys
from typing import Annotated

import typer

from assistant.errors import PartyError
from assistant.folders import data_folder, saved_races_folder


def forget(
    yes: Annotated[bool, typer.Option("--yes", help="Do not ask first.")] = False,
) -> None:
    """Delete all voices, games, names, settings and saved races. Models stay."""
    from assistant.sitting.journal import erase

    folder = data_folder()
    if not yes and sys.stdin.isatty():
        typer.confirm(f"Delete every voice, game and setting in {folder}?", abort=True)
    erase(folder)
    try:
        shutil.rmtree(saved_races_folder())
    except FileNotFoundError:
        pass
    except OSError as error:
        raise PartyError(f"Cannot delete {saved_races_folder()}: {error.strerror}.") from error
    print(f"Voices, history and settings are deleted from {folder}.")
