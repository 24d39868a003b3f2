"""How the table likes its game run. Unlike the rules, these may change between any two races."""

from dataclasses import dataclass
from enum import StrEnum

from assistant.blurble.race import Doubt

LONGEST_WAIT_S = 600
LONGEST_COUNTDOWN = 9


class Cards(StrEnum):
    SCREEN = "screen"
    BOX = "box"
    """The table's own, each named after its race."""
    BOX_NAMED_FIRST = "box-named-first"
    """The table's own, each typed in secret before its race."""


@dataclass(frozen=True)
class Preferences:
    cards: Cards = Cards.SCREEN
    folder: str = ""
    """The table's own pictures, in place of the built-in deck."""
    by_key: bool = False
    """Voices are not told apart: the laptop judges the words, and the table says who won."""
    doubt: Doubt = Doubt.BALANCED
    countdown: int = 3
    deal_after_s: float | None = None
    """Deal by itself this long after each announcement."""
    is_terse: bool = False
    """Say each ruling and question, and nothing else."""

    def __post_init__(self) -> None:
        if not 0 <= self.countdown <= LONGEST_COUNTDOWN:
            raise ValueError(f"a countdown has 0 to {LONGEST_COUNTDOWN} beats")
        if not 0 <= (self.deal_after_s or 0) <= LONGEST_WAIT_S:
            raise ValueError(f"the timer takes 0 to {LONGEST_WAIT_S} seconds")
