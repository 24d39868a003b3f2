"""What the networks' runs share: their options, their supply of batches, and their log."""

import argparse
import os
import secrets
import time
from collections import defaultdict, deque
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from typing import Any, Generic, TypeVar

import numpy as np
import torch
from torch import Tensor

from scripts.training.rooms import Random
from scripts.training.stock import arguments_for

Batch = TypeVar("Batch")

_REPORTS = 5
"""In a run. Each comes with a checkpoint."""
_BATCHES_KEPT = 1000


def arguments_for_a_run(doc: str | None, *, minutes: float) -> argparse.ArgumentParser:
    parser = arguments_for(doc)
    parser.add_argument("--minutes", type=float, default=minutes, help="of the whole run")
    parser.add_argument("--mixers", type=int, default=0, help="processes that mix scenes")
    parser.add_argument("--again", type=int, default=0, help="old batches for each new one")
    parser.add_argument("--rate", type=float, default=1, help="a share of the usual learning rate")
    parser.add_argument("--afresh", action="store_true", help="not from the weights in models/")
    return parser


def choose_device() -> str:
    torch.manual_seed(0)
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    torch.set_float32_matmul_precision("high" if torch.cuda.is_available() else "highest")
    return "cuda" if torch.cuda.is_available() else "cpu"


def moved(batch: Any, device: str) -> Any:
    """A dataclass, with its tensors on the device."""
    tensors = {name: x.to(device) for name, x in vars(batch).items() if isinstance(x, Tensor)}
    return replace(batch, **tensors)


class Mixers(torch.utils.data.IterableDataset, Generic[Batch]):
    """Endless batches, each process from a seed of its own.

    Only those to check on are given a seed. Weights do not say which batches they have had, and a
    run that goes on from them must not be given the same again.
    """

    def __init__(self, mix: Callable[[Random], Iterator[Batch]], seed: int | None = None) -> None:
        self._mix, self._seed = mix, secrets.randbits(64) if seed is None else seed

    def __iter__(self) -> Iterator[Batch]:
        worker = torch.utils.data.get_worker_info()
        if worker:
            os.nice(5)
        return self._mix(np.random.default_rng([self._seed, worker.id if worker else 0]))

    def batches(self, processes: int) -> Iterator[Batch]:
        loader = torch.utils.data.DataLoader(
            self, None, num_workers=processes, collate_fn=lambda batch: batch, in_order=False
        )
        batches: Iterator[Batch] = iter(loader)
        return batches


def mostly_again(fresh: Iterator[Batch], again: int) -> Iterator[Batch]:
    """Where mixing costs more than learning, each new batch is followed by some old ones."""
    kept, random = deque[Batch](maxlen=_BATCHES_KEPT if again else 1), np.random.default_rng(0)
    for batch in fresh:
        kept.append(batch)
        yield batch
        yield from (kept[at] for at in random.integers(len(kept), size=again))


class Clock:
    """How far a run has got. It is counted in minutes, so that it cools down in time."""

    def __init__(self, minutes: float, done: float) -> None:
        self._seconds, self._began_s = 60 * minutes, time.monotonic() - 60 * minutes * done
        self._reports = int(done * _REPORTS)

    @property
    def done(self) -> float:
        return (time.monotonic() - self._began_s) / self._seconds

    def is_report_due(self) -> bool:
        before, self._reports = self._reports, int(self.done * _REPORTS)
        return self._reports > before


class Means:
    """Of the figures since they were last shown."""

    def __init__(self) -> None:
        self._figures: dict[str, list[Tensor]] = defaultdict(list)

    def note(self, figures: Mapping[str, Tensor]) -> None:
        for name, figure in figures.items():
            self._figures[name].append(figure.detach())

    def show(self, heading: str) -> None:
        means = (
            f"{x} {torch.stack(own).nanmean():.3f}" for x, own in sorted(self._figures.items())
        )
        print(f"{heading}: {', '.join(means)}", flush=True)
        self._figures.clear()
