"""What an evening keeps: its entries, voice samples, lessons and settings.

Every write is one transaction that is on disk when it returns. A file that is damaged, or from a
newer version, is never written to. One from an older version is upgraded by the first write, so
not until all of it has been read and found whole.
"""

import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from assistant.errors import PartyError
from assistant.heard import Lesson
from assistant.sitting.journal import seal, versions
from assistant.sitting.journal.database import FILE_NAME, Database


@dataclass(frozen=True)
class JournalRow:
    number: int
    at: float
    """Seconds since the Unix epoch."""
    body: str


class Journal:
    """Holds the file's lock until it is closed. Callers take turns: it is not thread-safe."""

    def __init__(self, folder: Path) -> None:
        was_there = os.path.lexists(folder / FILE_NAME)
        self._db = Database(folder)
        self.path = self._db.path
        self.unsaved: set[str] = set()
        """What could not be written. Only a later write of the same thing makes up for it."""
        try:
            self._db.lock()
            self._version = versions.version_of(self._db)
            self.was_emptied = was_there and self._version == 0
            """The file was there but held nothing, as a crash or a failed copy can leave it."""
            if self._version:
                versions.check(self._db, self._version)
            else:
                with self._writing("tables"):
                    pass
        except PartyError:
            self.close()
            raise

    @property
    def is_sealed(self) -> bool:
        """If not, it is of version 1, and a changed letter in it breaks no checksum."""
        return self._version >= 2

    def close(self) -> None:
        self._db.close()

    def entries(self) -> list[JournalRow]:
        """Those of the current sitting, oldest first."""
        query = "SELECT number, at, body FROM entries WHERE sitting = ? ORDER BY number"
        return [JournalRow(*row) for row in self._db.run(query, self._sitting())]

    def append(self, body: str, *, at: float, what: str) -> None:
        with self._writing(what) as db:
            seal.insert(db, "entries", sitting=self._sitting(), at=at, body=body)

    def start_sitting(self) -> None:
        """Earlier entries stay as history. Voices go, since they belong to one room and night."""
        with self._writing("sitting") as db:
            seal.insert(db, "sittings", id=self._sitting() + 1)
            seal.delete(db, "voices")
            seal.delete(db, "lessons")

    def voices(self) -> dict[str, bytes]:
        return dict(self._db.run("SELECT player, flac FROM voices"))

    def keep_voice(self, player: str, flac: bytes) -> None:
        """A new sample is a fresh start, so the player's lessons go with the old one."""
        with self._writing(f"voice {player}") as db:
            seal.delete(db, "voices", "player = ?", player)
            seal.delete(db, "lessons", "player = ?", player)
            seal.insert(db, "voices", player=player, flac=flac)

    def lessons(self) -> dict[str, tuple[Lesson, ...]]:
        """What each of this sitting's races taught, in the order in which they were kept."""
        taught: dict[str, tuple[Lesson, ...]] = {}
        if self._version >= 2:
            query = "SELECT race, player, trace FROM lessons ORDER BY number"
            for race, player, trace in self._db.run(query):
                taught[race] = (*taught.get(race, ()), Lesson(player, trace))
        return taught

    def keep_lessons(self, race: str, lessons: Iterable[Lesson]) -> None:
        """In place of what this race taught before: an overrule has others, and an undo none."""
        with self._writing(f"lessons {race}") as db:
            seal.delete(db, "lessons", "race = ?", race)
            for lesson in lessons:
                seal.insert(db, "lessons", race=race, player=lesson.player, trace=lesson.trace)

    def settings(self) -> dict[str, str]:
        return dict(self._db.run("SELECT name, json FROM settings"))

    def keep_setting(self, name: str, json: str) -> None:
        with self._writing(f"setting {name}") as db:
            seal.delete(db, "settings", "name = ?", name)
            seal.insert(db, "settings", name=name, json=json)

    def damaged(self, cause: object) -> PartyError:
        return self._db.damaged(cause)

    def _sitting(self) -> int:
        return int(self._db.value("SELECT max(id) FROM sittings"))

    @contextmanager
    def _writing(self, what: str) -> Iterator[Database]:
        self.unsaved.add(what)
        with self._db.transaction():
            versions.upgrade(self._db, self._version)
            yield self._db
        self.unsaved.discard(what)
        self._version = versions.NEWEST
