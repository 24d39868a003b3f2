"""Whisper's transformer, in numpy, for a second or two of sound.

Whisper was trained on windows of 30 seconds, and hears a short one badly: it relies on having the
silent padding to attend to. So each layer that attends to the sound is also given a few constant
keys and values that stand in for the padding (see `padding.py`).

Weights keep their published names. A matrix is stored inputs first, which multiplies faster.
"""

import itertools
from collections.abc import Callable, Mapping, Sequence

import numpy as np

from assistant.hearing.engines.whisper.spectrum import HOP, Floats

HEAD_WIDTH = 64
STEP = 2 * HOP
"""Samples in each step of the encoder's output."""

Weights = Mapping[str, Floats]
Attend = Callable[[str, Floats, Floats, Floats], Floats]
"""From an attention layer's name, queries, keys and values, to what each query finds."""


def softmax(scores: Floats) -> Floats:
    shares: Floats = np.exp(scores - scores.max(axis=-1, keepdims=True))
    shares /= shares.sum(axis=-1, keepdims=True)
    return shares


def attend(queries: Floats, keys: Floats, values: Floats, bias: Floats | float = 0.0) -> Floats:
    """Each array is heads by positions by `HEAD_WIDTH`."""
    return softmax(queries @ keys.mT + bias) @ values


def gelu(x: Floats) -> Floats:
    """By the usual approximation with tanh, as numpy has no error function."""
    gate = x * x
    gate *= 0.0356774
    gate += 0.7978846
    gate *= x
    np.tanh(gate, out=gate)
    gate += 1
    gate *= x
    gate *= 0.5
    return gate


class Network:
    def __init__(self, weights: Weights) -> None:
        self.weights = weights
        self.attend_to_sound: Attend = self._attend_with_padding

    def encode(self, spectrogram: Floats, focus: Floats | None = None) -> Floats:
        """One row for every `STEP` samples. Only an adapter can heed a focus (see `focus.py`)."""
        x = self._convolve("encoder.conv1", spectrogram, stride=1)
        x = self._convolve("encoder.conv2", x, stride=2)
        x += self.weights["encoder.embed_positions.weight"][: len(x)]
        for layer in self.layers("encoder"):
            if focus is not None:
                x += self.linear(f"{layer}.focus", focus)
            name = f"{layer}.self_attn"
            normed = self.norm(f"{name}_layer_norm", x)
            keys, values = self.keys_and_values(name, normed)
            found = self.attend_to_sound(name, self.queries(name, normed), keys, values)
            x += self.join_heads(name, found)
            x += self.feed_forward(layer, x)
        return self.norm("encoder.layer_norm", x)

    def layers(self, half: str) -> list[str]:
        names = (f"{half}.layers.{number}" for number in itertools.count())
        return list(itertools.takewhile(lambda name: f"{name}.fc1.bias" in self.weights, names))

    def linear(self, name: str, x: Floats) -> Floats:
        y = x @ self.weights[f"{name}.weight"]
        if (bias := self.weights.get(f"{name}.bias")) is not None:
            y += bias
        return y

    def norm(self, name: str, x: Floats) -> Floats:
        y: Floats = x - x.sum(axis=1, keepdims=True) / x.shape[1]
        y /= np.sqrt(np.vecdot(y, y)[:, None] / x.shape[1] + 1e-5)
        y *= self.weights[f"{name}.weight"]
        y += self.weights[f"{name}.bias"]
        return y

    def feed_forward(self, layer: str, x: Floats) -> Floats:
        normed = self.norm(f"{layer}.final_layer_norm", x)
        return self.linear(f"{layer}.fc2", gelu(self.linear(f"{layer}.fc1", normed)))

    def queries(self, name: str, x: Floats) -> Floats:
        return self._heads(f"{name}.q_proj", x) * np.float32(HEAD_WIDTH**-0.5)

    def keys_and_values(self, name: str, x: Floats) -> tuple[Floats, Floats]:
        return self._heads(f"{name}.k_proj", x), self._heads(f"{name}.v_proj", x)

    def join_heads(self, name: str, found: Floats) -> Floats:
        return self.linear(f"{name}.out_proj", found.swapaxes(0, 1).reshape(found.shape[1], -1))

    def _heads(self, name: str, x: Floats) -> Floats:
        return self.linear(name, x).reshape(len(x), -1, HEAD_WIDTH).swapaxes(0, 1)

    def _convolve(self, name: str, x: Floats, stride: int) -> Floats:
        windows = np.lib.stride_tricks.sliding_window_view(np.pad(x, ((1, 1), (0, 0))), 3, axis=0)
        return gelu(self.linear(name, windows[::stride].reshape(-1, 3 * x.shape[1])))

    def _attend_with_padding(
        self, name: str, queries: Floats, keys: Floats, values: Floats
    ) -> Floats:
        padding = queries @ self.weights[f"{name}.padding_keys"].mT
        padding += self.weights[f"{name}.padding_bias"][:, None]
        shares = softmax(np.concatenate([queries @ keys.mT, padding], axis=-1))
        found = shares[..., : keys.shape[1]] @ values
        return found + shares[..., keys.shape[1] :] @ self.weights[f"{name}.padding_values"]


class Decoder:
    """Decodes one sound along many texts at once.

    The tokens read so far form a tree, and each sees only those on its way from the root. So texts
    share the work for the start that they share, and a step costs one pass over the weights.
    """

    def __init__(self, network: Network, sound: Floats) -> None:
        self._network = network
        self._layers = network.layers("decoder")
        self._sound = [network.keys_and_values(f"{n}.encoder_attn", sound) for n in self._layers]
        self._text = [(keys[:, :0], values[:, :0]) for keys, values in self._sound]
        self._paths: list[list[int]] = []

    def __len__(self) -> int:
        """How many tokens have been read, which is the place that the next will have."""
        return len(self._paths)

    def read(self, embeddings: Floats, parents: Sequence[int | None]) -> Floats:
        """Add tokens, each after the one at its parent's place, and return their states."""
        network, first = self._network, len(self)
        for parent in parents:
            self._paths.append([*([] if parent is None else self._paths[parent]), len(self)])
        unseen = np.full((len(parents), len(self)), -np.inf, np.float32)
        for row, path in zip(unseen, self._paths[first:], strict=True):
            row[path] = 0
        depths = [len(path) - 1 for path in self._paths[first:]]
        x = embeddings + network.weights["decoder.embed_positions.weight"][depths]
        for number, layer in enumerate(self._layers):
            x += self._attend_to_text(number, x, unseen)
            name = f"{layer}.encoder_attn"
            queries = network.queries(name, network.norm(f"{name}_layer_norm", x))
            found = network.attend_to_sound(name, queries, *self._sound[number])
            x += network.join_heads(name, found)
            x += network.feed_forward(layer, x)
        return network.norm("decoder.layer_norm", x)

    def _attend_to_text(self, number: int, x: Floats, unseen: Floats) -> Floats:
        network, name = self._network, f"{self._layers[number]}.self_attn"
        normed = network.norm(f"{name}_layer_norm", x)
        both = zip(self._text[number], network.keys_and_values(name, normed), strict=True)
        keys, values = (np.concatenate(old_and_new, axis=1) for old_and_new in both)
        self._text[number] = keys, values
        return network.join_heads(name, attend(network.queries(name, normed), keys, values, unseen))


def inputs_first(name: str, tensor: Floats) -> Floats:
    """A published tensor, laid out as `Network` wants it."""
    if tensor.ndim == 1 or "embed" in name:
        return tensor
    return np.ascontiguousarray(tensor.reshape(len(tensor), -1).T)
