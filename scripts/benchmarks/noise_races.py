"""Mix races in which nobody answers, and there is only a noise as loud as a shout.

    python -m scripts.benchmarks.noise_races SHARED RACES OUT

RACES is a set of party's, whose tables lend their voices and cards. The noises are recordings that
are left out of training and of fitting. The benchmarks' `score_races.py` scores OUT.
"""

import argparse
import json
from collections.abc import Sequence
from itertools import cycle
from pathlib import Path

import numpy as np
import soundfile

from scripts.training import rooms
from scripts.training.cast import split_noises
from scripts.training.rooms import RATE_HZ
from scripts.training.utterances import read_sound
from scripts.truth import read_known_races

COUNT = 120
SHOUT_LEVEL, _HUM_LEVEL = 0.126, 0.002
"""As party mixes them."""
_RACE_S, _ROOMS = 4, 4


def write_noise_races(races: Path, noises: Sequence[Path], out: Path, seed: int) -> None:
    random, known = np.random.default_rng(seed), read_known_races(races)
    echoes = np.concatenate([rooms.traced_room(random) for _ in range(_ROOMS)])
    out.mkdir(parents=True, exist_ok=True)
    lines: dict[str, list[object]] = {"races": [], "truth": []}
    for number, path in zip(range(COUNT), cycle(noises)):
        race, _ = known[number * len(known) // COUNT]
        noise, start_s = loudest_of(read_sound(path)), random.uniform(0.4, 1)
        noise = rooms.at_level(noise, SHOUT_LEVEL * rooms.gain(random.uniform(-6, 2)))
        sound = rooms.hum(_RACE_S * RATE_HZ, random) * np.float32(_HUM_LEVEL)
        rooms.add(sound, rooms.in_room(noise, echoes[random.integers(len(echoes))]), start_s)
        soundfile.write(out / f"{number}.flac", sound.clip(-1, 1), RATE_HZ)
        voices = {player: str(file.resolve()) for player, file in race.voices.items()}
        table = {"card": race.card, "racers": race.racers, "voices": voices}
        lines["races"].append({"id": number, "audio": f"{number}.flac", **table})
        talk = [{"end": start_s + len(noise) / RATE_HZ}]
        nobody = dict.fromkeys(("winner", "word", "spellings", "end"))
        kind = {"kind": "noise", "table": "noise", "noise": path.stem}
        lines["truth"].append({"id": number, **kind, **nobody, "shouts": [], "talk": talk})
    for name, records in lines.items():
        (out / f"{name}.jsonl").write_text("".join(json.dumps(x) + "\n" for x in records), "utf-8")


def loudest_of(noise: rooms.Samples) -> rooms.Samples:
    """Up to two seconds, with no silence at either end."""
    part = noise[max(int(np.abs(noise).argmax()) - RATE_HZ // 2, 0) :][: 2 * RATE_HZ]
    loud = np.flatnonzero(np.abs(part) > np.abs(part).max() / 30)
    return part[loud[0] : loud[-1] + 1]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for name in ("shared", "races", "out"):
        parser.add_argument(name, type=Path)
    args = parser.parse_args()
    write_noise_races(args.races, split_noises(args.shared).to_measure, args.out, seed=1)


if __name__ == "__main__":
    main()
