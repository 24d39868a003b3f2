"""`party models`: fetch a speech model ahead of a game, and show which are at hand."""

from typing import TYPE_CHECKING, Annotated

import typer

if TYPE_CHECKING:
    from rich.table import Table


def models(
    model: Annotated[
        str | None, typer.Argument(help="tiny, base or small; or a folder, to try it.")
    ] = None,
    engine: Annotated[str, typer.Option(help="whisper or vosk.")] = "whisper",
    only_list: Annotated[bool, typer.Option("--list", help="Fetch nothing.")] = False,
) -> None:
    """Download and check a speech model, so that games need no network."""
    from rich.console import Console

    from assistant.cli.loading import load_with_bars
    from assistant.folders import model_folder
    from assistant.store import Model, fetch, find_model
    from assistant.terminal.download import download_bar

    console = Console(markup=False, highlight=False)
    found = find_model(engine, model)
    if not only_list:
        if isinstance(found, Model):
            with download_bar() as progress:
                fetch(found, progress, verify=True)
        # Loading proves that it runs, and prepares what would slow the first game's start.
        console.print(f"Ready: {load_with_bars(engine, model).name}.\n")
    console.print(_listing())
    console.print(f"\nModels are kept in {model_folder()}", soft_wrap=True)


def _listing() -> "Table":
    from rich.table import Column, Table

    from assistant.store import catalogue, is_at_hand

    size = Column("Size", justify="right")
    table = Table("Engine", "Model", size, "Downloaded", "From", box=None, pad_edge=False)
    for model in catalogue():
        table.add_row(
            model.engine,
            f"{model.name} (default)" if model.is_default else model.name,
            f"{model.size_bytes / 1e6:.0f} MB",
            "yes" if is_at_hand(model) else "no",
            f"{model.maker}, {model.licence}",
        )
    return table
