"""How the last game without the box was set up."""

from dataclasses import dataclass

from assistant.blabel.events import CallStyle, Mode
from assistant.blabel.languages import Difficulty


@dataclass(frozen=True)
class BoxlessChoices:
    """What the set-up screen offers first. Only a laptop's first game is guided unasked."""

    mode: Mode = Mode.BASIC
    call_style: CallStyle = CallStyle.SCREEN
    difficulty: Difficulty = Difficulty.NORMAL
    is_guided: bool = True
    is_listening: bool = False
