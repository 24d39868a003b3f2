"""A host runs one kind of game: it takes actions, records events and describes the screen."""

from abc import ABC, abstractmethod
from typing import ClassVar

from assistant.sitting.games import GameKind
from assistant.sitting.room import Room
from assistant.sitting.view import View


class Host(ABC):
    """One of each lasts the whole evening. Its methods are called with the room's lock held."""

    title: ClassVar[str]
    kind: ClassVar[GameKind]

    def __init__(self, room: Room) -> None:
        self.room = room
        self.parts: tuple[object, ...] = ()
        """Other objects whose actions are this host's."""

    @property
    def name(self) -> str:
        """Its actions are called `name.action`."""
        return self.kind.name

    @abstractmethod
    def setup(self) -> View:
        """What the start screen needs in order to offer this game."""

    @abstractmethod
    def view(self) -> View:
        """The game on the shared screen, which holds no secret."""

    def seat_view(self, seat: str) -> View | None:
        """The game on one player's phone."""
        return None

    def picture(self, key: str) -> tuple[bytes, str] | None:
        """A picture that a view named, and its media type. Called without the lock."""
        return None

    @abstractmethod
    def enter(self) -> None:
        """The game has come on screen, new or resumed."""

    @abstractmethod
    def leave(self) -> None:
        """The game is going off screen: stop its timers and drop what was not recorded."""

    def enter_afresh(self) -> None:
        """For a new game that a spoken command has started: no action will put it on screen."""
        self.leave()
        self.enter()

    @property
    def can_undo(self) -> bool:
        return self.room.sitting.can_undo(self.name)

    @property
    def can_redo(self) -> bool:
        return self.room.sitting.can_redo(self.name)

    @abstractmethod
    def undo(self) -> None:
        """Take back the last step, and carry on from the game as it then stood."""

    @abstractmethod
    def redo(self) -> None:
        """Put back what the last undo took."""

    def start_sitting(self) -> None:  # noqa: B027 - most hosts keep nothing
        """A new sitting has begun: drop whatever was chosen for the last one alone."""

    def close(self) -> None:  # noqa: B027 - most hosts hold nothing open
        """The evening has ended. Called without the lock."""
