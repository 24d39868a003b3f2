"""Where a sound comes from, by how much sooner it reaches one capsule than the other.

Nothing is assumed about the microphone. A frame's *curves* say how well the two channels agree at
each small delay, by phase alone (GCC-PHAT). A word's *bearing* is the mean of its curves, and two
words are from one place if their bearings are alike.
"""

from dataclasses import dataclass
from functools import cache
from itertools import pairwise

import numpy as np

from assistant.audio import RATE_HZ, Channels, Samples, as_channels
from assistant.audio.tones import HIGH_HZ, LOW_HZ
from assistant.hearing.spectrum import FRAME_SAMPLES, WINDOW_SAMPLES, Floats

_LONGEST_LAG = 12
"""In samples: capsules up to 25 cm apart."""
LAGS = 2 * _LONGEST_LAG + 1
_EDGES_HZ = (200, 1000, 2200, 4200, 7600)
_BANDS = len(_EDGES_HZ) - 1
CURVES = 3 * _BANDS
"""In each band: for all that is above the hum, for what is loudest, and for what is rising."""
_RISING = slice(2 * _BANDS, CURVES)
"""A sound that is rising has come straight from the mouth: its echo is still on the way."""
_BAND_WEIGHTS = np.array([0.5, 1.0, 1.5, 1.5], np.float32) / 4.5
"""A low band is narrow, and its phase hardly differs from seat to seat."""
_BESIDE_A_TONE_HZ = 100
_HUM = 0.3
"""The power in a bin that is 28 dB under speech."""
_SAME_SOUND = 3e-4
"""What is left of one channel when its copy is taken from it: -35 dB. Two capsules leave more."""
_DEAF = 0.02
"""A channel that is 17 dB under the other has only its own hiss, which would agree by chance."""
_TINY = np.float32(1e-12)
LEAST_CLARITY = 0.06
"""The length of the shortest bearing that is more than chance."""
_STEADY, _MOVED = 0.65, 0.1
"""The likeness of bearings from one place, and how much less it is across the table. In simulated
rooms, capsules 4 to 10 cm apart gave at least 0.77 and 0.3, and a copy fell by at most 0.06."""


@dataclass(frozen=True)
class DirectionReport:
    tells: bool
    advice: str
    """Sentences for the table."""


def curves_of(sound: Channels, level: float) -> Floats:
    """(frames, `CURVES`, `LAGS`), for each whole window but the first. Zeros if it cannot tell."""
    count = (len(sound) - WINDOW_SAMPLES) // FRAME_SAMPLES
    if np.array_equal(sound[:, 0], sound[:, -1]):
        return np.zeros((count, CURVES, LAGS), np.float32)
    taper, bands, waves = _basis()
    windows = np.lib.stride_tricks.sliding_window_view(sound.T, WINDOW_SAMPLES, axis=1)
    left, right = np.fft.rfft(windows[:, ::FRAME_SAMPLES] * (taper / np.float32(level)))
    cross = left * right.conj()
    before, power = np.abs(cross[:-1]), np.abs(cross[1:])
    audible = power / (power + _HUM)
    rising = np.maximum(power - 2 * before, 0) / (power + _HUM)
    weights = np.stack([audible, np.sqrt(power), rising], axis=1)
    phases = weights * (cross[1:] / (power + _TINY))[:, None]
    sums = np.ascontiguousarray(phases).view(np.float32).reshape(3 * count, -1) @ waves
    curves = sums.reshape(count, CURVES, LAGS) / (weights @ bands + 3).reshape(count, CURVES, 1)
    return np.asarray(curves * _differ(left[1:], right[1:])[:, None, None], np.float32)


def bearing_of(curves: Floats) -> Floats:
    """Of some frames of one speaker. It is long if they agree, and nothing with one channel."""
    return np.asarray(_BAND_WEIGHTS @ curves[:, _RISING].sum(axis=0) / max(len(curves), 1))


def clarity(bearing: Floats) -> float:
    return float(np.linalg.norm(bearing))


def has_a_bearing(curves: Floats) -> bool:
    """Whether these frames come from somewhere, by more than chance."""
    return clarity(bearing_of(curves)) >= LEAST_CLARITY


def pointing(bearing: Floats) -> Floats:
    """Of length 1, so that the product of two says how alike they are."""
    return np.asarray(bearing / (np.linalg.norm(bearing, axis=-1, keepdims=True) + _TINY))


