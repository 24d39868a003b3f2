"""Dry recordings of a word or some talk, and the people who made them."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

import numpy as np
import soundfile
import soxr

from scripts.training import aligned
from scripts.training.aligned import Timed
from scripts.training.rooms import RATE_HZ, Samples, add, as_samples, at_level, gain

START_DB, END_DB = -28, -24
"""A word lasts while it is within this of its peak. What is fainter is lost in a room's hum."""
STOPS = (".", ",", "?")
"""They may stand among the words of a line."""
_CS_SAMPLES = RATE_HZ // 100


@dataclass(frozen=True, eq=False)
class Utterance:
    """A dry recording, of unit level."""

    sound: Samples
    start_s: float
    end_s: float
    words: tuple[Timed, ...] = ()
    """None are given for actors, whose few words no engine may learn."""

    def saying(self, words: Sequence[Timed]) -> "Utterance":
        """Their times are stretched to fit."""
        edges_s = (words[0].start_s, words[-1].end_s), (self.start_s, self.end_s)
        fitted = (Timed(x.word, *np.interp([x.start_s, x.end_s], *edges_s)) for x in words)
        return replace(self, words=tuple(fitted))

    def followed_by(self, other: "Utterance", pause_s: float) -> "Utterance":
        at_s = max(self.end_s + pause_s - other.start_s, 0)
        sound = np.pad(other.sound, (round(at_s * RATE_HZ), RATE_HZ // 10))
        add(sound, self.sound, 0)
        return Utterance(sound, self.start_s, other.end_s + at_s)

    def reading(self, text: str) -> "Utterance":
        """For words whose times are not known."""
        return self.saying([Timed(word, at, at + 1) for at, word in enumerate(text.split())])


@dataclass(frozen=True)
class Manner:
    """What somebody has said calmly, or in a raised voice."""

    words: list[Utterance] = field(default_factory=list)
    talk: list[Utterance] = field(default_factory=list)
    phrases: list[Utterance] = field(default_factory=list)
    """Of the words that commands are made of. Only synthetic voices have these last three."""
    fillers: list[Utterance] = field(default_factory=list)
    laughs: list[Utterance] = field(default_factory=list)


@dataclass(frozen=True)
class Speaker:
    source: str
    calm: Manner = field(default_factory=Manner)
    loud: Manner = field(default_factory=Manner)

    def add(self, other: "Speaker") -> None:
        for own, more in ((self.calm, other.calm), (self.loud, other.loud)):
            own.words.extend(more.words)
            own.talk.extend(more.talk)


def read_sound(path: Path) -> Samples:
    sound, rate_hz = soundfile.read(path, dtype="float32", always_2d=True)
    return as_samples(soxr.resample(sound[:, 0], rate_hz, RATE_HZ))


def edges_cs(sound: Samples) -> tuple[int, int]:
    """Where its word starts and ends, in hundredths of a second."""
    level = sound[: len(sound) // _CS_SAMPLES * _CS_SAMPLES].reshape(-1, _CS_SAMPLES).std(axis=1)
    start = int(np.flatnonzero(level >= level.max() * gain(START_DB))[0])
    end = int(np.flatnonzero(level >= level.max() * gain(END_DB))[-1]) + 1
    return start, end


def trimmed(sound: Samples) -> Utterance:
    start, end = edges_cs(sound)
    first = max(start - 5, 0)
    kept = at_level(sound[first * _CS_SAMPLES : (end + 8) * _CS_SAMPLES], 1)
    return Utterance(kept, (start - first) / 100, (end - first) / 100)


def cut_out(sound: Samples, words: Sequence[Timed]) -> Utterance:
    return trimmed(aligned.cut(sound, words)).saying(words)
