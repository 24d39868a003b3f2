"""Reading what training has put in `models/`."""

from functools import cache
from pathlib import Path

import numpy as np

from assistant.errors import PartyError
from assistant.folders import bundled
from assistant.hearing.spectrum import Floats


def bundled_model(name: str) -> Path:
    path = bundled("models") / name
    if not path.is_file():
        raise PartyError(f"{path} is missing: install party-assistant again")
    return path


@cache
def bundled_arrays(name: str) -> dict[str, Floats]:
    with np.load(bundled_model(name)) as stored:
        return {key: stored[key].astype(np.float32) for key in stored.files}
