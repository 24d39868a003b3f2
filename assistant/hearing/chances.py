"""Between chances and their logarithms."""

import math

import numpy as np

from assistant.hearing.spectrum import Floats


def softmax(logits: Floats) -> Floats:
    odds = np.exp(logits - logits.max(-1, keepdims=True))
    chances: Floats = odds / odds.sum(-1, keepdims=True)
    return chances


def log_odds(chance: float) -> float:
    """Of a chance that is taken to be no surer than 1 in 200, either way."""
    chance = min(max(chance, 0.005), 0.995)
    return math.log(chance / (1 - chance))
