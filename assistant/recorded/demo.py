"""A short game from bundled synthetic recordings. Every ruling is made afresh, from the sound."""

import json
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path

from assistant.blurble.record import record_of
from assistant.blurble.rulings import Win
from assistant.hearing.engines import Engine
from assistant.prose import all_of
from assistant.recorded.races import LIST_NAME, RecordedRace, read_races
from assistant.recorded.replay import Replayer
from assistant.recorded.report import ruling_as_text
from assistant.textfile import read_lines

DEMO_FOLDER = Path(__file__).with_name("demo_game")

Line = tuple[str, str]
"""Text, and its style."""


def play_demo(engine: Engine, play: Callable[[Path], None] | None = None) -> Iterator[Line]:
    """The game, told line by line. If there is a way to `play` each race, it runs in real time."""
    races = read_races(DEMO_FOLDER / LIST_NAME)
    stories = [
        json.loads(line)["notes"]["story"] for _, line in read_lines(DEMO_FOLDER / LIST_NAME)
    ]
    scores, used = dict.fromkeys(races[0].voices, 0), frozenset[str]()
    yield f"{len(races)} races of Blurble, in synthetic voices, heard by {engine.name}.", "bold"
    yield f"{all_of(scores)} have each said six words, to teach it their voices.", ""
    replayer = Replayer(engine)
    for race, story in zip(races, stories, strict=True):
        yield "", ""
        yield _heading(race), "bold"
        yield f"  In the recording: {story}", "dim"
        referee = replayer.replay(
            replace(race, used=used),
            is_realtime=play is not None,
            on_flip=partial(play, race.audio) if play else None,
        )
        ruling, *shouts = ruling_as_text(referee)
        yield from ((f"  Heard {shout.strip()}", "") for shout in shouts)
        if isinstance(referee.ruling, Win):
            record = record_of(referee.ruling, referee, race.card)
            scores[referee.ruling.call.player] += 1
            used |= set(record.spends)
            if not record.word:
                ruling = f"{record.winner} has it. The word was unclear, so it stays free."
        yield f"  {ruling}", "green" if isinstance(referee.ruling, Win) else "yellow"
        yield "  " + ", ".join(f"{player} {points}" for player, points in scores.items()), ""
    leaders = [player for player in scores if scores[player] == max(scores.values())]
    yield "", ""
    yield f"{all_of(leaders)} {'wins' if len(leaders) == 1 else 'tie'}.", "bold green"
    yield "Now with your own voices: party", ""


def _heading(race: RecordedRace) -> str:
    return f"Race {race.id}: {' against '.join(race.racers)}. The card is a {race.card}."
