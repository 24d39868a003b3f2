"""Runs Whisper's graphs. `scripts/training/networks/whisper.py` defines them."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from assistant.hearing.engines.whisper.layout import HEAD_WIDTH, Size
from assistant.hearing.runtime import Graph
from assistant.hearing.spectrum import Floats
from assistant.store.prepared import Arrays

ATTENTION = ("queries", "keys", "values")


@dataclass(frozen=True)
class Encoded:
    """A sound, as the encoder heard what was in focus. Only an adapter gives the first two."""

    presence: Floats
    """At each step, the log odds that the speech in focus goes on, and that it is talk."""
    phonemes: Floats
    """At each step, the chance of each."""
    for_decoder: dict[str, Floats]


class Network:
    def __init__(self, size: Size, weights: Arrays, decoding_threads: int = 1) -> None:
        self.size = size
        self._encode = Graph(f"whisper-{size.name}-encode", weights)
        self.decode = Graph(f"whisper-{size.name}-decode", weights, decoding_threads)

    def encode(self, spectrogram: Floats, focus: Floats) -> Encoded:
        names = layer_names("sound", self.size.layers)
        wanted = ["presence", "phonemes", *names]
        presence, phonemes, *rest = self._encode(wanted, spectrogram=spectrogram, focus=focus)
        return Encoded(presence, phonemes, dict(zip(names, rest, strict=True)))

    def attended(self, spectrogram: Floats, focus: Floats, text: Floats) -> dict[str, list[Floats]]:
        """The queries, keys and values of each layer that attends to the sound, for `padding`."""
        layers = self.size.layers
        own, heard = layer_names("own", layers, ATTENTION), layer_names("sound", layers)
        found = self._encode([*own, *heard], spectrogram=spectrogram, focus=focus)
        sound = found[len(own) :]
        decoder = Decoder(self, dict(zip(heard, sound, strict=True)))
        inputs = decoder.inputs(text, [None, *range(len(text) - 1)])
        queries = self.decode(layer_names("sound", layers, ATTENTION[:1]), **inputs)
        triples = [found[3 * n : 3 * n + 3] for n in range(layers)]
        triples += [[queries[n], *sound[2 * n : 2 * n + 2]] for n in range(layers)]
        return dict(zip(self.size.attending_to_sound, triples, strict=True))


class Decoder:
    """Decodes one sound along many texts at once.

    The tokens read so far form a tree, and each sees only those on its way from the root. So texts
    share the work for the start that they share, and a step costs one pass over the weights.
    """

    def __init__(self, network: Network, sound: dict[str, Floats]) -> None:
        self._network, self._sound, size = network, sound, network.size
        nothing = np.zeros((1, size.heads, 0, HEAD_WIDTH), np.float32)
        self._earlier = dict.fromkeys(layer_names("earlier", size.layers), nothing)
        self._wanted = ["states", *layer_names("text", size.layers)]
        self._paths: list[list[int]] = []

    def __len__(self) -> int:
        """How many tokens have been read, which is the place that the next will have."""
        return len(self._paths)

    def read(self, embeddings: Floats, parents: Sequence[int | None]) -> Floats:
        """Add tokens, each after the one at its parent's place, and return their states."""
        states, *text = self._network.decode(self._wanted, **self.inputs(embeddings, parents))
        self._earlier = dict(zip(self._earlier, text, strict=True))
        return states

    def inputs(self, embeddings: Floats, parents: Sequence[int | None]) -> dict[str, np.ndarray]:
        first = len(self)
        for parent in parents:
            self._paths.append([*([] if parent is None else self._paths[parent]), len(self)])
        unseen = np.full((len(parents), len(self)), -np.inf, np.float32)
        for row, path in zip(unseen, self._paths[first:], strict=True):
            row[path] = 0
        depths = np.array([len(path) - 1 for path in self._paths[first:]], np.int64)
        heard = self._sound | self._earlier
        return {"embeddings": embeddings, "depths": depths, "unseen": unseen, **heard}


def layer_names(of: str, layers: int, parts: Sequence[str] = ATTENTION[1:]) -> list[str]:
    """Of the inputs or outputs that a graph has for each layer."""
    return [f"{of}_{part}_{number}" for number in range(layers) for part in parts]
