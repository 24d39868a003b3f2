"""Time, as a host knows it. A simulated evening hands in a clock of its own."""

import threading
from collections.abc import Callable
from typing import Protocol


class Alarm(Protocol):
    def cancel(self) -> None: ...


class Clock(Protocol):
    def after(self, seconds: float, then: Callable[[], object]) -> Alarm:
        """Call `then` later, on any thread."""


class WallClock:
    def after(self, seconds: float, then: Callable[[], object]) -> Alarm:
        timer = threading.Timer(seconds, then)
        timer.daemon = True
        timer.start()
        return timer
