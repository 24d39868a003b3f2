"""Makes a word sound as if it were said alone, and with care.

Most training words are cut from sentences, where they are brisk and their last sound is swallowed.
Alone, and above all from a child, "tickets" has a long hush in it and ends in a long, loud hiss. A
network that has not met that takes the hiss for somebody else's word.
"""

import numpy as np
from scipy.ndimage import uniform_filter1d

from scripts.training.rooms import GRAIN_HOP, RATE_HZ, Random, as_samples, gain, warped
from scripts.training.utterances import Utterance, trimmed

_HUSH_DB, _VOWEL_DB = -17, -10
"""From the word's peak."""
_HISSY = 0.7
"""The level of a sound's slope over its own, which is this at about 1.8 kHz."""
_MOST_ADDED_S, _LONGEST_S = 0.38, 1.1


def drawled(word: Utterance, random: Random) -> Utterance:
    grains = word.sound[: len(word.sound) // GRAIN_HOP * GRAIN_HOP].reshape(-1, GRAIN_HOP)
    levels, times_s = grains.std(axis=1), np.arange(len(grains)) * GRAIN_HOP / RATE_HZ
    is_hiss = np.diff(grains).std(axis=1) > _HISSY * levels
    is_hush = levels < levels.max() * gain(_HUSH_DB)
    vowels = np.flatnonzero(~is_hiss & (levels > levels.max() * gain(_VOWEL_DB)))
    if not len(vowels):
        return word
    sounded_s = times_s[(is_hiss | ~is_hush) & (times_s < word.end_s)]
    is_within = (word.start_s < times_s) & (times_s <= sounded_s.max(initial=0))
    is_ending = times_s > times_s[vowels[-1]]

    added = np.full(len(grains), random.uniform(0, 0.4))
    added[is_hiss] += random.uniform(0, 0.7)
    added[is_hush] += random.exponential(1.2)
    added[is_ending] += random.uniform(0, 1.2)
    added *= is_within
    room_s = np.clip(_LONGEST_S - (word.end_s - word.start_s), 0, _MOST_ADDED_S)
    added *= min(room_s * RATE_HZ / GRAIN_HOP / (added.sum() + 1e-9), 1)

    sound = grains.ravel()
    if (last := is_ending & is_within & is_hiss).any():
        louder = min(gain(random.uniform(0, 12)), levels.max() / levels[last].max())
        gains = np.where(last, louder, 1).repeat(GRAIN_HOP)
        sound = as_samples(sound * uniform_filter1d(gains, GRAIN_HOP))
    ends = np.cumsum([0, *(1 + added)])
    places = np.interp(np.arange(ends[-1]), ends, np.arange(len(ends)) * GRAIN_HOP)
    return trimmed(warped(sound, places.astype(int)))
