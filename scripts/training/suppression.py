"""A microphone that suppresses noise, as a laptop's "audio enhancements" do.

Whatever is not well above the room's hum, band by band, is turned down. That takes faint consonants
and the ends of words with it, and leaves a warble where the hum was.
"""

from dataclasses import dataclass

import numpy as np
from scipy import signal

from scripts.training.rooms import Random, Samples, as_samples, gain

_FRAME = 256


@dataclass(frozen=True)
class Suppression:
    noise: Samples
    """The power in each band that it takes for noise."""
    floor: float
    """The least gain."""
    memory: float
    """How far a frame is judged by the one before. More gives less warble, and duller onsets."""

    @classmethod
    def drawn(cls, hum: Samples, random: Random) -> "Suppression":
        """It takes the hum for louder than it is, as one that has also heard talk does."""
        noise = np.square(np.abs(_spectra(hum))).mean(axis=-1) * gain(random.uniform(0, 10)) ** 2
        return cls(noise + 1e-12, gain(random.uniform(-25, -8)), random.uniform(0.85, 0.98))

    def applied(self, sound: Samples) -> Samples:
        """A Wiener filter, on each capsule's row by itself."""
        spectra = _spectra(np.pad(sound, ((0, 0), (0, _FRAME))))
        kept = np.zeros(spectra.shape[:2])
        for frame in np.moveaxis(spectra, -1, 0):
            ratio = np.square(np.abs(frame)) / self.noise
            speech = self.memory * kept + (1 - self.memory) * np.maximum(ratio - 1, 0)
            gains = np.maximum(speech / (1 + speech), self.floor)
            kept = np.square(gains) * ratio
            frame *= gains
        return as_samples(signal.istft(spectra, nperseg=_FRAME)[1][:, : sound.shape[1]])


def _spectra(sound: Samples) -> np.ndarray:
    return np.asarray(signal.stft(sound, nperseg=_FRAME)[2])
