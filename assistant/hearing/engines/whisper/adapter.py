"""Our own small weights, which teach a Whisper model to hear one voice among other sounds.

For a matrix NAME of the model, an adapter may hold `NAME.down` and `NAME.up`, whose product is
added to it. Its other tensors replace the model's, or are new. Matrices are kept in eight bits.
"""

from enum import StrEnum
from pathlib import Path

import numpy as np

from assistant.hearing.engines.whisper.layout import Weights
from assistant.hearing.spectrum import Floats

_SCALE = ":scale"


class Hears(StrEnum):
    """A shout may be any word, while a phrase is mostly one of the few that a game brings."""

    SHOUTS = "shouts"
    PHRASES = "phrases"


def adapter_name(fingerprint: str, hears: Hears) -> str:
    """An adapter fits only the weights that it was trained on, whatever their folder is called."""
    return f"whisper-{hears}-{fingerprint}.npz"


def write_adapter(path: Path, adapter: Weights) -> None:
    stored: dict[str, np.ndarray] = {}
    for name, tensor in adapter.items():
        if name.endswith("bias"):
            stored[name] = tensor
            continue
        longer_axis = -1 if tensor.shape[-1] >= tensor.shape[-2] else -2
        scale = np.abs(tensor).max(axis=longer_axis, keepdims=True) / 127 + 1e-12
        stored[name], stored[name + _SCALE] = np.round(tensor / scale).astype(np.int8), scale
    np.savez_compressed(path, allow_pickle=False, **stored)


def read_adapter(path: Path) -> Weights:
    with np.load(path) as stored:
        return {
            name: np.asarray(stored[name] * stored.get(name + _SCALE, 1), np.float32)
            for name in stored
            if not name.endswith(_SCALE)
        }


def adapt(name: str, tensor: Floats, adapter: Weights) -> Floats:
    """One of the model's tensors, laid out inputs first, with the adapter's change merged in."""
    if f"{name}.down" in adapter:
        return tensor + adapter[f"{name}.down"] @ adapter[f"{name}.up"]
    return adapter.get(name, tensor)
