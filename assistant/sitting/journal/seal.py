"""A checksum of every row, since SQLite has none: it gives back changed or missing rows unawares.

The seal is the XOR of the rows' hashes. Adding a row and taking it away are thus the same step,
and neither costs more as the journal grows.
"""

import hashlib
from collections.abc import Iterable, Sequence

import msgspec

from assistant.sitting.journal.database import Database

_TABLES = ("sittings", "entries", "voices", "lessons", "settings")
_EMPTY = bytes(32)


def insert(db: Database, table: str, **row: object) -> None:
    db.run(
        f"INSERT INTO {table} ({','.join(row)}) VALUES ({','.join('?' * len(row))})", *row.values()
    )
    _toggle(db, table, db.run(f"SELECT * FROM {table} WHERE rowid = last_insert_rowid()"))


def delete(db: Database, table: str, where: str = "TRUE", *values: object) -> None:
    _toggle(db, table, db.run(f"SELECT * FROM {table} WHERE {where}", *values))
    db.run(f"DELETE FROM {table} WHERE {where}", *values)


def affix(db: Database) -> None:
    """Seal the rows as they now are, in a file that has no seal yet."""
    db.run("INSERT INTO seal VALUES (?)", _of_every_row(db))


def is_unbroken(db: Database) -> bool:
    return db.run("SELECT digest FROM seal") == [(_of_every_row(db),)]


def _toggle(db: Database, table: str, rows: Iterable[Sequence[object]]) -> None:
    db.run("UPDATE seal SET digest = ?", _with(db.value("SELECT digest FROM seal"), table, rows))


def _of_every_row(db: Database) -> bytes:
    digest = _EMPTY
    for table in _TABLES:
        digest = _with(digest, table, db.run(f"SELECT * FROM {table}"))
    return digest


def _with(digest: bytes, table: str, rows: Iterable[Sequence[object]]) -> bytes:
    bits = int.from_bytes(digest)
    for row in rows:
        bits ^= int.from_bytes(hashlib.sha256(msgspec.msgpack.encode([table, *row])).digest())
    return bits.to_bytes(len(_EMPTY))
