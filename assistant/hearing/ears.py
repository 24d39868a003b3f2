"""An engine, and the voices of one table. Voices live in memory; the sitting keeps the samples."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from assistant.audio import RATE_HZ, Samples
from assistant.heard import Heard, Hint, Lesson
from assistant.hearing.channels import best_channel
from assistant.hearing.direction import DirectionReport, judge_microphone
from assistant.hearing.engines.engine import Engine
from assistant.hearing.frames import all_frames
from assistant.hearing.listener import Listener
from assistant.hearing.sample import Sample, WordCounter, examine, frames_of
from assistant.hearing.spectrum import Floats

__all__ = ["Ears", "Listener", "SampleReport", "WordCounter"]

_LEAST_LEAD = 0.12
"""Two halves of one speaker's sample mostly differ by less; two speakers seldom do."""
_LESSONS_KEPT = 12
"""For each player. Older wins give way, as a voice changes over an evening."""
_LEAD_IN_MS = 600
_ALONE = 0.6
_FEWEST_FRAMES = 5


@dataclass(frozen=True)
class SampleReport:
    words: int
    problem: str | None
    """A sentence for the table: what is wrong, and what to do."""
    is_learnt: bool


class Ears:
    def __init__(self, engine: Engine) -> None:
        self.engine = engine
        self._direction = judge_microphone(np.zeros(0, np.float32))
        self._samples: dict[str, Sample] = {}
        self._lessons: dict[str, dict[int, Floats]] = {}

    @property
    def players(self) -> tuple[str, ...]:
        """Those whose voices are known."""
        return tuple(self._samples)

    def learn(self, player: str, samples: Samples, *, insist: bool = False) -> SampleReport:
        """Replace a player's voice, unless the sample has a problem and nobody insists.

        A sample with no word in it is never kept.
        """
        sample = examine(best_channel(samples))
        problem = sample.problem or self._too_like_another(player, sample)
        is_learnt = bool(sample.words) and (insist or not problem)
        if is_learnt:
            self._lessons[player] = {}
            self._samples[player] = sample
            self._direction = judge_microphone(samples)
        return SampleReport(len(sample.words), problem, is_learnt)

    def forget(self, player: str) -> None:
        self._samples.pop(player, None)
        self._lessons.pop(player, None)

    def confirm(self, player: str, samples: Samples, heard: Heard) -> None:
        """Learn that a shout in a race's sound was this player's, and so nobody else's.

        Only the moments in which they were heard alone are learnt.
        """
        from_ms = max(heard.start_ms - _LEAD_IN_MS, 0)
        samples = best_channel(samples)
        sound = samples[from_ms * RATE_HZ // 1000 : (heard.end_ms + 40) * RATE_HZ // 1000]
        key = hash(sound.tobytes())
        for lessons in self._lessons.values():
            lessons.pop(key, None)
        if player not in self._samples:
            return
        frames = all_frames(sound, self._samples[player].level)
        shout = frames[frames_of(heard.start_ms - from_ms, heard.end_ms - from_ms)]
        alone = [frame.prints for frame in shout if frame.speakers[1] >= _ALONE]
        if len(alone) >= _FEWEST_FRAMES:
            lessons = {**self._lessons[player], key: np.stack(alone)}
            self._lessons[player] = dict(list(lessons.items())[-_LESSONS_KEPT:])

    def teach(self, lessons: Sequence[Lesson]) -> tuple[str, ...]:
        """Learn from all of a sitting's lessons, oldest first, in place of those taught before.

        Returns the players whom the newest showed to have moved.
        """
        for player, sample in self._samples.items():
            traces = [x.trace for x in lessons if x.player == player and x.trace][-_LESSONS_KEPT:]
            shape = (-1, *sample.prints.shape[1:])
            prints = (np.frombuffer(trace, np.float32).reshape(shape) for trace in traces)
            self._lessons[player] = dict(enumerate(prints))
        return ()

    def direction(self) -> DirectionReport:
        """Whether this microphone tells this table's players apart by where they sit."""
        return self._direction

    def warnings(self) -> list[str]:
        """Sentences for the table, about players who will be hard to hear or to tell apart."""
        level = self._level() or 0
        quiet = [player for player, sample in self._samples.items() if sample.level < level / 3]
        return [f"{player} is much quieter than the rest: sit nearer." for player in quiet]

    def listen(self, hint: Hint) -> Listener:
        """Start listening, with the voices as they are now."""
        voices = {
            player: np.concatenate([sample.prints, *self._lessons[player].values()])
            for player, sample in self._samples.items()
        }
        return Listener(self.engine, hint, voices, self._level())

    def _level(self) -> float | None:
        levels = [sample.level for sample in self._samples.values()]
        return float(np.median(levels)) if levels else None

    def _too_like_another(self, player: str, sample: Sample) -> str | None:
        others = {name: other for name, other in self._samples.items() if name != player}
        leads = {name: sample.lead_over(other.prints) for name, other in others.items()}
        nearest = min(leads, key=leads.__getitem__, default=None)
        if nearest is None or leads[nearest] >= _LEAST_LEAD:
            return None
        return f"That was too like {nearest}’s voice: try again, or put on a voice and race in it."
