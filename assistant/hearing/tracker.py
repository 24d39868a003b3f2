"""Decides when a shout is over, and hands it on.

Invariants:
- Time is counted in frames of audio, never by the clock, so a slow machine gives the same result.
- Each shout is reported once, and none ends before a time that was already settled.
"""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from assistant.audio import RATE_HZ, Channels, Samples
from assistant.heard import PHOTO_FINISH_MS, Settled
from assistant.hearing import network
from assistant.hearing.beam import Bins
from assistant.hearing.frames import Frame
from assistant.hearing.network import Review
from assistant.hearing.seats import Seats
from assistant.hearing.spans import Span, find_spans
from assistant.hearing.spectrum import FRAME_MS, Floats
from assistant.hearing.unmixing import unmixed
from assistant.hearing.voices import Voices

WINDOW_FRAMES = 100
"""What is reviewed: two seconds, as in training."""
_MAYBE, _SURELY = 0.25, 0.7
_REVIEW_EVERY_FRAMES = 5
"""While someone is surely speaking. Near the end of a word, every other frame is reviewed."""
_SURELY_OVER = 0.2
_SHORTEST_WAIT_MS, _LONGEST_WAIT_MS = 100, 220
"""After the last word of a burst. The longer is for what may be the hush inside "lef-t", or a
breath between two words of a sentence."""
_HOLD_MS = 280
"""While someone else goes on, a shout waits this long: the voice that is left tells whose ended."""
_LONGEST_HOLD_MS = 640
"""For what may be only the first syllable of a word, or the first word of a sentence."""
_SURE_SHOUT, _SYLLABLE_MS = 0.8, 240
_ENDED_IN_QUIET_MS, _ENDED_IN_SPEECH_MS = 60, 160
"""After this long a shout has probably ended, though it is too soon to report it."""
_LAST_FRAMES = 6
_LATEST_FIND_MS = 200
_GROWTH_MS = 200
"""A reported shout that turns out to have gone on for this much longer is reported again."""


