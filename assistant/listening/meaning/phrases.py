"""Finding the stretches of a stream that may be a command, by loudness alone.

Most commands are a burst between two hushes. One may also follow a remark with hardly a gap, or
stand out from side talk that never stops. Each of these is cut out for the engine.
"""

from dataclasses import dataclass
from enum import Enum, auto

import numpy as np

from assistant.audio import RATE_HZ, Samples

STEP = RATE_HZ // 50
"""Samples to each level. The lengths below are in steps of 20 ms."""
HUSH = 13
"""Longer than the gaps inside a phrase."""
SHORTEST, LONGEST = 5, 170
LONGEST_REPORT = 200
"""Talk that goes on is reported in pieces of this length."""
_DIP = 6
"""A gap that may part a remark from a command."""
_LONGEST_TAIL = 100
_BEFORE_RAISED, _IN_RAISED, _AFTER_RAISED = 50, 18, 25
_KEPT = 400
_LEAD_IN, _LEAD_OUT = 8, 10

# In decibels.
_OVER_FLOOR, _PEAK_OVER_FLOOR = 4.0, 9.0
_UNDER_PEAK, _DIP_UNDER_PEAK = 22.0, 14.0
_RAISED, _ONSET = 4.0, 2.0
_FAINTEST = -80.0

_TAPER = np.hanning(2 * STEP).astype(np.float32)
_VOICE_BINS = slice(6, 160)
"""From 150 to 4,000 Hz, which leaves out hum and most hiss."""


class Cut(Enum):
    WHOLE = auto()
    TAIL = auto()
    """What came after the last gap in a burst."""
    RAGGED_TAIL = auto()
    """The last seconds of a burst with no gap. Its first words are the end of something else."""
    RAISED = auto()
    """Louder than the talk on both sides of it."""


@dataclass(frozen=True)
class Excerpt:
    """Positions are the stream's. The sound has a margin on each side."""

    cut: Cut
    start: int
    end: int
    sound: Samples


@dataclass(frozen=True)
class Phrase:
    start: int
    end: int
    excerpts: tuple[Excerpt, ...]
    """To be tried in this order. Long talk may have none."""
    is_over: bool = True
    """False for a raised stretch of a burst that goes on, and that will be reported itself."""


