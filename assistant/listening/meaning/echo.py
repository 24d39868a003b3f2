"""Taking our own voice out of the microphone's stream, so that the table can speak over it.

We know the sound of each line, and roughly when it began. Its echo is fitted to the stream by least
squares, band by band, and subtracted. Moments when somebody else speaks are given little weight in
the fit. What the fit misses, such as a loudspeaker's distortion, is then turned down.
"""

from collections import deque
from dataclasses import dataclass

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from assistant.audio import RATE_HZ, Samples

Spectra = NDArray[np.complex64]
"""Bands by frames."""

EARLIEST, LATEST = -3 * RATE_HZ // 10, RATE_HZ // 2
"""How far the echo may lie from where the line was said to start."""
RING = 4 * RATE_HZ // 10
"""How long a room rings."""
_HELD = 3 * RATE_HZ // 2
"""Sound is held back while we speak, since a fit needs about this much."""
_FITTED = 4 * RATE_HZ
_FRAME, _HOP = 1024, 256
_TAPS, _TAPS_AHEAD = 14, 2
_FITS = 3
_RING_A_FRAME = 0.7
_MISSED = 4.0
"""Times the usual share of the echo that the fit misses: so much is taken to be ours."""
_TRACE = 0.03
"""In power, 15 dB down."""
_TAPER = np.sqrt(np.hanning(_FRAME + 1)[:-1] / 2).astype(np.float32)


@dataclass
class Line:
    text: str
    sound: Samples
    position: int
    lag: int = LATEST
    """Until it has been measured, the worst is assumed."""

    @property
    def start(self) -> int:
        return self.position + EARLIEST

    @property
    def end(self) -> int:
        """Of the echo, not counting the room's ring."""
        return self.position + self.lag + len(self.sound)


