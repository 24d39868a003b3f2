"""Telling a microphone that has gone dead from one that is only quiet.

Most microphones always hiss a little, so when one gives nothing it is muted or gone: PulseAudio
moves the stream of an unplugged one to a silent source, unflagged. But a noise gate gives nothing
in every pause. Only a microphone whose pauses have been heard to hiss is known to have no gate.
"""

import math

import numpy as np

from assistant.audio import Channels
from assistant.audio.portaudio import BLOCK_MS

FLAT_S = 1.5
"""Of nothing, from a microphone that hisses or that has never given a sound."""
GATED_FLAT_S = 10.0
"""Of nothing, from one that may have a gate. A table is seldom quiet for so long."""

_NOTHING = 2e-5
"""From peak to peak: under one step of 16 bits. Some muted microphones give noise this faint."""
_PROVEN_S = 2.0
"""Of hissing pauses, with no nothing between them. A gate stays open for less after a word."""
_PAUSE_S = 0.4
"""No word is this steady for so long."""
_STEADY = 3.0
"""How far the level of hiss may wander from block to block: 10 dB."""
_LOUDEST_HISS = 0.02
_BLOCK_S = BLOCK_MS / 1000


class SilenceWatch:
    """Follows one microphone's blocks, over all its openings."""

    def __init__(self) -> None:
        self._nothing_s = 0.0
        self._has_sounded = False
        self._hiss_s = 0.0
        self._steady_s = 0.0
        self._lowest, self._highest = math.inf, 0.0

    @property
    def is_flat(self) -> bool:
        may_be_gated = self._has_sounded and self._hiss_s < _PROVEN_S
        return self._nothing_s >= (GATED_FLAT_S if may_be_gated else FLAT_S)

    def feed(self, block: Channels) -> bool:
        """True for the one block at which a microphone with no gate is found to have gone dead."""
        is_plainly_sound = abs(block[0, 0] - block[-1, 0]) >= _NOTHING  # It spares the rest.
        # Turned over, since numpy is many times quicker along a row.
        if not is_plainly_sound and np.ptp(block.T.copy(), axis=1).max() < _NOTHING:
            was_flat = self.is_flat
            self._nothing_s += _BLOCK_S
            return self.is_flat and not was_flat and self._hiss_s >= _PROVEN_S
        if self._nothing_s >= _PAUSE_S / 2:  # Longer than a driver's hiccup: a gate has opened.
            self._hiss_s = self._steady_s = 0.0
        self._nothing_s, self._has_sounded = 0.0, True
        if self._hiss_s < _PROVEN_S:
            self._follow_hiss(float(block.T.copy().std(axis=1).max()))
        return False

    def _follow_hiss(self, level: float) -> None:
        self._lowest, self._highest = min(self._lowest, level), max(self._highest, level)
        if self._highest > min(self._lowest * _STEADY, _LOUDEST_HISS):
            self._lowest, self._highest, self._steady_s = level, level, 0.0
        self._steady_s += _BLOCK_S
        if self._steady_s > _PAUSE_S:
            self._hiss_s += _BLOCK_S
