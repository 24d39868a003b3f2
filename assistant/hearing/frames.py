"""The stream of sound, 20 ms at a time, as the shout network takes it in."""

from dataclasses import dataclass, replace

import numpy as np

from assistant.audio import MOST_CHANNELS, Channels, Samples, as_channels
from assistant.audio.tones import ToneFilter
from assistant.hearing import network
from assistant.hearing.channels import Chooser, best_channel
from assistant.hearing.declipping import Declipper
from assistant.hearing.direction import curves_of
from assistant.hearing.spectrum import FRAME_MS, FRAME_SAMPLES, WINDOW_SAMPLES, Floats, spectrum

_CONTEXT_SAMPLES = WINDOW_SAMPLES + network.CONTEXT_FRAMES * FRAME_SAMPLES
_CURVE_SAMPLES = WINDOW_SAMPLES + FRAME_SAMPLES
_PEAK_TO_LEVEL = 2.5
"""A word's loudest 20 ms are about 8 dB above its mean."""
_FADE_A_FRAME = 0.5 ** (FRAME_MS / 30_000)
_QUIETEST_LEVEL = 0.004
_LEVEL_OVER_HUM = 8.0
_DOZE_AFTER_FRAMES = 100
_STIR = 1.5
"""A frame this much above the hum, or above its treble, wakes the network."""
_STIRRED_FRAMES = 10
_LOUDEST_HUM_SHARE, _FAINTEST_STIR_SHARE = 1 / 6, 1 / 100
"""Of the level of the table's words."""


@dataclass(frozen=True)
class Frame:
    sound: Samples
    """Of one channel, with the referee's tones taken out."""
    both: Channels
    """As they came, but for clipping. One channel is doubled."""
    bands: Floats
    curves: Floats
    local: Floats
    memory: Floats
    prints: Floats
    speaking: float
    """The chance that anybody is, in talk or in an answer."""
    answering: float


class _Doze:
    """Tells when the room has long been nothing but hum, so that the network can rest."""

    def __init__(self) -> None:
        self._hum = np.zeros(2)
        self._quiet_frames = self._unstirred_frames = 0

    def is_due(self, sound: Samples, level: float, last: Frame) -> bool:
        treble = sound[1:] - sound[:-1]
        loudness = np.sqrt(np.array([sound @ sound, treble @ treble]) / len(sound))
        stir = np.clip(self._hum * _STIR, level * _FAINTEST_STIR_SHARE, level * _LOUDEST_HUM_SHARE)
        self._hum += (loudness - self._hum) / 20
        self._quiet_frames = self._quiet_frames + 1 if last.speaking < 0.05 else 0
        self._unstirred_frames = 0 if (loudness > stir).any() else self._unstirred_frames + 1
        return self._quiet_frames > _DOZE_AFTER_FRAMES and self._unstirred_frames > _STIRRED_FRAMES


class Framer:
    """Cuts blocks of any size into frames. Each is worked out alone, so the cutting never shows.

    `level` is the RMS of the table's words. Without it, the loudest of recent sounds stands in.
    `channel` is the one that their words were last heard on.
    """

    def __init__(self, level: float | None, channel: int = 0) -> None:
        self._level = level
        self._peak, self._hum = 0.0, np.inf
        self._tones = ToneFilter()
        self._follower = network.Follower()
        self._doze = _Doze()
        self._last: Frame | None = None
        self._chooser, self._declipper = Chooser(channel), Declipper(MOST_CHANNELS)
        self._waiting = np.zeros((0, MOST_CHANNELS), np.float32)
        self._both = np.zeros((_CURVE_SAMPLES, MOST_CHANNELS), np.float32)
        self._context = np.zeros(_CONTEXT_SAMPLES, np.float32)

    def feed(self, block: Samples | Channels) -> list[Frame]:
        both = np.broadcast_to(as_channels(block), (len(block), MOST_CHANNELS))
        sound = np.concatenate([self._waiting, both], dtype=np.float32)
        whole = len(sound) - len(sound) % FRAME_SAMPLES
        self._waiting = sound[whole:]
        frames = sound[:whole].reshape(-1, FRAME_SAMPLES, MOST_CHANNELS)
        return [self._frame(self._declipper.restore(frame)) for frame in frames]

    def _frame(self, raw: Channels) -> Frame:
        sound = self._tones.process(self._chooser.feed(raw))
        self._both = np.concatenate([self._both[FRAME_SAMPLES:], raw])
        self._context = np.concatenate([self._context[FRAME_SAMPLES:], sound])
        level = self._level or self._guess_level(float(sound.std()))
        if self._last and self._doze.is_due(sound, level, self._last):
            return replace(self._last, sound=sound, both=raw)
        (self._last,) = _frames(self._context, self._both, level, self._follower)
        return self._last

    def _guess_level(self, loudness: float) -> float:
        self._peak = max(self._peak * _FADE_A_FRAME, loudness)
        self._hum = min(self._hum / _FADE_A_FRAME, loudness + 1e-5)
        over_hum = min(self._hum * _LEVEL_OVER_HUM, 0.05)
        return max(self._peak / _PEAK_TO_LEVEL, over_hum, _QUIETEST_LEVEL)


def all_frames(sound: Channels, level: float) -> list[Frame]:
    """What a `Framer` gives, several times faster, for a sound that is all at hand."""
    sound = sound[: len(sound) - len(sound) % FRAME_SAMPLES]
    if not len(sound):
        return []
    context = np.pad(
        ToneFilter().process(best_channel(sound)), (_CONTEXT_SAMPLES - FRAME_SAMPLES, 0)
    )
    both = np.pad(sound, ((_CURVE_SAMPLES - FRAME_SAMPLES, 0), (0, 0)))
    return _frames(context, both, level, network.Follower())


def _frames(
    context: Samples, both: Channels, level: float, follower: network.Follower
) -> list[Frame]:
    """Each sound starts with as much as its first frame looks back over."""
    bands = spectrum(context, level)
    parts = context[_CONTEXT_SAMPLES - FRAME_SAMPLES :].reshape(-1, FRAME_SAMPLES)
    raws = both[_CURVE_SAMPLES - FRAME_SAMPLES :].reshape(len(parts), FRAME_SAMPLES, -1)
    own_bands, curves = bands[network.CONTEXT_FRAMES :], curves_of(both, level)
    rows = zip(parts, raws, own_bands, curves, *follower.feed(bands), strict=True)
    return [Frame(*row, *speaking.tolist()) for *row, speaking in rows]
