"""Gathers what scenes are made of, for any network. The slow parts are kept in a work folder.

    python -m scripts.training.stock SHARED WORK

does that ahead of training, as two runs that share WORK must not both do it.
"""

import argparse
import pickle
from functools import cache
from pathlib import Path

import numpy as np

from scripts.benchmarks.talking.stage import rooms_of
from scripts.training import rooms
from scripts.training.cast import split_noises
from scripts.training.players import Stock
from scripts.training.seating import Seatings
from scripts.training.speakers import gather_speakers
from scripts.training.utterances import read_sound


@cache
def gather_stock(shared: Path, work: Path, *, left_out: bool = False) -> Stock:
    """To train on, or with the speakers and noises that are `left_out` of training.

    It takes gigabytes, so shouts and phrases share it.
    """
    work.mkdir(parents=True, exist_ok=True)
    kept = work / ("left-out.pkl" if left_out else "speakers.pkl")
    if not kept.exists():
        kept.write_bytes(pickle.dumps(gather_speakers(shared, work, left_out=left_out)))
    with kept.open("rb") as file:
        speakers = pickle.load(file)

    def sounds(pattern: str) -> list[rooms.Samples]:
        return [read_sound(path) for path in sorted((shared / "speech").glob(pattern))]

    random, noises = np.random.default_rng(1), split_noises(shared)
    music = np.concatenate([rooms.music(4 * rooms.RATE_HZ, random) for _ in range(40)])
    homes = set(shared.glob("speech/rir_homes/*.flac")) - set(
        rooms_of("measure", shared / "speech")
    )
    return Stock(
        speakers,
        [read_sound(path) for path in (noises.to_fit if left_out else noises.to_train)],
        [*[music] * 3, np.concatenate(sounds("ami/*.opus")), *sounds("restaurant/*.opus")],
        Seatings(work / "seatings.npy", [*map(read_sound, sorted(homes))]),
    )


def arguments_for(doc: str | None) -> argparse.ArgumentParser:
    """Those that every step of training takes."""
    parser = argparse.ArgumentParser(description=doc, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("shared", type=Path, help="has races/ and speech/")
    parser.add_argument("work", type=Path, help="keeps caches, checkpoints and results")
    return parser


def main() -> None:
    arguments = arguments_for(__doc__).parse_args()
    for left_out in (False, True):
        gather_stock(arguments.shared, arguments.work, left_out=left_out)


if __name__ == "__main__":
    main()
