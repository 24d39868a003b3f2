"""Momentum whose steps are made orthogonal (Muon, by Keller Jordan and others).

On a network this small it learns more from each batch than Adam does. PyTorch's own works in
bfloat16, which most processors are slow at.
"""

from collections import defaultdict
from collections.abc import Iterable

import torch
from torch import Tensor

_MOMENTUM, _WEIGHT_DECAY = 0.93, 0.05
_QUINTIC = (3.4445, -4.7750, 2.0315)
"""Five rounds of this polynomial bring every singular value near to 1."""


class Muon:
    def __init__(self, matrices: Iterable[Tensor]) -> None:
        """Those of one shape are worked on together."""
        alike = defaultdict(list)
        for matrix in matrices:
            alike[matrix.shape].append(matrix)
        self._groups = [(each, torch.zeros_like(torch.stack(each))) for each in alike.values()]

    @torch.no_grad()
    def step(self, rate: float) -> None:
        """Steps are scaled to the size of Adam's, so that the two can share a rate."""
        for matrices, momenta in self._groups:
            gradients = torch.stack([matrix.grad for matrix in matrices])
            momenta.lerp_(gradients, 1 - _MOMENTUM)
            directions = _orthogonal(gradients.lerp(momenta, _MOMENTUM).flatten(2))
            steps = directions * (rate * 0.2 * max(directions.shape[1:]) ** 0.5)
            torch._foreach_mul_(matrices, 1 - rate * _WEIGHT_DECAY)
            torch._foreach_sub_(matrices, steps.reshape(momenta.shape).unbind())


def _orthogonal(matrices: Tensor) -> Tensor:
    if matrices.shape[1] > matrices.shape[2]:
        return _orthogonal(matrices.mT).mT
    matrices = matrices / (matrices.norm(dim=(1, 2), keepdim=True) + 1e-7)
    linear, cubic, quintic = _QUINTIC
    for _ in range(5):
        square = matrices @ matrices.mT
        higher = square.baddbmm(square, square, beta=cubic, alpha=quintic)
        matrices = matrices.baddbmm(higher, matrices, beta=linear)
    return matrices
