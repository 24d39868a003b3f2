"""Where each game's screen stands between two entries of the journal, so that it can resume there.

Undo does not touch a bookmark. It holds only until its game next records something.
"""

from collections.abc import Callable
from typing import TypeVar

import msgspec

from assistant.sitting.settings import Settings
from assistant.sitting.state import Sitting

T = TypeVar("T")


class _Bookmark(msgspec.Struct):
    changes: int = 0
    place: object = None


class Bookmarks:
    def __init__(self, settings: Settings, sitting: Callable[[], Sitting]) -> None:
        self._settings = settings
        self._sitting = sitting

    def get(self, game: str, kind: type[T]) -> T | None:
        """None too if it is not of the shape `kind`: the journal has all that counts."""
        mark = self._settings.get(f"{game}.bookmark", _Bookmark, _Bookmark())
        if mark.place is None or mark.changes != self._sitting().games[game].changes:
            return None
        try:
            return msgspec.convert(mark.place, kind)
        except msgspec.ValidationError:
            return None

    def set(self, game: str, place: object) -> None:
        if place is None and self.get(game, object) is None:
            return  # Every write waits for the disk.
        changes = self._sitting().games[game].changes
        self._settings.set(f"{game}.bookmark", _Bookmark(changes, place))

    def clear(self) -> None:
        for game in self._sitting().games:
            self._settings.set(f"{game}.bookmark", _Bookmark())
