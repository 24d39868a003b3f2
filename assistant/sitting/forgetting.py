"""Deleting all that a data folder holds of the table. No file has to be readable for that."""

import os
import shutil
import stat
from collections.abc import Sequence
from contextlib import closing, suppress
from pathlib import Path

from assistant.errors import PartyError
from assistant.folders import SAVED_RACES
from assistant.sitting.journal.database import FILE_NAME, BusyError, Database

_KEPT = (*(FILE_NAME + ending for ending in ("", "-journal", "-wal", "-shm")), SAVED_RACES)


def forget(folders: Sequence[Path]) -> None:
    """This needs no free space, where emptying the journal would.

    Raises PartyError, having deleted nothing, if another party has a journal open; or, having
    deleted all the rest, if something is left.
    """
    for folder in folders:
        _check_not_in_use(folder)
    problems = [_delete(folder / name) for folder in folders for name in _KEPT]
    if any(problems):
        raise PartyError(f"{' '.join(filter(None, problems))} All else is deleted.")


def _check_not_in_use(folder: Path) -> None:
    try:
        if (folder / FILE_NAME).is_file():
            with closing(Database(folder)) as db:
                db.lock()
    except BusyError:
        raise
    except (OSError, PartyError):
        pass  # Whatever else is wrong with it, it can go.


def _delete(path: Path) -> str | None:
    """Returns what is wrong, if anything is left."""
    try:
        if path.is_symlink():
            # It may lead to a folder that holds more than ours.
            target = os.path.realpath(path)
            path.unlink()
            is_left = os.path.lexists(target)
            return f"{path} was a link to {target}: delete that yourself." if is_left else None
        if path.exists():
            _make_writable(path)
            shutil.rmtree(path) if path.is_dir() else path.unlink()
    except OSError as error:
        return f"Cannot delete {path}: {error.strerror}."
    return None


def _make_writable(path: Path) -> None:
    """Windows will not delete a read-only file, nor other systems one in a read-only folder."""
    with suppress(OSError):
        if not path.is_symlink():
            path.chmod(stat.S_IRWXU)
            for each in path.iterdir() if path.is_dir() else ():
                _make_writable(each)
