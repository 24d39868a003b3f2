"""Follows one racer with two channels, so that the engine hears their word and not the other's.

In each narrow band, the channels differ in one way while the racer shouts alone, and in another
before and after. They are summed so as to keep the first and cancel the second (an MVDR beam). What
still seems to come from elsewhere is then turned down. Nothing need be known of the seats.
"""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from assistant.audio import RATE_HZ, Channels, Samples

_WINDOW, _HOP = 512, 128
_TAPER = np.hanning(_WINDOW + 1)[:-1]
_BLUR = 0.04
"""The share of a direction's sound that is taken to come from anywhere: few frames show each."""
_LEAST_GAIN = 0.35
_TINY = 1e-20

Bins = NDArray[np.complex128]
"""(bands, frames, channels)"""
Covariance = NDArray[np.complex128]
"""(bands, channels, channels): how the channels vary together."""


def frame_times_ms(sound: Channels) -> NDArray[np.int_]:
    return np.arange(len(sound) // _HOP + 1) * (1000 * _HOP // RATE_HZ)


def beamed(sound: Channels, is_own: NDArray[np.bool_], is_other: NDArray[np.bool_]) -> Samples:
    """The last two mark which of `frame_times_ms` to learn each direction from."""
    bins = bins_of(sound)
    own, other = covariance_of(bins[:, is_own]), covariance_of(bins[:, is_other])
    contrast = np.linalg.solve(_blurred(other), own)
    weights = contrast[:, :, 0] / (np.trace(contrast, axis1=1, axis2=2)[:, None] + _TINY)
    own_fit, other_fit = _fit(bins, own), _fit(bins, other)
    gains = np.maximum((1 + np.tanh((own_fit - other_fit) / 2)) / 2, _LEAST_GAIN)
    return as_sound(np.vecdot(weights[:, None], bins) * gains, len(sound))


def bins_of(sound: Channels) -> Bins:
    padded = np.pad(np.ascontiguousarray(sound.T), ((0, 0), (_WINDOW // 2, _WINDOW // 2)))
    windows = sliding_window_view(padded, _WINDOW, axis=1)[:, ::_HOP]
    return np.fft.rfft(windows * _TAPER).T


def covariance_of(bins: Bins) -> Covariance:
    covariance = bins.mT @ bins.conj()
    return np.asarray(
        covariance / (np.trace(covariance, axis1=1, axis2=2).real[:, None, None] + _TINY)
    )


def _blurred(covariance: Covariance) -> Covariance:
    return covariance + np.eye(2) * _BLUR / 2


def _fit(bins: Bins, covariance: Covariance) -> NDArray[np.float64]:
    """In nats, for each bin: how well it suits a direction, whatever its loudness."""
    blurred = _blurred(covariance)
    surprise = np.vecdot(bins, bins @ np.linalg.inv(blurred).mT).real
    return np.asarray(-2 * np.log(surprise + _TINY) - np.log(np.linalg.det(blurred).real)[:, None])


def as_sound(bins: NDArray[np.complex128], length: int) -> Samples:
    sound, overlap = np.zeros((2, length + _WINDOW))
    for number, window in enumerate(np.fft.irfft(bins.T) * _TAPER):
        sound[number * _HOP :][:_WINDOW] += window
        overlap[number * _HOP :][:_WINDOW] += _TAPER**2
    kept = slice(_WINDOW // 2, _WINDOW // 2 + length)
    return np.asarray(sound[kept] / overlap[kept], np.float32)
