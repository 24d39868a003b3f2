"""The inputs that come from the runner: news of the room, and replies to effects."""

import re
from dataclasses import dataclass
from enum import Enum, StrEnum
from typing import Any

from assistant.commands import Command
from assistant.heard import Heard, Settled


class Hearing(StrEnum):
    OFF = "off"
    """The game is typed: by choice, or because of a problem."""
    STARTING = "starting"
    READY = "ready"


@dataclass(frozen=True)
class HearingChanged:
    hearing: Hearing
    problem: str | None = None


@dataclass(frozen=True)
class VoiceKept:
    player: str


@dataclass(frozen=True)
class Moved:
    """Hearing has noticed that these players are no longer where they were."""

    players: tuple[str, ...]


@dataclass(frozen=True)
class Noisy:
    """For six races the room has not hushed at the flip: a television, music or other talk.

    It comes in mid-race, and again every six races for as long as that goes on.
    """


@dataclass(frozen=True)
class WentBack:
    """The journal has gone back a step, to this game."""

    game: Any
    can_undo: bool = True
    is_spoken: bool = False


@dataclass(frozen=True)
class WentForward:
    """The journal has gone forward again, to this game."""

    game: Any
    can_redo: bool
    is_spoken: bool = False


@dataclass(frozen=True)
class NotSaved:
    """The journal could not take the last step, which therefore never happened."""


@dataclass(frozen=True)
class Reply:
    """It counts only in the epoch in which it was asked for, so a late one is harmless."""

    epoch: int


@dataclass(frozen=True)
class Elapsed(Reply):
    """A wait has ended, or a line has been said."""

    cue: Enum
    """One of the game's own."""
    count: int = 0
    """Tells one beat, or one silence, from the next."""
    was_played: bool = True
    """False for a line that was cut short, or that never sounded."""


@dataclass(frozen=True)
class Sounded(Reply):
    """Times count from when this listening began."""

    events: tuple[Heard | Settled, ...]


@dataclass(frozen=True)
class Told(Reply):
    command: Command | None
    """None for talk."""
    length_ms: int = 0
    text: str = ""
    nearly: Command | None = None
    """What talk may well have meant."""
    question: str = ""
    """Asks about `nearly`. If just this is said, a "yes" comes back as that command."""
    is_over_talk: bool = False

    @property
    def words(self) -> list[str]:
        """Of `text`, in lower case and with no stops."""
        return re.findall(r"[\w']+", self.text.lower())


@dataclass(frozen=True)
class Sampled(Reply):
    problem: str | None
    """None if the voice was learnt."""
    has_words: bool = True
    warnings: tuple[str, ...] = ()
    """About the table's voices, taken together."""


def is_only_time(event: object) -> bool:
    """Hearing says fifty times a second that nothing was shouted, which no screen need know."""
    return isinstance(event, Sounded) and not any(isinstance(x, Heard) for x in event.events)


RoomNews = HearingChanged | VoiceKept | Moved | WentBack | WentForward | NotSaved
FromRunner = RoomNews | Noisy | Elapsed | Sounded | Told | Sampled
