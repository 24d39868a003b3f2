"""A second opinion on a voice, from the spectrum of a whole word.

The network's prints see a tenth of a second. This sees what stays the same through a word, the
colour that the player's seat gives it included. Timbres are compared along the directions in which
players differ more than one player's words do. `scripts/training/train_timbre.py` finds those.
"""

from collections.abc import Sequence

import numpy as np

from assistant.hearing.spectrum import Floats
from assistant.hearing.weights import bundled_arrays

TAIL = 0.5
"""Keeps one odd word from being certain to be nobody's."""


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
    return np.concatenate([weights @ bands, spreads, levels])


def timbre_evidence(
    timbre: Floats, voices: Sequence[tuple[Sequence[Floats], Sequence[Floats]]]
) -> Floats:
    """In log odds, for each voice: the timbres of its sample's words, and those of its lessons."""
    model = bundled_arrays("timbre.npz")
    samples = np.array([np.mean(sample, axis=0) for sample, _ in voices])
    lessons = np.array([sum(own, np.zeros_like(timbre)) for _, own in voices])
    # The more this word is raised over the table's samples, the less they say of it.
    odds = np.exp((timbre - samples.mean(axis=0)) @ model["effort"] + model["usual_effort"])
    raised = odds / (1 + odds)
    sample_worth = np.exp(model["sample_worths"] @ [1 - raised, raised])
    expected = sample_worth * (samples @ model["directions"] + raised * model["raising"])
    words = sample_worth + np.array([len(own) for _, own in voices])
    expected = (expected + lessons @ model["directions"]) / words[:, None]
    distances = np.mean((timbre @ model["directions"] - expected) ** 2, axis=1)
    spreads = 1 + 1 / words
    fits = -np.log(distances / spreads + TAIL) - np.log(spreads) / (1 + TAIL)
    return np.asarray(fits * model["sharpness"], np.float32)
