"""What a sitting needs to know of a game, whichever it is."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, Protocol, Self


class AnyGame(Protocol):
    """A game's whole state, which never changes."""

    @property
    def players(self) -> tuple[str, ...]: ...

    @property
    def is_over(self) -> bool: ...

    def apply(self, event: Any) -> Self:
        """The game after `event`. Raises PartyError if the rules refuse it."""


@dataclass(frozen=True)
class GameKind:
    """A kind of game. A sitting holds one game of each."""

    name: str
    events: Mapping[str, type]
    """By their stored names. Two kinds may share some."""
    beginning: type
    """The event that starts a game."""
    begin: Callable[[Any, Any], AnyGame]
    """Makes the game from that event, and from the sitting's last game of this kind or None."""
