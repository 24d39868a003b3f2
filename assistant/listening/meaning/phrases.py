"""Finding the stretches of a stream that may be a command, by the shout network's voice activity.

Most commands are a burst of speech between two hushes. One may also follow a remark with hardly a
gap, or stand out from side talk that never stops, which the foreground network tells. Each of these
is cut out for the engine.
"""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import Enum, auto

import numpy as np

from assistant.audio import RATE_HZ, Samples
from assistant.hearing.activity import FRAMES_AT_ONCE, SILENCE_DB, VoiceActivity
from assistant.hearing.foreground import FRAMES, foreground_odds
from assistant.hearing.spectrum import FRAME_MS, FRAME_SAMPLES

_NEAR = RATE_HZ // 5

# In frames of 20 ms.
HUSH = 14
"""Longer than the gaps inside a phrase."""
SHORTEST, LONGEST = 6, 160
_A_GAP, _LONGEST_TAIL = 3, 100
_JUST_BEFORE = 35
_LEAD_IN, _LEAD_OUT = 10, 12
_BETWEEN_LOOKS = 2 * FRAMES_AT_ONCE
"""For a raised stretch, while talk goes on. Each one runs the foreground network."""

# In decibels.
_STANDS_OUT = 3.0
"""Over the loudest moment just before."""
_A_TRACE = 30.0
"""Speech so far under a burst's peak, such as what is left of our own line, is no part of it."""
_A_DIP = 10.0
"""Under a reply's peak, between our line and the reply."""

# In the foreground network's log odds.
_BARS = (-1.0, 1.0)
"""A raised stretch is tried first with any doubtful ends, and then without."""
_LEAST_ODDS, _PLAIN_ODDS = 0.0, 3.0
"""A sentence's stressed words hardly ever reach the second. Nine in ten commands over talk do."""
_MOST_A_FRAME = 2.0
"""So that neither one gap nor one loud syllable decides where it ends."""


class Cut(Enum):
    WHOLE = auto()
    TAIL = auto()
    """What came after the last gap in a burst."""
    RAISED = auto()
    """In the foreground of the talk around it."""


@dataclass(frozen=True)
class Excerpt:
    """Positions are the stream's."""

    cut: Cut
    start: int
    end: int
    sound: Samples
    """With a margin on each side."""
    focus_ms: tuple[int, int]
    """Where in the sound it lies."""
    stands_out: bool
    """From whatever came just before it. If not, it may be the middle of somebody's sentence."""
    level_db: float
    """Of its loudest syllable."""
    is_over_talk: bool = False
    """Whether a raised stretch is plainly one voice over another."""


@dataclass(frozen=True)
class Phrase:
    start: int
    end: int
    excerpts: tuple[Excerpt, ...]
    """To be tried in this order. Long talk may have none."""
    is_over: bool = True
    """False for a raised stretch of a burst that goes on, and that will be reported itself."""


