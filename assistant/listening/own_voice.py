"""Where in the microphone's stream our own voice lies, however late that is heard."""

from collections import deque
from dataclasses import dataclass

from assistant.audio import RATE_HZ

ECHO = RATE_HZ * 6 // 10
"""How long a sound may go on reaching the microphone: 300 ms of lag, then 300 ms of room."""
_LINES_KEPT = 32  # More than are said in the longest backlog.


@dataclass
class Stretch:
    start: int
    end: int


class OwnVoice:
    def __init__(self) -> None:
        self._stretches: deque[Stretch] = deque(maxlen=_LINES_KEPT)

    def begin(self, start: int, length: int) -> Stretch:
        """Move its end if it is cut short."""
        self._stretches.append(stretch := Stretch(start, start + length))
        return stretch

    def covers(self, start: int, end: int) -> bool:
        return any(x.start < end and start < x.end + ECHO for x in tuple(self._stretches))
