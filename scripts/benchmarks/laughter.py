"""Copy a set of party's races, with somebody laughing over the first shout of each.

    python -m scripts.benchmarks.laughter RACES OUT [--db -3] [--tune] [--alone]

The laughs are real people's, from games in Debian: install bambam, btanks-data, crossfire-client,
hedgewars-data, mirrormagic-data, monsterz-data, redeclipse-data, scratch, trackballs-data and
tuxpaint-data. With `--alone`, nobody shouts. The benchmarks' `score_races.py` scores OUT.
"""

import argparse
import shutil
from collections.abc import Sequence
from itertools import cycle
from pathlib import Path

import numpy as np

from assistant.audio.files import read_channels, write_audio
from scripts.benchmarks.noise_races import SHOUT_LEVEL, loudest_of, write_noise_races
from scripts.training import rooms
from scripts.training.seating import SEATS, traced_seating
from scripts.training.utterances import read_sound
from scripts.truth import read_known_races

_SHARE = Path("/usr/share")
_HOGS = _SHARE / "games/hedgewars/Data/Sounds/voices"
TO_TUNE_ON = [
    _SHARE / "bambam/data/giggle.wav",
    _SHARE / "games/btanks/data/sounds/laugh01.ogg",
    _SHARE / "games/btanks/data/sounds/laugh02.ogg",
    _SHARE / "games/crossfire-client/sounds/Evil_Laugh.wav",
    _SHARE / "games/monsterz/sound/laugh.wav",
    _SHARE / "games/trackballs/sfx/crazylaugh.wav",
    _SHARE / "games/trackballs/sfx/evillaugh.wav",
    *(_HOGS / x / "Laugh.ogg" for x in ("British", "HillBilly", "Mobster", "Pirate", "Surfer")),
]
TO_MEASURE = [
    _SHARE / "games/mirrormagic/sounds/snd_classic/lachen.wav",
    _SHARE / "games/redeclipse/data/sounds/voice/haha.ogg",
    _SHARE / "games/redeclipse/data/sounds/voice/haha2.ogg",
    _SHARE / "scratch/Media/Sounds/Human/Laugh-male1.wav",
    _SHARE / "scratch/Media/Sounds/Human/Laugh-male2.wav",
    _SHARE / "scratch/Media/Sounds/Human/Laugh-male3.mp3",
    _SHARE / "tuxpaint/sounds/giggle.wav",
    *(_HOGS / f"Default{x}/Laugh.ogg" for x in ("", "_es", "_pl", "_ru", "_uk")),
    *(_HOGS / x / "Laugh.ogg" for x in ("Russian", "Russian_pl", "Singer")),
]
_ROOMS = 4


def write_laughed_over(races: Path, laughs: Sequence[Path], out: Path, db: float) -> None:
    """A laugh covers some or all of the shout. It comes from a seat of another room."""
    random = np.random.default_rng(1)
    echoes = [traced_seating(random) for _ in range(_ROOMS)]
    sounds = [loudest_of(read_sound(path)) for path in laughs]
    shutil.copytree(races, out)
    for (race, truth), laugh in zip(read_known_races(out), cycle(sounds)):
        first = min(truth["shouts"] or truth["talk"], key=lambda each: each["start"])
        start_s = random.uniform(first["start"] - len(laugh) / rooms.RATE_HZ + 0.1, first["end"])
        laugh = rooms.at_level(laugh, SHOUT_LEVEL * rooms.gain(db + random.uniform(-3, 3)))
        sound = read_channels(race.audio)
        seat = echoes[random.integers(_ROOMS)][random.integers(SEATS), 0]
        for channel, echo in zip(sound.T, seat, strict=False):
            rooms.add(channel, rooms.in_room(laugh, echo), start_s)
        write_audio(race.audio, sound.clip(-1, 1))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("races", type=Path)
    parser.add_argument("out", type=Path)
    parser.add_argument("--db", type=float, default=-3, help="over a shout")
    parser.add_argument("--alone", action="store_true")
    parser.add_argument("--tune", action="store_true", help="with the laughs that are tuned on")
    args = parser.parse_args()
    laughs = TO_TUNE_ON if args.tune else TO_MEASURE
    if args.alone:
        write_noise_races(args.races, laughs, args.out, seed=1)
    else:
        write_laughed_over(args.races, laughs, args.out, args.db)


if __name__ == "__main__":
    main()
