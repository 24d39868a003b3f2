"""Decides when a shout is over, and hands it on.

Invariants:
- Time is counted in frames of audio, never by the clock, so a slow machine gives the same result.
- Each shout is reported once, and none ends before a time that was already settled.
"""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from assistant.audio import RATE_HZ, Samples
from assistant.hearing import network
from assistant.hearing.frames import Frame
from assistant.hearing.spans import Span, find_spans
from assistant.hearing.spectrum import FRAME_MS, Floats

WINDOW_FRAMES = 100
"""What is reviewed: two seconds, as in training."""
_MAYBE_TALKING, _SURELY_TALKING = 0.25, 0.7
_REVIEW_EVERY_FRAMES = 5
"""While someone is surely talking. Near the end of a word, every other frame is reviewed."""
_SURELY_OVER = 0.15
_SHORTEST_WAIT_MS, _LONGEST_WAIT_MS = 100, 200
"""After the last word of a burst. The longer is for when it may be the hush inside "lef-t"."""
_HOLD_MS = 380
"""While someone else goes on, a shout waits this long: the voice that is left tells whose ended."""
_LONGEST_HOLD_MS = 760
"""For what may be only the first syllable of a word that is still going on."""
_SURE_SHOUT, _SYLLABLE_MS = 0.8, 260
_TOGETHER_MS = 100
"""Shouts that end this close are reported at once, so that a tie is seen as one."""
_LATEST_FIND_MS = 200
_GROWTH_MS = 200
"""A reported shout that turns out to have gone on for this much longer is reported again."""


@dataclass(frozen=True)
class Finding:
    """Some shouts that are over, and what surrounds them."""

    spans: list[Span]
    neighbours: list[Span]
    """Others in `sound`, that were reported earlier or will be later."""
    sound: Samples
    """The last moments, up to now."""
    first_ms: int
    prints: Floats

    def excerpt(self, from_ms: int, to_ms: int) -> Samples:
        first, last = (max(ms - self.first_ms, 0) * RATE_HZ // 1000 for ms in (from_ms, to_ms))
        return self.sound[first:last]


def _seems_whole(span: Span, *later: Span) -> bool:
    goes_on = any(x.voice == span.voice and x.start_ms < span.end_ms + _SYLLABLE_MS for x in later)
    is_short = span.end_ms - span.start_ms < _SYLLABLE_MS
    return span.chance >= _SURE_SHOUT and not is_short and not goes_on


class Tracker:
    def __init__(self, voices: Sequence[Floats] = (), is_racer: Sequence[bool] = ()) -> None:
        self._voices, self._is_racer = voices, is_racer
        self._frames: deque[Frame] = deque(maxlen=WINDOW_FRAMES)
        self._reported: list[Span] = []
        self._is_busy = False
        self._unreviewed_frames = self._last_talk_ms = 0
        self.now_ms = self.settled_ms = 0

    @property
    def quiet_ms(self) -> int:
        return 0 if self._is_busy else self.now_ms - self._last_talk_ms

    def step(self, frame: Frame) -> Finding | None:
        self._frames.append(frame)
        self.now_ms += FRAME_MS
        self._is_busy |= frame.talking >= _MAYBE_TALKING
        if not self._is_busy:
            self.settled_ms = self.now_ms
            return None
        self._unreviewed_frames += 1
        is_talking = frame.talking >= _SURELY_TALKING
        if self._unreviewed_frames < (_REVIEW_EVERY_FRAMES if is_talking else 2):
            return None
        self._unreviewed_frames = 0
        fresh, known = self._find()
        if self._is_over(fresh, frame):
            self._is_busy = False
            return self._report(fresh, known, until_ms=self.now_ms)
        is_whole = not fresh or _seems_whole(*fresh)
        ripe_ms = self.now_ms - (_HOLD_MS if is_whole else _LONGEST_HOLD_MS)
        if fresh and fresh[0].end_ms <= ripe_ms:
            ripe_ms = max(ripe_ms, fresh[0].end_ms + _TOGETHER_MS)
        return self._report(fresh, known, until_ms=ripe_ms)

    def flush(self) -> Finding | None:
        """The sound has ended: report all that is left of it."""
        fresh, known = self._find() if self._is_busy else ([], [])
        self._is_busy = False
        return self._report(fresh, known, until_ms=self.now_ms)

    def _is_over(self, fresh: list[Span], frame: Frame) -> bool:
        if not fresh:
            return frame.talking < _MAYBE_TALKING
        waited_ms = self.now_ms - fresh[-1].end_ms
        doubt = max(frame.talking, *(span.going_on * span.chance for span in fresh))
        if doubt < _SURELY_OVER:
            return waited_ms >= _SHORTEST_WAIT_MS
        return doubt < _SURELY_TALKING and waited_ms >= _LONGEST_WAIT_MS

    def _report(self, fresh: list[Span], known: list[Span], *, until_ms: int) -> Finding | None:
        earliest_ms, self.settled_ms = self.settled_ms + 1, max(self.settled_ms, until_ms)
        over = [span for span in fresh if span.end_ms <= until_ms]
        if not over:
            return None
        self._reported += over
        self._last_talk_ms = over[-1].end_ms
        return Finding(
            [replace(span, end_ms=max(span.end_ms, earliest_ms)) for span in over],
            known + fresh[len(over) :],
            np.concatenate([frame.sound for frame in self._frames]),
            self._first_ms,
            np.stack([frame.prints for frame in self._frames]),
        )

    @property
    def _first_ms(self) -> int:
        return self.now_ms - len(self._frames) * FRAME_MS

    def _find(self) -> tuple[list[Span], list[Span]]:
        """The shouts of the last moments: those still to be reported, and the others."""
        spans = find_spans(self._review(), first_ms=self._first_ms, has_voices=bool(self._voices))
        self._reported = [span for span in self._reported if span.end_ms > self._first_ms]
        fresh = list(spans)
        for old in self._reported:
            same = [x for x in fresh if x.in_common(old) and x.end_ms < old.end_ms + _GROWTH_MS]
            if same:
                fresh.remove(max(same, key=old.in_common))
        fresh = [span for span in fresh if span.end_ms > self.settled_ms - _LATEST_FIND_MS]
        return fresh, [span for span in spans if span not in fresh]

    def _review(self) -> network.Review:
        if self._voices:
            prints = np.stack([frame.prints for frame in self._frames])
            likenesses = np.stack([network.likeness(prints, voice) for voice in self._voices])
        else:
            likenesses = np.zeros((2, len(self._frames), network.PRINTS), np.float32)
        return network.review(
            np.stack([frame.local for frame in self._frames]),
            np.stack([frame.memory for frame in self._frames]),
            likenesses,
            np.array(self._is_racer or (True, True), np.float32),
        )
