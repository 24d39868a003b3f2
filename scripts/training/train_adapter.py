"""Train an adapter, which teaches Whisper to hear a shout or a phrase through echo and talk.

    python -m scripts.training.train_adapter SHARED WORK [--for phrases]... [--model NAME]...

It goes on from its checkpoint in WORK, or else from the adapter in `models/`, and writes the new
adapter to WORK. The one for phrases starts `--afresh` from the one for shouts. Several are taught
side by side from the same batches. An adapter for shouts has the one in `models/` for a teacher.

It needs espeak-ng, flite, npm and the `training` extra, and uses a GPU if there is one.
"""

import argparse
from collections.abc import Iterator, Mapping, Sequence
from itertools import islice
from math import ceil
from pathlib import Path

import torch

from assistant.folders import bundled
from assistant.hearing.engines.whisper.adapter import (
    Hears,
    adapter_name,
    read_adapter,
    write_adapter,
)
from assistant.hearing.engines.whisper.checkpoint import fingerprint_of, open_folder
from assistant.store import Model, fetch, find_model
from scripts.training.adapter_batches import Batch, batches_from
from scripts.training.adapter_lesson import Lesson
from scripts.training.excerpts import Excerpts
from scripts.training.phrase_excerpts import PhraseExcerpts
from scripts.training.pupil import Pupil
from scripts.training.rooms import Random
from scripts.training.running import (
    Clock,
    Means,
    Mixers,
    arguments_for_a_run,
    choose_device,
    mostly_again,
    moved,
)
from scripts.training.spelling import Speller
from scripts.training.whitening import WhitenedAdam, measure_layers

LEARNING_RATE = 3e-4
WARM_UP_STEPS = 15
DECAYS = {
    Hears.SHOUTS: {"encoder": 2.5, "decoder": 20.0},
    Hears.PHRASES: {"encoder": 1.5, "decoder": 3.0},
}
"""Left to grow, an adapter suits the training voices and words at the cost of all others."""
DECAYS_WITH_A_TEACHER = {"encoder": 0.4, "decoder": 8.0}
_TRIAL_EXCERPTS, _CHECKED_EXCERPTS = 80, 360


Stock = Excerpts | PhraseExcerpts
Batches = Mapping[Hears, Batch]


class Course:
    """One adapter's training."""

    def __init__(
        self, model: Model | Path, hears: Hears, stocks: Sequence[Stock], args: argparse.Namespace
    ) -> None:
        """`stocks` has what to learn from, and what is left out."""
        self._hears, self._means, device = hears, Means(), choose_device()
        published, tokens, numbering = open_folder(
            fetch(model) if isinstance(model, Model) else model
        )
        fingerprint = fingerprint_of(published, numbering)
        name = adapter_name(fingerprint, hears)
        self._out, self._checkpoint = args.work / name, (args.work / name).with_suffix(".pt")
        self._pupil = pupil = Pupil(published, device, is_rough=device == "cpu")
        self._saved = torch.load(self._checkpoint, device) if self._checkpoint.exists() else {}
        self.step, self.done = self._saved.get("step", 0), self._saved.get("done", 0.0)
        teacher = None
        if (shipped := bundled("models") / name).exists() and not args.afresh:
            pupil.take(read_adapter(shipped))
            if hears is Hears.SHOUTS:
                teacher = Pupil(published, device, is_rough=device == "cpu")
                teacher.take(read_adapter(shipped))
        elif hears is Hears.PHRASES:
            for_shouts = shipped.with_name(adapter_name(fingerprint, Hears.SHOUTS))
            pupil.take(pupil.widened(read_adapter(for_shouts)))
        else:
            pupil.take(pupil.blank_adapter(numbering))
        for key, tensor in self._saved.get("adapter", {}).items():
            pupil.adapter[key].data.copy_(tensor)
        self._decays = DECAYS_WITH_A_TEACHER if teacher else DECAYS[hears]
        taught, left_out = (Speller(pupil, tokens, numbering, stock.words) for stock in stocks)
        self._lesson, self._test = Lesson(pupil, taught, teacher), Lesson(pupil, left_out)

    def begin(self, trials: Sequence[Batches]) -> None:
        whiteners = measure_layers(self._pupil, lambda: [*map(self._add_gradients, trials)])
        self._optimiser = WhitenedAdam(self._pupil.adapter, whiteners, self._decays)

    def learn(self, batches: Batches, rate: float) -> None:
        self._add_gradients(batches)
        self._optimiser.step(rate)
        self.step += 1

    def report(self, left_out: Sequence[Batches], done: float) -> None:
        heading = f"{self._pupil.size.name}, {self._hears}, step {self.step}"
        self._means.show(heading)
        with torch.no_grad():
            for batches in left_out:
                self._means.note(self._test.losses(batches[self._hears]))
        self._means.show(f"{heading}, left out")
        state = {"step": self.step, "done": done, "adapter": self._pupil.adapter}
        torch.save(state, self._checkpoint)
        write_adapter(self._out, self._pupil.export())

    def _add_gradients(self, batches: Batches) -> None:
        self._means.note(losses := self._lesson.losses(batches[self._hears]))
        torch.autograd.backward(self._lesson.total(losses))


def _mixed(
    stocks: Mapping[Hears, Stock], args: argparse.Namespace, seed: int | None = None
) -> Iterator[Batches]:
    def mix(random: Random) -> Iterator[Batches]:
        streams = {x: batches_from(stock, args.batch, random) for x, stock in stocks.items()}
        while True:
            yield {hears: next(stream) for hears, stream in streams.items()}

    device = choose_device()
    for batches in Mixers(mix, seed).batches(args.mixers):
        yield {hears: moved(batch, device) for hears, batch in batches.items()}


def main() -> None:
    parser = arguments_for_a_run(__doc__, minutes=150)
    parser.add_argument("--batch", type=int, default=20, help="excerpts")
    parser.add_argument("--model", action="append")
    parser.add_argument("--for", dest="hears", type=Hears, choices=Hears, action="append")
    args = parser.parse_args()
    stocks = {
        hears: [stock(args.shared, args.work, left_out=x) for x in (False, True)]
        for hears, stock in ((Hears.SHOUTS, Excerpts), (Hears.PHRASES, PhraseExcerpts))
        if hears in (args.hears or [Hears.SHOUTS])
    }
    models = [find_model("whisper", name) for name in args.model or [None]]
    courses = [Course(model, x, stock, args) for model in models for x, stock in stocks.items()]
    taught, left_out = ({x: stock[at] for x, stock in stocks.items()} for at in range(2))
    checked = [*islice(_mixed(left_out, args, 0), _CHECKED_EXCERPTS // args.batch)]
    batches = _mixed(taught, args)
    trials = [*islice(batches, ceil(_TRIAL_EXCERPTS / args.batch))]
    for course in courses:
        course.begin(trials)
    for course in courses:
        course.report(checked, course.done)
    clock = Clock(args.minutes, courses[0].done)
    for step, batch in enumerate(mostly_again(batches, args.again), 1):
        # Up quickly, level for a while, then straight down to nothing.
        rate = args.rate * LEARNING_RATE * min(step / WARM_UP_STEPS, 1, 1.4 * (1 - clock.done))
        for course in courses:
            course.learn(batch, max(rate, 0))
        done = clock.done
        if clock.is_report_due() or done >= 1:
            for course in courses:
                course.report(checked, done)
        if done >= 1:
            break


if __name__ == "__main__":
    main()
