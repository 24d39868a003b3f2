"""Whisper, frozen, with an adapter to train."""

from collections.abc import Callable

import torch
from torch import Tensor

from assistant.hearing.engines.whisper.checkpoint import EMBEDDINGS, Checkpoint
from assistant.hearing.engines.whisper.layout import (
    MARKS,
    Weights,
    additions,
    is_large_matrix,
    published_shapes,
)
from assistant.hearing.engines.whisper.padding import sample_sound, sample_text, summarise_padding
from assistant.hearing.engines.whisper.tokens import Numbering
from scripts.training.networks.whisper import Whisper
from scripts.training.rough_products import has_halves, rough_matrix

ENCODER_RANK = 32
DECODER_RANK = 8


class Pupil(Whisper):
    def __init__(self, published: Checkpoint, device: str, *, is_rough: bool = False) -> None:
        """As published. On a processor its layers are faster if it `is_rough`."""
        ours = additions(published.size)
        arrays = {
            x: published.inputs_first(x, y) for x, y in published_shapes(published.size).items()
        }
        arrays |= {EMBEDDINGS: published[EMBEDDINGS], **ours}
        self.device, self._ours = device, set(ours)
        self._tensors = {name: torch.from_numpy(x).to(device) for name, x in arrays.items()}
        super().__init__(self._tensors, published.size)
        self._large = [name for name, x in arrays.items() if is_large_matrix(name, x.shape)]
        self._rough = {
            name: rough_matrix(self.weights[name])
            for name in self._large
            if is_rough and "conv" not in name
        }
        self._is_in_halves = is_rough and has_halves()
        self.adapter: dict[str, Tensor] = {}
        self.watch: Callable[[str, Tensor, Tensor], None] | None = None
        """Is shown each matrix's name, inputs and outputs."""

    def blank_adapter(self, numbering: Numbering) -> Weights:
        """One that changes nothing."""
        adapter = {
            name: tensor.cpu().numpy()
            for name, tensor in self.weights.items()
            if name in self._ours or (name.startswith("encoder") and name.endswith("bias"))
        }
        adapter["phonemes.fc1.weight"] = _drawn(*adapter["phonemes.fc1.weight"].shape).numpy() / 2
        # The rest of the decoder would learn the training words.
        hearing = [name for name in self._large if name.startswith("encoder") or "encoder_" in name]
        return adapter | self._blank_pairs(hearing) | self._padding(numbering)

    def widened(self, adapter: Weights) -> Weights:
        """The same, with room to learn which words follow which."""
        return self._blank_pairs(self._large) | adapter

    def take(self, adapter: Weights) -> None:
        self.adapter = {
            name: torch.tensor(array, device=self.device, requires_grad=True)
            for name, array in adapter.items()
        }
        self._tensors.update(self.adapter)

    def export(self) -> Weights:
        return {name: tensor.detach().cpu().numpy() for name, tensor in self.adapter.items()}

    def roughly(self) -> torch.autocast:
        """Within this, all products are in half precision where that is faster."""
        return torch.autocast("cpu", enabled=self._is_in_halves)

    def read(self, tokens: Tensor, sound: Tensor, unheard: Tensor | None = None) -> Tensor:
        """The decoder's state after each token of some whole texts."""
        depths = torch.arange(tokens.shape[1], device=self.device)
        unseen = torch.where(depths[:, None] < depths, -torch.inf, 0)
        embeddings, heard = self.weights[EMBEDDINGS][tokens], self.for_decoder(sound)
        return self.decode(embeddings, depths, unseen, heard, unheard=unheard)[0]

    def linear(self, name: str, x: Tensor) -> Tensor:
        """Sums are made in place, since copying takes a processor as long as multiplying does."""
        matrix, rows = f"{name}.weight", x.flatten(0, -2)
        if torch.is_autocast_enabled("cpu"):
            rows = rows.bfloat16()
        y = self._rough[matrix](rows) if matrix in self._rough else rows @ self.weights[matrix]
        if f"{matrix}.down" in self.adapter:
            y.addmm_(rows @ self.adapter[f"{matrix}.down"], self.adapter[f"{matrix}.up"].to(y))
        if f"{name}.bias" in self.weights:
            y.add_(self.weights[f"{name}.bias"].to(y))
        if self.watch:
            self.watch(matrix, rows, y)
        return y.unflatten(0, x.shape[:-1])

    def _blank_pairs(self, names: list[str]) -> Weights:
        pairs = {}
        for name in names:
            rank = ENCODER_RANK if name.startswith("encoder") else DECODER_RANK
            inputs, outputs = self.weights[name].shape
            pairs[f"{name}.down"] = _drawn(inputs, rank).numpy()
            pairs[f"{name}.up"] = torch.zeros(rank, outputs).numpy()
        return pairs

    def _padding(self, numbering: Numbering) -> Weights:
        rough, self._rough, self.attended = self._rough, {}, {}
        rows = torch.from_numpy(sample_sound())[None].to(self.device)
        focus = torch.zeros(1, rows.shape[1] // 2, MARKS, device=self.device)
        text = torch.tensor([sample_text(numbering)], device=self.device)
        self.read(text, self.encode(rows, focus))
        attended = {name: [x.cpu().numpy() for x in own] for name, own in self.attended.items()}
        self._rough, self.attended = rough, None
        return summarise_padding(attended)


def _drawn(inputs: int, outputs: int) -> Tensor:
    return torch.randn(inputs, outputs) / inputs**0.5
