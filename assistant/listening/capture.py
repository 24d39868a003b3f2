"""The real source: keeps the microphone open while it is wanted, and reopens it when it is lost."""

import logging
import math
import threading
import time
from collections.abc import Callable

from assistant.audio import Channels
from assistant.audio.microphone import Microphone, flat_advice
from assistant.audio.portaudio import BLOCK_MS
from assistant.errors import PartyError
from assistant.listening.source import Condition

_RETRY_S = 1.5
_NAP_S = 0.1  # In a quiet room, waking for each block costs more than hearing it does.
_LINGER_S = 3.0  # Long enough to span a rematch, or two looks at the level meter.


class Capture:
    """Its thread starts when it is first wanted."""

    def __init__(self, microphone: Microphone) -> None:
        self.condition = Condition()
        self._microphone = microphone
        self._wanted_until = 0.0
        self._is_closed = False
        self._wake = threading.Event()
        self._thread = threading.Thread(target=self._run, name="hearing", daemon=True)

    @property
    def position(self) -> int:
        return self._microphone.position

    @property
    def level(self) -> float:
        return self._microphone.level

    def connect(
        self, on_block: Callable[[Channels, int], bool], on_change: Callable[[], None]
    ) -> None:
        self._on_block, self._on_change = on_block, on_change

    def hold(self) -> None:
        self._want(math.inf)

    def touch(self) -> None:
        self._want(max(self._wanted_until, time.monotonic() + _LINGER_S))

    def release(self) -> None:
        self._wanted_until = min(self._wanted_until, time.monotonic() + _LINGER_S)

    def switch_to(self, name: str | None) -> None:
        microphone = Microphone(name, or_default=True)
        microphone.read_position = self.position
        self._microphone = microphone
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
                self._read(self._microphone)
            self._wake.wait(_RETRY_S if self._is_wanted else None)

    def _read(self, microphone: Microphone) -> None:
        problem = None
        try:
            microphone.open()
            while self._is_wanted and microphone is self._microphone:
                warning = flat_advice() if microphone.is_flat else microphone.stand_in_notice
                self._become(Condition(microphone.name, warning=warning))
                position = microphone.read_position
                is_quiet = self._on_block(microphone.read(), position)
                if is_quiet and microphone.backlog_ms < 2 * BLOCK_MS:
                    time.sleep(_NAP_S)
        except PartyError as error:
            problem = str(error)
        except Exception as error:  # Else this thread would end, and leave the table unheard.
            logging.getLogger(__name__).exception("Hearing failed.")
            problem = f"Hearing failed ({type(error).__name__}), and is starting again."
        # The table is told first, since closing a device that has gone may never return.
        self._become(Condition(problem=problem))
        microphone.close()

    def _become(self, condition: Condition) -> None:
        if condition != self.condition:
            self.condition = condition
            self._on_change()
