"""Everything that a live game can ask its host to do."""

from dataclasses import dataclass
from enum import Enum, auto

from assistant.blurble.play.inputs import Elapsed
from assistant.blurble.series import Event
from assistant.commands import Context
from assistant.heard import Hint, Lesson


@dataclass(frozen=True)
class Record:
    """A step has at most one. If it cannot be saved, the step never happened."""

    events: tuple[Event, ...]
    is_step: bool = True


@dataclass(frozen=True)
class Undo:
    """Answered by `Undone`."""


@dataclass(frozen=True)
class Redo:
    """Answered by `Redone`."""


@dataclass(frozen=True)
class Rematch: ...


@dataclass(frozen=True)
class Draw:
    """Answered by `Drawn`, with a card that the table has not seen lately."""

    epoch: int


@dataclass(frozen=True)
class Prepare:
    """Have this ready to be said at once."""

    text: str


@dataclass(frozen=True)
class Say:
    text: str
    then: Elapsed | None = None


class Chime(Enum):
    TICK = auto()
    GO = auto()
    BUZZ = auto()
    CHIME = auto()
    WIN = auto()


@dataclass(frozen=True)
class Notify:
    text: str


@dataclass(frozen=True)
class Stop:
    """A new epoch has begun: fall silent, and drop every wait."""


@dataclass(frozen=True)
class After:
    seconds: float
    then: Elapsed
    patience_s: float = 0.0
    """How much longer to wait for someone who is speaking then."""
    waits_for_echo: bool = False
    """Whether to wait as well until our own voice has died away."""


@dataclass(frozen=True)
class ShoutsWanted:
    race: int
    hint: Hint
    since_ms: int
    """How far into the race the listening begins."""


@dataclass(frozen=True)
class ListenFor:
    """In place of whatever was listened for. Shouts or a sample run on while the epoch lasts."""

    epoch: int = 0
    commands: Context | None = None
    """Answered by `Told`."""
    shouts: ShoutsWanted | None = None
    """Answered by `Sounded`."""
    is_sample: bool = False
    """Answered by `Counted`."""


@dataclass(frozen=True)
class LearnVoice:
    """From the last sample. Answered by `Sampled`."""

    epoch: int
    player: str
    insist: bool


@dataclass(frozen=True)
class LearnName:
    """The last speech that was let pass was this player's name."""

    player: str


@dataclass(frozen=True)
class Teach:
    """In place of what this race taught before."""

    race: str
    lessons: tuple[Lesson, ...]


Effect = (
    Record
    | Undo
    | Redo
    | Rematch
    | Draw
    | Prepare
    | Say
    | Chime
    | Notify
    | Stop
    | After
    | ListenFor
    | LearnVoice
    | LearnName
    | Teach
)
