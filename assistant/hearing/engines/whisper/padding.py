"""A few constant keys and values that stand in for Whisper's 29 seconds of silent padding.

The whole window is run once, on a puff of noise. What each attention head sees of the padding is
then pooled into `SLOTS` averages. On single words this hears as well as keeping all of it, for a
thirtieth of the work of a whole window.
"""

from copy import copy

import numpy as np

from assistant.hearing.engines.whisper.network import Decoder, Network, attend, softmax
from assistant.hearing.engines.whisper.spectrum import Floats, spectrogram
from assistant.hearing.engines.whisper.tokens import FULL_STOP, Numbering

SLOTS = 16
"""64 heard no better."""

_WINDOW_FRAMES = 3000
_SOUND_STEPS = 55
_PUFF_SAMPLES = 12_000
_TINY = 1e-30


def summarise_padding(network: Network, text: Floats) -> dict[str, Floats]:
    """The `padding_keys`, `padding_values` and `padding_bias` of each layer that needs them.

    `text` holds the embeddings of `sample_text`.
    """
    summary: dict[str, Floats] = {}

    def attend_and_note(name: str, queries: Floats, keys: Floats, values: Floats) -> Floats:
        heads = list(zip(queries, keys, values, strict=True))
        pooled = zip(*(_pool(*head) for head in heads), strict=True)
        for part, arrays in zip(("keys", "values", "bias"), pooled, strict=True):
            summary[f"{name}.padding_{part}"] = np.stack(arrays).astype(np.float32)
        return np.stack([attend(*head) for head in heads])  # A head at a time, to spare memory.

    network = copy(network)
    network.attend_to_sound = attend_and_note
    sound = network.encode(spectrogram(_puff(), _WINDOW_FRAMES))
    Decoder(network, sound).read(text, [None, *range(len(text) - 1)])
    return summary


def sample_text(numbering: Numbering) -> list[int]:
    return [*numbering.prompt, FULL_STOP, FULL_STOP]


def _puff() -> Floats:
    # The legacy generator, because numpy promises never to change its numbers.
    hiss = np.random.RandomState(0).normal(size=_PUFF_SAMPLES)
    rumble = np.convolve(hiss, 0.9 ** np.arange(64), "same")
    return np.asarray(rumble * np.hanning(_PUFF_SAMPLES) ** 4, np.float32)


def _pool(queries: Floats, keys: Floats, values: Floats) -> tuple[Floats, Floats, Floats]:
    """Average runs of one head's padding, in shorter runs where it draws more attention."""
    queries = queries[:_SOUND_STEPS].astype(np.float64)
    scores = queries @ keys.T
    drawn = softmax(scores)[:, _SOUND_STEPS:].mean(axis=0) + 1e-12
    progress = np.cumsum(np.sqrt(drawn)) / np.sqrt(drawn).sum()
    slots = np.minimum(progress * SLOTS, SLOTS - 1).astype(int)
    shares = (slots == np.arange(SLOTS)[:, None]) * drawn
    totals = shares.sum(axis=1) + _TINY
    shares /= totals[:, None]
    slot_keys, slot_values = shares @ keys[_SOUND_STEPS:], shares @ values[_SOUND_STEPS:]
    # The bias makes each slot draw as much attention as its whole run did.
    log_all = np.logaddexp.reduce(scores, axis=1, keepdims=True)
    unbiased = np.exp(queries @ slot_keys.T - log_all).mean(axis=0) + _TINY
    return slot_keys, slot_values, np.log(totals / unbiased)
