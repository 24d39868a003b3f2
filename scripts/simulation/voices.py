"""Synthetic speech by eSpeak NG and Flite, and a room to put it in. It is the same on every run."""

import subprocess
from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from assistant.audio import RATE_HZ, Channels, Samples
from assistant.audio.files import decode

VOICES = {
    "Ana": ("en-us+f3", 55),
    "Ben": ("en-us+m3", 35),
    "Cy": ("en-gb-x-rp+m7", 60),
    "Dee": ("en-us+f5", 70),
}
"""Each player's eSpeak voice and pitch."""

PICTURE_NAMES = ("banana", "rocket", "window", "tiger", "pencil", "guitar", "monkey")


def spoken(
    text: str, voice: str = "Ana", *, words_per_minute: int = 150, peak: float = 0.5
) -> Samples:
    """`text` with no silence around it, so that it ends where the samples end."""
    samples = _espeak(text, *VOICES[voice], words_per_minute)
    return samples * np.float32(peak / np.abs(samples).max())


@lru_cache(maxsize=64)
def said(text: str, voice: str = "slt") -> Samples:
    """By Flite, whose sentences are clearer than eSpeak's. Its other good voice is "rms"."""
    command = ["flite", "-voice", voice, "-t", text, "-o", "/dev/stdout"]
    samples = trimmed(decode(subprocess.run(command, capture_output=True, check=True).stdout))
    return samples * np.float32(0.5 / np.abs(samples).max())


def our_voice(text: str) -> Samples:
    """A line of the host's, as the system's voice would say it on Linux."""
    samples = _espeak(text, "en-gb", 50, 200)
    return samples * np.float32(0.8 / np.abs(samples).max())


def voice_sample(
    voice: str, words: Sequence[str] = PICTURE_NAMES, *, gap_s: float = 0.5
) -> Samples:
    """A player calling out picture names, as they do to teach the laptop their voice."""
    gap = silence(gap_s)
    return np.concatenate([gap, *(part for word in words for part in (spoken(word, voice), gap))])


def silence(seconds: float) -> Samples:
    return np.zeros(round(seconds * RATE_HZ), np.float32)


def hiss(seconds: float, *, level: float = 0.001, seed: int = 0) -> Samples:
    """What a real microphone gives in a quiet room: -60 dB."""
    noise = np.random.default_rng(seed).normal(0, level, round(seconds * RATE_HZ))
    return noise.astype(np.float32)


def mix(*placed: tuple[float, Samples], seconds: float | None = None) -> Samples:
    """Lay `(start_s, samples)` pairs over hiss that lasts `seconds`, or 1 s past the last."""
    seconds = seconds or 1 + max(start_s + len(samples) / RATE_HZ for start_s, samples in placed)
    mixed = hiss(seconds)
    for start_s, samples in placed:
        place = mixed[round(start_s * RATE_HZ) :][: len(samples)]
        place += samples[: len(place)]
    return mixed


def in_a_room(
    samples: Samples, *, lag_ms: int = 0, reverb_s: float = 0.5, seed: int = 0
) -> Samples:
    """Late, and with an echo as strong as the direct sound that falls 60 dB in `reverb_s`."""
    time_s = np.arange(round(reverb_s * RATE_HZ)) / RATE_HZ
    room = np.random.default_rng(seed).normal(size=len(time_s)) * 10 ** (-3 * time_s / reverb_s)
    room /= np.linalg.norm(room)
    room[0] = 1
    size = len(samples) + len(room)
    echoed = np.fft.irfft(np.fft.rfft(samples, size) * np.fft.rfft(room / np.sqrt(2), size), size)
    return np.concatenate([silence(lag_ms / 1000), echoed.astype(np.float32)])


def from_seat(samples: Samples, lag: int) -> Channels:
    """As two capsules hear it, the second `lag` samples later. Seats lie from about -5 to 5."""
    return np.stack([np.pad(samples, (max(each, 0), max(-each, 0))) for each in (-lag, lag)], 1)


def bursts(
    samples: Samples, *, threshold: float = 0.02, gap_s: float = 0.3
) -> list[tuple[float, float]]:
    """The `(start_s, end_s)` of each stretch of sound."""
    loud = np.flatnonzero(np.abs(samples) > threshold)
    stretches = np.split(loud, np.flatnonzero(np.diff(loud) > gap_s * RATE_HZ) + 1)
    return [(each[0] / RATE_HZ, each[-1] / RATE_HZ) for each in stretches if len(each)]


@lru_cache(maxsize=256)
def _espeak(text: str, voice: str, pitch: int, words_per_minute: int) -> Samples:
    options = ["-v", voice, "-p", str(pitch), "-s", str(words_per_minute), "--stdout"]
    command = ["espeak-ng", *options]
    result = subprocess.run(command, input=text.encode(), capture_output=True, check=True)
    return trimmed(decode(result.stdout))


def trimmed(samples: Samples, *, has_a_hiss: bool = False) -> Samples:
    """Without the silence at its ends, which in a recording is 35 dB below the peak."""
    levels = np.abs(samples)
    loud = np.flatnonzero(levels > (levels.max() / 56 if has_a_hiss else 0.003))
    return samples[loud[0] : loud[-1] + 1]
