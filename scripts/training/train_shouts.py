"""Train the shout network, which finds answers and tells whose they are.

    python -m scripts.training.train_shouts SHARED WORK [--steps N]

SHARED has `races/` and `speech/`. WORK keeps caches and a checkpoint, so a run that is stopped goes
on from where it was, and gets `shouts.npz` for `models/`. It needs espeak-ng, flite and the
`training` extra.
"""

import argparse
import time
from collections import defaultdict, deque
from pathlib import Path

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from assistant.hearing.network import LESSON_WEIGHT
from assistant.hearing.spectrum import BANDS
from scripts.training.orthogonal import Muon
from scripts.training.scenes import Stock
from scripts.training.shout_batches import SCENES_A_TABLE, TABLES, Batch, Truth, make_batch
from scripts.training.shout_model import MEMORY, ShoutModel
from scripts.training.stock import gather_stock

BATCHES_KEPT, NEW_BATCH_SHARE = 2500, 0.22
PEAK_LEARNING_RATE = 3.5e-3
_COUNT_WEIGHTS = torch.tensor([0.7, 1.2, 1.4])
"""A word that is taken for noise is lost, while a noise that is let in still meets the engine."""


class Trainer:
    def __init__(self, stock: Stock, seed: int) -> None:
        self.model = ShoutModel()
        self._stock, self._random = stock, np.random.default_rng(seed)
        self._batches: deque[Batch] = deque(maxlen=BATCHES_KEPT)
        blank = torch.zeros(1, TABLES * SCENES_A_TABLE, MEMORY)
        self._state = (blank, blank)

    def losses(self) -> dict[str, Tensor]:
        model, batch = self.model, self._next_batch()
        scenes = len(batch.spectra)
        curve = functional.interpolate(torch.randn(1, 1, 6) * 0.15, BANDS, mode="linear")
        bands = (torch.arange(BANDS) + int(self._random.integers(-1, 2))).clamp(0, BANDS - 1)
        local, prints = model.describe(batch.spectra[..., bands] + curve)
        samples = model.describe(batch.samples[..., bands] + curve)[1][0]
        # Half of the scenes start from another's memory, as listening goes on for hours.
        kept = (torch.rand(1, scenes, 1) < 0.5).float()
        memory, state = model.memory(local, (self._state[0] * kept, self._state[1] * kept))
        self._state = (state[0].detach(), state[1].detach())

        likeness, learnt = _likeness(batch, prints, samples)
        has_voices = (torch.rand(scenes, 1) > 0.07).float()
        agreement, is_placed, crowding = _direction(batch, has_voices)
        is_racer = torch.maximum(batch.is_racer.float(), 1 - has_voices)
        facts = torch.stack([is_racer, learnt * has_voices, is_placed, crowding], -1)
        heeded = likeness * has_voices[..., None, None]
        shared, own = model.review(local, memory, heeded, agreement, facts)
        return _losses(batch.truth, model.speaking(memory), likeness, shared, own)

    def _next_batch(self) -> Batch:
        """Mixing costs more than learning, so most batches are old ones, through a new filter."""
        if len(self._batches) < 60 or self._random.random() < NEW_BATCH_SHARE:
            self._batches.append(make_batch(self._stock, self._random))
            return self._batches[-1]
        return self._batches[self._random.integers(len(self._batches))]


def _likeness(batch: Batch, prints: Tensor, samples: Tensor) -> tuple[Tensor, Tensor]:
    """To each voice, and the share of it that is lessons: lone answers in the other scenes."""
    players, truth = batch.is_racer.shape[1], batch.truth
    lengths = torch.tensor(batch.sample_frames).view(TABLES, players)
    likenesses, learnt = [], []
    for table, sample in enumerate(samples.split(lengths.sum(1).tolist())):
        rows = slice(table * SCENES_A_TABLE, (table + 1) * SCENES_A_TABLE)
        answering, words = truth.answering[rows].mT, truth.word[rows]
        is_alone = (answering.sum(-1) == 1) & (answering[..., -1] == 0)
        is_new = (words[:, :, None] != words[is_alone]).all(1)
        chances = torch.rand(SCENES_A_TABLE, int(words.max()) + 1)
        is_known = (chances < 1.6 * torch.rand(SCENES_A_TABLE, 1) - 0.4)[:, words[is_alone]]
        lessons = answering[is_alone][:, :-1].T * (is_new & is_known)[:, None] * LESSON_WEIGHT
        own_sample = torch.eye(players).repeat_interleave(lengths[table], 1)
        shares = torch.cat([own_sample.expand(SCENES_A_TABLE, -1, -1), lessons], -1)
        totals = shares.sum(-1, keepdim=True)
        known = torch.cat([sample, prints[rows][is_alone]])
        likenesses.append(ShoutModel.likeness(prints[rows], known, shares / totals))
        learnt.append(lessons.sum(-1) / totals[..., 0])
    return torch.cat(likenesses), torch.cat(learnt)


