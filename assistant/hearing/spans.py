"""From the network's frame-by-frame chances to separate shouts.

The likeliest course of events is found (Viterbi): at each frame, who is in the middle of an answer.
How many are is the network's count, which needs no voice. So a shout is found whoever's it is, and
voices only help to settle which of two that run together ended first.
"""

from dataclasses import dataclass
from functools import cache
from itertools import permutations

import numpy as np

from assistant.hearing.chances import softmax
from assistant.hearing.network import Review
from assistant.hearing.spectrum import FRAME_MS, Floats

# All in nats, and chosen on the races that hearing's numbers are fitted on.
_COUNT_WEIGHT, _VOICE_WEIGHT = 0.35, 0.25
"""Neighbouring frames say much the same, so each counts for only part of what it claims."""
_EAGERNESS = np.array([0.0, 1.0, 0.6], np.float32)
"""For no answer, one and two. A doubtful shout is worth finding: it is weighed again later."""
_AN_EDGE = 2.0
_OVERTAKING = -1.0
_MOST_VOICES = 4
_SHORTEST_FRAMES = 6
"""No word is said in less than 0.12 s."""
_EDGE_FRAMES, _FEWEST_FRAMES = 3, 4
_MOST_DIN = 0.25
"""With more in it, a frame tells as much of whoever is laughing as of the racer."""
_TINY = 1e-4

_State = tuple[int, ...]
"""Who is answering, in the order in which they started."""


@dataclass(frozen=True, eq=False)
class Span:
    """When one shout was made. Its word and its owner are not known yet."""

    start_ms: int
    end_ms: int
    frames: slice
    """Of the review."""
    is_alone: np.ndarray
    din: Floats
    """For each of its frames, as the review has them."""
    chance: float
    """That there was an answer here, by the count alone."""
    hidden: float
    """That another lay within it, where none was found."""
    end_chance: float
    """That one ended about here."""
    is_going_on: bool

    @property
    def length_ms(self) -> int:
        return self.end_ms - self.start_ms

    @property
    def is_clear(self) -> np.ndarray:
        """For each of its frames, whether it holds little but this shout."""
        return np.asarray(self.is_alone & (self.din < _MOST_DIN))

    @property
    def clearest(self) -> np.ndarray:
        """The frames to tell its voice and its direction by."""
        choices = (x for x in (self.is_clear, self.is_alone) if x.sum() >= _FEWEST_FRAMES)
        return np.arange(self.frames.start, self.frames.stop)[next(choices, slice(None))]

    def in_common(self, other: "Span") -> float:
        """The share of their joint length in which both go on."""
        first_start, last_start = sorted((self.start_ms, other.start_ms))
        first_end, last_end = sorted((self.end_ms, other.end_ms))
        return max(first_end - last_start, 0) / max(last_end - first_start, 1)


def find_spans(review: Review, *, first_ms: int) -> list[Span]:
    """The shouts of a review that begins at `first_ms`, in the order of their ends."""
    course = _likeliest_course(review)
    counts = np.array([len(state) for state in course])
    at_least = np.where(counts > 1, review.answers[:, 2], 1 - review.answers[:, 0])
    spans, starts = [], dict[int, int]()
    for at, state in enumerate([*course, ()]):
        for voice in [voice for voice in starts if voice not in state]:
            start = starts.pop(voice)
            if at - start >= _SHORTEST_FRAMES:
                spans.append(
                    Span(
                        first_ms + start * FRAME_MS,
                        first_ms + at * FRAME_MS,
                        slice(start, at),
                        is_alone=counts[start:at] == 1,
                        din=review.din[start:at],
                        chance=float(at_least[start:at].mean()),
                        hidden=_hidden(review.answers[start:at, 2] * (counts[start:at] == 1)),
                        end_chance=_about(review.ends, at),
                        is_going_on=at == len(course),
                    )
                )
        for voice in state:
            starts.setdefault(voice, at)
    return spans


def _hidden(chances: Floats) -> float:
    return float(np.sort(chances)[-_SHORTEST_FRAMES:].mean())


def _about(chances: Floats, at: int) -> float:
    return min(float(chances[max(at - _EDGE_FRAMES, 0) : at + _EDGE_FRAMES + 1].sum()), 1)


def _likeliest_course(review: Review) -> list[_State]:
    shares = softmax(review.answering)
    likeliest = np.argsort(-(1 - review.answers[:, 0]) @ shares, kind="stable")[:_MOST_VOICES]
    states, members, starts, ends, overtakes = _states(len(likeliest))
    counts = members.sum(axis=0).astype(int)
    voices = np.log(shares[:, likeliest] + _TINY) @ members
    for count in (1, 2):
        voices[:, counts == count] -= voices[:, counts == count].max(axis=1, keepdims=True)
    fits = _COUNT_WEIGHT * (np.log(review.answers + _TINY) + _EAGERNESS)[:, counts]
    fits += _VOICE_WEIGHT * voices
    a_start, an_end = (
        np.log(x + _TINY)[:, None, None] + _AN_EDGE for x in (review.starts, review.ends)
    )
    moves = np.minimum(a_start, 0) * starts + np.minimum(an_end, 0) * ends + overtakes

    best, came_from = fits[0], []
    for fit, move in zip(fits[1:], moves[1:], strict=True):
        ways = best + move
        came_from.append(ways.argmax(axis=1))
        best = ways.max(axis=1) + fit
    course = [int(best.argmax())]
    for earlier in reversed(came_from):
        course.append(earlier[course[-1]])
    return [states[at] for at in reversed(course)]


@cache
def _states(voices: int) -> tuple[list[_State], Floats, Floats, Floats, Floats]:
    """Who is in each, and for each change (to, from): its starts, its ends, its other cost."""
    states = [state for count in range(3) for state in permutations(range(voices), count)]

    def change(to: _State, before: _State) -> tuple[int, int, float]:
        kept = tuple(voice for voice in before if voice in to)
        is_overtaken = len(before) == 2 and kept == before[:1]
        cost = _OVERTAKING * is_overtaken if to[: len(kept)] == kept else -np.inf
        return len(to) - len(kept), len(before) - len(kept), cost

    changes = np.array([[change(to, before) for before in states] for to in states], np.float32)
    members = np.array(
        [[voice in state for state in states] for voice in range(voices)], np.float32
    )
    return states, members, changes[..., 0], changes[..., 1], changes[..., 2]
