"""Kokoro, a slow synthesiser with many lifelike voices. It needs the `training` extra.

Its voices come from its makers' npm package.
"""

import json
import subprocess
import tarfile
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
import soxr
from huggingface_hub import hf_hub_download

from assistant.audio import RATE_HZ, Samples
from scripts.simulation.synthesisers import on_one_thread

ACCENTS = {
    "a": ("en-us", "en-us", "en-us-nyc"),
    "b": ("en", "en", "en-gb-x-rp", "en-gb-scotland", "en-gb-x-gbclan", "en-gb-x-gbcwmd"),
}
"""By a voice's first letter, its own first. Other letters are for other mother tongues."""
_MODEL, _PACKAGE, _VERSION = "onnx-community/Kokoro-82M-v1.0-ONNX", "kokoro-js", "1.2.1"
_OWN_RATE_HZ, _STYLE_SIZE = 24_000, 256

Styles = np.ndarray[Any, np.dtype[np.float32]]
"""A voice: its style for a line of each length. Two voices can be blended into a third."""


@cache
def kokoro_voices(work: Path) -> dict[str, Styles]:
    """By name, such as "bf_emma". `work` keeps the package."""
    if not (package := work / f"{_PACKAGE}-{_VERSION}.tgz").exists():
        work.mkdir(parents=True, exist_ok=True)
        subprocess.run(["npm", "pack", f"{_PACKAGE}@{_VERSION}"], cwd=work, check=True)
    with tarfile.open(package) as files:
        return {
            Path(each.name).stem: np.frombuffer(file.read(), np.float32).reshape(-1, _STYLE_SIZE)
            for each in files
            if each.name.endswith(".bin") and (file := files.extractfile(each))
        }


def accents_of(name: str) -> tuple[str, ...]:
    return ACCENTS.get(name[0], ("en", "en-us"))


def run_kokoro(voice: Styles, ipa: str, pace: float = 1.0) -> Samples:
    network, numbers = _kokoro()
    known = [numbers[symbol] for symbol in ipa if symbol in numbers]
    given = {
        "input_ids": np.array([[0, *known, 0]]),
        "style": voice[len(known)][None],
        "speed": np.array([pace], np.float32),
    }
    return np.asarray(soxr.resample(network.run(None, given)[0][0], _OWN_RATE_HZ, RATE_HZ))


@cache
def _kokoro() -> tuple[Any, dict[str, int]]:
    model, tokens = (
        Path(hf_hub_download(_MODEL, name))
        for name in ("onnx/model_quantized.onnx", "tokenizer.json")
    )
    numbers = json.loads(tokens.read_bytes())["model"]["vocab"]
    return on_one_thread(model), numbers
