"""What is heard at a table besides clean words: stutters, ums, buzzes and breaths."""

import numpy as np
from scipy.signal import lfilter

from scripts.training import rooms
from scripts.training.rooms import RATE_HZ, Random, Samples, as_samples
from scripts.training.utterances import Utterance


def stuttered(word: Utterance, random: Random) -> Utterance:
    """S-s-s-snake: the first sound a few times over, which is all part of the one shout."""
    first = word.sound[: int((word.start_s + random.uniform(0.06, 0.12)) * RATE_HZ)]
    first = first * as_samples(np.minimum(np.arange(len(first))[::-1] / 200, 1))
    pause = int(random.uniform(0, 0.1) * RATE_HZ)
    stutter = np.tile(np.pad(first, (0, pause)), random.integers(1, 4))
    sound = np.concatenate([stutter, word.sound])
    return Utterance(sound, word.start_s, word.end_s + len(stutter) / RATE_HZ)


def hesitant(word: Utterance, before: Utterance, random: Random) -> Utterance:
    """Um, snake: so close together that they are found as one shout."""
    first = before.sound[: int((before.end_s + random.uniform(0, 0.08)) * RATE_HZ)]
    sound = np.concatenate([first * np.float32(random.uniform(0.4, 1)), word.sound])
    return Utterance(sound, before.start_s, word.end_s + len(first) / RATE_HZ)


def buzz(random: Random) -> Samples:
    """A buzzer, a beep, a horn or a phone on the table: one rich note, which may waver or slide."""
    time_s = np.arange(int(random.uniform(0.15, 1.2) * RATE_HZ)) / RATE_HZ
    slide = random.choice([0, 0, random.normal(0, 0.5)]) * time_s
    waver = random.choice([0, 0.03]) * np.sin(random.uniform(20, 60) * time_s)
    pitch_hz = np.exp(random.uniform(np.log(70), np.log(1200)) + slide + waver)
    phase = np.cumsum(pitch_hz) / RATE_HZ % 1
    saw, square = 2 * phase - 1, np.sign(phase - random.uniform(0.1, 0.5))
    wave = (saw, square, np.sin(2 * np.pi * phase) ** 3)[random.integers(3)]
    fade = np.minimum(np.minimum(time_s, time_s[::-1]) / random.uniform(0.003, 0.06), 1)
    return rooms.coloured(as_samples((wave - wave.mean()) * fade), random)


def breath(random: Random) -> Samples:
    """A gasp, a cough, a rustle or a wave of applause: coloured noise that swells and fades."""
    length = int(random.uniform(0.2, 1.5) * RATE_HZ)
    noise = as_samples(lfilter([1], [1, -random.uniform(0, 0.9)], random.normal(size=length)))
    rise = np.linspace(0, 1, length) ** random.uniform(0.2, 1)
    return rooms.coloured(as_samples(noise * np.sin(np.pi * rise) ** 2), random)