def may_be_a_pair(sound: Samples | Channels) -> bool:
    """Whether a second or more of speech, from one place, has a bearing that holds steady."""
    halves = _bearings_of_halves(sound)
    is_clear = clarity(_BAND_WEIGHTS @ halves.mean(axis=0)) >= LEAST_CLARITY
    return is_clear and _likeness(*halves) >= _STEADY


def judge_microphone(here: Samples | Channels, there: Samples | Channels) -> DirectionReport:
    """From speech on each side of it.

    One place cannot show a pair: a copy that is late, filtered, or has a hiss of its own gives a
    clear bearing too. But it gives the same one from everywhere.
    """
    one, other = _bearings_of_halves(here), _bearings_of_halves(there)
    steadiness = min(_likeness(*one), _likeness(*other))
    has_moved = _likeness(one.mean(axis=0), other.mean(axis=0)) < steadiness - _MOVED
    tells = has_moved and may_be_a_pair(here) and may_be_a_pair(there)
    return report_on(tells=tells, channels=as_channels(here).shape[1])


def _bearings_of_halves(sound: Samples | Channels) -> Floats:
    """(2, bands, `LAGS`): of the earlier and the later half of the loudest frames."""
    sound = as_channels(sound)
    if len(sound) <= 2 * WINDOW_SAMPLES or not sound.any():
        return np.zeros((2, _BANDS, LAGS), np.float32)
    curves = curves_of(sound, float(sound.std(axis=0).max() + _TINY))
    frames = sound[WINDOW_SAMPLES:][: len(curves) * FRAME_SAMPLES].reshape(len(curves), -1)
    loudness = frames.std(axis=1)
    loud = curves[loudness >= np.percentile(loudness, 98) / 4, _RISING]
    return np.stack([half.sum(axis=0) / max(len(half), 1) for half in np.array_split(loud, 2)])


def _likeness(one: Floats, other: Floats) -> float:
    """Up to 1. It is taken band by band, since different words fill the bands differently."""
    most = _BAND_WEIGHTS @ (np.linalg.norm(one, axis=1) * np.linalg.norm(other, axis=1))
    return float(_BAND_WEIGHTS @ np.vecdot(one, other) / (most + _TINY))


def report_on(*, tells: bool, channels: int) -> DirectionReport:
    if tells:
        return DirectionReport(True, "This microphone tells which direction a voice comes from.")
    cannot = "This microphone cannot tell direction, so players are told apart by voice alone"
    other = "A stereo USB microphone or webcam would make for fewer questions and mistakes."
    if channels == 1:
        return DirectionReport(False, f"{cannot}: it has one channel. {other}")
    effects = "Turn off its enhancements in the system’s sound settings, if it has any."
    return DirectionReport(False, f"{cannot}: its two channels are as one. {effects} {other}")


def _differ(left: np.ndarray, right: np.ndarray) -> np.ndarray:
    """For each frame, whether both channels hear it, and are more than one at two gains."""
    shared = np.vecdot(left, right).real.astype(float) ** 2
    weaker, stronger = np.sort([np.vecdot(x, x).real.astype(float) for x in (left, right)], axis=0)
    is_no_copy = shared < weaker * stronger * (1 - _SAME_SOUND)
    return np.asarray(is_no_copy & (weaker > _DEAF * stronger))


@cache
def _basis() -> tuple[Floats, Floats, Floats]:
    """The taper, the bins of each band, and what turns their phases into each band's curve."""
    hz = np.fft.rfftfreq(WINDOW_SAMPLES, 1 / RATE_HZ)
    is_free = np.minimum(abs(hz - LOW_HZ), abs(hz - HIGH_HZ)) > _BESIDE_A_TONE_HZ
    bands = np.stack([(low <= hz) & (hz < high) & is_free for low, high in pairwise(_EDGES_HZ)], 1)
    turns = 2 * np.pi * np.outer(hz / RATE_HZ, np.arange(-_LONGEST_LAG, _LONGEST_LAG + 1))
    waves = np.stack([np.cos(turns), np.sin(turns)], axis=1)[:, :, None] * bands[:, None, :, None]
    return (
        np.hanning(WINDOW_SAMPLES).astype(np.float32),
        bands.astype(np.float32),
        waves.reshape(2 * len(hz), -1).astype(np.float32),
    )
