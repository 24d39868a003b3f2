"""A second opinion on a voice, from the spectrum of a whole word.

The network's prints see a tenth of a second. This sees what stays the same through a word, the
colour that the player's seat gives it included. Timbres are compared along the directions in which
players differ more than one player's words do. `scripts/training/train_timbre.py` finds those.
"""

from collections.abc import Sequence
from functools import cache

import numpy as np

from assistant.hearing.runtime import Graph
from assistant.hearing.spectrum import Floats
from assistant.hearing.weights import bundled_arrays

Known = tuple[Sequence[Floats], Sequence[Floats]]
"""Of one voice: its sample's words, and its lessons."""


def timbre_of(bands: Floats) -> Floats:
    """Each band's mean over a word, how its share varies, and how loud the word is.

    Loud frames count for more.
    """
    loudness = np.log(np.exp(bands * 3).sum(axis=1))
    weights = np.exp((loudness - loudness.max()) / 3)
    weights /= weights.sum()
    shapes = bands - bands.mean(axis=1, keepdims=True)
    spreads = np.sqrt(weights @ (shapes - weights @ shapes) ** 2)
    levels = np.log(np.exp(loudness).mean()), loudness.max()
    return np.concatenate([weights @ bands, spreads, levels], dtype=np.float32)


def timbre_evidence(timbre: Floats, voices: Sequence[Known]) -> Floats:
    """In log odds, for each voice."""
    samples = np.array([np.mean(sample, axis=0) for sample, _ in voices], np.float32)
    lessons = np.array([sum(own, np.zeros_like(timbre)) for _, own in voices], np.float32)
    counts = np.array([len(own) for _, own in voices], np.float32)
    given = {"timbre": timbre, "samples": samples, "lessons": lessons, "counts": counts}
    return _graph()(["evidence"], **given)[0]


@cache
def _graph() -> Graph:
    return Graph("timbre", bundled_arrays("timbre.npz"))
