"""What is listened for besides commands: the shouts of a race, or of a voice sample.

They are heard on the hearing thread without the room's lock, since recognition is slow.
"""

import numpy as np

from assistant.audio import RATE_HZ, Channels, as_channels
from assistant.heard import Heard, Hint, Settled
from assistant.hearing.ears import Ears, Listener
from assistant.live.news import Sounded

LONGEST_RECORDING_S = 60
_TIME_TO_RULE_MS = 550
"""From a shout's end. A doubtful word waits nearly so long for the next to begin."""


class Recording:
    """The first minute of a stream, in memory only."""

    def __init__(self) -> None:
        self._blocks: list[Channels] = []
        self._length = 0

    def add(self, block: Channels) -> None:
        if self._blocks and block.shape[1:] != self._blocks[0].shape[1:]:
            self._blocks, self._length = [], 0  # Another microphone.
        self._length += len(block)
        if self._length <= LONGEST_RECORDING_S * RATE_HZ:
            self._blocks.append(block)

    def pad_to(self, length_ms: int, like: Channels) -> None:
        if (missing := length_ms * RATE_HZ // 1000 - self._length) > 0:
            self.add(np.zeros((missing, *like.shape[1:]), np.float32))

    @property
    def sound(self) -> Channels:
        return as_channels(np.concatenate(self._blocks or [np.zeros(0, np.float32)]))


class Shouts:
    """Every word that is said. `recording` may hold the first `since_ms` of the race already."""

    def __init__(self, epoch: int, hint: Hint, recording: Recording, since_ms: int = 0) -> None:
        self._epoch = epoch
        self._hint = hint
        self._recording = recording
        self._since_ms = since_ms
        self._listener: Listener | None = None
        self._settled, self._ruled_by_ms = Settled(0), 0

    @property
    def quiet_ms(self) -> int:
        """How long it is since anyone was speaking."""
        return self._listener.quiet_ms if self._listener else 0

    @property
    def may_bring_a_ruling(self) -> bool:
        """Whether a shout is under way, or has only just ended. Running talk is none."""
        return self._settled.is_under_way or self._settled.until_ms < self._ruled_by_ms

    @property
    def is_at_the_flip(self) -> bool:
        """Whether the next block is the race's first."""
        return self._listener is None and not self._since_ms

    def hear(self, ears: Ears, block: Channels, *, is_own_voice: bool) -> Sounded:
        if self._listener is None:
            self._listener = ears.listen(self._hint, is_live=True)
            self._recording.pad_to(self._since_ms, like=block)
        # Silence, not a gap, stands in for our own voice, so that times stay true.
        block = np.zeros_like(block) if is_own_voice else block
        self._recording.add(block)
        for event in (events := tuple(self._listener.feed(block))):
            if isinstance(event, Heard):
                self._ruled_by_ms = event.end_ms + _TIME_TO_RULE_MS
            else:
                self._settled = event
        return Sounded(self._epoch, events)
