"""What the table has told the laptop about its own box, and how it likes to be spoken to."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum

from assistant.blabel.catastrophes import HOUSE_CARDS, Catastrophe, CatastropheCard


class Announcements(StrEnum):
    """How the laptop speaks between turns. A lookout word is always spoken."""

    WORDS = "words"
    CHIMES = "chimes"


@dataclass(frozen=True)
class Habits:
    cards: Mapping[Catastrophe, CatastropheCard] = field(default_factory=lambda: HOUSE_CARDS)
    own_words: Sequence[str] = ()
    """The lookout words in the table's own box."""
    announcements: Announcements = Announcements.WORDS
