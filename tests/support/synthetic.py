"""Synthetic speech by eSpeak NG, and a room to put it in. All of it is the same on every run."""

import subprocess
from functools import lru_cache

import numpy as np

from assistant.audio import RATE_HZ
from assistant.audio.files import decode
from tests.support.needs import need_program

VOICES = {
    "Ana": ("en-us+f3", 55),
    "Ben": ("en-us+m3", 35),
    "Cy": ("en-gb-x-rp+m7", 60),
    "Dee": ("en-us+f5", 70),
}
"""Each player's eSpeak voice and pitch."""

PICTURE_NAMES = ("banana", "rocket", "window", "tiger", "pencil", "guitar", "monkey")


def spoken(text, voice="Ana", *, words_per_minute=150, peak=0.5):
    """`text` with no silence around it, so that it ends where the samples end."""
    samples = _espeak(text, *VOICES[voice], words_per_minute)
    return (samples * (peak / np.abs(samples).max())).astype(np.float32)


def voice_sample(voice, words=PICTURE_NAMES, *, gap_s=0.5):
    """A player calling out picture names, as they do to teach the laptop their voice."""
    gap = silence(gap_s)
    return np.concatenate([gap, *(part for word in words for part in (spoken(word, voice), gap))])


def silence(seconds):
    return np.zeros(round(seconds * RATE_HZ), np.float32)


def hiss(seconds, *, level=0.001, seed=0):
    """What a real microphone gives in a quiet room: -60 dB."""
    noise = np.random.default_rng(seed).normal(0, level, round(seconds * RATE_HZ))
    return noise.astype(np.float32)


def mix(*placed, seconds=None):
    """Lay `(start_s, samples)` pairs over hiss that lasts `seconds`, or 1 s past the last."""
    seconds = seconds or 1 + max(start_s + len(samples) / RATE_HZ for start_s, samples in placed)
    mixed = hiss(seconds)
    for start_s, samples in placed:
        place = mixed[round(start_s * RATE_HZ) :][: len(samples)]
        place += samples[: len(place)]
    return mixed


def in_a_room(samples, *, lag_ms=0, reverb_s=0.5, seed=0):
    """Late, and with an echo as strong as the direct sound that falls 60 dB in `reverb_s`."""
    time_s = np.arange(round(reverb_s * RATE_HZ)) / RATE_HZ
    room = np.random.default_rng(seed).normal(size=len(time_s)) * 10 ** (-3 * time_s / reverb_s)
    room /= np.linalg.norm(room)
    room[0] = 1
    size = len(samples) + len(room)
    echoed = np.fft.irfft(np.fft.rfft(samples, size) * np.fft.rfft(room / np.sqrt(2), size), size)
    return np.concatenate([silence(lag_ms / 1000), echoed.astype(np.float32)])


def from_seat(samples, lag):
    """As two capsules hear it, the second `lag` samples later. Seats lie from about -5 to 5."""
    return np.stack([np.pad(samples, (max(each, 0), max(-each, 0))) for each in (-lag, lag)], 1)


def bursts(samples, *, threshold=0.02, gap_s=0.3):
    """The `(start_s, end_s)` of each stretch of sound."""
    loud = np.flatnonzero(np.abs(samples) > threshold)
    stretches = np.split(loud, np.flatnonzero(np.diff(loud) > gap_s * RATE_HZ) + 1)
    return [(each[0] / RATE_HZ, each[-1] / RATE_HZ) for each in stretches if len(each)]


@lru_cache(maxsize=64)
def _espeak(text, voice, pitch, words_per_minute):
    options = ["-v", voice, "-p", str(pitch), "-s", str(words_per_minute), "--stdout"]
    command = [need_program("espeak-ng"), *options]
    result = subprocess.run(command, input=text.encode(), capture_output=True, check=True)
    samples = decode(result.stdout)
    loud = np.flatnonzero(np.abs(samples) > 0.003)
    return samples[loud[0] : loud[-1] + 1]