class PhraseFinder:
    """How the stream is cut into blocks changes nothing."""

    def __init__(self, position: int) -> None:
        self._origin = position
        """Of the first sample and the first level that are kept."""
        self._sound: Samples = np.zeros(0, np.float32)
        self._levels = np.zeros(0, np.float32)
        self._done = 0
        """The step at which the last burst ended."""
        self._reported = 0
        self.is_mid_phrase = False

    def feed(self, block: Samples) -> list[Phrase]:
        self._sound = np.concatenate([self._sound, block])
        phrases: list[Phrase] = []
        while (at := len(self._levels) * STEP) + 2 * STEP <= len(self._sound):
            self._levels = np.append(self._levels, _level(self._sound[at : at + 2 * STEP]))
            phrases += self._look()
            self._forget()
        return phrases

    def finish(self) -> list[Phrase]:
        return self.feed(np.zeros((HUSH + 3) * STEP, np.float32)) if self._sound.any() else []

    def _forget(self) -> None:
        if (steps := len(self._levels) - _KEPT) > 0:
            self._origin += steps * STEP
            self._sound, self._levels = self._sound[steps * STEP :], self._levels[steps:]
            self._done, self._reported = max(self._done - steps, 0), max(self._reported - steps, 0)

    def _look(self) -> list[Phrase]:
        levels, now = self._levels, len(self._levels)
        if self._done == now - 1 > 0 and levels[-1] < levels[-2] + _ONSET:
            self._done = now  # The room is still ringing with the last burst.
            return []
        floor, peak = self._floor(), levels[max(self._done, now - _LONGEST_TAIL) :].max()
        self.is_mid_phrase = bool(peak >= floor + _PEAK_OVER_FLOOR)
        if not self.is_mid_phrase:
            return []
        bar = max(floor + _OVER_FLOOR, peak - _UNDER_PEAK)
        start, end = self._run_before(now, bar, HUSH)
        if now - end >= HUSH:
            phrases = self._report(start, end, self._excerpts(start, end))
            self.is_mid_phrase, self._done = False, now
            return phrases
        if raised := self._raised(now - _AFTER_RAISED):
            return [Phrase(raised.start, raised.end, (raised,), is_over=False)]
        is_long = now - max(start, self._reported) >= LONGEST_REPORT
        return self._report(start, now - _LONGEST_TAIL, ()) if is_long else []

    def _floor(self) -> float:
        """The room's own level. Exact silence is a noise gate's, unless there is little else."""
        heard = self._levels[self._levels > _FAINTEST]
        if len(heard) < 2 * HUSH or len(heard) < len(self._levels) / 2:
            return _FAINTEST if len(heard) < len(self._levels) else float(heard.min())
        return float(np.partition(heard, len(heard) // 20)[len(heard) // 20])

    def _run_before(self, step: int, bar: float, gap: int) -> tuple[int, int]:
        """The last run of levels over `bar`, with no gap in it as long as `gap`."""
        loud = self._done + np.flatnonzero(self._levels[self._done : step] > bar)
        gaps = np.flatnonzero(np.diff(loud) > gap)
        return int(loud[gaps[-1] + 1 if len(gaps) else 0]), int(loud[-1]) + 1

    def _report(self, start: int, end: int, excerpts: tuple[Excerpt, ...]) -> list[Phrase]:
        start, self._reported = max(start, self._reported), end
        if end - start < SHORTEST:
            return []
        return [Phrase(self._position(start), self._position(end), excerpts)]

    def _excerpts(self, start: int, end: int) -> tuple[Excerpt, ...]:
        excerpts = [self._excerpt(Cut.WHOLE, start, end)] if end - start <= LONGEST else []
        peak = self._levels[max(start, end - 2 * HUSH) : end].max()
        tail, _ = self._run_before(end, peak - _DIP_UNDER_PEAK, _DIP)
        if tail > start + 2 * HUSH and 2 * SHORTEST <= end - tail <= _LONGEST_TAIL:
            excerpts.append(self._excerpt(Cut.TAIL, tail, end, lead_in=_DIP - 1))
        elif not excerpts:
            first = end - _LONGEST_TAIL
            tail = first + int(self._levels[first : first + _LONGEST_TAIL // 2].argmin())
            excerpts.append(self._excerpt(Cut.RAGGED_TAIL, tail, end, lead_in=0))
        # A raised stretch that ended only just before the burst did has not been looked for yet.
        late = range(max(len(self._levels) - _AFTER_RAISED, start), end + 1)
        raised = next(filter(None, map(self._raised, late)), None)
        if raised and all(abs(raised.start - other.start) > HUSH * STEP for other in excerpts):
            excerpts.append(raised)
        return tuple(excerpts)

    def _raised(self, end: int) -> Excerpt | None:
        """The stretch that ends at this very step, if it stands out from both sides."""
        levels = self._levels
        if end <= self._done:
            return None
        peak = levels[max(self._done, end - _IN_RAISED) : end].max()
        after = levels[end : end + _AFTER_RAISED].max()
        bar = max(after, peak - 2 * _RAISED)
        if levels[end - 1] <= bar or peak < bar + _RAISED:
            return None
        start, _ = self._run_before(end, bar, _IN_RAISED)
        if not SHORTEST <= end - start <= LONGEST:
            return None
        before = levels[max(start - _BEFORE_RAISED, 0) : max(start - _DIP, 0)]
        if before.max(initial=_FAINTEST) > levels[start:end].max() - _RAISED:
            return None
        return self._excerpt(Cut.RAISED, start, end)

    def _excerpt(self, cut: Cut, start: int, end: int, lead_in: int = _LEAD_IN) -> Excerpt:
        sound = self._sound[max(start - lead_in, 0) * STEP : (end + _LEAD_OUT) * STEP]
        return Excerpt(cut, self._position(start), self._position(end), sound)

    def _position(self, step: int) -> int:
        return self._origin + step * STEP + STEP // 2


def _level(frame: Samples) -> np.float32:
    bins = np.fft.rfft(frame * _TAPER)[_VOICE_BINS]
    return np.float32(10 * np.log10(np.vdot(bins, bins).real / STEP**2 + 1e-12))
