"""The things that the laptop can be listening for. It attends to one at a time.

`feed` runs on the hearing thread without the room's lock, since recognition is slow.
"""

from collections.abc import Callable
from typing import Protocol

import numpy as np

from assistant.audio import RATE_HZ, Samples
from assistant.heard import Heard, Hint, Settled
from assistant.hearing.ears import Ears, Listener

LONGEST_RECORDING_S = 60
PAUSE_MS = 450
"""Longer than the gaps inside a sentence, so what lies between two such pauses stood alone."""

COMMANDS = {"undo": 0.7, "ready": 0.7, "score": 0.15}
"""How likely each must be. The engine weighs it as one word among thousands, though at a table it
is far likelier than its rivals ("store", "school"); so the bar follows the cost of a mistake."""


class Attention(Protocol):
    def feed(self, ears: Ears, block: Samples) -> None: ...


class Recording:
    """The first minute of a stream, in memory only."""

    def __init__(self) -> None:
        self._blocks: list[Samples] = []
        self._length = 0

    def add(self, block: Samples) -> None:
        self._length += len(block)
        if self._length <= LONGEST_RECORDING_S * RATE_HZ:
            self._blocks.append(block)

    @property
    def length_ms(self) -> int:
        """Of all that was added, kept or not."""
        return self._length * 1000 // RATE_HZ

    @property
    def samples(self) -> Samples:
        return np.concatenate(self._blocks or [np.zeros(0, np.float32)])


class Shouts:
    """Everything that is said. `on_events` also learns whether the room has paused."""

    def __init__(self, hint: Hint, on_events: Callable[[list[Heard | Settled], bool], None]):
        self.recording = Recording()
        self._hint = hint
        self._on_events = on_events
        self._listener: Listener | None = None

    def feed(self, ears: Ears, block: Samples) -> None:
        self._listener = self._listener or ears.listen(self._hint)
        self.recording.add(block)
        events = self._listener.feed(block)
        self._on_events(events, self._listener.quiet_ms >= PAUSE_MS)


class Commands:
    """A command counts only when it is clear and stands alone, which ordinary talk never does."""

    def __init__(self, obey: Callable[[str], None]) -> None:
        self._obey = obey
        self._listener: Listener | None = None
        self._first: Heard | None = None
        self._is_talk = False

    def feed(self, ears: Ears, block: Samples) -> None:
        self._listener = self._listener or ears.listen(Hint(watch=frozenset(COMMANDS)))
        for event in self._listener.feed(block):
            if isinstance(event, Heard):
                self._is_talk = self._first is not None
                self._first = self._first or event
        if self._first and self._listener.quiet_ms >= PAUSE_MS:
            guesses = () if self._is_talk else self._first.guesses
            self._first = None
            for guess in guesses:
                if guess.word in COMMANDS and guess.chance >= COMMANDS[guess.word]:
                    self._obey(guess.word)
