"""Adam, in coordinates where no direction dominates.

What goes into each of Whisper's layers, and the gradient that comes back, lie mostly along a few
directions. Plain Adam must step gently for their sake, and so learns the rest slowly. Here those
few are measured once and shrunk, so that every direction can take long steps.
"""

from collections import defaultdict
from collections.abc import Callable, Mapping
from dataclasses import dataclass

import torch
from torch import Tensor

from scripts.training.pupil import Pupil

DIRECTIONS = 64
PACES = {
    ".bias": 0.15,
    ".focus.weight": 3.0,
    "presence.weight": 2.0,
    "phonemes.fc1.weight": 3.0,
    "phonemes.fc2.weight": 6.0,
}
"""Shares of the learning rate, for tensors that are not a pair of thin matrices."""


@dataclass(frozen=True)
class Whitener:
    """How to shrink the strongest directions of some rows to the strength of the next."""

    directions: Tensor
    shrinkage: Tensor
    level: float
    """The root mean square of what is left."""

    @classmethod
    def of(cls, rows: Tensor) -> "Whitener":
        _, strengths, directions = torch.svd_lowrank(rows, DIRECTIONS)
        left = rows.square().sum() - (strengths.square() - strengths[-1] ** 2).sum()
        return cls(directions, 1 - strengths[-1] / strengths, float(left / rows.numel()) ** 0.5)


def measure_layers(model: Pupil, exercise: Callable[[], object]) -> dict[str, Whitener]:
    """A whitener for each thin matrix, from what passes through it during `exercise`."""
    seen: dict[str, list[Tensor]] = defaultdict(list)

    def watch(name: str, inputs: Tensor, outputs: Tensor) -> None:
        if f"{name}.down" in model.adapter:
            seen[f"{name}.down"].append(inputs.detach())
            outputs.register_hook(lambda gradient: seen[f"{name}.up"].append(gradient.clone()))

    model.watch = watch
    exercise()
    model.watch = None
    return {name: Whitener.of(torch.cat(rows).float()) for name, rows in seen.items()}


class WhitenedAdam:
    """Adam is given whitened gradients, and each of its steps is whitened before it is taken."""

    def __init__(
        self,
        tensors: Mapping[str, Tensor],
        whiteners: Mapping[str, Whitener],
        decays: Mapping[str, float],
    ) -> None:
        """`decays` are the encoder's and the decoder's.

        A pair that is still blank starts from random directions, which are whitened too.
        """
        levels = [whitener.level for name, whitener in whiteners.items() if name.endswith(".up")]
        usual_gradient = float(torch.tensor(levels).median())
        alike = defaultdict(list)
        for name, tensor in tensors.items():
            decay = decays[name.partition(".")[0]] if name.endswith(".up") else 0
            is_blank = name.endswith(".down") and not tensors[name.replace(".down", ".up")].any()
            alike[decay, is_blank, tensor.shape, name in whiteners, _pace(name)].append(name)
            tensor.grad = None
        self._groups = []
        for (decay, is_blank, *_), names in alike.items():
            self._groups.append(group := _Group(names, tensors, whiteners, usual_gradient, decay))
            if is_blank:
                group.values.copy_(group.whiten(group.values))
        groups = [{"params": [group.step], "pace": group.pace} for group in self._groups]
        self._adam = torch.optim.Adam(groups, betas=(0.9, 0.98), fused=True)

    def step(self, learning_rate: float) -> None:
        for group in self._groups:
            group.take_gradients()
        torch.nn.utils.clip_grad_norm_([group.step for group in self._groups], 1.0)
        for settings in self._adam.param_groups:
            settings["lr"] = learning_rate * settings["pace"]
        self._adam.step()
        for group in self._groups:
            group.values.mul_(1 - learning_rate * group.decay).add_(group.whiten(group.step))


class _Group:
    """Tensors of one shape and kind, in one stack so that they are worked on together."""

    def __init__(
        self,
        names: list[str],
        tensors: Mapping[str, Tensor],
        whiteners: Mapping[str, Whitener],
        usual_gradient: float,
        decay: float,
    ) -> None:
        self._tensors = [tensors[name] for name in names]
        self.pace, self.decay = _pace(names[0]), decay
        self.is_down = names[0].endswith(".down")
        self.values = torch.stack(self._tensors).detach()
        self.step = torch.zeros_like(self.values)
        for tensor, value in zip(self._tensors, self.values, strict=True):
            tensor.data = value
        self._is_whitened = names[0] in whiteners
        if own := [whiteners[name] for name in names if name in whiteners]:
            self._directions = torch.stack([each.directions for each in own])
            self._shrinkage = torch.stack([each.shrinkage for each in own])[:, None]
            levels = self.values.new_tensor([each.level for each in own])[:, None, None]
            # A layer to which the loss is less sensitive takes longer steps.
            self._scale = 1 / levels if self.is_down else (usual_gradient / levels).sqrt()

    def take_gradients(self) -> None:
        gradients = [torch.zeros_like(x) if x.grad is None else x.grad for x in self._tensors]
        self.step.zero_().grad = self.whiten(torch.stack(gradients))
        for tensor in self._tensors:
            tensor.grad = None

    def whiten(self, stack: Tensor) -> Tensor:
        if not self._is_whitened:
            return stack
        rows = stack.mT if self.is_down else stack
        rows = rows - (rows @ self._directions * self._shrinkage) @ self._directions.mT
        return ((rows.mT if self.is_down else rows) * self._scale).contiguous()


def _pace(name: str) -> float:
    return next((pace for ending, pace in PACES.items() if name.endswith(ending)), 1.0)
