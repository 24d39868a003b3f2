"""Train the adapter that teaches Whisper to hear one shout through echo, noise and other shouts.

    python -m scripts.training.train_adapter MODEL CLIPS ASTERISK CORPUS WORK [--steps N]

MODEL is a folder with a Whisper's `model.safetensors` and `vocab.json`, CLIPS the recorded clips,
and CORPUS the output of `synthesise_words`. ASTERISK holds `sounds/` from Debian's
asterisk-core-sounds-{fr,it,ru}-g722. The adapter is written to WORK/adapter.npz. A run that is
stopped goes on from where it was. It needs ffmpeg and the `training` extra.
"""

import argparse
import json
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

import numpy as np
import torch
from torch import Tensor

from assistant.hearing.engines.whisper.adapter import write_adapter
from assistant.hearing.engines.whisper.checkpoint import EMBEDDINGS, Checkpoint
from assistant.hearing.engines.whisper.network import Network, inputs_first
from assistant.hearing.engines.whisper.padding import sample_text, summarise_padding
from assistant.hearing.engines.whisper.tokens import MULTILINGUAL
from scripts.training.adapted_whisper import Whisper
from scripts.training.adapter_lesson import WEIGHTS, Batch, Lesson
from scripts.training.rooms import Rooms
from scripts.training.split import read_split
from scripts.training.utterances import Mixer
from scripts.training.whitening import WhitenedAdam, Whitener, measure_layers
from scripts.training.word_stock import WordStock

BATCH, BATCHES_A_STEP = 12, 2
"""A step's batches are worked on side by side, each on a core."""
BATCHES_A_DRAW = 8
LEARNING_RATE = 3e-4
WARM_UP_STEPS = 20
SAVE_EVERY_STEPS = 50

Batches = Iterator[Batch]


def batches_from(mixer: Mixer) -> Batches:
    """Several are drawn at once, so that each can hold sounds of about one length."""
    random = np.random.default_rng()
    while True:
        examples = [mixer.draw(random) for _ in range(BATCH * BATCHES_A_DRAW)]
        examples.sort(key=lambda example: len(example.sound))
        for number in random.permutation(BATCHES_A_DRAW):
            yield Batch.of(examples[number * BATCH :][:BATCH], random)


def pupil_and_teacher(folder: Path, products: torch.dtype) -> tuple[Whisper, Whisper]:
    published = Checkpoint(folder / "model.safetensors")
    weights = {name: inputs_first(name, tensor) for name, tensor in published.items()}
    weights |= summarise_padding(Network(weights), weights[EMBEDDINGS][sample_text(MULTILINGUAL)])
    pupil = Whisper(weights, products)
    pupil.add_adapter()
    return pupil, Whisper(weights, products)


def rate_at(step: int, steps: int) -> float:
    """Up quickly, level for a while, then straight down to nothing."""
    return LEARNING_RATE * min((step + 1) / WARM_UP_STEPS, 1, 1.2 * (1 - step / steps))


def learn_from(lesson: Lesson, batches: Batches) -> Tensor:
    """Add the next batch to the gradients, and return its share of a step's mean losses."""
    torch.set_flush_denormal(True)
    losses = lesson.losses(next(batches)) / (BATCH * BATCHES_A_STEP)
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


def train(pupil: Whisper, lesson: Lesson, mixer: Mixer, work: Path, steps: int) -> None:
    streams = [batches_from(mixer) for _ in range(BATCHES_A_STEP)]
    learn = partial(learn_from, lesson)
    if (progress := work / "progress.pt").exists():
        done, optimiser = resume(pupil, progress)
    else:
        whiteners = measure_layers(pupil, lambda: [*map(learn, streams[:1] * BATCHES_A_DRAW)])
        done, optimiser = 0, WhitenedAdam(pupil.adapter, whiteners)
    recent: list[Tensor] = []
    with ThreadPoolExecutor(BATCHES_A_STEP) as cores:
        for step in range(done + 1, steps + 1):
            recent += cores.map(learn, streams)
            optimiser.step(rate_at(step - 1, steps))
            if step % SAVE_EVERY_STEPS == 0 or step == steps:
                means = zip(WEIGHTS, torch.stack(recent).mean(0) * BATCHES_A_STEP, strict=True)
                report = ", ".join(f"{name} {mean:.3f}" for name, mean in means)
                print(f"step {step}: {report}, {time.process_time() / 60:.1f} min", flush=True)
                recent.clear()
                state = step, optimiser.whiteners, optimiser.shadows, optimiser.adam.state_dict()
                torch.save(state, progress)
                write_adapter(work / "adapter.npz", pupil.export())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for folder in ("model", "clips", "asterisk", "corpus", "work"):
        parser.add_argument(folder, type=Path)
    parser.add_argument("--steps", type=int, default=3500)
    parser.add_argument("--float32", action="store_true", help="for a processor without bfloat16")
    args = parser.parse_args()
    args.work.mkdir(parents=True, exist_ok=True)
    torch.set_num_threads(1)
    split = read_split(args.clips)
    stock = WordStock(split, args.corpus, args.asterisk)
    mixer = Mixer(stock, split.noises, Rooms(args.work / "rooms.npy"))
    pupil, teacher = pupil_and_teacher(args.model, torch.float if args.float32 else torch.bfloat16)
    tokens = json.loads((args.model / "vocab.json").read_bytes())
    train(pupil, Lesson(pupil, teacher, tokens, stock.spellings), mixer, args.work, args.steps)


if __name__ == "__main__":
    main()
