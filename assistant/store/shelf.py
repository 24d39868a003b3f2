"""The downloaded models, in the user's cache folder. One that is at hand needs no network.

No model is used until its checksums have been found right. That takes up to a second, so the files'
sizes and times are noted, and they are read through again only when one of those has changed.
"""

import errno
import json
import math
import shutil
import tempfile
import zipfile
from contextlib import suppress
from pathlib import Path

from assistant.errors import PartyError
from assistant.folders import model_folder
from assistant.store.catalogue import File, Model
from assistant.store.download import download, has_checksum, part_of
from assistant.store.progress import Progress

_UNPACKED = "unpacked"
_UNPACKED_RATIO = 2
"""An archive takes up to this many times its size when it is unpacked. Vosk's takes 1.7."""


def folder_of(model: Model) -> Path:
    """What to give the model's engine."""
    return _home(model) / _UNPACKED if _is_archive(model) else _home(model)


def is_at_hand(model: Model) -> bool:
    """Quick: it checks sizes, not checksums."""
    return all(_has_size(model, file) for file in model.files) and folder_of(model).is_dir()


def is_whole(model: Model) -> bool:
    """Whether it can be used with nothing fetched. Slow if a file has changed."""
    return _is_as_last_checked(model) or not _wanting(model)


def is_damaged(model: Model) -> bool:
    """Slow: whether a file of the right size has the wrong bytes."""
    return any(_has_size(model, file) for file in _wanting(model))


def fetch(model: Model, progress: Progress | None = None, *, verify: bool = False) -> Path:
    """The model's folder, after downloading whatever is missing or damaged. Raises PartyError.

    With `verify`, files are read through even if they seem unchanged.
    """
    if not verify and _is_as_last_checked(model):
        return folder_of(model)
    wanting = _wanting(model)
    is_a_repair = any(_has_size(model, file) for file in wanting)
    try:
        if wanting or _is_archive(model):
            _mend(model, progress or (lambda _done, _total: None))
    except PartyError as error:
        if is_a_repair:
            message = f"The {model.noun} ({model}) is damaged, and cannot be fetched again"
        else:
            message = f"Cannot fetch the {model.noun} ({model})"
        raise PartyError(f"{message}: {error}") from None
    except OSError as error:
        cause = "the disk is full" if error.errno == errno.ENOSPC else error.strerror or error
        raise PartyError(
            f"Cannot keep the {model.noun} ({model}, {math.ceil(_room_needed(model) / 1e6)} MB)"
            f" in {model_folder()}: {cause}. PARTY_MODELS can name another folder."
        ) from None
    with suppress(OSError):  # A folder that cannot be written to is checked at each start.
        _note(model).write_text(_state(model), encoding="ascii")
    return folder_of(model)


def _home(model: Model) -> Path:
    return model_folder() / f"{model.engine}-{model.name}"


def _is_archive(model: Model) -> bool:
    return model.files[0].name.endswith(".zip")


def _room_needed(model: Model) -> int:
    return model.size_bytes * (1 + _UNPACKED_RATIO * _is_archive(model))


def _has_size(model: Model, file: File) -> bool:
    try:
        return (_home(model) / file.name).stat().st_size == file.size_bytes
    except OSError:
        return False


def _wanting(model: Model) -> list[File]:
    def is_right(file: File) -> bool:
        try:
            return _has_size(model, file) and has_checksum(_home(model) / file.name, file)
        except OSError:
            return False

    return [file for file in model.files if not is_right(file)]


def _note(model: Model) -> Path:
    return model_folder() / f"{_home(model).name}.checked"


def _state(model: Model) -> str:
    """What the files should be, and all that the disk says of them without reading them."""
    paths = [_home(model) / file.name for file in model.files]
    found = [path.stat() for path in paths + sorted((_home(model) / _UNPACKED).rglob("*"))]
    marks = [(each.st_size, each.st_mtime_ns, each.st_ctime_ns) for each in found]
    return json.dumps([[file.sha256 for file in model.files], marks])


def _is_as_last_checked(model: Model) -> bool:
    try:
        return _note(model).read_bytes() == _state(model).encode()
    except OSError:
        return False


def _mend(model: Model, progress: Progress) -> None:
    """A second program waits here for the first, and then finds nothing to fetch."""
    from filelock import FileLock

    home = _home(model)
    _note(model).unlink(missing_ok=True)
    home.mkdir(parents=True, exist_ok=True)
    with FileLock(model_folder() / f"{home.name}.lock"):
        if wanting := _wanting(model):
            _download_all(model, wanting, progress)
        if _is_archive(model):
            _unpack(home / model.files[0].name, folder_of(model))


def _download_all(model: Model, files: list[File], progress: Progress) -> None:
    home = _home(model)
    parts = [part_of(home / file.name) for file in files]
    held = sum(part.stat().st_size for part in parts if part.exists())
    total, earlier = sum(file.size_bytes for file in files), 0
    if shutil.disk_usage(home).free < _room_needed(model) - model.size_bytes + total - held:
        raise OSError(errno.ENOSPC, "")  # Better now than after a long wait.

    def report(done: int, _of_file: int) -> None:
        progress(earlier + done, total)

    for file in files:
        download(file, home / file.name, report)
        earlier += file.size_bytes


def _unpack(archive: Path, target: Path) -> None:
    """The archive holds one folder, which becomes `target` all at once."""
    with (
        tempfile.TemporaryDirectory(dir=target.parent) as scratch,
        zipfile.ZipFile(archive) as file,
    ):
        file.extractall(scratch)
        (folder,) = Path(scratch).iterdir()
        shutil.rmtree(target, ignore_errors=True)
        folder.rename(target)
