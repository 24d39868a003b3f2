"""Which channel to listen to.

A second channel may be real, a copy, dead, inverted, or the only one with the voice. Adding the two
would cancel an inverted pair and colour a real one, so words are heard from one channel alone.
"""

import numpy as np

from assistant.audio import RATE_HZ, Channels, Samples, as_channels

_STEP = RATE_HZ // 50
_CLEAR_LEAD = 4.0
"""In power: 6 dB. Two good capsules differ by less, so the choice between them never flickers."""
_FADE_A_STEP = 0.5 ** (1 / 150)
"""A channel's loudest moment is half forgotten in three seconds."""


class Chooser:
    """Follows one channel of a stream, until the other is clearly the one with the voice.

    It chooses afresh for each 20 ms of a block.
    """

    def __init__(self, first: int = 0) -> None:
        self._peaks = np.zeros(2)
        self._chosen = first

    def feed(self, block: Samples | Channels) -> Samples:
        block = as_channels(block)
        if block.shape[1] == 1 or not len(block):
            return block[:, 0]
        steps = (block[at : at + _STEP] for at in range(0, len(block), _STEP))
        return np.concatenate([self._choose(step) for step in steps])

    def _choose(self, step: Channels) -> Samples:
        means = np.ones(len(step)) @ step / len(step)  # Several times quicker than `var`.
        powers = np.vecdot(step.T, step.T) / len(step) - means**2
        self._peaks = np.maximum(self._peaks * _FADE_A_STEP, powers)
        if self._peaks[1 - self._chosen] > self._peaks[self._chosen] * _CLEAR_LEAD:
            self._chosen = 1 - self._chosen
        return step[:, self._chosen]


def choose_channel(sound: Channels) -> int:
    """The same choice, made once for a sound that is all at hand."""
    return int(len(sound) > 0 and sound[:, -1].var() > sound[:, 0].var() * _CLEAR_LEAD)


def best_channel(sound: Samples | Channels) -> Samples:
    sound = as_channels(sound)
    return np.ascontiguousarray(sound[:, choose_channel(sound)])
