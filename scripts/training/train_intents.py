"""Train the intent model's adapter and head, and write them to `models/intents.npz`.

    python -m scripts.training.train_intents CORPORA

CORPORA is the folder of that name in NLTK's data, with `masc_tagged` and `gutenberg` in it.
"""

import argparse
import random
import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from pathlib import Path

import torch
from torch import Tensor
from torch.nn import functional

from assistant.folders import bundled
from assistant.hearing.engines.whisper.adapter import write_adapter
from assistant.hearing.engines.whisper.layout import Weights
from assistant.listening.meaning.intent_model import (
    ADAPTER,
    INTENT,
    WORD_PIECES,
    WordPieces,
    published_weights,
)
from assistant.store import fetch, intent_model
from scripts.training.intent_sentences import INTENTS, NONE, Labelled, other_talk, table_talk
from scripts.training.networks.intents import WIDTH, MiniLm
from scripts.training.running import choose_device

RANK, LEARNING_RATE, BATCH = 12, 2e-3, 32
_DROPOUT, _DECAY, _SMOOTHING = 0.1, 0.05, 0.005
_SIFTED, _HARDEST, _ANY = 15_000, 1500, 2500
"""Of other talk in each epoch: how much is read, and how much is then learnt from."""
_STOP_LOST = 0.25
"""The engine's commas and question marks are not to be relied on."""

Batch = list[tuple[list[int], Labelled]]


class Learner(MiniLm):
    def __init__(self, folder: Path) -> None:
        super().__init__({x: torch.tensor(y) for x, y in published_weights(folder).items()})
        self._pieces, self.head = WordPieces(folder), torch.zeros(WIDTH, len(INTENTS))
        self.adapter: dict[str, Tensor] = {}
        for name, matrix in self.weights.items():
            if name.startswith("encoder") and matrix.ndim == 2:
                self.adapter[f"{name}.down"] = torch.randn(len(matrix), RANK) * len(matrix) ** -0.5
                self.adapter[f"{name}.up"] = torch.zeros(RANK, matrix.shape[1])

    def product(self, name: str, x: Tensor) -> Tensor:
        narrow = _dropped(x @ self.adapter[f"{name}.down"])
        return x @ self.weights[name] + narrow @ self.adapter[f"{name}.up"]

    def batches(self, sentences: Iterable[Labelled], size: int) -> list[Batch]:
        """A batch's sentences are all of one length."""
        by_length: defaultdict[int, Batch] = defaultdict(list)
        for sentence in sentences:
            by_length[len(pieces := self._pieces.of(sentence[0]))].append((pieces, sentence))
        return [x[at : at + size] for x in by_length.values() for at in range(0, len(x), size)]

    def losses(self, batch: Batch) -> Tensor:
        rows = self.weights[WORD_PIECES][torch.tensor([pieces for pieces, _ in batch])]
        with torch.autocast("cpu", torch.bfloat16):
            embeddings = self.embed(_dropped(rows))
        wanted = torch.tensor([INTENTS.index(intent) for _, (_, intent) in batch])
        odds = embeddings.float() @ self.head
        return functional.cross_entropy(odds, wanted, reduction="none", label_smoothing=_SMOOTHING)

    @torch.no_grad()
    def hardest(self, sentences: Sequence[Labelled]) -> list[Labelled]:
        losses = {
            sentence: float(loss)
            for batch in self.batches(sentences, 8 * BATCH)
            for (_, sentence), loss in zip(batch, self.losses(batch), strict=True)
        }
        return sorted(losses, key=losses.__getitem__)[-_HARDEST:]

    def export(self) -> Weights:
        against_none = (self.head - self.head[:, :1]).T[1:, None]
        rows = {INTENT + x: row for x, row in zip(INTENTS[1:], against_none, strict=True)}
        return {name: tensor.detach().numpy() for name, tensor in (self.adapter | rows).items()}


def _dropped(x: Tensor) -> Tensor:
    return functional.dropout(x, _DROPOUT, torch.is_grad_enabled())


def _as_written(sentence: Labelled, rng: random.Random) -> Labelled:
    """A question that asks nothing of us keeps its mark, which may be all that shows it."""
    text, intent = sentence
    stops = " [.,]" if intent == NONE else " [.,?]"
    return re.sub(stops, lambda stop: stop[0] * (rng.random() > _STOP_LOST), text), intent


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("corpora", type=Path)
    parser.add_argument("--epochs", type=int, default=8)
    given, rng, _ = parser.parse_args(), random.Random(0), choose_device()
    own, learner = sorted(table_talk()), Learner(fetch(intent_model()))
    known = {text for text, _ in own}
    others = [(text, NONE) for text in other_talk(given.corpora) if text not in known]
    print(f"{len(own)} sentences of table talk, and {len(others)} of other talk", flush=True)
    learnt = [each.requires_grad_() for each in (learner.head, *learner.adapter.values())]
    optimiser, hard = torch.optim.AdamW(learnt, weight_decay=_DECAY), list[Labelled]()
    for epoch in range(given.epochs):
        hard = learner.hardest([*hard, *rng.sample(others, _SIFTED)]) if epoch else []
        taught = [_as_written(each, rng) for each in (*own, *hard, *rng.sample(others, _ANY))]
        batches, total = learner.batches(rng.sample(taught, len(taught)), BATCH), 0.0
        for step, batch in enumerate(rng.sample(batches, len(batches))):
            done = (epoch + step / len(batches)) / given.epochs
            optimiser.param_groups[0]["lr"] = LEARNING_RATE * min(20 * done, 1.05 * (1 - done))
            torch.autograd.backward((loss := learner.losses(batch).sum()) / BATCH)
            torch.nn.utils.clip_grad_norm_(learnt, 2)
            optimiser.step()
            optimiser.zero_grad()
            total += loss.item()
        print(f"epoch {epoch + 1}: loss {total / len(taught):.3f}", flush=True)
    write_adapter(bundled("models") / ADAPTER, learner.export())


if __name__ == "__main__":
    main()
