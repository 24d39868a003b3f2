"""The pipeline: blocks of sound in, shouts out. A microphone and a recording feed it alike.

sound ─► frames ─► spans ─► which word? ─► talk or answer? ─► whose? ─► Heard
"""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache, partial

import numpy as np

from assistant.audio import Channels, Samples
from assistant.heard import Guess, Heard, Hint, Settled
from assistant.hearing.chances import softmax
from assistant.hearing.engines.engine import Engine, Word
from assistant.hearing.features import (
    OwnerFeatures,
    RemarkFeatures,
    Weights,
    WordFeatures,
    fitted_weights,
    weighed,
)
from assistant.hearing.frames import Framer
from assistant.hearing.head_start import HeadStart
from assistant.hearing.owners import owner_features
from assistant.hearing.spans import Span
from assistant.hearing.trace import Trace
from assistant.hearing.tracker import Finding, Tracker
from assistant.hearing.voices import Voices
from assistant.hearing.wording import many_words, word_features

_FAINTEST_SPAN = 0.2
"""A fainter one is not worth the engine's time."""
_DOUBTFUL_LOG_ODDS = (-2.5, 3.0)
_SHORTEST_REMARK_MS = 400


@dataclass(frozen=True)
class Noticed:
    """All that was noticed about one shout, before any of it is weighed."""

    span: Span
    word: Word
    trace: bytes
    features: WordFeatures
    owners: dict[str, OwnerFeatures]
    many_words: Callable[[], float]
    """It takes the engine longer than the word did, so it is asked only in doubt."""

    def remark_features(self, weights: WordFeatures) -> RemarkFeatures | None:
        """None if there is no need for them."""
        before, (low, high) = weighed(self.features, weights), _DOUBTFUL_LOG_ODDS
        may_be_one = self.span.length_ms >= _SHORTEST_REMARK_MS and self.span.is_alone.all()
        return (
            RemarkFeatures(1, before, self.many_words())
            if may_be_one and low < before < high
            else None
        )

    def heard(self, weights: Weights) -> Heard:
        if remark := self.remark_features(weights.word):
            log_odds = weighed(remark, weights.remark)
        else:
            log_odds = weighed(self.features, weights.word)
        scale = 1 / (1 + math.exp(-log_odds)) / self.word.chance
        guesses = tuple(Guess(guess.word, guess.chance * scale) for guess in self.word.guesses)
        owners = np.array([weighed(features, weights.owner) for features in self.owners.values()])
        voices = (
            dict(zip(self.owners, softmax(owners).tolist(), strict=True)) if self.owners else {}
        )
        return Heard(guesses, voices, self.span.start_ms, self.span.end_ms, self.trace)


class Listener:
    """Listens from one flip of a card. The result depends on the sound alone, however it is cut."""

    def __init__(
        self, engine: Engine, hint: Hint, voices: Voices, framer: Framer, *, is_live: bool = False
    ) -> None:
        self._engine, self._voices = engine, voices
        self._head_start = HeadStart(engine, hint, is_live=is_live)
        self._framer, self._tracker = framer, Tracker(voices)

    @property
    def quiet_ms(self) -> int:
        """How long it is since anyone was speaking."""
        return self._tracker.quiet_ms

    def feed(self, block: Samples | Channels) -> list[Heard | Settled]:
        return [*map(_weigh, self.notice(block))]

    def finish(self) -> list[Heard | Settled]:
        """The sound has ended: report what was still being waited for."""
        return [*map(_weigh, self._examine(self._tracker.flush()))]

    def notice(self, block: Samples | Channels) -> Iterator[Noticed | Settled]:
        """`feed`, one stage short: for fitting the weights, or to see why a race was ruled so."""
        for frame in self._framer.feed(block):
            finding = self._tracker.step(frame)
            if awaited := self._tracker.awaited:
                self._head_start.expect(_worth_hearing(awaited), awaited)
            yield from self._examine(finding)

    def _examine(self, finding: Finding | None) -> Iterator[Noticed | Settled]:
        if finding:
            yield from filter(None, (self._noticed(x, finding) for x in _worth_hearing(finding)))
        yield self._tracker.settled

    def _noticed(self, span: Span, finding: Finding) -> Noticed | None:
        trace, rival = Trace.of(span, finding.frames), finding.rival_of(span)
        # The owner is worked out while the engine is busy with the word.
        owners = owner_features(span, rival, trace, finding, self._voices)
        if not (word := self._head_start.word_of(span, finding)):
            return None
        return Noticed(
            span,
            word,
            trace.pack(),
            word_features(span, word),
            owners,
            cache(partial(many_words, span, finding, self._engine)),
        )


def _worth_hearing(finding: Finding) -> list[Span]:
    return [span for span in finding.spans if span.chance >= _FAINTEST_SPAN]


def _weigh(event: Noticed | Settled) -> Heard | Settled:
    return event.heard(fitted_weights()) if isinstance(event, Noticed) else event
