"""Whose a shout was: the network, the voice's timbre and its direction each have a say."""

import numpy as np

from assistant.hearing.chances import softmax
from assistant.hearing.features import OwnerFeatures
from assistant.hearing.spans import Span
from assistant.hearing.spectrum import Floats
from assistant.hearing.timbre import timbre_evidence
from assistant.hearing.trace import Trace
from assistant.hearing.tracker import Finding
from assistant.hearing.voices import Voices

_WHOLE_WORD_FRAMES = 16
"""A shout that was alone for less is that much less evidence."""
_USUAL_TABLE = 4
"""At a larger one, each onlooker is less likely to be the one who blurts."""
_MOST_NATS = 6.0
"""No one feature is ever surer than this."""


def owner_features(
    span: Span, rival: Span | None, trace: Trace, finding: Finding, voices: Voices
) -> dict[str, OwnerFeatures]:
    if not voices.by_player:
        return {}
    overlapped = 1 - float(span.is_alone.mean())
    throughout = _log_chances(finding.review.next_to_end[span.frames].mean(axis=0))
    ended = _log_chances(finding.ending(span))
    own = _evidence(trace, voices)
    together = min(3 * overlapped, 1)
    is_one = 1 - span.hidden  # Two shouts that were heard as one are like neither player.
    did_end = span.end_chance  # If not, its rival may be the rest of the same word.
    rivals = _evidence(Trace.of(rival, finding.frames), voices) if rival else np.zeros_like(own)
    rows = zip(
        voices.is_racer * (len(voices.by_player) / _USUAL_TABLE) ** 0.5,
        throughout * (1 - together) * is_one,
        ended * together * did_end,
        *own,
        *(rivals * did_end),
        strict=True,
    )
    return {
        player: OwnerFeatures(*map(float, row))
        for player, row in zip(voices.by_player, rows, strict=True)
    }


def _evidence(trace: Trace, voices: Voices) -> Floats:
    """By the network's prints, by timbre, and by direction."""
    likeness = voices.likeness(trace.prints).mean(axis=1).sum(axis=1)
    timbre = timbre_evidence(trace.timbre, [voice.timbres for voice in voices.by_player.values()])
    kinds = likeness, timbre, voices.seats.evidence(trace.bearing)
    return np.stack([*map(_log_chances, kinds)]) * _worth(trace.alone_frames)


def _worth(frames: int) -> float:
    return min(frames / _WHOLE_WORD_FRAMES, 1)


def _log_chances(log_odds: Floats) -> Floats:
    return np.asarray(np.log(softmax(log_odds) + np.exp(-_MOST_NATS)), np.float32)