@dataclass(frozen=True)
class Finding:
    """Some shouts that are over, and what surrounds them."""

    spans: list[Span]
    neighbours: list[Span]
    """Others in the review, that were reported earlier or will be later."""
    frames: Sequence[Frame]
    """The last moments, up to now."""
    review: Review
    first_ms: int
    voices: Voices

    def excerpt(self, from_ms: int, to_ms: int) -> Samples:
        return np.concatenate([frame.sound for frame in self.frames])[self._part(from_ms, to_ms)]

    def channels(self, from_ms: int, to_ms: int) -> Channels:
        return np.concatenate([frame.both for frame in self.frames])[self._part(from_ms, to_ms)]

    def rival_of(self, span: Span) -> Span | None:
        """The shout that it overlaps most, if any."""
        rivals = (x for x in (*self.spans, *self.neighbours) if x is not span and span.in_common(x))
        return max(rivals, key=span.in_common, default=None)

    def ending(self, span: Span) -> Floats:
        """For each player, in log odds: that the answer which ended with this span was theirs."""
        return np.asarray(self.review.next_to_end[span.frames][-_LAST_FRAMES:].mean(axis=0))

    def pulled_apart(self, span: Span, sound: Channels) -> Bins | None:
        """If two shouted at once from seats that are known, the likely owner's part of `sound`."""
        if span.is_alone.all():
            return None
        two = np.argsort(-self.review.answering[span.frames][~span.is_alone].mean(axis=0))[:2]
        ending = self.ending(span)
        covariances = self.voices.covariances(sorted(two.tolist(), key=lambda x: -ending[x]))
        return unmixed(sound, *covariances) if covariances else None

    def _part(self, from_ms: int, to_ms: int) -> slice:
        return slice(*(max(ms - self.first_ms, 0) * RATE_HZ // 1000 for ms in (from_ms, to_ms)))


def _seems_whole(span: Span) -> bool:
    return span.chance >= _SURE_SHOUT and span.length_ms >= _SYLLABLE_MS


def _hold_ms(first: Span | None) -> int:
    return _HOLD_MS if not first or _seems_whole(first) else _LONGEST_HOLD_MS


class Tracker:
    def __init__(self, voices: Voices | None = None) -> None:
        self._voices = voices or Voices({}, Seats({}), ())
        self._frames: deque[Frame] = deque(maxlen=WINDOW_FRAMES)
        self._likenesses: deque[Floats] = deque(maxlen=WINDOW_FRAMES)
        self._reported: list[Span] = []
        self._is_busy = False
        self._first: Span | None = None
        """Of those that are still to be reported."""
        self._unreviewed_frames = self._last_speech_ms = 0
        self.now_ms = self._settled_ms = 0
        self.awaited: Finding | None = None
        """Shouts that the last step found to have probably ended. Some may yet grow or vanish."""

    @property
    def quiet_ms(self) -> int:
        return 0 if self._is_busy else self.now_ms - self._last_speech_ms

    @property
    def settled(self) -> Settled:
        return Settled(self._settled_ms, is_under_way=self._is_busy and self._first is not None)

    def step(self, frame: Frame) -> Finding | None:
        self._frames.append(frame)
        self.awaited = None
        self.now_ms += FRAME_MS
        self._unreviewed_frames += 1
        self._is_busy |= frame.speaking >= _MAYBE
        if frame.speaking >= _SURELY:
            self._last_speech_ms = self.now_ms
        if not self._is_busy:
            self._settled_ms = self.now_ms
            return None
        if not self._is_review_due(frame):
            return None
        found = self._find()
        self._first = next(iter(found.spans), None)
        since_ms = _ENDED_IN_QUIET_MS if frame.speaking < _SURELY else _ENDED_IN_SPEECH_MS
        ended = [span for span in found.spans if span.end_ms <= self.now_ms - since_ms]
        self.awaited = replace(found, spans=ended)
        return self._report(found, until_ms=self._ripe_ms(found.spans, frame))

    def find_all(self, frames: list[Frame]) -> list[Span]:
        """The shouts of a sound that is all at hand, by one review of the whole."""
        likenesses = self._voices.likeness(np.stack([frame.prints for frame in frames]))
        return find_spans(self._reviewed(frames, likenesses), first_ms=0)

    def flush(self) -> Finding | None:
        """The sound has ended: report all that is left of it."""
        was_busy, self._is_busy = self._is_busy, False
        return self._report(self._find(), until_ms=self.now_ms) if was_busy else None

    def _is_review_due(self, frame: Frame) -> bool:
        first = self._first
        is_ripe = first and first.end_ms + _hold_ms(first) <= self.now_ms
        is_end_near = is_ripe or (first and frame.answering < _SURELY)
        return self._unreviewed_frames >= (2 if is_end_near else _REVIEW_EVERY_FRAMES)

    def _ripe_ms(self, fresh: list[Span], frame: Frame) -> int:
        """A photo finish is reported as one. A later shout waits, lest it hold up the ruling."""
        first, is_over = self._first, self._is_over(fresh, frame)
        ripe_ms = self.now_ms - _hold_ms(first)
        if is_over and all(x.end_ms <= fresh[0].end_ms + PHOTO_FINISH_MS for x in fresh):
            self._is_busy = False
            return self.now_ms
        if first and (is_over or first.end_ms <= ripe_ms):
            return max(ripe_ms, first.end_ms + PHOTO_FINISH_MS)
        return ripe_ms

    def _is_over(self, fresh: list[Span], frame: Frame) -> bool:
        if not fresh:
            return (
                frame.speaking < _MAYBE and self.now_ms - self._last_speech_ms >= _SHORTEST_WAIT_MS
            )
        waited_ms = self.now_ms - fresh[-1].end_ms
        if frame.speaking < _SURELY_OVER and _seems_whole(fresh[0]):
            return waited_ms >= _SHORTEST_WAIT_MS
        return frame.speaking < _SURELY and waited_ms >= _LONGEST_WAIT_MS

    def _report(self, found: Finding, *, until_ms: int) -> Finding | None:
        earliest_ms, self._settled_ms = self._settled_ms + 1, max(self._settled_ms, until_ms)
        over = [span for span in found.spans if span.end_ms <= until_ms]
        if not over:
            return None
        self._reported += over
        return replace(
            found,
            spans=[replace(span, end_ms=max(span.end_ms, earliest_ms)) for span in over],
            neighbours=found.neighbours + found.spans[len(over) :],
        )

    def _find(self) -> Finding:
        """Its spans are those that are still to be reported, whether or not they are over."""
        frames, first_ms = list(self._frames), self.now_ms - len(self._frames) * FRAME_MS
        review = self._review(frames)
        spans = find_spans(review, first_ms=first_ms)
        self._reported = [span for span in self._reported if span.end_ms > first_ms]
        fresh = list(spans)
        for old in self._reported:
            same = [x for x in fresh if x.in_common(old) and x.end_ms < old.end_ms + _GROWTH_MS]
            if same:
                fresh.remove(max(same, key=old.in_common))
        fresh = [span for span in fresh if span.end_ms > self._settled_ms - _LATEST_FIND_MS]
        return Finding(
            fresh, [x for x in spans if x not in fresh], frames, review, first_ms, self._voices
        )

    def _review(self, frames: list[Frame]) -> Review:
        if self._unreviewed_frames:
            prints = np.stack([frame.prints for frame in frames[-self._unreviewed_frames :]])
            self._likenesses.extend(self._voices.likeness(prints).swapaxes(0, 1))
        self._unreviewed_frames = 0
        return self._reviewed(frames, np.stack(self._likenesses, axis=1))

    def _reviewed(self, frames: list[Frame], likenesses: Floats) -> Review:
        return network.review(
            np.stack([frame.local for frame in frames]),
            np.stack([frame.memory for frame in frames]),
            likenesses,
            *self._voices.agreement_and_facts(np.stack([frame.curves for frame in frames])),
        )
