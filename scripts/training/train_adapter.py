"""Train the adapter that teaches Whisper to hear one shout through echo, noise and other shouts.

    python -m scripts.training.train_adapter SHARED WORK [--model NAME] [--steps N]

SHARED has `races/` and `speech/`. WORK keeps caches and a checkpoint, so a run that is stopped goes
on from where it was, and gets the adapter for `models/`. It needs espeak-ng, flite and the
`training` extra.
"""

import argparse
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import islice
from pathlib import Path

import numpy as np
import torch
from torch import Tensor

from assistant.hearing.engines.whisper.adapter import adapter_name, write_adapter
from assistant.hearing.engines.whisper.checkpoint import (
    EMBEDDINGS,
    Checkpoint,
    fingerprint_of,
    open_folder,
)
from assistant.hearing.engines.whisper.network import Network, inputs_first
from assistant.hearing.engines.whisper.padding import sample_text, summarise_padding
from assistant.hearing.engines.whisper.tokens import Numbering
from assistant.store import Model, fetch, find_model
from scripts.training.adapted_whisper import Whisper
from scripts.training.adapter_lesson import WEIGHTS, Batch, Lesson, Speller
from scripts.training.excerpts import Excerpts
from scripts.training.rooms import Random
from scripts.training.whitening import WhitenedAdam, Whitener, measure_layers

BATCH, BATCHES_A_STEP = 12, 2
"""A step's batches are worked on side by side, each on a core."""
BATCHES_A_DRAW = 16
LEARNING_RATE = 3e-4
WARM_UP_STEPS = 20
SAVE_EVERY_STEPS = 50
_TRIAL_STEPS = 4


def batches_from(excerpts: Excerpts, random: Random) -> Iterator[list[Batch]]:
    """A step's. Many are drawn at once, so that all its sounds can be of about one length."""
    stream = excerpts.stream(random)
    while True:
        drawn = sorted(islice(stream, BATCH * BATCHES_A_DRAW), key=lambda each: len(each.sound))
        batches = [Batch.of(drawn[at:][:BATCH], random) for at in range(0, len(drawn), BATCH)]
        for first in random.permutation(range(0, BATCHES_A_DRAW, BATCHES_A_STEP)):
            yield batches[first:][:BATCHES_A_STEP]


def pupil_from(published: Checkpoint, numbering: Numbering) -> Whisper:
    weights = {name: inputs_first(name, tensor) for name, tensor in published.items()}
    weights |= summarise_padding(Network(weights), weights[EMBEDDINGS][sample_text(numbering)])
    pupil = Whisper(weights, is_rough=True)
    pupil.add_adapter()
    return pupil


def rate_at(step: int, steps: int) -> float:
    """Up quickly, level for a while, then straight down to nothing."""
    return LEARNING_RATE * min((step + 1) / WARM_UP_STEPS, 1, 1.2 * (1 - step / steps))


def learn_from(lesson: Lesson, batch: Batch) -> Tensor:
    """Add a batch to the gradients, and return its share of a step's mean losses."""
    torch.set_flush_denormal(True)
    losses = lesson.losses(batch) / (BATCH * BATCHES_A_STEP)
    torch.autograd.backward(losses @ torch.tensor(list(WEIGHTS.values())))
    return losses.detach()


def resume(pupil: Whisper, progress: Path) -> tuple[int, WhitenedAdam]:
    with torch.serialization.safe_globals([Whitener]):
        done, whiteners, shadows, adam = torch.load(progress)
    optimiser = WhitenedAdam(pupil.adapter, whiteners)
    optimiser.adam.load_state_dict(adam)
    for name, shadow in shadows.items():
        optimiser.shadows[name].copy_(shadow)
    optimiser.publish()
    return done, optimiser


def train(pupil: Whisper, lesson: Lesson, excerpts: Excerpts, out: Path, steps: int) -> None:
    learn = partial(learn_from, lesson)
    if (progress := out.with_suffix(".pt")).exists():
        done, optimiser = resume(pupil, progress)
    else:
        trials = islice(batches_from(excerpts, np.random.default_rng(0)), _TRIAL_STEPS)
        whiteners = measure_layers(pupil, lambda: [learn(x) for step in trials for x in step])
        done, optimiser = 0, WhitenedAdam(pupil.adapter, whiteners)
    stream, recent = batches_from(excerpts, np.random.default_rng(done + 1)), list[Tensor]()
    with ThreadPoolExecutor(BATCHES_A_STEP + 1) as cores:
        coming = cores.submit(next, stream)
        for step in range(done + 1, steps + 1):
            batches, coming = coming.result(), cores.submit(next, stream)
            recent += cores.map(learn, batches)
            optimiser.step(rate_at(step - 1, steps))
            if step % SAVE_EVERY_STEPS == 0 or step == steps:
                means = zip(WEIGHTS, torch.stack(recent).mean(0) * BATCHES_A_STEP, strict=True)
                report = ", ".join(f"{name} {mean:.3f}" for name, mean in means)
                print(f"step {step}: {report}, {time.process_time() / 60:.1f} min", flush=True)
                recent.clear()
                state = step, optimiser.whiteners, optimiser.shadows, optimiser.adam.state_dict()
                torch.save(state, progress)
                write_adapter(out, pupil.export())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("shared", type=Path)
    parser.add_argument("work", type=Path)
    parser.add_argument("--model")
    parser.add_argument("--steps", type=int, default=1700)
    args = parser.parse_args()
    args.work.mkdir(parents=True, exist_ok=True)
    torch.manual_seed(0)
    torch.set_num_threads(1)
    found = find_model("whisper", args.model)
    published, tokens, numbering = open_folder(fetch(found) if isinstance(found, Model) else found)
    pupil = pupil_from(published, numbering)
    excerpts = Excerpts(args.shared, args.work)
    lesson = Lesson(pupil, Speller(pupil, tokens, numbering, excerpts.words))
    out = args.work / adapter_name(fingerprint_of(published, numbering))
    train(pupil, lesson, excerpts, out, args.steps)


if __name__ == "__main__":
    main()
