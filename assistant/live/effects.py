"""Everything that a live game can ask the runner to do."""

from dataclasses import dataclass
from enum import Enum, auto

from assistant.commands import Context
from assistant.heard import Hint, Lesson
from assistant.live.news import Elapsed


@dataclass(frozen=True)
class Record:
    """A step has at most one. If it cannot be saved, the step never happened."""

    events: tuple[object, ...]
    is_step: bool = True


@dataclass(frozen=True)
class GoBack:
    """Undo a step in the journal. Answered by `WentBack`."""

    is_spoken: bool = False
    """Whether the table asked aloud."""


@dataclass(frozen=True)
class GoForward:
    """Redo a step in the journal. Answered by `WentForward`."""

    is_spoken: bool = False


@dataclass(frozen=True)
class Rematch: ...


@dataclass(frozen=True)
class Prepare:
    """Have this ready to be said at once."""

    text: str
    clearly: bool = False


@dataclass(frozen=True)
class Say:
    text: str
    then: Elapsed | None = None
    clearly: bool = False
    """Slower, for a word that nobody knows."""


class Chime(Enum):
    TICK = auto()
    GO = auto()
    BUZZ = auto()
    CHIME = auto()
    WIN = auto()


class Adjust(Enum):
    """Change our voice by a step, and say a few words in it."""

    SLOWER = auto()
    FASTER = auto()
    LOUDER = auto()
    QUIETER = auto()


@dataclass(frozen=True)
class Ring:
    """A chime that stands for a line, and is waited for like one."""

    chime: Chime
    then: Elapsed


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
    race: int | None
    """None for words that are no race's. Their sound is kept, as a sample for `LearnVoice`."""
    hint: Hint
    since_ms: int = 0
    """How far into the race the listening begins."""


@dataclass(frozen=True)
class ListenFor:
    """In place of whatever was listened for. Shouts run on while the epoch lasts."""

    epoch: int = 0
    commands: Context | None = None
    """Answered by `Told`."""
    shouts: ShoutsWanted | None = None
    """Answered by `Sounded`."""
    scene: object = None
    """Speech that was begun in one scene, and ends in another, is no command."""
    dealt_with_ms: int = 0
    """So much of the shouts' sound is not heard again as a phrase, so what follows stands alone."""


@dataclass(frozen=True)
class KnowVoices:
    """Have the ears know these players' stored voices, and all that their races have taught."""

    players: tuple[str, ...]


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


class OwnEffect:
    """One that a game's own host carries out."""


Effect = (
    Record
    | GoBack
    | GoForward
    | Rematch
    | Prepare
    | Say
    | Chime
    | Adjust
    | Ring
    | Notify
    | Stop
    | After
    | ListenFor
    | KnowVoices
    | LearnVoice
    | LearnName
    | Teach
    | OwnEffect
)
