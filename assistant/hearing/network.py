"""The shout network: our own small one, which finds answers and follows who gives them.

It is never told which word is said. It has three parts:

1. `describe` turns a tenth of a second of spectrum into features, and into *voice prints*. A voice
   is no more than the prints of its samples, and `likeness` compares a frame with them.
2. `Follower` keeps up with the stream, and says whether anyone is speaking now.
3. `review` looks back over the last moments, and says how many answers were under way in each
   frame. It does that with or without voices to go by. Given each player's likeness, and how well
   each frame agrees with their bearing, it also says whose they were.

`scripts/training/shout_model.py` is its twin in PyTorch, and trains the weights.
"""

import hashlib
from dataclasses import dataclass
from functools import cache, lru_cache
from math import prod, sqrt

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from assistant.hearing.spectrum import Floats
from assistant.hearing.weights import bundled_arrays

CONTEXT_FRAMES = 4
"""How many earlier frames `describe` needs."""
PRINTS, PRINT_SIZE = 3, 32
"""The first print is compared with a voice's mean, and the others with its nearest frames."""
SHARPNESS = 10.0
LESSON_WEIGHT = 2.0
"""A frame of a real shout says more about the next one than a frame of a sample does."""
AGREEMENT_SCALE = 3.0
FACTS = 4
"""Of each player: is a racer; the share of lessons; has a bearing; how near another sits."""
DILATIONS = (1, 3, 9, 18, 1, 4, 12)
"""The review sees about a second either way from each frame."""


@dataclass(frozen=True)
class Review:
    """A row a frame. An answer is a word or two on their own, and not part of running talk."""

    answers: Floats
    """The chances that there are none under way, one, and more."""
    starts: Floats
    ends: Floats
    """The chance that an answer starts here, and that one ends."""
    talk: Floats
    """The chance that somebody is talking."""
    answering: Floats
    """For each player, in log odds: that an answer which is under way is theirs."""
    next_to_end: Floats
    """The same for the one that will end soonest."""


def describe(spectra: Floats) -> tuple[Floats, Floats]:
    """Features and voice prints, for all frames but the first `CONTEXT_FRAMES`."""
    patterns = _convolve("second", _convolve("first", spectra[:, :, None]))
    both = _joined(patterns.reshape(len(patterns), -1), spectra[CONTEXT_FRAMES:])
    local = _relu(_normal(_linear("local", both)))
    middle = spectra[CONTEXT_FRAMES - 1 : -1]
    timbre = _linear("timbre", _joined(local, _centred(middle)))
    prints = _linear("prints", _relu(_normal(timbre))).reshape(-1, PRINTS, PRINT_SIZE)
    return local, _unit(prints)


def likeness(prints: Floats, voice: Floats, shares: Floats) -> Floats:
    """How like a voice each frame is, by each print. `shares` of 1 weigh the voice's frames."""
    to_mean = prints[:, 0] @ _unit(shares @ voice[:, 0]) * SHARPNESS
    pairs = prints[:, 1:].transpose(1, 0, 2) @ voice[:, 1:].transpose(1, 2, 0)
    to_nearest = np.log(np.exp(pairs * SHARPNESS) @ shares)
    return _joined(to_mean[:, None], to_nearest.T) / np.float32(4)


class Follower:
    """An LSTM, fed a frame at a time."""

    def __init__(self) -> None:
        self.memory: Floats = np.zeros(_weights()["speaking.weight"].shape[1], np.float32)
        self._cell = self.memory

    def step(self, local: Floats) -> Floats:
        """The chances that somebody is speaking now, and that it is an answer."""
        weights = _weights()
        gates = weights["memory.weight_ih_l0"] @ local + weights["memory.bias_ih_l0"]
        gates += weights["memory.weight_hh_l0"] @ self.memory + weights["memory.bias_hh_l0"]
        admit, keep, _, show = _sigmoid(gates).reshape(4, -1)
        self._cell = keep * self._cell + admit * np.tanh(gates.reshape(4, -1)[2])
        self.memory = show * np.tanh(self._cell)
        return _sigmoid(_linear("speaking", self.memory))


