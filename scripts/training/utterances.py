"""Moments of a race, made up to train the adapter on: one shout in focus, among other sounds."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from assistant.audio import RATE_HZ, Samples
from assistant.hearing.wording import LEAD_IN_MS, LONGEST_TAIL_MS
from scripts.training import rooms
from scripts.training.noises import breath, laugh
from scripts.training.rooms import Random, Rooms
from scripts.training.speakers import edges_cs, read_sound, trimmed
from scripts.training.word_stock import DryWord, WordStock

# How often each kind of moment is drawn.
KINDS = {"alone": 0.34, "overlap": 0.48, "apart": 0.06, "stutter": 0.04, "no word": 0.08}
LEAD_IN_S, LONGEST_TAIL_S, SHORTEST_FOCUS_S = LEAD_IN_MS / 1000, LONGEST_TAIL_MS / 1000, 0.12


@dataclass(frozen=True)
class Shout:
    spelling: str | None
    sound: Samples
    sound_at_s: float
    start_s: float
    end_s: float
    """Its edges are as the shout network marks them: the faintest of the sound lies outside."""

    @classmethod
    def of(cls, spelling: str | None, sound: Samples) -> "Shout":
        start, end = edges_cs(sound)
        return cls(spelling, sound, 0, start / 100, end / 100)

    def moved(self, by_s: float) -> "Shout":
        times_s = (time_s + by_s for time_s in (self.sound_at_s, self.start_s, self.end_s))
        return Shout(self.spelling, self.sound, *times_s)

    def starting_at(self, start_s: float) -> "Shout":
        return self.moved(start_s - self.start_s)


@dataclass(frozen=True)
class Example:
    sound: Samples
    focus_end_s: float
    """The focus starts at `LEAD_IN_S`."""
    shout: Shout | None
    """The one in focus, if it is speech."""

    @property
    def dry(self) -> Samples:
        """What the microphone would have heard, with nothing but the shout and no room."""
        track = np.zeros_like(self.sound)
        if self.shout:
            rooms.add(track, self.shout.sound, self.shout.sound_at_s)
        return track


class Mixer:
    def __init__(self, stock: WordStock, noises: Sequence[Path], bank: Rooms) -> None:
        self._stock, self._bank = stock, bank
        self._noises = [read_sound(path) for path in noises]

    def draw(self, random: Random) -> Example:
        kind = random.choice(list(KINDS), p=list(KINDS.values()))
        if kind == "no word":
            end_s = LEAD_IN_S + random.uniform(SHORTEST_FOCUS_S, 0.7)
            return Example(self._record([], end_s + random.uniform(0.1, 0.25), random), end_s, None)
        shout = self._shout(random)
        others = self._others(shout, kind, random)
        scraps = self._false_starts(shout, random) if kind == "stutter" else []
        shout = replace(shout, start_s=min(each.start_s for each in (shout, *scraps)))
        start_s, end_s = _as_found(shout, random, is_overlapped=kind == "overlap")
        tail_s = min(0.1 + random.exponential(0.04), LONGEST_TAIL_S)
        if (goes_on_s := max((other.end_s - end_s for other in others), default=0)) > 0:
            tail_s = min(tail_s + goes_on_s, LONGEST_TAIL_S)
        # The focus may have strayed nearer to another shout.
        shout, *others = sorted(
            (shout, *others), key=lambda x: abs(x.start_s - start_s) + abs(x.end_s - end_s)
        )
        shift_s = LEAD_IN_S - start_s
        voices = [[x.moved(shift_s) for x in (shout, *scraps)]]
        voices += [[other.moved(shift_s)] for other in others]
        sound = self._record(voices, end_s + shift_s + tail_s, random)
        return Example(sound, end_s + shift_s, voices[0][0])

    def _others(self, shout: Shout, kind: str, random: Random) -> list[Shout]:
        if kind not in ("overlap", "apart"):
            return []
        others = [self._shout(random) for _ in range(1 if random.random() < 0.95 else 2)]
        return [other.starting_at(_start_beside(shout, other, kind, random)) for other in others]

    def _false_starts(self, shout: Shout, random: Random) -> list[Shout]:
        """What is taken for part of the shout: "s-s-s-", "um", or the same word before."""
        kind = random.random()
        if kind < 0.55:
            onset = shout.sound[: int((shout.start_s + random.uniform(0.05, 0.13)) * RATE_HZ)]
            onset = onset * np.minimum(np.arange(len(onset), 0, -1, dtype=np.float32) / 300, 1)
            period_s = len(onset) / RATE_HZ + random.uniform(0, 0.08)
            scrap = Shout(None, onset, 0, shout.start_s, len(onset) / RATE_HZ)
            return [scrap.moved(-period_s * (n + 1)) for n in range(random.integers(1, 4))]
        filler = self._stock.fillers[random.integers(len(self._stock.fillers))]
        scrap = self._shout(random, filler) if kind < 0.85 else shout
        return [scrap.moved(shout.start_s - scrap.end_s - random.uniform(0, 0.12))]

    def _shout(self, random: Random, word: DryWord | None = None) -> Shout:
        """A word in a new voice: higher or lower, drawled or hurried, perhaps strained."""
        word = word or self._stock.draw(random)
        speed = random.uniform(1.1, 1.35) if random.random() < 0.22 else random.uniform(0.88, 1.12)
        sound = rooms.at_speed(word.sound, speed)
        if random.random() < 0.6:
            halves = np.split(sound, [int(len(sound) * random.uniform(0.3, 0.7))])
            tempos = np.exp(random.normal(-0.05, 0.2, 2).clip(-0.45, 0.3)) / speed
            sound = np.concatenate(list(map(rooms.at_tempo, halves, tempos)))
        swell = np.interp(np.linspace(0, 3, len(sound)), range(4), random.normal(0, 3, 4))
        sound = rooms.coloured(rooms.as_samples(sound * 10 ** (swell / 20)), random)
        if random.random() < 0.2:
            sound = rooms.strained(sound, random.random())
        return Shout.of(word.spelling, rooms.at_level(sound, rooms.gain(random.uniform(-4, 4))))

    def _record(self, voices: list[list[Shout]], length_s: float, random: Random) -> Samples:
        length, echoes = int(length_s * RATE_HZ), self._bank.draw(random)
        hum_db = random.uniform(-36, -15) if random.random() < 0.95 else -70
        track = rooms.hum(length, random) * np.float32(rooms.gain(hum_db))
        for seat, shouts in enumerate(voices):
            for shout in shouts:
                rooms.add(track, rooms.in_room(shout.sound, echoes[seat]), shout.sound_at_s)
        if random.random() < (0.22 if voices else 0.95):
            noise = rooms.in_room(rooms.at_level(self._noise(length, random), 1), echoes[-1])
            level = rooms.gain(random.uniform(-20, -4) if voices else random.uniform(-10, 3))
            rooms.add(track, noise * np.float32(level), random.uniform(-0.2, length_s / 3))
        if voices and random.random() < 0.08:
            talk = rooms.in_room(rooms.at_level(self._stock.talk(length_s, random), 1), echoes[-1])
            rooms.add(track, talk * np.float32(rooms.gain(random.uniform(-24, -10))), 0)
        return rooms.clipped(track, random.uniform(1, 12)) if random.random() < 0.08 else track

    def _noise(self, length: int, random: Random) -> Samples:
        kind = random.random()
        if kind < 0.15:
            return rooms.music(length, random)
        if kind < 0.22:
            return rooms.knock(random)
        if kind < 0.28:
            return breath(random)
        if kind < 0.42:
            return laugh(trimmed(self._stock.draw(random).sound), random)[:length]
        noise = self._noises[random.integers(len(self._noises))]
        noise = noise[random.integers(max(len(noise) - length, 1)) :]
        return rooms.at_speed(noise[: 2 * length], random.uniform(0.65, 1.4))[:length]


def _start_beside(shout: Shout, other: Shout, kind: str, random: Random) -> float:
    """Mostly the shout in focus is the first, since that is the one that wins."""
    is_first, length_s = random.random() < 0.62, other.end_s - other.start_s
    if kind == "apart":
        gap_s = random.uniform(-0.03, 0.18)
        return shout.end_s + gap_s if is_first else shout.start_s - gap_s - length_s
    if is_first:
        return shout.start_s + (shout.end_s - shout.start_s) * random.uniform(0.05, 0.9)
    return shout.start_s - length_s * random.uniform(0.05, 0.9)


def _as_found(shout: Shout, random: Random, *, is_overlapped: bool) -> tuple[float, float]:
    """Edges as far out as the shout network's are: mostly a little, and at times a syllable."""
    give_s = np.array([0.025, 0.045] if is_overlapped else [0.012, 0.025])
    is_far = random.random(2) < (0.12 if is_overlapped else 0.06)
    start_s, end_s = random.normal([shout.start_s, shout.end_s], np.where(is_far, 0.12, give_s))
    return float(start_s), float(max(end_s, start_s + SHORTEST_FOCUS_S))
