"""What the laptop remembers from one sitting to the next."""

from dataclasses import is_dataclass, replace
from typing import TypeVar

import msgspec

from assistant.sitting.journal import Journal

T = TypeVar("T")


class Settings:
    """Named values, each stored as JSON. Undo does not touch them."""

    def __init__(self, journal: Journal) -> None:
        self._journal = journal
        self._json = journal.settings()

    def get(self, name: str, kind: type[T], default: T) -> T:
        if name not in self._json:
            return default
        try:
            value = msgspec.json.decode(self._json[name], type=kind)
        except msgspec.MsgspecError as error:
            raise self._journal.damaged(f"the setting {name}: {error}") from error
        # A field that was not stored must be filled in, or msgspec would leave it out of a view.
        return replace(value) if is_dataclass(value) and not isinstance(value, type) else value

    def set(self, name: str, value: object) -> None:
        json = msgspec.json.encode(value).decode()
        if json != self._json.get(name):
            self._journal.keep_setting(name, json)
            self._json[name] = json
