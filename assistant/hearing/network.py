"""The shout network: our own small one, which finds answers and follows who gives them.

It is never told which word is said. It has three parts:

1. `Follower` keeps up with the stream. It turns each tenth of a second of spectrum into features
   and *voice prints*, and says whether anyone is speaking now.
2. A voice is no more than the prints of its samples, and `likeness` compares a frame with them.
3. `review` looks back over the last moments, and says how many answers were under way in each
   frame. It does that with or without voices to go by. Given each player's likeness, and how well
   each frame agrees with their bearing, it also says whose they were.

`scripts/training/networks/shouts.py` defines it.
"""

import hashlib
from dataclasses import dataclass, fields
from functools import cache

import numpy as np

from assistant.hearing.runtime import Graph
from assistant.hearing.spectrum import Floats
from assistant.hearing.weights import bundled_arrays

CONTEXT_FRAMES = 4
"""How many earlier frames each frame's features need."""
PRINTS, PRINT_SIZE = 3, 32
LESSON_WEIGHT = 2.0
"""A frame of a real shout says more about the next one than a frame of a sample does."""
FACTS = 4
"""Of each player: is a racer; the share of lessons; has a bearing; how near another sits."""


@dataclass(frozen=True)
class Review:
    """A row a frame. An answer is a word or two on their own, and not part of running talk."""

    answers: Floats
    """The chances that there are none under way, one, and more."""
    starts: Floats
    ends: Floats
    """The chance that an answer starts here, and that one ends."""
    din: Floats
    """While one is under way, the share of the sound that is laughter, talk or noise."""
    answering: Floats
    """For each player, in log odds: that an answer which is under way is theirs."""
    next_to_end: Floats
    """The same for the one that will end soonest."""


class Follower:
    """It remembers what it has been fed."""

    def __init__(self) -> None:
        self._memory = self._cell = np.zeros(_weights()["speaking.weight"].shape[1], np.float32)

    def feed(self, spectra: Floats) -> list[Floats]:
        """For all frames but the first `CONTEXT_FRAMES`: features, its memory, voice prints, and
        the chances that somebody is speaking and that it is an answer."""
        wanted = "local", "memories", "prints", "speaking", "next_cell"
        *rows, self._cell = _graph("follow")(
            wanted, spectra=spectra, memory=self._memory, cell=self._cell
        )
        self._memory = rows[1][-1]
        return rows


def likeness(prints: Floats, known: Floats, shares: Floats) -> Floats:
    """How like a voice each frame is, by each print. `shares` of 1 weigh its `known` prints."""
    return _graph("likeness")(["likeness"], prints=prints, known=known, shares=shares)[0]


def review(
    local: Floats, memories: Floats, likeness: Floats, agreement: Floats, facts: Floats
) -> Review:
    """The last three have a row for each of two players or more. What is not known is zeros."""
    given = {"likeness": likeness, "agreement": agreement.astype(np.float32), "facts": facts}
    wanted = [field.name for field in fields(Review)]
    return Review(*_graph("review")(wanted, local=local, memories=memories, **given))


@cache
def fingerprint() -> str:
    """Prints mean nothing to any weights but those that made them."""
    return hashlib.sha256(_weights()["prints.weight"].tobytes()).hexdigest()[:8]


def _weights() -> dict[str, Floats]:
    return bundled_arrays("shouts.npz")


@cache
def _graph(part: str) -> Graph:
    return Graph(f"shouts-{part}", _weights())
