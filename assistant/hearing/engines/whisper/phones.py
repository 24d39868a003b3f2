"""A second opinion on a shout: how well each word's phones follow the sound, step by step.

Whisper's decoder leans to words that it has often read. This knows only phones. At each step the
adapter gives the chance of each phone, or of no new one (connectionist temporal classification).
"""

import math
import statistics
from collections.abc import Mapping, Sequence

import numpy as np

from assistant.hearing.engines.whisper.network import Network, gelu, softmax
from assistant.hearing.engines.whisper.spectrum import Floats
from assistant.words import Lexicon

_ARPABET = (
    "AA AE AH AO AW AY B CH D DH EH ER EY F G HH IH IY JH K"
    " L M N NG OW OY P R S SH T TH UH UW V W Y Z ZH"
)
NO_NEW_PHONE = 0
COLUMNS = {phone: column for column, phone in enumerate(_ARPABET.split(), 1)}
# Fitted together with the priors. Without the second, short words would have the advantage.
_TRUST, _NATS_A_DOUBLING = 0.18, 1.5
_TINY = 1e-300


def phone_chances(network: Network, steps: Floats) -> Floats:
    return softmax(network.linear("phones.fc2", gelu(network.linear("phones.fc1", steps))))


def rescored(scores: Mapping[str, float], chances: Floats, lexicon: Lexicon) -> dict[str, float]:
    """Each word's score, with the fit of its phones. If they are not known it gets the median."""
    known = [(word, sound) for word in scores for sound in lexicon.sounds(word)]
    if not known:
        return dict(scores)
    fits: dict[str, float] = {}
    for (word, sound), fit in zip(known, phone_fits(chances, [x for _, x in known]), strict=True):
        nats = _TRUST * float(fit) + _NATS_A_DOUBLING * math.log2(len(sound))
        fits[word] = max(nats, fits.get(word, -math.inf))
    usual = statistics.median(fits.values())
    return {word: score + fits.get(word, usual) for word, score in scores.items()}


def left_over(chances: Floats, sounds: Sequence[Sequence[str]]) -> tuple[float, float]:
    """What a word with these `sounds` leaves unexplained: its `misfit` and `spare_phones`."""
    if not sounds:
        return 0.0, 0.0
    misfit = np.log(chances.max(axis=1)).sum() - phone_fits(chances, sounds).max()
    return float(misfit), float((1 - chances[:, NO_NEW_PHONE]).sum()) - len(sounds[0])


def phone_fits(chances: Floats, sounds: Sequence[Sequence[str]]) -> np.ndarray:
    """In nats, for each of `sounds`: the chance of all the ways to spread it over the steps."""
    lasts = np.array([2 * len(sound) for sound in sounds])
    states = np.full((len(sounds), lasts.max() + 1), NO_NEW_PHONE)
    for row, sound in zip(states, sounds, strict=True):
        row[1 : 2 * len(sound) : 2] = [COLUMNS[phone] for phone in sound]
    # The wait between two phones may be skipped, unless they are the same.
    may_skip = states[:, 2:] != states[:, :-2]
    ways = np.zeros(states.shape)
    ways[:, 0] = 1
    for step in chances:
        before = ways.copy()
        ways[:, 1:] += before[:, :-1]
        ways[:, 2:] += before[:, :-2] * may_skip
        ways *= step[states]
    rows = np.arange(len(sounds))
    return np.asarray(np.log(ways[rows, lasts] + ways[rows, lasts - 1] + _TINY))
