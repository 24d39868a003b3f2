"""An engine, and the voices of one table. They live in memory: the sitting keeps what they are
learnt from, which is each player's sample and each race's lessons."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations

import numpy as np

from assistant.audio import Channels, Samples
from assistant.heard import Hint, Lesson
from assistant.hearing.direction import DirectionReport, report_on
from assistant.hearing.engines.engine import Engine
from assistant.hearing.frames import Framer
from assistant.hearing.listener import Listener
from assistant.hearing.sample import Sample, examine
from assistant.hearing.seats import Seats
from assistant.hearing.trace import Trace
from assistant.hearing.voices import Voice, Voices

__all__ = ["Ears", "Listener", "SampleReport"]

_LEAST_LEAD = 0.12
"""Two halves of one speaker's sample mostly differ by less; two speakers seldom do."""
_MUCH_QUIETER = 1 / 3
_LESSONS_KEPT = 12
"""Of each player's voice. Older wins give way, as a voice changes over an evening."""
_LESSONS_A_RACE = 2
_FEWEST_FRAMES = 6
"""Of a word, with nobody else over it, for it to be learnt from."""


@dataclass(frozen=True)
class SampleReport:
    words: int
    problem: str | None
    """A sentence for the table: what is wrong, and what to do."""
    is_learnt: bool


class Ears:
    def __init__(self, engine: Engine) -> None:
        self.engine = engine
        self._samples: dict[str, Sample] = {}
        self._taught: list[Lesson] = []
        self._lessons: list[tuple[str, Trace]] = []
        self._seats = Seats({})

    @property
    def players(self) -> tuple[str, ...]:
        """Those whose voices are known."""
        return tuple(self._samples)

    @property
    def level(self) -> float | None:
        """The RMS of the table's words, once a voice is known."""
        levels = [sample.level for sample in self._samples.values()]
        return float(np.median(levels)) if levels else None

    def learn(
        self, player: str, sound: Samples | Channels, *, insist: bool = False
    ) -> SampleReport:
        """Replace a player's voice, unless the sample has a problem and nobody insists.

        A sample with no word in it is never kept. Players are best learnt in seating order.
        """
        sample = examine(sound)
        is_learnt = bool(sample.words) and (insist or not sample.problem)
        if is_learnt:
            self._samples[player] = sample
            self.teach([lesson for lesson in self._taught if lesson.player != player])
        return SampleReport(len(sample.words), sample.problem, is_learnt)

    def forget(self, player: str) -> None:
        self._samples.pop(player, None)
        self.teach(self._taught)

    def teach(self, lessons: Sequence[Lesson]) -> tuple[str, ...]:
        """Learn from all of a sitting's lessons, oldest first, in place of those taught before.

        Returns the players whom the newest race has shown to have moved.
        """
        known = set(self._taught)
        self._taught, self._lessons, self._seats = list(lessons), [], _seats_of(self._samples)
        moved: tuple[str, ...] = ()
        for age, lesson in zip(reversed(range(len(lessons))), lessons, strict=True):
            trace = Trace.unpack(lesson.trace)
            if lesson.player in self._samples and trace.alone_frames >= _FEWEST_FRAMES:
                self._lessons.append((lesson.player, trace))
                movers = self._seats.learn(lesson.player, trace.bearing)
                if movers and age < _LESSONS_A_RACE and lesson not in known:
                    moved = movers
        return moved

    def listen(self, hint: Hint, *, is_live: bool = False) -> Listener:
        """Start, with the voices as they are now. A live sound is heard sooner, for more work."""
        voices = {
            player: Voice(
                sample.words, self._lessons_of(player)[-_LESSONS_KEPT:], sample.covariance
            )
            for player, sample in self._samples.items()
        }
        channel = min((sample.voice_channel for sample in self._samples.values()), default=0)
        table, framer = Voices(voices, self._seats, hint.racers), Framer(self.level, channel)
        return Listener(self.engine, hint, table, framer, is_live=is_live)

    def direction(self) -> DirectionReport:
        """Whether this microphone tells this table's players apart by where they sit."""
        channels = max((sample.channels for sample in self._samples.values()), default=1)
        return report_on(tells=self._seats.tell_apart, channels=channels)

    def warnings(self) -> list[str]:
        """Sentences for the table, about players who will be hard to hear or to tell apart."""
        samples, level = self._samples, self.level or 0
        quiet = [player for player in samples if samples[player].level < level * _MUCH_QUIETER]
        alike = [x for x in combinations(samples, 2) if _are_alike(samples, *x)]
        remedy = ": one of you could change seats" * self._seats.tell_apart
        return [
            *(f"{player} is much quieter than the rest: sit nearer." for player in quiet),
            *(f"I may mix up {one} and {other}{remedy}." for one, other in alike),
        ]

    def _lessons_of(self, player: str) -> list[Trace]:
        return [trace for owner, trace in self._lessons if owner == player]


def _seats_of(samples: dict[str, Sample]) -> Seats:
    return Seats({player: [x.bearing for x in sample.words] for player, sample in samples.items()})


def _are_alike(samples: dict[str, Sample], one: str, other: str) -> bool:
    lead = (samples[one].lead_over(samples[other]) + samples[other].lead_over(samples[one])) / 2
    return lead < _LEAST_LEAD and _seats_of(samples).are_together(one, other)
