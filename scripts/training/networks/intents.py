"""MiniLM, a small BERT, as far as the embedding of a sentence.

Weights keep their published names, and a matrix is stored inputs first.
"""

from collections.abc import Mapping

from torch import Tensor
from torch.nn import functional

WIDTH, _HEADS, _LAYERS = 384, 12, 6
_EPSILON = 1e-12


class MiniLm:
    def __init__(self, weights: Mapping[str, Tensor]) -> None:
        self.weights = weights

    def embed(self, pieces: Tensor) -> Tensor:
        """`pieces` has the embeddings of the word pieces of some sentences of one length."""
        x = pieces + self.weights["embeddings.position_embeddings.weight"][: pieces.shape[1]]
        x = self._norm("embeddings", x + self.weights["embeddings.token_type_embeddings.weight"][0])
        for number in range(_LAYERS):
            layer = f"encoder.layer.{number}"
            x = self._added(f"{layer}.attention.output", self._attend(layer, x), x)
            hidden = functional.gelu(self._linear(f"{layer}.intermediate.dense", x))
            x = self._added(f"{layer}.output", hidden, x)
        return x.mean(1)

    def product(self, name: str, x: Tensor) -> Tensor:
        """With one of the matrices that training adapts."""
        return x @ self.weights[name]

    def _attend(self, layer: str, x: Tensor) -> Tensor:
        queries, keys, values = (
            self._linear(f"{layer}.attention.self.{part}", x)
            .reshape(x.shape[0], -1, _HEADS, WIDTH // _HEADS)
            .transpose(1, 2)
            for part in ("query", "key", "value")
        )
        found = (queries @ keys.transpose(2, 3) * (WIDTH // _HEADS) ** -0.5).softmax(-1) @ values
        return found.transpose(1, 2).reshape(x.shape[0], -1, WIDTH)

    def _added(self, name: str, found: Tensor, x: Tensor) -> Tensor:
        return self._norm(name, x + self._linear(f"{name}.dense", found))

    def _linear(self, name: str, x: Tensor) -> Tensor:
        return self.product(f"{name}.weight", x) + self.weights[f"{name}.bias"]

    def _norm(self, name: str, x: Tensor) -> Tensor:
        scale, bias = (self.weights[f"{name}.LayerNorm.{part}"] for part in ("weight", "bias"))
        return functional.layer_norm(x, (WIDTH,), scale, bias, _EPSILON)
