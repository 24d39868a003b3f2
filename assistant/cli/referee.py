"""`party referee`: rule on recorded races."""

import json
from functools import partial
from pathlib import Path
from typing import Annotated, Any

import typer


def referee(
    races: Annotated[Path, typer.Argument(metavar="RACES.jsonl", help="One race a line.")],
    as_json: Annotated[bool, typer.Option("--json", help="One line of JSON a race.")] = False,
    realtime: Annotated[
        bool, typer.Option("--realtime", help="Feed the sound at the speed of the clock.")
    ] = False,
    engine: Annotated[str, typer.Option(metavar="NAME", help="whisper or vosk.")] = "whisper",
    model: Annotated[
        str | None, typer.Option(metavar="NAME_OR_FOLDER", help="The engine's model.")
    ] = None,
) -> None:
    """Rule on recorded Blurble races, just as if the microphone had heard them."""
    from assistant.audio.files import check_audio
    from assistant.cli.loading import load_with_bars
    from assistant.recorded.races import read_races
    from assistant.recorded.replay import Replayer
    from assistant.recorded.report import ruling_as_json, ruling_as_text
    from assistant.words import printable

    recorded = read_races(races)
    for path in dict.fromkeys(p for race in recorded for p in (race.audio, *race.voices.values())):
        check_audio(path)
    replayer = Replayer(load_with_bars(engine, model))
    for race in recorded:
        on_flip = partial(_print_json, {"id": race.id, "event": "flip"})
        referee = replayer.replay(
            race, is_realtime=realtime, on_flip=on_flip if as_json and realtime else None
        )
        if as_json:
            _print_json({"id": race.id, **ruling_as_json(referee)})
        else:
            heading = printable(f"{race.id}, {race.card}:")
            print(heading, "\n".join(ruling_as_text(referee)), flush=True)


def _print_json(record: dict[str, Any]) -> None:
    print(json.dumps(record), flush=True)
