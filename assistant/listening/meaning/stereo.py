"""Hearing a phrase from its own direction, over talk or a television that comes from another."""

from collections import deque
from dataclasses import replace

import numpy as np

from assistant.audio import RATE_HZ, Channels
from assistant.hearing.beam import beamed, frame_times_ms
from assistant.hearing.direction import curves_of, has_a_bearing
from assistant.listening.meaning.phrases import Cut, Excerpt

_LOOK_BACK = RATE_HZ
"""The talk's direction is learnt from so much before an excerpt's sound."""
_KEPT = 8 * RATE_HZ


class Stereo:
    """The last seconds of an unbroken stream, with each channel as it came."""

    def __init__(self) -> None:
        self._blocks: deque[tuple[int, Channels]] = deque()

    def feed(self, block: Channels, position: int) -> None:
        if self._blocks and self._blocks[-1][1].shape[1] != block.shape[1]:
            self._blocks.clear()  # Another microphone.
        self._blocks.append((position, block))
        while len(self._blocks) > 1 and self._blocks[1][0] < position - _KEPT:
            self._blocks.popleft()

    def towards(self, excerpt: Excerpt, *, since: int) -> Excerpt:
        """Beamed, if it is over talk and has a direction. No sound before `since` may be used."""
        begins = excerpt.start - excerpt.focus_ms[0] * RATE_HZ // 1000
        first = max(begins - _LOOK_BACK, self._blocks[0][0], since)
        if excerpt.cut is not Cut.RAISED or first > begins:
            return excerpt
        last = begins + len(excerpt.sound)
        parts = [block[max(first - at, 0) : max(last - at, 0)] for at, block in self._blocks]
        sound = np.concatenate(parts)
        own = sound[excerpt.start - first : excerpt.end - first]
        if len(own) < excerpt.end - excerpt.start or not _has_a_direction(own):
            return excerpt
        positions = first + frame_times_ms(sound) * RATE_HZ // 1000
        is_own = (excerpt.start <= positions) & (positions < excerpt.end)
        return replace(excerpt, sound=beamed(sound, is_own, ~is_own)[begins - first :])


def _has_a_direction(sound: Channels) -> bool:
    level = float(sound.std())
    return level > 0 and has_a_bearing(curves_of(sound, level))
