"""The phases of a live game. Each holds only what exists in it."""

from dataclasses import dataclass
from enum import Enum, IntEnum, StrEnum, auto

from assistant.blurble.card import Card
from assistant.blurble.legality import Judgement
from assistant.blurble.naming import HeardName
from assistant.blurble.play.evidence import Evidence
from assistant.blurble.rulings import Ask
from assistant.heard import Guess


@dataclass(frozen=True)
class Loading:
    """The microphone is opening, or the model loading."""


@dataclass(frozen=True)
class Explaining:
    """The rule is being told to a table with a newcomer at it."""


class WarmUpStep(StrEnum):
    CALLING = "calling"
    NAMING = "naming"
    """The player has been called, and is to say their name."""
    COUNTING = "counting"
    FLIPPING = "flipping"
    CHECKING = "checking"


@dataclass(frozen=True)
class WarmingUp:
    """One player shouts words for a picture, so that their voice and seat are learnt."""

    player: str
    then: tuple[str, ...]
    picture: Card
    is_first: bool
    """Nobody has shown them how."""
    step: WarmUpStep = WarmUpStep.CALLING
    words: tuple[Judgement | None, ...] = ()
    """None for a shout that was unclear."""
    has_ideas: bool = False
    """They ran dry, so some words are shown."""
    is_late: bool = False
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
    deals_at_once: bool = False
    """The next card comes as the line ends."""


@dataclass(frozen=True)
class Countdown:
    race: Evidence
    count: int


class Stall(IntEnum):
    """How far the host has gone in helping a race along."""

    NONE = auto()
    CLUED = auto()
    OFFERED = auto()
    """A new card."""


@dataclass(frozen=True)
class Racing:
    race: Evidence
    is_painted: bool = False
    stall: Stall = Stall.NONE
    waits: int = 0
    """How many waits for a word have been begun. Only the latest counts."""


@dataclass(frozen=True)
class Naming:
    """A possible word was heard, and the card from the box is yet to be named."""

    race: Evidence
    is_hearing_out: bool = False
    times_asked: int = 0
    is_asked_aloud: bool = False
    """And not only by the chime."""
    choices: tuple[str, ...] = ()
    """Names that were heard, but not surely enough to be taken."""
    is_early: bool = False
    """The chime has only just gone, so a lone word may be a late shout."""
    doubted: HeardName | None = None
    """Such a word, while a better name is waited for."""
    misses: int = 0
    """Answers that we could not make out, since asking aloud."""
    overheard: tuple[Guess, ...] = ()
    """What the last lone word may have been, until it has been heard as a phrase too."""
    dealt_with: tuple[int, int] = (0, 0)
    """The epoch and the end of the last lone word that was acted on at once, or was the loser's."""


@dataclass(frozen=True)
class Asking:
    race: Evidence
    question: Ask
    is_hearing_out: bool = False
    times_asked: int = 0


CardUp = Racing | Naming | Asking
InRace = Countdown | CardUp
Phase = Loading | Explaining | WarmingUp | Between | InRace
