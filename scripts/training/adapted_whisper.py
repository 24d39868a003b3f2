"""Whisper in PyTorch, frozen, with an adapter to train. It mirrors the program's own `Network`."""

from collections.abc import Callable

import torch
from torch import Tensor
from torch.nn import functional

from assistant.hearing.engines.whisper.focus import MARKS
from assistant.hearing.engines.whisper.network import HEAD_WIDTH, Network, Weights
from assistant.hearing.engines.whisper.phones import COLUMNS
from assistant.hearing.engines.whisper.spectrum import Floats
from scripts.training.rough_products import RoughMatrix

ENCODER_RANK = 32
DECODER_RANK = 8
"""Only where the decoder attends to the sound: the rest of it would learn the training words."""
PHONE_WIDTH = 256


class Whisper:
    def __init__(self, weights: Weights, *, is_rough: bool = False) -> None:
        """`weights` are laid out as for `Network`. Its layers are faster if it `is_rough`."""
        self.weights = {name: torch.from_numpy(tensor) for name, tensor in weights.items()}
        self._rough = {
            name: RoughMatrix(tensor)
            for name, tensor in self.weights.items()
            if is_rough and _is_matrix(name, tensor) and "conv" not in name
        }
        self.adapter: dict[str, Tensor] = {}
        self.watch: Callable[[str, Tensor, Tensor], None] | None = None
        """Is shown each matrix's name, inputs and outputs."""
        self._layers = {half: Network(weights).layers(half) for half in ("encoder", "decoder")}

    def add_adapter(self) -> None:
        """It starts by changing nothing."""
        for name, tensor in self.weights.items():
            is_encoder = name.startswith("encoder")
            if "padding" in name or (is_encoder and name.endswith("bias")):
                self.adapter[name] = tensor.clone()
            elif _is_matrix(name, tensor) and (is_encoder or "encoder_" in name):
                rank = ENCODER_RANK if is_encoder else DECODER_RANK
                self.adapter[f"{name}.down"] = torch.randn(len(tensor), rank) / len(tensor) ** 0.5
                self.adapter[f"{name}.up"] = torch.zeros(rank, tensor.shape[1])
        width = len(self.weights["encoder.layer_norm.bias"])
        for layer in self._layers["encoder"]:
            self.adapter[f"{layer}.focus.weight"] = torch.zeros(MARKS, width)
        self.adapter["presence.weight"] = torch.zeros(width, 2)
        self.adapter["phones.fc1.weight"] = torch.randn(width, PHONE_WIDTH) / (2 * width**0.5)
        self.adapter["phones.fc2.weight"] = torch.zeros(PHONE_WIDTH, len(COLUMNS) + 1)
        for tensor in self.adapter.values():
            tensor.requires_grad_()

    def export(self) -> dict[str, Floats]:
        return {name: tensor.detach().numpy().copy() for name, tensor in self.adapter.items()}

    def encode(self, spectrograms: Tensor, focus: Tensor | None = None) -> Tensor:
        x = self._convolve("encoder.conv2", self._convolve("encoder.conv1", spectrograms, 1), 2)
        x = x + self.weights["encoder.embed_positions.weight"][: x.shape[1]]
        for layer in self._layers["encoder"]:
            if focus is not None:
                x = x + focus @ self.adapter[f"{layer}.focus.weight"]
            x = x + self._attend(f"{layer}.self_attn", x)
            x = x + self._feed_forward(layer, x)
        return self._norm("encoder.layer_norm", x)

    def presence(self, sound: Tensor) -> Tensor:
        """The log odds, at each step, that the speech in focus goes on, and that it is talk."""
        return sound @ self.adapter["presence.weight"]

    def phones(self, sound: Tensor) -> Tensor:
        hidden = functional.gelu(sound @ self.adapter["phones.fc1.weight"])
        return (hidden @ self.adapter["phones.fc2.weight"]).log_softmax(-1)

    def decode(self, tokens: Tensor, sound: Tensor) -> Tensor:
        x = self.weights["decoder.embed_tokens.weight"][tokens]
        x = x + self.weights["decoder.embed_positions.weight"][: x.shape[1]]
        for layer in self._layers["decoder"]:
            x = x + self._attend(f"{layer}.self_attn", x)
            x = x + self._attend(f"{layer}.encoder_attn", x, sound)
            x = x + self._feed_forward(layer, x)
        return self._norm("decoder.layer_norm", x)

    def _get(self, name: str) -> Tensor:
        return self.adapter[name] if name in self.adapter else self.weights[name]

    def _linear(self, name: str, x: Tensor) -> Tensor:
        rows, rough = x.flatten(0, -2), self._rough.get(f"{name}.weight")
        y = rough(rows) if rough else rows @ self.weights[f"{name}.weight"]
        if f"{name}.bias" in self.weights:
            y += self._get(f"{name}.bias")
        if f"{name}.weight.down" in self.adapter:
            thin = rows @ self.adapter[f"{name}.weight.down"]
            y = y.addmm_(thin, self.adapter[f"{name}.weight.up"])
        if self.watch:
            self.watch(f"{name}.weight", rows, y)
        return y.unflatten(0, x.shape[:-1])

    def _norm(self, name: str, x: Tensor) -> Tensor:
        scale, bias = self._get(f"{name}.weight"), self._get(f"{name}.bias")
        return functional.layer_norm(x, x.shape[-1:], scale, bias)

    def _convolve(self, name: str, x: Tensor, stride: int) -> Tensor:
        windows = functional.pad(x, (0, 0, 1, 1)).unfold(1, 3, stride).flatten(2)
        return functional.gelu(self._linear(name, windows))

    def _feed_forward(self, layer: str, x: Tensor) -> Tensor:
        hidden = self._linear(f"{layer}.fc1", self._norm(f"{layer}.final_layer_norm", x))
        return self._linear(f"{layer}.fc2", functional.gelu(hidden))

    def _heads(self, name: str, x: Tensor) -> Tensor:
        return self._linear(name, x).view(*x.shape[:2], -1, HEAD_WIDTH).transpose(1, 2)

    def _attend(self, name: str, x: Tensor, sound: Tensor | None = None) -> Tensor:
        x = self._norm(f"{name}_layer_norm", x)
        source = x if sound is None else sound
        queries = self._heads(f"{name}.q_proj", x) * HEAD_WIDTH**-0.5
        keys, values = self._heads(f"{name}.k_proj", source), self._heads(f"{name}.v_proj", source)
        if f"{name}.padding_keys" in self.weights:
            bias = functional.pad(self._get(f"{name}.padding_bias"), (keys.shape[2], 0))[:, None]
            keys = _followed_by(keys, self._get(f"{name}.padding_keys"))
            values = _followed_by(values, self._get(f"{name}.padding_values"))
        else:
            bias = torch.full((x.shape[1], x.shape[1]), -torch.inf).triu(1)
        found = (queries @ keys.mT + bias).softmax(-1) @ values
        return self._linear(f"{name}.out_proj", found.transpose(1, 2).flatten(2))


def _is_matrix(name: str, tensor: Tensor) -> bool:
    return tensor.ndim == 2 and name.endswith(".weight") and "embed" not in name


def _followed_by(heads: Tensor, padding: Tensor) -> Tensor:
    return torch.cat([heads, padding.expand(len(heads), -1, -1, -1)], 2)