def _direction(batch: Batch, has_voices: Tensor) -> tuple[Tensor, Tensor, Tensor]:
    """Half of the scenes have one microphone. In a few, players have moved or are not placed."""
    scenes, players = batch.is_racer.shape
    agreement, bearings, kind = (
        batch.agreement.float(),
        batch.bearings.clone(),
        torch.rand(scenes, 1),
    )
    has_moved = kind[:, 0] < 0.015
    agreement[has_moved] = agreement[has_moved].roll(1, dims=1)
    bearings[has_moved] = bearings[has_moved].roll(1, dims=1)
    is_lost = (kind > 0.44) & (torch.rand(scenes, players) < 0.5)
    is_placed = ((kind < 0.48) & ~is_lost & bearings.any(-1)) * has_voices
    bearings *= is_placed[..., None]
    crowding = (bearings @ bearings.mT * (1 - torch.eye(players))).amax(-1)
    return agreement * is_placed[..., None, None], is_placed, crowding


def _losses(
    truth: Truth, speaking: Tensor, likeness: Tensor, shared: Tensor, own: Tensor
) -> dict[str, Tensor]:
    binary, choice = functional.binary_cross_entropy_with_logits, functional.cross_entropy
    count, players = truth.answering.sum(1).clamp(max=2), truth.answering[:, :-1]
    is_answer = count.clamp(max=1)
    share = players / players.sum(1, keepdim=True).clamp(min=1)
    voice = -(share * likeness.sum(-1).log_softmax(1)).sum() / share.sum().clamp(min=1)
    owner = choice(own[..., 1], truth.owner, reduction="none") * truth.weight
    return {
        "follow": binary(speaking, torch.stack([is_answer.maximum(truth.talking), is_answer], -1)),
        "count": 2 * choice(shared[..., :3].mT, count.long(), _COUNT_WEIGHTS),
        "edges": 8 * binary(shared[..., 3:5], truth.edges),
        "talk": 0.4 * binary(shared[..., 5], truth.talking),
        "voice": 0.7 * voice,
        "who": 0.8 * _who_loss(own[..., 0], truth),
        "owner": 0.7 * owner.sum() / truth.weight.sum().clamp(min=1),
    }


def _who_loss(logits: Tensor, truth: Truth) -> Tensor:
    """Given that one answers, or two, how unlikely the true one or the true pair was thought."""
    players, stranger = truth.answering[:, :-1], truth.answering[:, -1]
    count, true = players.sum(1) * (1 - stranger), (logits * players).sum(1)
    first, second = torch.triu_indices(logits.shape[1], logits.shape[1], offset=1)
    one = (logits.logsumexp(1) - true)[count == 1]
    two = ((logits[:, first] + logits[:, second]).logsumexp(1) - true)[count == 2]
    return torch.cat([one, two]).mean()


def train(stock: Stock, steps: int, work: Path) -> None:
    checkpoint = work / "shouts.pt"
    saved = torch.load(checkpoint) if checkpoint.exists() else None
    first = saved["step"] if saved else 0
    trainer = Trainer(stock, seed=first)
    model = trainer.model
    matrices = {each for each in model.parameters() if each.ndim > 1 and len(each) > 8}
    muon = Muon(each for each in model.parameters() if each in matrices)
    adam = torch.optim.Adam([each for each in model.parameters() if each not in matrices])
    average = torch.optim.swa_utils.AveragedModel(
        model, multi_avg_fn=torch.optim.swa_utils.get_ema_multi_avg_fn(0.99)
    )
    if saved:
        model.load_state_dict(saved["model"])
    recent = defaultdict(list)
    for step in range(first + 1, steps + 1):
        # Warm up, hold, and cool down over the last third.
        rate = PEAK_LEARNING_RATE * min((step - first) / 30, 1, 3 * (1 - step / steps) + 0.01)
        adam.param_groups[0]["lr"] = rate
        losses = trainer.losses()
        model.zero_grad()
        torch.autograd.backward(list(losses.values()))
        torch.nn.utils.clip_grad_norm_(model.parameters(), 2)
        adam.step()
        muon.step(rate)
        average.update_parameters(model)
        for name, loss in losses.items():
            recent[name].append(loss.item())
        if step % 100 == 0:
            means = " ".join(f"{name} {np.mean(values):.3f}" for name, values in recent.items())
            print(f"{step} {time.process_time():.0f}s {means}", flush=True)
            recent.clear()
            torch.save({"model": model.state_dict(), "step": step}, checkpoint)
            weights = {
                k: v.numpy().astype(np.float16) for k, v in average.module.state_dict().items()
            }
            np.savez(work / "shouts.npz", allow_pickle=False, **weights)


def main() -> None:
    parser = argparse.ArgumentParser(description="Train the shout network.")
    parser.add_argument("shared", type=Path)
    parser.add_argument("work", type=Path)
    parser.add_argument("--steps", type=int, default=7800)
    arguments = parser.parse_args()
    arguments.work.mkdir(parents=True, exist_ok=True)
    torch.manual_seed(0)
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    train(gather_stock(arguments.shared, arguments.work), arguments.steps, arguments.work)


if __name__ == "__main__":
    main()
