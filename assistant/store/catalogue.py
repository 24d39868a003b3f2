"""The models that can be downloaded, as `models/downloads.toml` lists them."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

import msgspec

from assistant.errors import PartyError
from assistant.folders import bundled

ENGINES = ("whisper", "vosk")
_A_SIZE_DOWN = 0.8


@dataclass(frozen=True)
class File:
    url: str
    size_bytes: int
    sha256: str

    @property
    def name(self) -> str:
        return self.url.rpartition("/")[2]


@dataclass(frozen=True)
class Model:
    engine: str
    name: str
    maker: str
    licence: str
    files: tuple[File, ...]
    is_default: bool = False
    is_second_opinion: bool = False
    noun: str = "speech model"

    def __str__(self) -> str:
        return f"{self.engine} {self.name}"

    @property
    def size_bytes(self) -> int:
        return sum(file.size_bytes for file in self.files)


def catalogue() -> tuple[Model, ...]:
    """Each engine's models, from the smallest to the largest."""
    return _downloads()["model"]


def natural_voice() -> Model:
    """Its files are its network, and then its settings."""
    return _downloads()["voice"][0]


def intent_model() -> Model:
    """It tells what a sentence asks, whichever engine wrote that down."""
    return _downloads()["intents"][0]


@cache
def _downloads() -> dict[str, tuple[Model, ...]]:
    text = (bundled("models") / "downloads.toml").read_bytes()
    return msgspec.toml.decode(text, type=dict[str, tuple[Model, ...]])


def find_model(engine: str, name_or_folder: str | None) -> Model | Path:
    """What `--engine` and `--model` name. With no model named, it is the engine's default."""
    if engine not in ENGINES:
        raise PartyError(f"There is no engine called {engine!r}. Choose {' or '.join(ENGINES)}.")
    models = [model for model in catalogue() if model.engine == engine]
    for model in models:
        if (name_or_folder.lower() == model.name) if name_or_folder else model.is_default:
            return model
    try:
        if (folder := Path(name_or_folder or "").expanduser()).is_dir():
            return folder
    except (OSError, RuntimeError, ValueError):
        pass  # Not even a possible path.
    names = ", ".join(model.name for model in models)
    raise PartyError(f"{name_or_folder!r} is neither a folder nor a {engine} model ({names}).")


def second_opinion(engine: str, name: str | None) -> Model | None:
    """The larger model that the default one asks when in doubt. One that is named hears alone."""
    larger = (x for x in catalogue() if x.engine == engine and x.is_second_opinion)
    return None if name else next(larger, None)


def smaller_model(engine: str, name: str | None) -> str | None:
    """The next model down, for a slow laptop. None for the smallest, and for a folder."""
    models = [model for model in catalogue() if model.engine == engine]
    for model in models:
        if (name.lower() == model.name) if name else model.is_default:
            if second_opinion(engine, name):
                return model.name
            smaller = [each for each in models if each.size_bytes < _A_SIZE_DOWN * model.size_bytes]
            return smaller[-1].name if smaller else None
    return None
