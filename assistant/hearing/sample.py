"""A voice sample: a player calling out a few words, and what may be wrong with it."""

from dataclasses import dataclass

import numpy as np

from assistant.audio import Channels, Samples, as_channels
from assistant.hearing.beam import Covariance
from assistant.hearing.channels import best_channel, choose_channel
from assistant.hearing.declipping import CEILING, declipped
from assistant.hearing.frames import all_frames
from assistant.hearing.spans import Span
from assistant.hearing.spectrum import FRAME_SAMPLES
from assistant.hearing.trace import Trace
from assistant.hearing.tracker import Tracker
from assistant.hearing.unmixing import seat_covariance
from assistant.hearing.voices import Voice

FEWEST_WORDS = 4
_MOST_WORDS = 20
_QUIETEST_LEVEL = 0.004
"""-48 dB: under this a laptop's own hiss is as loud as the consonants."""
_LEAST_OVER_HUM = 4.0
_MOST_CLIPPED_SHARE = 0.15
"""Of its words. With less, declipping wins back nearly all."""
_LIKELY = 0.5


@dataclass(frozen=True)
class Sample:
    words: list[Trace]
    level: float
    """The RMS of its words."""
    channels: int
    voice_channel: int
    problem: str | None
    covariance: Covariance | None = None
    """Of its two channels."""

    def lead_over(self, other: "Sample") -> float:
        """How much more its words are like the rest of it than like another voice."""
        theirs, leads = Voice(other.words), []
        for word in self.words:
            rest = Voice([each for each in self.words if each is not word] or [word])
            leads.append((rest.likeness(word.prints) - theirs.likeness(word.prints)).mean())
        return float(np.mean(leads))


def examine(recording: Samples | Channels) -> Sample:
    both = declipped(as_channels(recording))
    whole = best_channel(both).reshape(-1, FRAME_SAMPLES)
    loudness = whole.std(axis=1)
    if not loudness.any():
        return Sample(
            [], 0, both.shape[1], 0, "That was too quiet: the microphone gave nothing but silence."
        )
    hum, peak = np.percentile(loudness, 10), np.percentile(loudness[loudness > 0], 97)
    is_loud = loudness >= peak / 10
    level = float(np.sqrt(np.mean(loudness[is_loud] ** 2)))

    frames = all_frames(both, level)
    words = [Trace.of(x, frames) for x in _likely(Tracker().find_all(frames))[:_MOST_WORDS]]

    problem = None
    if level < max(_QUIETEST_LEVEL, hum * _LEAST_OVER_HUM):
        problem = "That was too quiet: come nearer, or speak up."
    elif np.mean(np.abs(whole[is_loud]) >= CEILING) > _MOST_CLIPPED_SHARE:
        problem = "That was so loud that it clipped: sit back, or turn the microphone down."
    elif len(words) < FEWEST_WORDS:
        problem = "That was too few words: say them one by one, with a pause after each."
    covariance = seat_covariance(both) if both.shape[1] == 2 else None
    return Sample(words, level, both.shape[1], choose_channel(both), problem, covariance)


def _likely(spans: list[Span]) -> list[Span]:
    return [span for span in spans if span.chance >= _LIKELY]
