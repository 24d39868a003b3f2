"""Train an adapter, which teaches Whisper to hear a shout or a phrase through echo and talk.

    python -m scripts.training.train_adapter SHARED WORK [--for phrases] [--model NAME]...

It goes on from its checkpoint in WORK, or else from the adapter in `models/`, and writes the new
adapter to WORK. The one for phrases starts `--afresh` from the one for shouts. Several models are
taught side by side from the same batches, which compares them. It needs espeak-ng, flite, npm
and the `training` extra, and uses a GPU if there is one.
"""

import argparse
from collections.abc import Sequence
from functools import partial
from itertools import islice

import torch
from torch import Tensor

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
from scripts.training.adapter_lesson import Lesson, Speller, total
from scripts.training.excerpts import Excerpts
from scripts.training.phrase_excerpts import PhraseExcerpts
from scripts.training.pupil import Pupil
from scripts.training.running import Clock, Means, Mixers, arguments_for_a_run, choose_device, moved
from scripts.training.whitening import WhitenedAdam, measure_layers

LEARNING_RATE = 3e-4
WARM_UP_STEPS = 15
DECAYS = {
    Hears.SHOUTS: {"encoder": 2.5, "decoder": 20.0},
    Hears.PHRASES: {"encoder": 1.5, "decoder": 3.0},
}
"""Left to grow, an adapter suits the training voices and words at the cost of all others."""
_TRIAL_EXCERPTS, _CHECKED_EXCERPTS = 80, 360


class Course:
    """One model's training."""

    def __init__(
        self,
        model: str | None,
        stock: Sequence[Excerpts | PhraseExcerpts],
        args: argparse.Namespace,
    ) -> None:
        """`stock` is what to learn from, and what is left out."""
        found, device = find_model("whisper", model), choose_device()
        folder = fetch(found) if isinstance(found, Model) else found
        published, tokens, numbering = open_folder(folder)
        fingerprint, self._decays = fingerprint_of(published, numbering), DECAYS[args.hears]
        name, self._means = adapter_name(fingerprint, args.hears), Means()
        self._out, self._checkpoint = args.work / name, (args.work / name).with_suffix(".pt")
        self._pupil = pupil = Pupil(published, device, is_rough=device == "cpu")
        self._saved = torch.load(self._checkpoint, device) if self._checkpoint.exists() else {}
        self.step, self.done = self._saved.get("step", 0), self._saved.get("done", 0.0)
        if (shipped := bundled("models") / name).exists() and not args.afresh:
            pupil.take(read_adapter(shipped))
        elif args.hears is Hears.PHRASES:
            for_shouts = shipped.with_name(adapter_name(fingerprint, Hears.SHOUTS))
            pupil.take(pupil.widened(read_adapter(for_shouts)))
        else:
            pupil.take(pupil.blank_adapter(numbering))
        for key, tensor in self._saved.get("adapter", {}).items():
            pupil.adapter[key].data.copy_(tensor)
        self._lesson, self._test = (
            Lesson(pupil, Speller(pupil, tokens, numbering, each.words)) for each in stock
        )

    def begin(self, trials: Sequence[Batch]) -> None:
        whiteners = measure_layers(self._pupil, lambda: [*map(self._add_gradients, trials)])
        self._optimiser = WhitenedAdam(self._pupil.adapter, whiteners, self._decays)

    def learn(self, batch: Batch, rate: float) -> None:
        self._add_gradients(batch)
        self._optimiser.step(rate)
        self.step += 1

    def report(self, left_out: Sequence[Batch], done: float) -> None:
        heading = f"{self._pupil.size.name}, step {self.step}"
        self._means.show(heading)
        with torch.no_grad():
            for batch in left_out:
                self._losses(self._test, batch)
        self._means.show(f"{heading}, left out")
        state = {"step": self.step, "done": done, "adapter": self._pupil.adapter}
        torch.save(state, self._checkpoint)
        write_adapter(self._out, self._pupil.export())

    def _add_gradients(self, batch: Batch) -> None:
        torch.autograd.backward(total(self._losses(self._lesson, batch)))

    def _losses(self, lesson: Lesson, batch: Batch) -> dict[str, Tensor]:
        losses = lesson.losses(batch)
        self._means.note(losses)
        return losses


def main() -> None:
    parser = arguments_for_a_run(__doc__, minutes=150)
    parser.add_argument("--batch", type=int, default=20, help="excerpts")
    parser.add_argument("--model", action="append")
    parser.add_argument("--for", dest="hears", type=Hears, choices=Hears, default=Hears.SHOUTS)
    args, device = parser.parse_args(), choose_device()
    stock = Excerpts if args.hears is Hears.SHOUTS else PhraseExcerpts
    taught, left_out = (stock(args.shared, args.work, left_out=x) for x in (False, True))
    courses = [Course(model, (taught, left_out), args) for model in args.model or [None]]
    checks = Mixers(partial(batches_from, left_out, args.batch), 0).batches(args.mixers)
    checked = [moved(x, device) for x in islice(checks, _CHECKED_EXCERPTS // args.batch)]
    del checks
    mixers = Mixers(partial(batches_from, taught, args.batch))
    batches = (moved(batch, device) for batch in mixers.batches(args.mixers))
    trials = [next(batches)]
    while sum(len(batch.texts) for batch in trials) < _TRIAL_EXCERPTS:
        trials.append(next(batches))
    for course in courses:
        course.begin(trials)
    for course in courses:
        course.report(checked, course.done)
    clock = Clock(args.minutes, courses[0].done)
    for step, batch in enumerate(batches, 1):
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
