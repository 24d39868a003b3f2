"""Copy a set of races, as a microphone with its "enhancements" on would have recorded them.

    python -m scripts.benchmarks.enhanced RACES OUT

They go through WebRTC's noise suppression and automatic gain, at GStreamer's defaults: install
gstreamer1.0-tools and gstreamer1.0-plugins-bad. The benchmarks' `score_races.py` scores OUT.
"""

import argparse
import subprocess
from pathlib import Path

import numpy as np

from assistant.audio import RATE_HZ, Channels
from scripts.benchmarks.rerecording import rerecord

_FULL_SCALE = 32767
_PIPELINE = (
    "gst-launch-1.0 -q fdsrc ! rawaudioparse pcm-format=s16le sample-rate={} num-channels={}"
    " ! webrtcdsp echo-cancel=false ! fdsink"
)


def enhanced(sound: Channels) -> Channels:
    """It is played three times and the last is kept, so that the processing has settled."""
    length, channels = sound.shape
    played = np.concatenate([sound, sound, sound, sound[: RATE_HZ // 10]])
    pcm = subprocess.run(
        _PIPELINE.format(RATE_HZ, channels).split(),
        input=(played.clip(-1, 1) * _FULL_SCALE).astype("<i2").tobytes(),
        capture_output=True,
        check=True,
    ).stdout
    recorded = np.frombuffer(pcm, "<i2").reshape(-1, channels)
    return np.asarray(recorded[2 * length : 3 * length] / _FULL_SCALE, np.float32)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("races", type=Path)
    parser.add_argument("out", type=Path)
    args = parser.parse_args()
    rerecord(args.races, args.out, enhanced)


if __name__ == "__main__":
    main()
