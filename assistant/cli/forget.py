"""`party forget`."""

from typing import Annotated

import typer

from assistant.folders import data_folders
from assistant.prose import all_of


def forget(
    yes: Annotated[bool, typer.Option("--yes", help="Do not ask first.")] = False,
) -> None:
    """Delete all voices, games, names, settings and saved races. Models stay."""
    from assistant.sitting import forgetting

    folders = data_folders()
    where = all_of([str(folder) for folder in folders])
    if not yes:
        typer.confirm(f"Delete every voice, game, setting and saved race in {where}?", abort=True)
    forgetting.forget(folders)
    print(f"Voices, history and settings are deleted from {where}.")
