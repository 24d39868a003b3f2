"""Gives a shout back the peaks that an overloaded microphone cut off.

A voice is a few strong harmonics, and clipping adds many weak ones. So the weak ones are turned
down, by less and less, and after each turn the samples are made to agree again with what came: a
clipped one may only grow, and any other stays as it is (consistent sparse declipping).
"""

import numpy as np

from assistant.audio import Channels
from assistant.hearing.spectrum import FRAME_SAMPLES

CEILING = 0.92
"""Resampling leaves ripples on a flat top, so anything higher counts as clipped."""
_FEWEST_CLIPPED = 8
"""Of a frame's samples. Fewer do no harm, and may be true peaks."""
_WINDOW = 1024
_KNOWN = _WINDOW - FRAME_SAMPLES
"""The rest of the window has not come yet, and may be anything."""
_TAPER = np.sqrt(np.hanning(_WINDOW + 2)[1:-1])
_WEAK = np.geomspace(0.1, 0.007, 30)
"""At each turn, as a share of the strongest harmonic."""
_MOMENTUM = 0.95


class Declipper:
    """It does not look ahead, so no sound is held back."""

    def __init__(self, channels: int) -> None:
        self._recent = np.zeros((_KNOWN, channels), np.float32)
        """As far as it has been restored, which is where the next turns start from."""

    def restore(self, frame: Channels) -> Channels:
        """The stream's next 20 ms."""
        self._recent = np.concatenate([self._recent[FRAME_SAMPLES:], frame])
        if (np.abs(frame) > CEILING).sum(axis=0).max() < _FEWEST_CLIPPED:
            return frame
        is_doubled = np.array_equal(self._recent[:, 0], self._recent[:, -1])
        self._recent[:] = _restored(self._recent.T[: 1 if is_doubled else None]).T
        return self._recent[-FRAME_SAMPLES:].copy()


def declipped(sound: Channels) -> Channels:
    """The same for a sound that is all at hand, less any part of a frame at its end."""
    channels = sound.shape[1]
    frames = sound[: len(sound) - len(sound) % FRAME_SAMPLES].reshape(-1, FRAME_SAMPLES, channels)
    return np.concatenate([sound[:0], *map(Declipper(channels).restore, frames)])


def _restored(known: np.ndarray) -> np.ndarray:
    """A row a channel."""
    to_come = (0, 0), (0, FRAME_SAMPLES)
    least = np.where(known < -CEILING, -np.inf, np.minimum(known, CEILING))
    most = np.where(known > CEILING, np.inf, np.maximum(known, -CEILING))
    least = np.pad(least, to_come, constant_values=-np.inf) * _TAPER
    most = np.pad(most, to_come, constant_values=np.inf) * _TAPER
    guess = ahead = np.pad(known, to_come) * _TAPER
    strongest = np.abs(np.fft.rfft(guess, 2 * _WINDOW)).max(axis=1, keepdims=True)
    for weak in _WEAK:
        bins = np.fft.rfft(ahead, 2 * _WINDOW)
        bins *= np.maximum(1 - (weak * strongest) ** 2 / (bins.real**2 + bins.imag**2 + 1e-12), 0)
        before, guess = guess, np.clip(np.fft.irfft(bins)[:, :_WINDOW], least, most)
        ahead = guess + _MOMENTUM * (guess - before)
    return np.asarray(guess / _TAPER)[:, :_KNOWN]
