"""Where things are kept."""

import os
from pathlib import Path
from typing import Literal

import platformdirs

_APP = "party-assistant"
_STORE_PYTHONS = "Packages/PythonSoftwareFoundation.Python.*/LocalCache/Local"
SAVED_RACES = "saved-races"


def data_folder() -> Path:
    """Sittings, voices and settings."""
    return data_folders()[0]


def data_folders() -> list[Path]:
    """The one in use, and then any that another Python on this laptop has made."""
    chosen = _from_environment("PARTY_HOME")
    return [chosen] if chosen else _copies(platformdirs.user_data_path(_APP, appauthor=False))


def saved_races_folder() -> Path:
    """Races that the table saved for a bug report: the only race audio that is ever on disk."""
    return data_folder() / SAVED_RACES


def model_folder() -> Path:
    """Downloaded models, which `PARTY_HOME` does not move."""
    cache = platformdirs.user_cache_path(_APP, appauthor=False)
    return _from_environment("PARTY_MODELS") or _copies(cache / "models")[0]


def bundled(name: Literal["lexicon", "models"]) -> Path:
    """Data that ships with the code: inside the package in a wheel, beside it in a clone."""
    package = Path(__file__).parent
    return package / name if (package / name).is_dir() else package.parent / name


def _copies(usual: Path) -> list[Path]:
    """Where a folder of ours really is, the one to use first. If it is nowhere yet, `usual`.

    What the Microsoft Store's Python makes in %LOCALAPPDATA% goes to a folder of that one version's
    own. Explorer does not find it at the usual path, and nor does the next version of Python.
    """
    local = next(each.parent for each in (usual, *usual.parents) if each.name == _APP)
    private = [each / usual.relative_to(local) for each in local.glob(_STORE_PYTHONS)]
    private = sorted(filter(os.path.isdir, private), key=os.path.getmtime, reverse=True)
    # On Windows the data folder may have been made only to hold the models' folder.
    found = sorted(filter(os.path.isdir, [usual, *private]), key=_holds_a_file, reverse=True)
    return list(dict.fromkeys(each.resolve() for each in found)) or [usual]


def _holds_a_file(folder: Path) -> bool:
    return any(each.is_file() for each in folder.glob("*"))


def _from_environment(variable: str) -> Path | None:
    value = os.environ.get(variable)
    return Path(value).expanduser() if value else None
