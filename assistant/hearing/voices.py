"""What is known of a table's players when a race starts: how each sounds, and where each sits."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from assistant.hearing import network
from assistant.hearing.beam import Covariance
from assistant.hearing.direction import CURVES, pointing
from assistant.hearing.seats import Seats
from assistant.hearing.spectrum import Floats
from assistant.hearing.timbre import Known
from assistant.hearing.trace import Trace

_SAME_SEAT = 0.85
"""The product of two bearings."""


@dataclass(frozen=True)
class Voice:
    sample: Sequence[Trace]
    lessons: Sequence[Trace] = ()
    covariance: Covariance | None = None
    """Of the two channels, from where the sample was given."""

    @cached_property
    def learnt(self) -> float:
        """How much of it is lessons."""
        return float(self._shares[sum(len(word.prints) for word in self.sample) :].sum())

    @cached_property
    def timbres(self) -> Known:
        return [word.timbre for word in self.sample], [word.timbre for word in self.lessons]

    def likeness(self, prints: Floats) -> Floats:
        return network.likeness(prints, self._prints, self._shares)

    @cached_property
    def _prints(self) -> Floats:
        return np.concatenate([word.prints for word in (*self.sample, *self.lessons)])

    @cached_property
    def _shares(self) -> Floats:
        frames = [sum(len(word.prints) for word in words) for words in (self.sample, self.lessons)]
        weights = np.repeat(np.array([1, network.LESSON_WEIGHT], np.float32), frames)
        return np.asarray(weights / weights.sum())


class Voices:
    """With no voices, it stands for two players of whom nothing is known."""

    def __init__(self, voices: Mapping[str, Voice], seats: Seats, racers: Sequence[str]) -> None:
        # A racer with no voice would be taken for somebody else, so then nobody is named.
        can_tell = len(voices) > 1 and all(racer in voices for racer in racers)
        self.by_player = dict(voices) if can_tell else {}
        self.seats = seats
        self.is_racer = np.array([not racers or x in racers for x in self.by_player], np.float32)
        self._bearings = seats.bearings

    def likeness(self, prints: Floats) -> Floats:
        """(players, frames, prints)"""
        if not self.by_player:
            return np.zeros((2, *prints.shape[:2]), np.float32)
        return np.stack([voice.likeness(prints) for voice in self.by_player.values()])

    def covariances(self, players: Sequence[int]) -> list[Covariance]:
        """Of their seats, whoever gave a sample there. None, unless each has one of its own."""
        voices = list(self.by_player.values())
        if not voices:
            return []
        sampled = pointing(np.array([sum(word.bearing for word in x.sample) for x in voices]))
        fits = self._bearings[list(players)] @ sampled.T
        seats = dict.fromkeys(int(fit.argmax()) for fit in fits if fit.max() >= _SAME_SEAT)
        known = [x for seat in seats if (x := voices[seat].covariance) is not None]
        return known if len(known) == len(players) else []

    def agreement_and_facts(self, curves: Floats) -> tuple[Floats, Floats]:
        """The rest of what `network.review` asks about each player."""
        if not self.by_player:
            facts = np.eye(1, network.FACTS, dtype=np.float32).repeat(2, axis=0)
            return np.zeros((2, len(curves), CURVES), np.float32), facts
        bearings = self._bearings * curves.any()
        crowding = (bearings @ bearings.T * (1 - np.eye(len(bearings)))).max(axis=1)
        learnt = [voice.learnt for voice in self.by_player.values()]
        facts = np.array([self.is_racer, learnt, bearings.any(axis=1), crowding], np.float32).T
        return (curves @ bearings.T).transpose(2, 0, 1), facts
