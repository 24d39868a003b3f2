"""Everything that can happen in a game of Blabel.

These are stored in the journal, so a name or a field never changes its meaning. Each holds all
that it depends on: a replay needs no random generator, no word list and no card values.
"""

from dataclasses import dataclass
from enum import StrEnum

from assistant.blabel.catastrophes import Catastrophe, CatastropheCard
from assistant.blabel.pieces import Construction
from assistant.blabel.tower import Place


class Mode(StrEnum):
    BASIC = "basic"
    ADVANCED = "advanced"
    CHALLENGE = "challenge"  # The advanced game, won with four floors.


class CallStyle(StrEnum):
    """Who draws the catastrophe, and who picks the word."""

    SCREEN = "screen"  # The laptop draws, and the lookout picks after a private look.
    CARDS = "cards"  # The lookout draws the real cards, and types the word.
    LAPTOP = "laptop"  # The laptop does both, and everybody guesses.


@dataclass(frozen=True)
class Secret:
    """What a lookout sees: the catastrophe that is coming, and four words to call it by."""

    catastrophe: Catastrophe
    words: tuple[str, ...]


@dataclass(frozen=True)
class GameStarted:
    """All four secrets are drawn here, so that no undo within the game can draw one again."""

    players: tuple[str, ...]  # Clockwise.
    mode: Mode
    foreman: str
    lookout: str
    is_tracked: bool = False
    call_style: CallStyle = CallStyle.SCREEN
    secrets: tuple[Secret, ...] = ()


@dataclass(frozen=True)
class TurnEnded:
    """A builder with no construction guessed wrong. With neither, the turn just passes."""

    builder: str | None = None
    construction: Construction | None = None
    place: Place | None = None  # May be left out where only one floor has room.


@dataclass(frozen=True)
class WordCalled:
    word: str


@dataclass(frozen=True)
class CatastropheRevealed:
    catastrophe: Catastrophe


@dataclass(frozen=True)
class VotesCounted:
    right: int
    card: CatastropheCard  # As it read on the day.
    abstained: int = 0  # Voters who cast no vote.


@dataclass(frozen=True)
class CatastrophePassed:
    """The table has followed the damage, and the lookout token moves on."""


@dataclass(frozen=True)
class RolesChosen:
    """The table picks the first foreman, or the first lookout."""

    foreman: str | None = None
    lookout: str | None = None


@dataclass(frozen=True)
class TrackingChanged:
    is_tracked: bool


@dataclass(frozen=True)
class CallStyleChanged:
    call_style: CallStyle


@dataclass(frozen=True)
class OutcomeTold:
    """The table says how it went, where the laptop was not tracking the tower."""

    is_win: bool


Event = (
    TurnEnded
    | WordCalled
    | CatastropheRevealed
    | VotesCounted
    | CatastrophePassed
    | RolesChosen
    | TrackingChanged
    | CallStyleChanged
    | OutcomeTold
)

EVENTS: dict[str, type] = {
    "blabel.game_started": GameStarted,
    "blabel.turn_ended": TurnEnded,
    "blabel.word_called": WordCalled,
    "blabel.catastrophe_revealed": CatastropheRevealed,
    "blabel.votes_counted": VotesCounted,
    "blabel.catastrophe_passed": CatastrophePassed,
    "blabel.roles_chosen": RolesChosen,
    "blabel.tracking_changed": TrackingChanged,
    "blabel.call_style_changed": CallStyleChanged,
    "blabel.outcome_told": OutcomeTold,
}
