"""Every engine and model at hand, side by side, on the same recorded races.

    python -m scripts.benchmarks.engines RACES [--first N] [--vosk FOLDER] [--chart FILE.svg]

RACES is a folder with `races.jsonl` and `truth.jsonl`. There is a row for each model that has been
downloaded, for each folder that is named, and for pocketsphinx if it is installed.

Nothing sleeps. The work on each block is timed, and starts when the block would have been recorded
or when the block before is done, whichever is later. So delays are true only on an idle machine.
"""

import argparse
import statistics
import sys
import time
from collections.abc import Iterator, Sequence
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import numpy as np

from assistant.audio import RATE_HZ, Samples
from assistant.audio.files import read_audio
from assistant.blurble.card import first_letter
from assistant.blurble.rulings import Ruling, Win
from assistant.errors import PartyError
from assistant.hearing.engines import Engine, check_choice, load_engine
from assistant.recorded.races import RecordedRace
from assistant.recorded.replay import Replayer, blocks_of, race_of, referee_sound
from assistant.store import catalogue, is_at_hand, second_opinion
from scripts.benchmarks.doubt import outcome
from scripts.benchmarks.engine_chart import Row, draw_chart
from scripts.benchmarks.pocketsphinx_peer import PocketsphinxEngine
from scripts.truth import read_known_races

TimedRuling = tuple[Ruling | None, float]
"""With the seconds from the flip."""


class RoomClock:
    """The time since the flip, had the sound come from a microphone."""

    def __init__(self) -> None:
        self._ahead_s = -time.perf_counter()

    def now_s(self) -> float:
        return time.perf_counter() + self._ahead_s

    def blocks(self, sound: Samples) -> Iterator[Samples]:
        due_s = 0.0
        for block in blocks_of(sound):
            due_s += len(block) / RATE_HZ
            self._ahead_s += max(due_s - self.now_s(), 0)
            yield block


def rule(replayer: Replayer, recorded: RecordedRace) -> TimedRuling:
    replayer.learn(recorded.voices)
    race, sound = race_of(recorded), read_audio(recorded.audio)
    listener = replayer.ears.listen(race.hint(first_letter(recorded.card)))
    clock = RoomClock()
    return referee_sound(race, listener, clock.blocks(sound)).ruling, clock.now_s()


def summarise(name: str, truths: Sequence[dict[str, Any]], rulings: Sequence[TimedRuling]) -> Row:
    outcomes, spelt, delays_s = [], [], []
    for truth, (ruling, at_s) in zip(truths, rulings, strict=True):
        outcomes.append(outcome(truth, ruling))
        if truth["winner"] and outcomes[-1] in ("right", "unsure"):
            delays_s.append(at_s - truth["end"])
            if isinstance(ruling, Win):
                spelt.append(ruling.call.judgement.word in truth["spellings"])
    median_s, slow_s = np.percentile(delays_s or [np.nan], [50, 95])
    return Row(
        name,
        right=outcomes.count("right") / len(outcomes),
        unsure=outcomes.count("unsure") / len(outcomes),
        wrong=outcomes.count("wrong") / len(outcomes),
        spelt=statistics.fmean(spelt or [0]),
        median_s=float(median_s),
        slow_s=float(slow_s),
    )


def engines_at_hand(folders: Sequence[tuple[str, str]]) -> Iterator[Engine]:
    """Loaded one at a time."""
    models = [(model.engine, model.name) for model in catalogue() if is_at_hand(model)]
    second = second_opinion("whisper", None)
    is_paired = ("whisper", "base") in models and second is not None and is_at_hand(second)
    for engine, model in (*[("whisper", None)] * is_paired, *models, *folders):
        yield load_engine(engine, model)
    if find_spec("pocketsphinx"):
        yield PocketsphinxEngine()
    else:
        print("pocketsphinx has no row: pip install pocketsphinx", file=sys.stderr)


def compare(folder: Path, first: int | None, folders: Sequence[tuple[str, str]]) -> list[Row]:
    for choice in folders:
        check_choice(*choice)
    known, rows = read_known_races(folder, first), []
    truths = [truth for _, truth in known]
    print("| Engine | Right | Unsure | Wrong | Word spelt right | Delay, median | 95th |")
    print("|---|---|---|---|---|---|---|")
    for engine in engines_at_hand(folders):
        replayer = Replayer(engine)
        row = summarise(engine.name, truths, [rule(replayer, race) for race, _ in known])
        shares = (f"{share:.0%}" for share in (row.right, row.unsure, row.wrong, row.spelt))
        cells = (row.name, *shares, f"{row.median_s:.2f} s", f"{row.slow_s:.2f} s")
        print(f"| {' | '.join(cells)} |", flush=True)
        rows.append(row)
    return rows


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("races", type=Path)
    parser.add_argument("--first", type=int, metavar="N", help="use only the first N races")
    parser.add_argument("--vosk", action="append", default=[], metavar="FOLDER")
    parser.add_argument("--whisper", action="append", default=[], metavar="FOLDER")
    parser.add_argument("--chart", type=Path, help="draw accuracy against delay, as SVG")
    args = parser.parse_args()
    folders = [(engine, path) for engine in ("whisper", "vosk") for path in getattr(args, engine)]
    try:
        rows = compare(args.races, args.first, folders)
    except PartyError as error:
        sys.exit(str(error))
    if args.chart:
        args.chart.write_text(draw_chart(rows), encoding="utf-8")


if __name__ == "__main__":
    main()
