"""3, 2, 1, go."""

from collections.abc import Callable

from assistant.sitting.room import Room, Timer

BEAT_S = 0.8
POINTING_BEATS = 2  # After "go", so that nobody can see the answer before they have pointed.


class Countdown:
    """Starts at once. `number` runs from 3 down to 0, which is "go"."""

    def __init__(self, room: Room, beat: Callable[[int], None], then: Callable[[], None]) -> None:
        self.number = 4
        self._room = room
        self._beat = beat
        self._then = then
        self._timer: Timer
        self._count()

    def cancel(self) -> None:
        self._timer.cancel()

    def _count(self) -> None:
        self.number -= 1
        self._beat(self.number)
        if self.number:
            self._timer = self._room.after(BEAT_S, self._count)
        else:
            self._timer = self._room.after(POINTING_BEATS * BEAT_S, self._then)