class PhraseFinder:
    """How the stream is cut into blocks changes nothing. Frames count from its start."""

    def __init__(self, position: int) -> None:
        self._origin, self._heard = position, VoiceActivity()
        self._burst: int | None = None
        """The frame at which the one that is going on began."""
        self._reported = self._offered = 0
        """The frames at which the last phrase, and the last raised stretch, ended."""
        self._offered_from = -LONGEST

    @property
    def is_mid_phrase(self) -> bool:
        return self._burst is not None

    def feed(self, block: Samples) -> list[Phrase]:
        return [phrase for now in self._heard.feed(block) for phrase in self._look(now)]

    def finish(self) -> list[Phrase]:
        """A recording may stop at the very end of a phrase."""
        return self.feed(np.zeros((HUSH + 3 * FRAMES_AT_ONCE) * FRAME_SAMPLES, np.float32))

    def level_between(self, start: int, end: int) -> float:
        """Of the loudest syllable that is spoken between these positions, in decibels."""
        return self._peak(self._frame(start) + FRAMES_AT_ONCE, self._frame(end))

    def reply_in(self, phrase: Phrase, our_end: int) -> Excerpt | None:
        """What follows a line of ours, where talk or an echo under that line runs into it."""
        start, ours, end = map(self._frame, (phrase.start, our_end, phrase.end))
        if not phrase.is_over or not max(start, end - LONGEST) < ours < end - 2 * SHORTEST:
            return None
        frames = np.arange(ours - 2, end)
        levels = self._heard.levels_db(frames)
        is_loud = levels > levels[SHORTEST:].max() - _A_DIP
        rises = frames[1:][is_loud[1:] & ~is_loud[:-1]]
        if not len(rises) or rises[0] > min(ours + 2 * HUSH, end - SHORTEST):
            return None
        return replace(self._excerpt(Cut.WHOLE, max(rises[0] - 2, ours), end), stands_out=True)

    def _look(self, now: int) -> list[Phrase]:
        since = now - FRAMES_AT_ONCE if self._burst is None else self._burst
        if not len(spoken := self._heard.spoken(since, now)):
            return []
        levels = self._heard.levels_db(spoken)
        spoken = spoken[levels > levels[-_LONGEST_TAIL:].max() - _A_TRACE]
        hushes = np.flatnonzero(np.diff(spoken) > HUSH + FRAMES_AT_ONCE)
        start = self._burst = int(spoken[hushes[-1] + 1 if len(hushes) else 0])
        if now - (end := int(spoken[-1]) + 1) >= HUSH:
            self._burst = None
            return self._report(start, end, self._excerpts(start, end, now))
        # A burst that may be over is waited for, since the rest of it could unsay a stretch.
        is_due = now % _BETWEEN_LOOKS == 0 and now - end < FRAMES_AT_ONCE
        if is_due and (raised := self._raised(start, now, now - HUSH)):
            return [Phrase(raised[0].start, raised[0].end, raised, is_over=False)]
        is_long = now - max(start, self._reported) >= 2 * _LONGEST_TAIL
        return self._report(start, now - _LONGEST_TAIL, ()) if is_long else []

    def _report(self, start: int, end: int, excerpts: tuple[Excerpt, ...]) -> list[Phrase]:
        start, self._reported = max(start, self._reported), end
        if end - start < SHORTEST:
            return []
        return [Phrase(self._position(start), self._position(end), excerpts)]

    def _excerpts(self, start: int, end: int, now: int) -> tuple[Excerpt, ...]:
        excerpts = [self._excerpt(Cut.WHOLE, start, end)] if end - start <= LONGEST else []
        excerpts += self._raised(start, now, now)
        spoken = self._heard.spoken(max(start, end - _LONGEST_TAIL), end)
        gaps = np.diff(spoken[: -2 * SHORTEST])
        # What follows a raised stretch is the talk that was behind it.
        if gaps.max(initial=0) >= _A_GAP and self._offered <= start:
            excerpts.append(self._excerpt(Cut.TAIL, spoken[gaps.argmax() + 1], end))
        return tuple(sorted(_distinct(excerpts), key=lambda x: not x.is_over_talk))

    def _raised(self, burst: int, now: int, latest: int) -> tuple[Excerpt, ...]:
        """The likeliest stretch in the foreground, if it is new and has ended by `latest`."""
        first = max(burst - FRAMES_AT_ONCE, self._offered, now - LONGEST - 2 * HUSH)
        if latest - first < SHORTEST:
            return ()
        odds = foreground_odds(self._heard.sound(now - FRAMES - 1, now))

        def mean(start: int, end: int) -> float:
            return float(odds[start - now :][: end - start].mean())

        gains = (np.clip(odds[first - now :] - x, -_MOST_A_FRAME, _MOST_A_FRAME) for x in _BARS)
        runs = [(first + a, first + b) for a, b in map(_best_run, gains) if b - a >= SHORTEST]
        runs = [run for run in runs if mean(*run) > _LEAST_ODDS]
        if not runs or runs[0][1] > latest:
            return ()
        # With no talk around it, it is a burst of its own, which will be heard whole.
        if len(self._heard.spoken(burst, now)) - len(self._heard.spoken(*runs[0])) < HUSH:
            return ()
        # Until more was heard, the last may have seemed to end where its speaker only dipped.
        if runs[0][0] - self._offered < HUSH and runs[0][1] - self._offered_from <= LONGEST:
            runs.insert(0, (self._offered_from, runs[0][1]))
        self._offered_from, self._offered = runs[0]
        return _distinct(
            replace(self._excerpt(Cut.RAISED, *run), is_over_talk=mean(*run) >= _PLAIN_ODDS)
            for run in runs
        )

    def _excerpt(self, cut: Cut, start: int, end: int) -> Excerpt:
        start = max(int(start) - 1, 0)  # Both the network and the smoothing are a little late.
        first, level = max(start - _LEAD_IN, 0), self._peak(start, end)
        before = self._peak(start - _JUST_BEFORE, start - 2)
        return Excerpt(
            cut,
            self._position(start),
            self._position(end),
            self._heard.sound(first, end + _LEAD_OUT),
            ((start - first) * FRAME_MS, (end - first) * FRAME_MS),
            stands_out=cut is Cut.RAISED or before <= level - _STANDS_OUT,
            level_db=level,
        )

    def _peak(self, start: int, end: int) -> float:
        return float(self._heard.levels_db(self._heard.spoken(start, end)).max(initial=SILENCE_DB))

    def _frame(self, position: int) -> int:
        return (position - self._origin) // FRAME_SAMPLES

    def _position(self, frame: int) -> int:
        return self._origin + frame * FRAME_SAMPLES


def _distinct(excerpts: Iterable[Excerpt]) -> tuple[Excerpt, ...]:
    """So that much the same stretch is not encoded twice."""
    kept: list[Excerpt] = []
    for each in excerpts:
        if all(max(abs(each.start - x.start), abs(each.end - x.end)) > _NEAR for x in kept):
            kept.append(each)
    return tuple(kept)


def _best_run(gains: np.ndarray) -> tuple[int, int]:
    """The start and end of the run with the greatest sum."""
    total = np.concatenate([[0], np.cumsum(gains)])
    end = int((total[1:] - np.minimum.accumulate(total)[:-1]).argmax()) + 1
    return int(total[:end].argmin()), end
