"""What hearing and the rules say to each other. Times count from the flip of the card."""

from collections.abc import Mapping
from dataclasses import dataclass, field

PHOTO_FINISH_MS = 100
"""The table cannot tell which of two words ended first, if they end this close."""


@dataclass(frozen=True)
class Hint:
    """What hearing may know of a race. It favours likely words and voices, and rules out none."""

    letter: str | None = None
    """The card's letter, or one for each of its names; None while it is unknown."""
    racers: tuple[str, ...] = ()
    """Who is expected to speak; empty if anyone may."""
    watch: frozenset[str] = frozenset()
    """Words that must be weighed however rare they are: the used words, or commands."""


@dataclass(frozen=True)
class Guess:
    """One sound that a shout may have been, in its commonest spelling, in lower case."""

    word: str
    chance: float


@dataclass(frozen=True)
class Heard:
    """One shout by one person."""

    guesses: tuple[Guess, ...]
    """Likeliest first. What their chances leave of 1 is the chance that it was no word at all."""
    voices: Mapping[str, float]
    """The chance that it was each player; empty if no voices have been learnt."""
    start_ms: int
    end_ms: int
    trace: bytes = field(default=b"", repr=False)
    """Its voice print and its direction, which only hearing can read. There is no sound in it."""


@dataclass(frozen=True)
class Lesson:
    """The table has settled, or let stand, that the shout with this trace was this player's."""

    player: str
    trace: bytes = field(repr=False)


@dataclass(frozen=True)
class Settled:
    """Every shout that ended by `until_ms` has been reported.

    Hearing sends this as the audio goes by, in silence too: it is the referee's only clock.
    """

    until_ms: int
    is_under_way: bool = False
    """Whether another has begun."""
