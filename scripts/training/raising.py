"""Turns calm speech into a shout, since few people in the training speech really raise their voice.

The figures are matched to the calm and raised words of the actors who are trained on.
"""

from dataclasses import dataclass

import numpy as np
from scipy.signal import istft, stft

from scripts.training.rooms import RATE_HZ, Random, Samples, as_samples

_USUAL_HZ, _USUAL_RISE = 160.0, 1.82
_PULL = 0.35
"""A low voice rises by more than a high one does: by this power of how much lower it is."""
_PITCHES_HZ = 70.0, 600.0
_ANCHORS_HZ = np.array([0, 250, 600, 1000, 1800, 3200, 5000, 8000])
_GAINS_DB = np.array([-11.0, -8.0, -4.0, 1.5, 4.0, 6.5, 5.0, 3.5])
_HISS_HZ, _HISS_DB = 3000, -3.0
"""A hiss cannot be shouted, so it falls behind the vowels."""
_FORMANTS_HZ = np.array([0, 450, 1300, 2600, 8000])
_SHIFTS_HZ = np.array([0, 110, 70, 40, 0])
"""The jaw drops, which raises the first formant most."""
_SMOOTHNESS = 24
"""Cepstra that hold the formants, and none of the harmonics."""


@dataclass(frozen=True)
class Raising:
    """One person's way of raising their voice."""

    effort: float
    """1 for a shout."""
    rise: float
    gains_db: np.ndarray

    @classmethod
    def drawn(cls, random: Random) -> "Raising":
        effort = min(random.uniform(0.4, 2.4), 1)
        gains_db = _GAINS_DB + random.normal(0, 2, len(_GAINS_DB))
        return cls(effort, _USUAL_RISE * np.exp(random.normal(0, 0.12)), gains_db)

    def raised(self, sound: Samples, random: Random) -> Samples:
        """No two words come out quite alike."""
        effort = self.effort * random.normal(1, 0.17)
        rise = self.rise * (_USUAL_HZ / _pitch_hz(sound)) ** _PULL
        higher = at_pitch(sound, rise**effort, random.uniform(0.92, 1.18))
        gains_db = self.gains_db + random.normal(0, 1.5, len(_GAINS_DB))
        return _reshaped(higher, gains_db, effort)


def at_pitch(sound: Samples, factor: float, length: float = 1) -> Samples:
    """From the same size of throat. `length` stretches it."""
    import parselmouth
    from parselmouth.praat import call

    voice = call(parselmouth.Sound(sound, RATE_HZ), "To Manipulation", 0.01, *_PITCHES_HZ)
    pitches, lengths = call(voice, "Extract pitch tier"), call(voice, "Extract duration tier")
    call(pitches, "Multiply frequencies", 0, len(sound) / RATE_HZ, factor)
    call(lengths, "Add point", 0, length)
    call([voice, pitches], "Replace pitch tier")
    call([voice, lengths], "Replace duration tier")
    return as_samples(call(voice, "Get resynthesis (overlap-add)").values[0])


def _pitch_hz(sound: Samples) -> float:
    import parselmouth

    pitches_hz = parselmouth.Sound(sound, RATE_HZ).to_pitch(0.04, *_PITCHES_HZ).selected_array
    voiced = pitches_hz["frequency"][pitches_hz["frequency"] > 0]
    return float(np.median(voiced)) if len(voiced) else _USUAL_HZ


def _reshaped(sound: Samples, gains_db: np.ndarray, effort: float) -> Samples:
    hz, _, spectra = stft(sound, RATE_HZ, nperseg=512, noverlap=384)
    cepstra = np.fft.irfft(np.log(np.abs(spectra) + 1e-3 * np.abs(spectra).max()), axis=0)
    cepstra[_SMOOTHNESS : 1 - _SMOOTHNESS] = 0
    envelope = np.fft.rfft(cepstra, axis=0).real
    was_hz = np.interp(hz, _FORMANTS_HZ + _SHIFTS_HZ * effort, _FORMANTS_HZ)
    moved = np.exp((envelope[(was_hz / hz[1]).round().astype(int)] - envelope).clip(-1.5, 1.5))
    powers = np.abs(spectra) ** 2 + 1e-12
    hiss = powers[hz > _HISS_HZ].sum(axis=0) / powers.sum(axis=0)
    tilt_db = np.outer(np.interp(hz, _ANCHORS_HZ, gains_db), 1 - hiss) + _HISS_DB * hiss
    shaped = spectra * moved * 10 ** (tilt_db * effort / 20)
    return as_samples(istft(shaped, nperseg=512, noverlap=384)[1])
