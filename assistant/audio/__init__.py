"""Sound in and out: files, the microphone, the loudspeaker, and the referee's tones.

Inside the program all audio is float32, from -1 to 1, at `RATE_HZ`.
"""

from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

__all__ = ["MOST_CHANNELS", "RATE_HZ", "Channels", "Samples", "as_channels"]

RATE_HZ = 16_000
"""What both speech engines were trained on."""

MOST_CHANNELS = 2
"""Two are enough to tell direction."""

Samples: TypeAlias = NDArray[np.float32]
"""One channel."""
Channels: TypeAlias = NDArray[np.float32]
"""What a microphone gives: a column for each of its one or two channels."""


def as_channels(sound: Samples | Channels) -> Channels:
    return sound[:, None] if sound.ndim == 1 else sound
