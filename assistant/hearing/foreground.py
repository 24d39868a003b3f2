"""Which moments hold a phrase that stands out from the talk around it, as a command does.

`scripts/training/networks/foreground.py` defines the network.
"""

from functools import cache

from assistant.audio import Samples
from assistant.hearing.runtime import Graph
from assistant.hearing.spectrum import FRAME_SAMPLES, WINDOW_SAMPLES, Floats, spectrum
from assistant.hearing.weights import bundled_arrays

FRAMES = 240
SAMPLES = (FRAMES - 1) * FRAME_SAMPLES + WINDOW_SAMPLES
"""How much it looks over: nearly five seconds."""


def foreground_odds(sound: Samples) -> Floats:
    """In log odds, for each of the last `FRAMES`."""
    return _graph()(["odds"], spectra=spectra_of(sound))[0]


def spectra_of(sound: Samples) -> Floats:
    """The same however loud the sound is."""
    frames = sound[-FRAMES * FRAME_SAMPLES :].reshape(FRAMES, -1)
    return spectrum(sound[-SAMPLES:], max(float(frames.std(axis=1).max()) / 4, 1e-5))


@cache
def _graph() -> Graph:
    return Graph("foreground", bundled_arrays("foreground.npz"))
