"""From Whisper as it is published to the weights that its graphs are run with."""

import math

import numpy as np

from assistant.hearing.engines.whisper.adapter import adapt
from assistant.hearing.engines.whisper.checkpoint import EMBEDDINGS, Checkpoint
from assistant.hearing.engines.whisper.eight_bits import quantised
from assistant.hearing.engines.whisper.layout import (
    MARKS,
    Weights,
    additions,
    is_large_matrix,
    published_shapes,
)
from assistant.hearing.engines.whisper.network import Network
from assistant.hearing.engines.whisper.padding import sample_sound, sample_text, summarise_padding
from assistant.hearing.engines.whisper.tokens import Numbering
from assistant.store import Progress
from assistant.store.prepared import Arrays


def prepare_weights(
    published: Checkpoint,
    numbering: Numbering,
    adapter: Weights,
    progress: Progress,
) -> Arrays:
    """The adapter is merged in. Without one, the padding's stand-ins are worked out."""
    shapes = published_shapes(published.size)
    done, total = 0, sum(map(math.prod, shapes.values())) + 1
    progress(done, total)
    weights: dict[str, np.ndarray] = {
        name: adapter.get(name, x) for name, x in additions(published.size).items()
    }
    for name, shape in shapes.items():
        tensor = adapt(name, published.inputs_first(name, shape), adapter)
        weights |= quantised(name, tensor) if is_large_matrix(name, shape) else {name: tensor}
        progress(done := done + tensor.size, total)
    if not adapter:
        sound, text = sample_sound(), published.rows(EMBEDDINGS, sample_text(numbering))
        unfocused = np.zeros((len(sound) // 2, MARKS), np.float32)
        network = Network(published.size, weights)
        weights |= summarise_padding(network.attended(sound, unfocused, text))
    progress(total, total)
    return weights
