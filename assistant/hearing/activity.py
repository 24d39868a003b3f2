"""The shout network's voice activity for the last seconds of one channel, outside a race.

It is run a tenth of a second at a time, which is a fraction of the work of a `Framer`, and not at
all while a quiet room stays as it is.
"""

from collections.abc import Iterator

import numpy as np

from assistant.audio import Samples
from assistant.hearing.network import CONTEXT_FRAMES, Follower
from assistant.hearing.spectrum import FRAME_SAMPLES, WINDOW_SAMPLES, Floats, spectrum

FRAMES_AT_ONCE = 5
SILENCE_DB = -100.0
_KEPT, _LATELY = 400, 100
_A_STIR = 1.4
"""Times the room's usual level. Steady noise hardly ever reaches it."""
_SPEECH, _LOUD_SPEECH = 0.5, 0.1
"""Chances. A buzzy voice may pass for a noise, and to drop a loud "don't" would leave a command."""
_SPEAKING, _LOUDNESS, _RMS, _EDGE = range(4)
_LOOKED_OVER = WINDOW_SAMPLES + (CONTEXT_FRAMES + FRAMES_AT_ONCE - 1) * FRAME_SAMPLES
_SYLLABLE = np.ones(5) / 5


class VoiceActivity:
    """Frames count from the start of the stream. Only the last `_KEPT` may be asked about."""

    def __init__(self) -> None:
        self._follower, self._now = Follower(), 0
        self._waiting: Samples = np.zeros(0, np.float32)
        self._sound: Samples = np.zeros(_KEPT * FRAME_SAMPLES, np.float32)
        self._rows = np.zeros((_KEPT, 4), np.float32)
        """A row a frame. Its edge is its RMS with the low notes taken out."""

    def feed(self, block: Samples) -> Iterator[int]:
        """Gives the number of frames so far, each time that more have been heard."""
        self._waiting = np.concatenate([self._waiting, block], dtype=np.float32)
        while len(self._waiting) >= (size := FRAMES_AT_ONCE * FRAME_SAMPLES):
            new, self._waiting = self._waiting[:size], self._waiting[size:]
            self._sound = np.concatenate([self._sound[size:], new])
            self._rows = np.concatenate([self._rows[FRAMES_AT_ONCE:], self._rows_of(new)])
            self._now += FRAMES_AT_ONCE
            yield self._now

    def spoken(self, start: int, end: int) -> np.ndarray:
        """The frames in which somebody is speaking."""
        frames = np.arange(max(start, self._now - _KEPT), min(end, self._now))
        return np.asarray(frames[self._rows[frames - self._now, _SPEAKING] > 0])

    def levels_db(self, frames: np.ndarray) -> np.ndarray:
        """Smoothed over a syllable."""
        powers = np.convolve(self._rows[:, _LOUDNESS] ** 2, _SYLLABLE, "same")[frames - self._now]
        return np.asarray(10 * np.log10(powers + 10 ** (SILENCE_DB / 10)))

    def sound(self, start: int, end: int) -> Samples:
        first, last = ((at - self._now + _KEPT) * FRAME_SAMPLES for at in (start, end))
        return self._sound[first:last]

    def _rows_of(self, new: Samples) -> Floats:
        frames, lately = new.reshape(FRAMES_AT_ONCE, -1), self._rows[-min(self._now, _LATELY) :]
        rows = np.zeros((FRAMES_AT_ONCE, self._rows.shape[1]), np.float32)
        rows[:, _RMS], rows[:, _EDGE] = frames.std(axis=1), np.diff(frames).std(axis=1)
        is_still = rows[:, _EDGE].max() <= _A_STIR * np.sort(lately[:, _EDGE])[len(lately) // 2]
        if is_still and self._now >= _LATELY // 4 and not lately[:, _SPEAKING].any():
            rows[:, _LOUDNESS] = lately[:, _LOUDNESS].min()
            return rows
        rms = np.append(lately[: self._now, _RMS], rows[:, _RMS])
        # Words are some 8 dB under their peak, and a bare hum is not to be made as loud.
        level = float(max(rms.max() / 2.5, min(8 * rms.min(), 0.05), 0.001))
        bands = spectrum(self._sound[-_LOOKED_OVER:], level)
        least = np.where(rows[:, _RMS] > level / 2, _LOUD_SPEECH, _SPEECH)
        rows[:, _SPEAKING] = self._follower.feed(bands)[-1][:, 0] > least
        # The sum of the bands' amplitudes, in which a room's boom counts for little.
        rows[:, _LOUDNESS] = level * np.exp(1.5 * bands[CONTEXT_FRAMES:]).sum(axis=1)
        return rows
