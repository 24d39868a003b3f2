"""Whisper as it is exported: its large matrices are bytes (see the engine's `eight_bits.py`)."""

from collections.abc import Mapping
from typing import Any

import torch
from torch import Tensor

from assistant.hearing.engines.whisper.eight_bits import SCALES
from assistant.hearing.engines.whisper.layout import Size
from scripts.training.networks.whisper import Whisper

_STEP, _ZERO = 1 / 127, 128


class InEightBits(Whisper):
    def __init__(self, weights: Mapping[str, Tensor], size: Size) -> None:
        super().__init__(weights, size)
        self.attended = {}

    def product(self, name: str, x: Tensor) -> Tensor:
        """Each row is rounded by its own peak. One scale for all makes seven times the error."""
        peaks = x.abs().amax(-1, keepdim=True) + 1e-20
        return _Product.apply(x / peaks, self.weights[name], self.weights[name + SCALES]) * peaks


class _Product(torch.autograd.Function):
    """Of rows between -1 and 1. Tracing needs only its shape."""

    @staticmethod
    def forward(_: Any, rows: Tensor, matrix: Tensor, scales: Tensor) -> Tensor:
        return rows[..., :1] * scales

    @staticmethod
    def symbolic(graph: Any, rows: Any, matrix: Any, scales: Any) -> Any:
        step = graph.op("Constant", value_t=torch.tensor(_STEP))
        zero = graph.op("Constant", value_t=torch.tensor(_ZERO, dtype=torch.uint8))
        rounded = graph.op("QuantizeLinear", rows, step, zero)
        sums = graph.op("com.microsoft::MatMulIntegerToFloat", rounded, matrix, step, scales, zero)
        lengths = [
            *(rows.type().varyingSizes() or [None] * 3)[:-1],
            scales.type().varyingSizes()[0],
        ]
        return sums.setType(rows.type().with_sizes(lengths))
