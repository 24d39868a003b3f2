"""Products with a frozen matrix, in fewer bits.

Training spends most of its time on them, forwards and backwards, and is not troubled by an error
of a few parts in a hundred. A processor with matrix tiles (Intel's AMX) does them ten times as fast
in half precision, and any other twice as fast in eight bits.
"""

import warnings
from collections.abc import Callable
from typing import Any

import torch
from torch import Tensor

_TINY = 1e-30


def has_halves() -> bool:
    """Whether the other products are faster in half precision."""
    return bool(torch.cpu.get_capabilities().get("avx512_bf16"))


def rough_matrix(matrix: Tensor) -> Callable[[Tensor], Tensor]:
    """What multiplies rows by it."""
    has_tiles = torch.cpu.get_capabilities().get("amx_bf16")
    return _InHalves(matrix) if has_tiles else _InEightBits(matrix)


class _Packed:
    def __init__(self, matrix: Tensor, sample: Tensor) -> None:
        """A few columns of Whisper's rows are far the greatest. The matrix takes half of that."""
        spread = sample.abs().amax(0)
        self._evening = spread.clamp(min=spread.median()).rsqrt()
        columns = (matrix / self._evening[:, None]).T.contiguous()
        scales, zeros = columns.abs().amax(1) / 127 + _TINY, torch.zeros(len(columns), dtype=int)
        with warnings.catch_warnings(action="ignore"):
            rounded = torch.quantize_per_channel(columns, scales, zeros, 0, torch.qint8)
            self._packed = torch.ops.quantized.linear_prepack(rounded, None)

    def __call__(self, rows: Tensor) -> Tensor:
        rows = rows * self._evening
        peaks = torch.maximum(rows.amax(1, keepdim=True), -rows.amin(1, keepdim=True)) + _TINY
        return torch.ops.quantized.linear_dynamic(rows.div_(peaks), self._packed, True).mul_(peaks)


class _InHalves:
    def __init__(self, matrix: Tensor) -> None:
        self._halves = {False: matrix.bfloat16(), True: matrix.T.bfloat16().contiguous()}

    def __call__(self, rows: Tensor) -> Tensor:
        return _Product.apply(rows, self)

    def times(self, rows: Tensor, *, is_backward: bool) -> Tensor:
        return (rows.bfloat16() @ self._halves[is_backward]).to(rows.dtype)


class _InEightBits:
    """It is packed to suit the first rows that it meets, and the first gradients."""

    def __init__(self, matrix: Tensor) -> None:
        self._matrix = matrix
        self._packed: dict[bool, _Packed] = {}

    def __call__(self, rows: Tensor) -> Tensor:
        return _Product.apply(rows, self)

    def times(self, rows: Tensor, *, is_backward: bool) -> Tensor:
        if is_backward not in self._packed:
            matrix = self._matrix.T if is_backward else self._matrix
            sample = rows.float() / (rows.float().norm(dim=1)[:, None] + _TINY)
            self._packed[is_backward] = _Packed(matrix, sample)
        return self._packed[is_backward](rows).to(rows.dtype)


class _Product(torch.autograd.Function):
    @staticmethod
    def forward(context: Any, rows: Tensor, matrix: _InHalves | _InEightBits) -> Tensor:
        context.matrix = matrix
        return matrix.times(rows, is_backward=False)

    @staticmethod
    def backward(context: Any, gradient: Tensor) -> tuple[Tensor, None]:
        return context.matrix.times(gradient, is_backward=True), None