def review(
    local: Floats, memory: Floats, likenesses: Floats, agreements: Floats, facts: Floats
) -> Review:
    """The last three have a row for each of two players or more. What is not known is zeros."""
    shared = _linear("shared", _joined(local, memory, np.ones_like(local[:, :1])))
    evidence = _joined(likenesses, agreements * np.float32(AGREEMENT_SCALE))
    second, best = np.sort(evidence, axis=0)[-2:]
    lead = evidence - np.where(evidence == best, second, best)
    facts = np.broadcast_to(facts[:, None], (*evidence.shape[:2], FACTS))
    own = _linear("own", _joined(evidence, lead, facts))
    for number, dilation in enumerate(DILATIONS):
        block, pooled = f"blocks.{number}", own.max(axis=0)
        wide = _joined(_around(_normal(shared), dilation), pooled)
        shared = shared + _relu(_linear(f"{block}.shared", wide))
        told = _linear(f"{block}.tell", _joined(_normal(shared), pooled))
        own = own + _relu(_linear(f"{block}.own", _around(own, dilation)) + told)
    logits = _linear("shared_out", _normal(shared))
    starts, ends, talk = _sigmoid(logits[:, 3:]).T
    answering, next_to_end = _linear("own_out", own).T
    return Review(softmax(logits[:, :3]), starts, ends, talk, answering, next_to_end)


def softmax(logits: Floats) -> Floats:
    odds = np.exp(logits - logits.max(-1, keepdims=True))
    chances: Floats = odds / odds.sum(-1, keepdims=True)
    return chances


@cache
def fingerprint() -> str:
    """Prints mean nothing to any weights but those that made them."""
    return hashlib.sha256(_weights()["prints.weight"].tobytes()).hexdigest()[:8]


def _weights() -> dict[str, Floats]:
    return bundled_arrays("shouts.npz")


def _linear(name: str, values: Floats) -> Floats:
    return values @ _weights()[f"{name}.weight"].T + _weights()[f"{name}.bias"]


def _convolve(name: str, picture: Floats) -> Floats:
    """Over (frames, bands, channels), taking every frame and every other band."""
    kernels = _weights()[f"{name}.weight"]
    places = _patch_places(picture.shape, kernels.shape[2:])
    patches = picture.take(places).reshape(-1, places.shape[-1])
    patterns = patches @ kernels.reshape(len(kernels), -1).T + _weights()[f"{name}.bias"]
    return _relu(patterns).reshape(*places.shape[:2], -1)


@lru_cache(maxsize=4)
def _patch_places(picture: tuple[int, ...], kernel: tuple[int, ...]) -> NDArray[np.intp]:
    places = np.arange(prod(picture)).reshape(picture)
    patches = sliding_window_view(places, kernel, axis=(0, 1))[:, ::2]
    return patches.reshape(*patches.shape[:2], -1)


def _around(frames: Floats, dilation: int) -> Floats:
    """Each frame, between those `dilation` before and after it."""
    before, after = np.zeros_like(frames), np.zeros_like(frames)
    before[..., dilation:, :] = frames[..., :-dilation, :]
    after[..., :-dilation, :] = frames[..., dilation:, :]
    return _joined(before, frames, after)


def _joined(*parts: Floats) -> Floats:
    return np.concatenate(parts, axis=-1)


def _normal(values: Floats) -> Floats:
    return _unit(_centred(values)) * sqrt(values.shape[-1])


def _centred(values: Floats) -> Floats:
    centred: Floats = values - values.sum(-1, keepdims=True) / values.shape[-1]
    return centred


def _unit(values: Floats) -> Floats:
    unit: Floats = values / np.sqrt(np.vecdot(values, values)[..., None] + 1e-9)
    return unit


def _relu(values: Floats) -> Floats:
    return np.maximum(values, 0)


def _sigmoid(values: Floats) -> Floats:
    chances: Floats = (1 + np.tanh(values / 2)) / 2
    return chances
