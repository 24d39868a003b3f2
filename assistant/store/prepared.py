"""What takes seconds to work out from a model, and is kept beside the models for next time."""

import zipfile
import zlib
from collections.abc import Callable, Mapping
from contextlib import suppress
from io import BytesIO
from pathlib import Path
from typing import TypeVar

import numpy as np

from assistant.folders import model_folder

Arrays = Mapping[str, np.ndarray]
Loaded = TypeVar("Loaded")

_DAMAGE = (OSError, ValueError, EOFError, LookupError, RuntimeError, zipfile.BadZipFile, zlib.error)
"""What reading a damaged archive can raise."""
_SOURCE = "source"


def prepared(
    name: str, source: object, prepare: Callable[[], Arrays], load: Callable[[Arrays], Loaded]
) -> Loaded:
    """Load the arrays that are kept under `name`, or else prepare them and keep them.

    They are prepared again if they are damaged, or if `source`, which is all that they depend on,
    has changed. `load` must look up each array that it needs: only then is it read and checked.
    """
    path, stamp = _path_of(name), repr(source)
    with suppress(*_DAMAGE), zipfile.ZipFile(path) as archive:
        kept = _Kept(archive)
        if kept[_SOURCE] == stamp:
            return load(kept)
    arrays = prepare()
    with suppress(OSError):  # With no room to keep them, they are prepared at each start.
        _keep({**arrays, _SOURCE: np.array(stamp)}, path)
    return load(arrays)


def is_kept(name: str, source: object) -> bool:
    """Whether `prepared` has only to load them, unless one proves to be damaged."""
    with suppress(*_DAMAGE), zipfile.ZipFile(_path_of(name)) as archive:
        return bool(_Kept(archive)[_SOURCE] == repr(source))
    return False


def _path_of(name: str) -> Path:
    return model_folder() / "prepared" / f"{name}.npz"


class _Kept(dict[str, np.ndarray]):
    """Each array is read whole, and so checked against its CRC, before any of it is trusted."""

    def __init__(self, archive: zipfile.ZipFile) -> None:
        self._archive = archive

    def __missing__(self, name: str) -> np.ndarray:
        return np.asarray(np.load(BytesIO(self._archive.read(f"{name}.npy"))))


def _keep(arrays: Arrays, path: Path) -> None:
    from filelock import FileLock

    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_suffix(".draft")
    with FileLock(path.with_suffix(".lock")):
        try:
            with draft.open("wb") as file:
                np.savez(file, allow_pickle=False, **arrays)
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
