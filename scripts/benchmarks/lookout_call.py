"""How long after the lookout's choice the word begins to be heard.

    python -m scripts.benchmarks.lookout_call

Each call is made in a real game, so the time holds the write to the journal. It listens through
the microphone, so it also holds the way back in. Use a quiet room, or put
`python -m tests.support.virtual_audio` in front, whose echo takes about 50 ms.
"""

import os
import tempfile
import time
from collections.abc import Callable
from contextlib import closing
from typing import Any

from assistant.audio import Samples
from assistant.audio.microphone import Microphone
from assistant.blabel.events import CallStyle
from assistant.blabel.turns import LAST_TURNS_OF_DAYS
from assistant.hosts.opening import open_evening
from assistant.sitting.evening import Evening
from scripts.benchmarks.speaker_delay import listen, report

CALLS = 8
_PAUSE_BEFORE_ENTER_S = 0.2  # After the page, which waits 0.12 s for more letters, has asked.


class Table:
    def __init__(self, evening: Evening, microphone: Microphone) -> None:
        self._evening = evening
        self._microphone = microphone

    def picked(self, number: int) -> Samples:
        self._await_the_lookout(CallStyle.SCREEN)
        words = self._act("look")["words"]
        return self._call(words[number % len(words)])

    def by_the_laptop(self, _: int) -> Samples:
        self._await_the_lookout(CallStyle.LAPTOP)
        return self._call("")

    def typed_on_the_page(self, number: int) -> Samples:
        self._await_the_lookout(CallStyle.CARDS)
        word = _new_word("boka", number)
        self._act("prepare_word", word=word)
        time.sleep(_PAUSE_BEFORE_ENTER_S)
        return self._call(word)

    def typed_in_the_terminal(self, number: int) -> Samples:
        self._await_the_lookout(CallStyle.CARDS)
        return self._call(_new_word("duga", number))

    def _await_the_lookout(self, style: CallStyle) -> None:
        self._act("start", players=["Ana", "Ben", "Cy"], mode="advanced", call_style=style)
        for _ in range(LAST_TURNS_OF_DAYS[0]):
            self._act("end_turn")
        self._evening.room.speaker.hush()
        while self._evening.room.speaker.is_speaking:
            self._microphone.read()

    def _call(self, word: str) -> Samples:
        return listen(self._microphone, lambda: self._act("call", word=word))

    def _act(self, name: str, **arguments: object) -> Any:
        return self._evening.act({"do": f"blabel.{name}", **arguments})


def _new_word(stem: str, number: int) -> str:
    """One that the voice has not rendered before."""
    return f"{stem}{'bdfklmnprstvz'[number]}o"


def main() -> None:
    with tempfile.TemporaryDirectory() as home:
        os.environ["PARTY_HOME"] = home
        with open_evening() as evening, closing(Microphone()) as microphone:
            microphone.open()
            table = Table(evening, microphone)
            ways: dict[str, Callable[[int], Samples]] = {
                "Picked from four": table.picked,
                "The laptop's own": table.by_the_laptop,
                "Typed on the page": table.typed_on_the_page,
                "Typed in the terminal": table.typed_in_the_terminal,
            }
            for name, way in ways.items():
                report(name, [way(number) for number in range(CALLS)])


if __name__ == "__main__":
    main()
