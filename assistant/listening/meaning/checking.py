"""When we ask whether a command was meant, a "yes" is that command."""

from dataclasses import replace

from assistant.audio import RATE_HZ
from assistant.commands import Command, Plain, Said

_TIME_TO_ANSWER = 6 * RATE_HZ


class Check:
    """It opens when we say the question that a phrase came with. Positions are in samples."""

    def __init__(self) -> None:
        self._offered: Said | None = None
        self._about: Command | None = None
        self._lapses_at = 0

    @property
    def is_open(self) -> bool:
        return self._about is not None

    def we_say(self, text: str, end: int) -> None:
        offered, self._lapses_at = self._offered, end + _TIME_TO_ANSWER
        self._about = offered.nearly if offered and text == offered.question else None

    def they_speak(self, start: int) -> None:
        if start > self._lapses_at:
            self.close()

    def close(self) -> None:
        self._about = None

    def as_reported(self, said: Said) -> Said:
        """Any command closes it."""
        self._offered = said if said.question else self._offered
        if self.is_open and said.command is Plain.YES:
            said = replace(said, command=self._about)
        if said.command:
            self.close()
        return said
