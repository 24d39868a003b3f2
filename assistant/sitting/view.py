"""Views: all that a screen may show. The page's types are generated from them."""

import msgspec


class View(msgspec.Struct, frozen=True):
    """What one screen, or one part of it, draws. It has no field that nothing draws."""


class Notice(View, frozen=True):
    number: int
    text: str


class SavedGame(View, frozen=True):
    game: str
    players: tuple[str, ...]
    is_over: bool


class Start(View, frozen=True):
    players: tuple[str, ...]
    saved: tuple[SavedGame, ...]
    """The one played last comes first."""
    is_stale: bool
    setup: dict[str, object]
    """Each game's own view of its set-up."""


class SharedScreen(View, frozen=True):
    screen: str
    """A game's name, or "start"."""
    game: object
    start: Start | None
    can_undo: bool
    can_redo: bool
    speaker_problem: str | None
    notices: tuple[Notice, ...]


class SeatScreen(View, frozen=True):
    screen: str
    game: object