class EchoCanceller:
    """Gives back the stream that it is fed: at once, or up to `_HELD` late while we speak."""

    def __init__(self, position: int, lines: list[Line]) -> None:
        """`lines` is added to as we speak."""
        self._lines = lines
        self._raw: Samples = np.zeros(0, np.float32)
        self._given = position
        self._powers: deque[tuple[int, float, float]] = deque(maxlen=2 * _FITTED // _HOP)
        """Positions in our last lines, each with the power there before and after cancelling."""
        self.position = position

    @property
    def is_holding(self) -> bool:
        return self._given < self.position

    def feed(self, block: Samples) -> Samples:
        self.position += len(block)
        self._raw = np.concatenate([self._raw[-_FITTED:], block])
        if not (lines := self._sounding()):
            self._given = self.position
            return block
        for line in lines:
            if line.lag == LATEST and self.position >= line.end - LATEST + RING:
                line.lag = self._lag_of(line)
        if all(self.position >= line.end + RING for line in lines):
            return self.finish()
        if self.position - self._given >= _HELD:
            return self._give(self.position - _FRAME)
        return block[:0]

    def finish(self) -> Samples:
        return self._give(self.position)

    def was_ours(self, start: int, end: int) -> bool:
        """Whether this stretch was nearly all echo, so that what is left of it is only a trace."""
        raw, clean = (
            sum(powers[part] for at, *powers in self._powers if start <= at < end)
            for part in (0, 1)
        )
        return clean < _TRACE * raw

    def _sounding(self) -> list[Line]:
        return [x for x in self._lines if x.start < self.position and x.end + RING > self._given]

    def _give(self, until: int) -> Samples:
        origin, clean = self.position - len(self._raw), self._raw.copy()
        for line in self._sounding():
            line.lag = self._lag_of(line)
            first = max(line.position + line.lag - _FRAME - origin, 0)
            heard = clean[first : max(line.end + RING + _FRAME - origin, 0)]
            ours = _placed(line.sound, line.position + line.lag - origin - first, len(heard))
            if ours.any() and heard.any():
                heard[:] = without_echo(heard, ours)
        given, self._given = self._given, until
        for at in range(given, until, _HOP):
            raw, left = (sound[at - origin :][:_HOP] for sound in (self._raw, clean))
            self._powers.append((at, float(raw @ raw), float(left @ left)))
        return clean[given - origin : until - origin]

    def _lag_of(self, line: Line) -> int:
        """By cross-correlation, with every band given much the same weight."""
        origin = self.position - len(self._raw)
        size = 1 << (len(self._raw) + LATEST - EARLIEST).bit_length()
        ours = _placed(line.sound, line.start - origin, len(self._raw))
        both = np.fft.rfft(self._raw, size) * np.fft.rfft(ours, size).conj()
        likeness = np.fft.irfft(both / (np.abs(both) ** 0.7 + 1e-9), size)
        return EARLIEST + int(np.abs(likeness[: LATEST - EARLIEST]).argmax())


def without_echo(heard: Samples, ours: Samples) -> Samples:
    """`ours` is as long as `heard`, and in step with its echo."""
    wanted = _spectra(heard)
    padded = np.pad(_spectra(ours), ((0, 0), (_TAPS - 1 - _TAPS_AHEAD, _TAPS_AHEAD)))
    past = np.ascontiguousarray(sliding_window_view(padded, _TAPS, axis=1))
    rest = wanted
    for _ in range(_FITS):
        power = np.abs(rest) ** 2
        power += 0.3 * power.mean(axis=0) * _shape(power) + 1e-3 * power.mean() + 1e-12
        weighed = (past.conj() / power[..., None]).mT
        products = weighed @ past
        ridge = 1e-4 * np.einsum("bii->b", products).real / _TAPS + 1e-3
        products += ridge[:, None, None] * np.eye(_TAPS, dtype=np.float32)
        echo = (past @ np.linalg.solve(products, weighed @ wanted[..., None]))[..., 0]
        rest = wanted - echo
    return _samples(rest * _gains(np.abs(rest) ** 2, np.abs(echo) ** 2), len(heard))


def _shape(power: Samples) -> Samples:
    """Each band's power, as a multiple of the mean."""
    return np.asarray(power.mean(axis=1, keepdims=True) / (power.mean() + 1e-20))


def _gains(rest: Samples, echo: Samples) -> Samples:
    """Turn down what may be ours, but no further than the room's own noise."""
    ringing = echo + 0.1 * echo.mean(axis=0)
    for frame in range(1, ringing.shape[1]):
        np.maximum(ringing[:, frame], _RING_A_FRAME * ringing[:, frame - 1], out=ringing[:, frame])
    ours = ringing.sum(axis=0)
    loud = ours >= 0.1 * ours.max()
    missed = np.quantile(rest.sum(axis=0)[loud] / (ours[loud] + 1e-20), 0.3)
    noise = np.quantile(rest, 0.2, axis=1, keepdims=True)
    kept = np.maximum(rest - _MISSED * min(missed, 0.1) * ringing, np.minimum(rest, 2 * noise))
    return np.asarray(np.sqrt(kept / (rest + 1e-20)), np.float32)


def _placed(sound: Samples, at: int, length: int) -> Samples:
    """`length` samples of silence, with as much of `sound` as fits when it starts `at`."""
    placed, part = np.zeros(length, np.float32), sound[max(-at, 0) : max(length - at, 0)]
    placed[max(at, 0) :][: len(part)] = part
    return placed


def _spectra(sound: Samples) -> Spectra:
    frames = sliding_window_view(np.pad(sound, _FRAME), _FRAME)[::_HOP]
    return np.asarray(np.fft.rfft(frames * _TAPER).T, np.complex64)


def _samples(spectra: Spectra, length: int) -> Samples:
    sound = np.zeros(length + 2 * _FRAME, np.float32)
    for number, frame in enumerate(np.fft.irfft(spectra.T) * _TAPER):
        sound[number * _HOP :][:_FRAME] += frame
    return sound[_FRAME:-_FRAME]
