"""Train the shout network, which finds answers and tells whose they are.

    python -m scripts.training.train_shouts SHARED WORK

It goes on from its checkpoint in WORK, or else from the weights in `models/`, and writes a new
`shouts.npz` to WORK. It needs espeak-ng, flite and the `training` extra, and uses a GPU if there is
one.
"""

import argparse
from collections import deque
from collections.abc import Iterator
from functools import partial
from itertools import islice
from typing import Any

import numpy as np
import torch

from assistant.hearing.weights import bundled_arrays
from scripts.training.networks.shouts import ShoutModel
from scripts.training.orthogonal import Muon
from scripts.training.running import Clock, Means, Mixers, arguments_for_a_run, choose_device, moved
from scripts.training.shout_batches import SCENES_A_TABLE, Batch, batches_from
from scripts.training.shout_lesson import Lesson
from scripts.training.stock import gather_stock

PEAK_LEARNING_RATE = 3e-3
WARM_UP_STEPS = 100
_TABLES_KEPT, _CHECKED_TABLES = 4000, 24


def mostly_again(fresh: Iterator[Batch], args: argparse.Namespace) -> Iterator[Batch]:
    """Mixing costs more than learning, so each new batch is followed by some old ones."""
    kept, random = deque[Batch](maxlen=_TABLES_KEPT // args.tables), np.random.default_rng(0)
    for batch in fresh:
        kept.append(batch)
        yield batch
        yield from (kept[at] for at in random.integers(len(kept), size=args.again))


def train(
    batches: Iterator[Batch], left_out: list[Batch], saved: dict[str, Any], args: argparse.Namespace
) -> None:
    device = choose_device()
    model, means = ShoutModel().to(device), Means()
    if saved or not args.afresh:
        arrays = saved.get("model") or bundled_arrays("shouts.npz")
        model.load_state_dict({name: torch.as_tensor(x) for name, x in arrays.items()})
    lesson = Lesson(model, args.tables * SCENES_A_TABLE, device)
    matrices = {each for each in model.parameters() if each.ndim > 1 and len(each) > 8}
    muon = Muon(each for each in model.parameters() if each in matrices)
    adam = torch.optim.Adam([x for x in model.parameters() if x not in matrices], fused=True)
    clock, first = Clock(args.minutes, saved.get("done", 0)), saved.get("step", 0)
    for step, batch in enumerate(batches, 1):
        # Warm up, hold, and cool down over the last half.
        share = min(step / WARM_UP_STEPS, 1, max(2 * (1 - clock.done), 0))
        adam.param_groups[0]["lr"] = rate = args.rate * PEAK_LEARNING_RATE * share
        means.note(losses := lesson.losses(batch))
        model.zero_grad()
        torch.autograd.backward(torch.stack([*losses.values()]).sum())
        torch.nn.utils.clip_grad_norm_(model.parameters(), 2)
        adam.step()
        muon.step(rate)
        done = clock.done
        if clock.is_report_due() or done >= 1:
            means.show(f"step {first + step}")
            with torch.no_grad():
                for each in left_out:
                    means.note(lesson.losses(each))
            means.show(f"step {first + step}, left out")
            state = {"model": model.state_dict(), "step": first + step, "done": done}
            torch.save(state, args.work / "shouts.pt")
            weights = {name: x.half().cpu().numpy() for name, x in model.state_dict().items()}
            np.savez(args.work / "shouts.npz", allow_pickle=False, **weights)
        if done >= 1:
            break


def main() -> None:
    parser = arguments_for_a_run(__doc__, minutes=150)
    parser.add_argument("--tables", type=int, default=2, help="in a batch")
    parser.add_argument("--again", type=int, default=3, help="old batches for each new one")
    args, device = parser.parse_args(), choose_device()
    checkpoint = args.work / "shouts.pt"
    saved = torch.load(checkpoint, device) if checkpoint.exists() else {}

    def mixed(seed: int, *, left_out: bool) -> Iterator[Batch]:
        stock = gather_stock(args.shared, args.work, left_out=left_out)
        batches = Mixers(partial(batches_from, stock, args.tables), seed).batches(args.mixers)
        return (moved(batch, device) for batch in batches)

    left_out = [*islice(mixed(0, left_out=True), _CHECKED_TABLES // args.tables)]
    fresh = mixed(saved.get("step", 0) + 1, left_out=False)
    train(mostly_again(fresh, args), left_out, saved, args)


if __name__ == "__main__":
    main()
