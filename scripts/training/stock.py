"""Gathers what scenes are made of, for either network. The slow parts are kept in a work folder."""

import pickle
from pathlib import Path

import numpy as np

from scripts.training import rooms
from scripts.training.cast import read_casts, split_noises
from scripts.training.scenes import Stock
from scripts.training.seating import Seatings
from scripts.training.speakers import gather_speakers, read_sound


def gather_stock(shared: Path, work: Path, *, for_engine: bool = False) -> Stock:
    """`for_engine` has every word of the read speech aligned, which takes ten minutes."""
    cache = work / ("every-word.pkl" if for_engine else "speakers.pkl")
    if not cache.exists():
        cast, random = read_casts(shared)[0], np.random.default_rng(0)
        people = gather_speakers(shared, cast, random, for_engine=for_engine)
        cache.write_bytes(pickle.dumps(people))

    def sounds(pattern: str) -> list[rooms.Samples]:
        return [read_sound(path) for path in sorted((shared / "speech").glob(pattern))]

    random = np.random.default_rng(1)
    music = np.concatenate([rooms.music(4 * rooms.RATE_HZ, random) for _ in range(40)])
    with cache.open("rb") as file:
        return Stock(
            pickle.load(file),
            [read_sound(path) for path in split_noises(shared / "races/clips")[0]],
            [*[music] * 3, np.concatenate(sounds("ami/*.opus")), *sounds("restaurant/*.opus")],
            Seatings(work / "seatings.npy", sounds("rir_homes/*.flac")),
        )
