"""Keeps the microphone open for as long as it is wanted, and opens it again when it is lost."""

import logging
import math
import threading
import time
from collections.abc import Callable

from assistant.audio import Samples
from assistant.audio.microphone import Microphone
from assistant.errors import PartyError

_RETRY_S = 1.5
_LINGER_S = 3.0  # Long enough to span a rematch, or two looks at the level meter.


class Capture:
    """`on_block` and `on_change` are called on its own thread, which starts when first wanted."""

    def __init__(
        self, name: str | None, on_block: Callable[[Samples], None], on_change: Callable[[], None]
    ) -> None:
        self.microphone = Microphone(name)
        self.is_open = False
        self.problem: str | None = None
        self._on_block = on_block
        self._on_change = on_change
        self._wanted_until = 0.0
        self._is_closed = False
        self._wake = threading.Event()
        self._thread = threading.Thread(target=self._run, name="hearing", daemon=True)

    def hold(self) -> None:
        """Wanted until `release`."""
        self._want(math.inf)

    def touch(self) -> None:
        """Wanted for a moment."""
        self._want(max(self._wanted_until, time.monotonic() + _LINGER_S))

    def release(self) -> None:
        self._wanted_until = min(self._wanted_until, time.monotonic() + _LINGER_S)

    def switch_to(self, name: str | None) -> None:
        self.microphone = Microphone(name)
        self.problem = None
        self._wake.set()

    def close(self) -> None:
        """Call without the room's lock, which the thread may be waiting for."""
        self._is_closed = True
        self._wake.set()
        if self._thread.is_alive():
            self._thread.join(_LINGER_S)

    @property
    def _is_wanted(self) -> bool:
        return not self._is_closed and time.monotonic() < self._wanted_until

    def _want(self, until: float) -> None:
        was_wanted, self._wanted_until = self._is_wanted, until
        if self._thread.ident is None:
            self._thread.start()
        elif not was_wanted:
            self._wake.set()

    def _run(self) -> None:
        while not self._is_closed:
            self._wake.clear()
            if self._is_wanted:
                self._read(self.microphone)
            self._wake.wait(_RETRY_S if self._is_wanted else None)

    def _read(self, microphone: Microphone) -> None:
        problem = None
        try:
            microphone.open()
            self._become(is_open=True, problem=None)
            while self._is_wanted and microphone is self.microphone:
                self._on_block(microphone.read())
        except PartyError as error:
            problem = str(error)
        except Exception as error:  # Else this thread would end, and leave the table unheard.
            logging.getLogger(__name__).exception("Hearing failed.")
            problem = f"Hearing failed ({type(error).__name__}), and is starting again."
        # The table is told first, since closing a device that has gone may never return.
        self._become(is_open=False, problem=problem)
        microphone.close()

    def _become(self, *, is_open: bool, problem: str | None) -> None:
        if (is_open, problem) != (self.is_open, self.problem):
            self.is_open, self.problem = is_open, problem
            self._on_change()
