"""A second opinion on a shout: how well each word's phonemes follow the sound, step by step.

Whisper's decoder leans to words that it has often read. This knows only phonemes. At each step the
adapter gives the chance of each phoneme, or of no new one (connectionist temporal classification).
"""

import math
from collections.abc import Mapping, Sequence
from statistics import median

import numpy as np

from assistant.hearing.features import SoundFeatures
from assistant.hearing.spectrum import Floats
from assistant.words import Lexicon

_ARPABET = (
    "AA AE AH AO AW AY B CH D DH EH ER EY F G HH IH IY JH K"
    " L M N NG OW OY P R S SH T TH UH UW V W Y Z ZH"
)
NO_NEW_PHONEME = 0
COLUMNS = {phoneme: column for column, phoneme in enumerate(_ARPABET.split(), 1)}
_TINY = 1e-300


def sound_features(
    spellings: Mapping[str, float], chances: Floats, lexicon: Lexicon
) -> dict[str, SoundFeatures]:
    """From the decoder's score for each word. One whose phonemes are not known gets the median."""
    known = [(word, sound) for word in spellings for sound in lexicon.sounds(word)]
    fits = phoneme_fits(chances, [sound for _, sound in known]).tolist() if known else []
    best: dict[str, tuple[float, float]] = {}
    for (word, sound), fit in zip(known, fits, strict=True):
        best[word] = max((fit, math.log2(len(sound))), best.get(word, (-math.inf, 0)))
    usual = [*map(median, zip(*best.values(), strict=True))] or [0, 0]
    return {word: SoundFeatures(score, *best.get(word, usual)) for word, score in spellings.items()}


def left_over(chances: Floats, sounds: Sequence[Sequence[str]]) -> tuple[float, float]:
    """What a word with these `sounds` leaves unexplained: its `misfit` and `spare_phonemes`."""
    if not sounds:
        return 0.0, 0.0
    misfit = np.log(chances.max(axis=1)).sum() - phoneme_fits(chances, sounds).max()
    return float(misfit), float((1 - chances[:, NO_NEW_PHONEME]).sum()) - len(sounds[0])


def phoneme_fits(chances: Floats, sounds: Sequence[Sequence[str]]) -> np.ndarray:
    """In nats, for each of `sounds`: the chance of all the ways to spread it over the steps."""
    lasts = np.array([2 * len(sound) for sound in sounds])
    states = np.full((len(sounds), lasts.max() + 1), NO_NEW_PHONEME)
    for row, sound in zip(states, sounds, strict=True):
        row[1 : 2 * len(sound) : 2] = [COLUMNS[phoneme] for phoneme in sound]
    # The wait between two phonemes may be skipped, unless they are the same.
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
