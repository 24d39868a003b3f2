"""What can happen without the box, besides Blabel's own events.

These are stored in the journal, so a name or a field never changes its meaning.
"""

from dataclasses import dataclass, field

from assistant.blabel import events as blabel
from assistant.blabel.catastrophes import Catastrophe
from assistant.blabel.languages import Dictionary
from assistant.blabel.pieces import Construction


@dataclass(frozen=True)
class Unboxed:
    """All that chance decides, so that undo redraws nothing and a replay needs no generator."""

    game: blabel.GameStarted
    dictionaries: tuple[Dictionary, ...] = field(repr=False)  # Seat by seat.
    cards: tuple[tuple[Construction, ...], ...] = field(repr=False)  # A hand, then its draws.
    is_guided: bool = False
    edition: int = 1  # Counts this laptop's deals, so that printed cards can be told apart.


@dataclass(frozen=True)
class CardPicked:
    card: int  # Its place in the foreman's hand, from 0.


@dataclass(frozen=True)
class Tried:
    """A builder names a construction. The turn ends later, once the foreman has answered."""

    builder: str
    guess: Construction


@dataclass(frozen=True)
class Voted:
    voter: str
    catastrophe: Catastrophe


Event = CardPicked | Tried | Voted | blabel.Event

EVENTS: dict[str, type] = {
    "boxless.started": Unboxed,
    "boxless.card_picked": CardPicked,
    "boxless.tried": Tried,
    "boxless.voted": Voted,
}
