"""Whisper's weights and tokens as Hugging Face publishes them."""

import json
import math
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path

import numpy as np

from assistant.errors import PartyError
from assistant.hearing.engines.whisper.spectrum import BANDS, Floats
from assistant.hearing.engines.whisper.tokens import NUMBERINGS, Numbering

EMBEDDINGS = "decoder.embed_tokens.weight"
FIRST_LAYER = "encoder.conv1.weight"

_LENGTH_BYTES = 8
_LONGEST_HEADER_BYTES = 10_000_000
_TYPES: dict[str, np.dtype[np.floating]] = {"F32": np.dtype("<f4"), "F16": np.dtype("<f2")}


class Checkpoint(Mapping[str, Floats]):
    """Tensors by name, such as `encoder.conv1.weight`. Each is read only when it is asked for."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._places: dict[str, tuple[int, np.dtype[np.floating], tuple[int, ...]]] = {}
        try:
            self._read_header()
        except OSError as error:
            raise PartyError(f"Cannot read {path}: {error.strerror}.") from None
        except (ValueError, KeyError, TypeError, AttributeError):
            raise PartyError(
                f"{path} is cut short, or is not safetensors in float32 or float16."
            ) from None

    def _read_header(self) -> None:
        with self._path.open("rb") as file:
            length = int.from_bytes(file.read(_LENGTH_BYTES), "little")
            header = json.loads(file.read(min(length, _LONGEST_HEADER_BYTES)))
        header.pop("__metadata__", None)
        size = self._path.stat().st_size
        for name, tensor in header.items():
            start, end = (_LENGTH_BYTES + length + offset for offset in tensor["data_offsets"])
            kind, shape = _TYPES[tensor["dtype"]], tuple(tensor["shape"])
            if end > size or end - start != math.prod(shape) * kind.itemsize:
                raise ValueError(name)
            self._places[name.removeprefix("model.")] = (start, kind, shape)

    def shape(self, name: str) -> tuple[int, ...]:
        """Empty if there is no such tensor."""
        return self._places[name][2] if name in self else ()

    def __getitem__(self, name: str) -> Floats:
        start, kind, shape = self._places[name]
        values = np.fromfile(self._path, kind, math.prod(shape), offset=start)
        return values.reshape(shape).astype(np.float32, copy=False)

    def __contains__(self, name: object) -> bool:
        return name in self._places

    def __iter__(self) -> Iterator[str]:
        return iter(self._places)

    def __len__(self) -> int:
        return len(self._places)


def check_folder(folder: Path) -> None:
    open_folder(folder)


def open_folder(folder: Path) -> tuple[Checkpoint, dict[str, int], Numbering]:
    """A model's weights, and the numbers of its tokens. Raises PartyError if they will not do."""
    for name in ("model.safetensors", "vocab.json"):
        if not (folder / name).is_file():
            raise PartyError(f"{folder} is not a Whisper model: it has no {name}.")
    weights = Checkpoint(folder / "model.safetensors")
    numbering = NUMBERINGS.get(next(iter(weights.shape(EMBEDDINGS)), 0))
    if not numbering or weights.shape(FIRST_LAYER)[1:2] != (BANDS,):
        raise PartyError(f"{folder} is not one of the Whispers from tiny to large-v2.")
    with suppress(OSError, ValueError, AttributeError, TypeError):
        tokens: dict[str, int] = json.loads((folder / "vocab.json").read_bytes())
        if set(range(numbering.end)) <= set(tokens.values()):
            return weights, tokens, numbering
    raise PartyError(f"{folder / 'vocab.json'} is damaged: it does not list Whisper's tokens.")
