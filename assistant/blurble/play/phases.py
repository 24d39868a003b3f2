"""The phases of a live game. Each holds only what exists in it."""

from dataclasses import dataclass
from enum import Enum, StrEnum, auto

from assistant.blurble.card import Card
from assistant.blurble.play.evidence import Evidence
from assistant.blurble.rulings import Ask


@dataclass(frozen=True)
class Loading:
    """The microphone is opening, or the model loading."""


class WarmUpStep(StrEnum):
    CALLING = "calling"
    NAMING = "naming"
    """The player has been called, and is to say their name."""
    COUNTING = "counting"
    FLIPPING = "flipping"
    CHECKING = "checking"


@dataclass(frozen=True)
class WarmingUp:
    """One player shouts at practice flips, so that their voice and seat are learnt."""

    player: str
    then: tuple[str, ...]
    pictures: tuple[Card, ...]
    step: WarmUpStep = WarmUpStep.CALLING
    count: int = 0
    """Beats until the next picture is turned up."""
    words: int = 0
    problem: str | None = None
    """With their first try. There is no third."""
    can_keep: bool = False


class Wait(Enum):
    HEARING_OUT = auto()
    """The loser may still be shouting."""
    SPEAKING = auto()
    FOR_THE_TABLE = auto()
    FOR_THE_TIMER = auto()


@dataclass(frozen=True)
class Between:
    """Before a race, or after the last."""

    wait: Wait
    line: str
    """What is said of the last race and the next."""
    is_held: bool = False
    """The timer is not to deal."""


@dataclass(frozen=True)
class Countdown:
    race: Evidence
    count: int


@dataclass(frozen=True)
class Racing:
    race: Evidence
    is_painted: bool = False
    is_stuck: bool = False


@dataclass(frozen=True)
class Naming:
    """A possible word was heard, and the card from the box is yet to be named."""

    race: Evidence
    is_hearing_out: bool = False
    times_asked: int = 0
    choices: tuple[str, ...] = ()
    """Names that were heard, but not surely enough to be taken."""


@dataclass(frozen=True)
class Asking:
    race: Evidence
    question: Ask
    is_hearing_out: bool = False
    times_asked: int = 0


CardUp = Racing | Naming | Asking
InRace = Countdown | CardUp
Phase = Loading | WarmingUp | Between | InRace
