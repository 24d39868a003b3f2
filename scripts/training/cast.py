"""Who may be trained on, who is kept to fit hearing's numbers on, and who is only measured.

SHARED is the folder of reference material, with `races/` and `speech/`. Nobody who speaks in a
benchmark is used for anything else. The network never hears those whom the numbers are fitted on:
it is surer of voices that it knows than it will be of a family's.
"""

import csv
import hashlib
import zlib
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

from scripts.truth import read_truths

Row = dict[str, str]

FEWEST_CLIPS_TO_RACE = 10
"""Six for the voice sample, and four to shout."""
_FITTING_ACTORS = 8
_ONE_WORD_IN, _ONE_NOISE_IN = 16, 7
_ONE_READER_IN = {"librispeech": 4, "children": 4, "common_voice": 2}
_ONE_TO_FIT_IN = 4
_FEWEST_LOUD_TAKES = 11
"""With fewer, an actor has too few raised words to play a whole game."""


@dataclass(frozen=True)
class Cast:
    takes: list[Row]
    """Rows of `races/takes/takes.csv`: actors, calm and raised."""
    clips: list[Row]
    """Rows of `races/clips/clips.csv`: words said alone."""


@dataclass(frozen=True)
class Noises:
    to_train: list[Path]
    to_fit: list[Path]
    to_measure: list[Path]


def is_left_out(word: str) -> bool:
    """One word in sixteen is never taught to the engine, so that it can be fitted and measured."""
    return zlib.crc32(word.encode()) % _ONE_WORD_IN == 0


def is_kept_back(row: Row) -> bool:
    """Of `speech.csv`: readers whom no network hears, on whose talk it is measured."""
    one_in = _ONE_READER_IN.get(row["path"].partition("/")[0], 1)
    return hashlib.sha256(row["speaker"].encode()).digest()[0] % one_in == 1


def readers_of(speech: Path, *, to_fit: bool) -> list[Row]:
    """Sentences to teach phrases from, or else those of the readers who are kept `to_fit` on."""
    return [
        row
        for row in read_rows(speech / "speech.csv")
        if row["path"].startswith(tuple(_ONE_READER_IN)) and not is_kept_back(row)
        if (hashlib.sha256(row["speaker"].encode()).digest()[0] % _ONE_TO_FIT_IN == 0) == to_fit
    ]


def read_rows(path: Path) -> list[Row]:
    with path.open(newline="", encoding="utf-8") as file:
        return list(csv.DictReader(file))


def dev_speakers(races: Path) -> set[str]:
    return {x["speaker"] for truth in read_truths(races / "dev") for x in truth["shouts"]}


def split_noises(shared: Path) -> Noises:
    few = sorted(shared.glob("races/clips/noise/*.flac"))
    parts: dict[int, list[Path]] = {0: few[3::6], 1: few[::6]}
    trained = [noise for noise in few if noise not in few[::3]]
    for noise in sorted(shared.glob("speech/noises/*.opus")):
        if noise.stem not in {each.stem for each in few}:
            parts.get(zlib.crc32(noise.stem.encode()) % _ONE_NOISE_IN, trained).append(noise)
    return Noises(trained, parts[0], parts[1])


def read_casts(shared: Path) -> tuple[Cast, Cast]:
    """Those to train on, and those to fit on."""
    takes = [x for x in read_rows(shared / "races/takes/takes.csv") if x["use"] == "train"]
    loud_takes = Counter(take["speaker"] for take in takes if take["style"] == "loud")
    actors = sorted(name for name, count in loud_takes.items() if count >= _FEWEST_LOUD_TAKES)

    measured = dev_speakers(shared / "races")
    clips = [x for x in read_rows(shared / "races/clips/clips.csv") if x["speaker"] not in measured]
    counts = Counter(clip["speaker"] for clip in clips)
    racers = sorted(name for name, count in counts.items() if count >= FEWEST_CLIPS_TO_RACE + 2)

    fitting = {*actors[::2][:_FITTING_ACTORS], *racers}

    def cast(*, is_fitting: bool) -> Cast:
        return Cast(
            [take for take in takes if (take["speaker"] in fitting) == is_fitting],
            [clip for clip in clips if (clip["speaker"] in fitting) == is_fitting],
        )

    return cast(is_fitting=False), cast(is_fitting=True)
