"""Made-up laughs in a real person's voice, from the loudest vowel of one of their words."""

import numpy as np
from scipy.ndimage import uniform_filter1d
from scipy.signal import fftconvolve

from scripts.training import rooms
from scripts.training.rooms import GRAIN_HOP, RATE_HZ, Random, Samples, as_samples, at_level
from scripts.training.utterances import Utterance

_VOWEL = RATE_HZ // 10
_FORMANT_TAPS = 96
"""Too few to keep a voice's harmonics apart, so only its formants are left."""


def laugh(word: Utterance, random: Random) -> Samples:
    """Anything from a wheeze to a cackle. It may open with a whoop, and end with a gasp."""
    loudest = int(uniform_filter1d(word.sound**2, _VOWEL).argmax())
    vowel = np.resize(word.sound[max(loudest - _VOWEL // 2, 0) :], _VOWEL)
    period_s, duty = random.uniform(0.12, 0.3), random.uniform(0.4, 1.1)
    speed, fall = np.exp(random.uniform(-0.15, 0.55)), random.uniform(0.93, 1.02)
    glide, air, fade = (
        random.normal(-0.1, 0.15),
        random.uniform(0.2, 1) ** 2,
        random.uniform(0.8, 1),
    )
    track, at_s = np.zeros(4 * RATE_HZ, np.float32), 0.0
    for pulse in range(count := int(random.integers(3, 11))):
        is_drawn_out = random.random() < (0.3 if pulse in (0, count - 1) else 0.04)
        lasts_s = period_s * (
            random.uniform(1.5, 3) if is_drawn_out else random.uniform(0.85, 1.15)
        )
        pitch = speed * fall**pulse * random.uniform(0.95, 1.05)
        ha = _ha(vowel, lasts_s * duty, pitch, glide + random.normal(0, 0.08), air, random)
        rooms.add(track, ha * np.float32(random.uniform(0.55, 1) * fade**pulse), at_s)
        at_s += lasts_s
    if random.random() < 0.3:
        gasp = _ha(vowel, random.uniform(0.15, 0.4), speed * 1.3, 0.3, 3, random)
        rooms.add(track, gasp * np.float32(random.uniform(0.1, 0.5)), at_s + 0.05)
    return as_samples(np.trim_zeros(track))


def _ha(
    vowel: Samples, seconds: float, speed: float, glide: float, air: float, random: Random
) -> Samples:
    """Breath, and then voice. Its pitch arches, and ends `glide` above where it began."""
    through = np.linspace(0, 1, int(seconds * RATE_HZ))
    bend = glide * (through - 0.5) + random.uniform(0, 0.4) * (through * (1 - through) - 0.2)
    places = np.cumsum(speed * np.exp(bend))
    grains = np.linspace(0, _VOWEL - 3 * GRAIN_HOP, int(places[-1]) // GRAIN_HOP + 2)
    held = rooms.warped(vowel, grains.astype(int))
    voice = as_samples(np.interp(places, np.arange(len(held)), held))
    formants = voice[len(voice) // 2 :][:_FORMANT_TAPS] * np.hanning(_FORMANT_TAPS)
    breath = np.diff(fftconvolve(random.normal(size=len(voice) + 1), formants, "same"))
    swell = np.sin(np.pi * through ** random.uniform(0.6, 1.5)).clip(0)
    sound = at_level(voice, 1) * swell ** random.uniform(0.6, 2.5)
    return at_level(as_samples(sound + at_level(as_samples(breath), air / 3) * swell**0.4), 1)
