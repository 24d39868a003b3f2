"""The run that trains one of our own small networks."""

import argparse
from collections.abc import Callable, Iterator, Mapping
from itertools import islice
from typing import Generic

import numpy as np
import torch
from torch import Tensor, nn

from assistant.hearing.weights import bundled_arrays
from scripts.training.orthogonal import Muon
from scripts.training.rooms import Random
from scripts.training.running import Batch, Clock, Means, Mixers, mostly_again, moved

PEAK_LEARNING_RATE = 3e-3
WARM_UP_STEPS = 100

Mix = Callable[[Random], Iterator[Batch]]


class Run(Generic[Batch]):
    """It goes on from its checkpoint, or else from `models/`, and writes NAME.npz beside that."""

    def __init__(self, name: str, model: nn.Module, args: argparse.Namespace, device: str) -> None:
        self._args, self._device = args, device
        self._model = model.to(device, memory_format=torch.channels_last)
        self._checkpoint = args.work / f"{name}.pt"
        saved = torch.load(self._checkpoint, self._device) if self._checkpoint.exists() else {}
        self._step, self._done = saved.get("step", 0), saved.get("done", 0)
        if saved or not args.afresh:
            arrays = saved.get("model") or bundled_arrays(f"{name}.npz")
            model.load_state_dict({key: torch.as_tensor(x) for key, x in arrays.items()})

    def train(
        self,
        losses: Callable[[Batch], Mapping[str, Tensor]],
        taught: Mix[Batch],
        left_out: Mix[Batch],
        checked_batches: int,
    ) -> None:
        model, means, args = self._model, Means(), self._args
        checked = [*islice(self._mixed(left_out, 0), checked_batches)]
        weights = [each for each in model.parameters() if each.requires_grad]
        matrices = {each for each in weights if each.ndim > 1 and len(each) > 8}
        muon = Muon(each for each in weights if each in matrices)
        adam = torch.optim.Adam([each for each in weights if each not in matrices], fused=True)
        clock = Clock(args.minutes, self._done)
        for step, batch in enumerate(mostly_again(self._mixed(taught), args.again), 1):
            # Warm up, hold, and cool down over the last half.
            share = min(step / WARM_UP_STEPS, 1, max(2 * (1 - clock.done), 0))
            adam.param_groups[0]["lr"] = rate = args.rate * PEAK_LEARNING_RATE * share
            means.note(own := losses(batch))
            model.zero_grad()
            torch.autograd.backward(torch.stack([*own.values()]).sum())
            torch.nn.utils.clip_grad_norm_(weights, 2)
            adam.step()
            muon.step(rate)
            self._step, self._done = self._step + 1, clock.done
            if clock.is_report_due() or self._done >= 1:
                means.show(f"step {self._step}")
                model.eval()
                with torch.no_grad():
                    for each in checked:
                        means.note(losses(each))
                model.train()
                means.show(f"step {self._step}, left out")
                self._save()
            if self._done >= 1:
                break

    def _mixed(self, mix: Mix[Batch], seed: int | None = None) -> Iterator[Batch]:
        return (moved(x, self._device) for x in Mixers(mix, seed).batches(self._args.mixers))

    def _save(self) -> None:
        state = self._model.state_dict()
        torch.save({"model": state, "step": self._step, "done": self._done}, self._checkpoint)
        weights = {name: x.half().contiguous().cpu().numpy() for name, x in state.items()}
        np.savez(self._checkpoint.with_suffix(".npz"), allow_pickle=False, **weights)


def add_options(parser: argparse.ArgumentParser, *, tables: int) -> None:
    parser.add_argument("--tables", type=int, default=tables, help="in a batch")
    parser.set_defaults(again=3)
