"""`party models`: fetch a speech model ahead of a game, and show which are at hand."""

from typing import TYPE_CHECKING, Annotated

import typer

if TYPE_CHECKING:
    from rich.console import Console
    from rich.table import Table


def models(
    model: Annotated[
        str | None, typer.Argument(help="tiny, base or small, alone; or a folder, to try it.")
    ] = None,
    engine: Annotated[str, typer.Option(help="whisper or vosk.")] = "whisper",
    voice: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="natural or system: speak so from now on."),
    ] = None,
    only_list: Annotated[bool, typer.Option("--list", help="Fetch nothing.")] = False,
) -> None:
    """Download and check a speech model and the voice, so that games need no network."""
    from rich.console import Console

    from assistant.cli.loading import load_with_bars
    from assistant.folders import model_folder
    from assistant.speech.choice import remember_choice, voice_named
    from assistant.store import Model, extras_of, fetch, find_model
    from assistant.terminal.download import download_bar

    console = Console(markup=False, highlight=False)
    found = find_model(engine, model)
    if voice is not None:
        remember_choice(choice := voice_named(voice, "--voice"))
        console.print(f"The {choice} voice is chosen.")
    if not only_list and (model or voice is None):
        for each in (found, *extras_of(engine, model)):
            if isinstance(each, Model):
                with download_bar() as progress:
                    fetch(each, progress, verify=True)
        # Loading proves that it runs, and prepares what would slow the first game's start.
        console.print(f"Ready: {load_with_bars(engine, model).name}.")
    if not only_list:
        _fetch_voice(console)
        console.print()
    console.print(_listing())
    console.print(f"\nModels are kept in {model_folder()}", soft_wrap=True)


def _fetch_voice(console: "Console") -> None:
    from assistant.speech.choice import VoiceChoice, chosen_voice
    from assistant.speech.natural import NaturalVoice
    from assistant.store import fetch, is_at_hand, natural_voice
    from assistant.terminal.download import download_bar

    if chosen_voice() is VoiceChoice.NATURAL:
        if not is_at_hand(natural_voice()):
            console.print("The natural voice is a speech model of its own.")
        with download_bar() as progress:
            NaturalVoice(fetch(natural_voice(), progress, verify=True))
        console.print("Ready: the natural voice.")


def _listing() -> "Table":
    from rich.table import Column, Table

    from assistant.store import catalogue, intent_model, is_at_hand, natural_voice

    size = Column("Size", justify="right")
    table = Table("Engine", "Model", size, "Fetched", "From", box=None, pad_edge=False)
    for model in (*catalogue(), intent_model(), natural_voice()):
        role = " (default)" * model.is_default + " (second opinion)" * model.is_second_opinion
        table.add_row(
            "voice" if model is natural_voice() else model.engine,
            model.name + role,
            f"{model.size_bytes / 1e6:.0f} MB",
            "yes" if is_at_hand(model) else "no",
            f"{model.maker}, {model.licence}",
        )
    return table
