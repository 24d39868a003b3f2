"""The journal's SQLite file: its lock, its transactions, and its faults in plain words."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from assistant.errors import PartyError

FILE_NAME = "journal.sqlite3"
_LOCK_WAIT_S = 0.5  # long enough for a process that was just killed to let go


class BusyError(PartyError):
    """Another process has the file's lock."""


class Database:
    """Nothing is read or written until `lock`, and the lock is then held until `close`."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / FILE_NAME
        try:
            folder.mkdir(parents=True, exist_ok=True, mode=0o700)
        except OSError as error:
            raise PartyError(f"Cannot use {folder} for saved games: {error.strerror}.") from error
        with self._explained():
            self._db = sqlite3.connect(
                self.path, timeout=_LOCK_WAIT_S, isolation_level=None, check_same_thread=False
            )

    def lock(self) -> None:
        # In this mode the lock outlives the transaction, and dies with the process.
        self.run("PRAGMA locking_mode = EXCLUSIVE")
        self.run("BEGIN EXCLUSIVE")
        self.run("ROLLBACK")
        self.run("PRAGMA synchronous = FULL")
        # On macOS, a plain sync leaves the data in the drive's cache, which a power cut loses.
        self.run("PRAGMA fullfsync = ON")
        self.run("PRAGMA secure_delete = ON")
        # Otherwise the rollback file would keep old pages, deleted voices among them.
        self.run("PRAGMA journal_size_limit = 0")

    def close(self) -> None:
        self._db.close()

    def run(self, statement: str, *values: object) -> list[tuple[Any, ...]]:
        with self._explained():
            return self._db.execute(statement, values).fetchall()

    def value(self, query: str, *values: object) -> Any:
        return self.run(query, *values)[0][0]

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """All that is run inside is on disk at the end, or else none of it is."""
        with self._explained(), self._db:
            self._db.execute("BEGIN")
            yield

    def damaged(self, cause: object) -> PartyError:
        return PartyError(
            f"The saved games in {self.path} are damaged ({cause}). The file is untouched:"
            " to start afresh, move it elsewhere or run `party forget`."
        )

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except UnicodeDecodeError as error:  # SQLite's own message quotes the damaged bytes.
            raise self.damaged("its tables cannot be read") from error
        except sqlite3.DatabaseError as error:
            code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF
            match code:
                case sqlite3.SQLITE_BUSY:
                    message = f"Another party is using {self.path.parent}: close that one first."
                    raise BusyError(message) from error
                case sqlite3.SQLITE_FULL:
                    message = "The disk is full, so that was not saved. Free some space and retry."
                case sqlite3.SQLITE_CORRUPT | sqlite3.SQLITE_NOTADB | sqlite3.SQLITE_ERROR:
                    raise self.damaged("SQLite cannot read it") from error
                case _:
                    message = f"Cannot save to {self.path}: {error}."
            raise PartyError(message) from error
