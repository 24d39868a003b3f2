"""Copy a set of races, as a microphone that is turned up too far would have recorded them.

    python -m scripts.benchmarks.overloaded RACES OUT [--db 12]

The benchmarks' `score_races.py` scores OUT.
"""

import argparse
from pathlib import Path

import soxr

from assistant.audio import RATE_HZ, Channels
from scripts.benchmarks.rerecording import rerecord

_DEVICE_HZ = 48_000


def overloaded(sound: Channels, db: float) -> Channels:
    """It clips at the device's own rate, so the tops are no longer flat at ours."""
    recorded = (soxr.resample(sound, RATE_HZ, _DEVICE_HZ) * 10 ** (db / 20)).clip(-1, 1)
    resampled: Channels = soxr.resample(recorded, _DEVICE_HZ, RATE_HZ)
    return resampled


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("races", type=Path)
    parser.add_argument("out", type=Path)
    parser.add_argument("--db", type=float, default=12)
    args = parser.parse_args()
    rerecord(args.races, args.out, lambda sound: overloaded(sound, args.db))


if __name__ == "__main__":
    main()
