"""What a sentence asks of us, in whatever words: MiniLM, with an adapter and a head of our own."""

import re
from collections.abc import Iterator, Mapping
from functools import cache, lru_cache
from pathlib import Path

import numpy as np
from safetensors.numpy import load_file

from assistant.hearing.engines.whisper.adapter import adapt, read_adapter
from assistant.hearing.runtime import Graph
from assistant.hearing.spectrum import Floats
from assistant.hearing.weights import bundled_model
from assistant.store import folder_of, intent_model, is_whole

ADAPTER, INTENT = "intents.npz", "intent."
"""The adapter's row for each intent is named so, and gives its log odds against none."""
WORD_PIECES = "embeddings.word_embeddings.weight"
_MOST_PIECES = 48


class WordPieces:
    def __init__(self, folder: Path) -> None:
        pieces = (folder / "vocab.txt").read_text(encoding="utf-8").split("\n")
        self._numbers = {piece: number for number, piece in enumerate(pieces)}

    def of(self, text: str) -> list[int]:
        pieces = [x for word in re.findall(r"\w+|[.,?]", text) for x in self._split(word)]
        return [self._numbers[x] for x in ("[CLS]", *pieces[: _MOST_PIECES - 2], "[SEP]")]

    def _split(self, word: str, mark: str = "") -> Iterator[str]:
        """Each piece is the longest that there is."""
        known = (n for n in range(len(word), 0, -1) if mark + word[:n] in self._numbers)
        end = next(known, 0)
        yield mark + word[:end] if end else "[UNK]"
        if 0 < end < len(word):
            yield from self._split(word[end:], "##")


def published_weights(folder: Path) -> dict[str, Floats]:
    """With the layers' matrices laid out inputs first, as adapters have them."""
    stored = load_file(folder / "model.safetensors")
    return {name: x.T if name.startswith("encoder") else x for name, x in stored.items()}


class IntentModel:
    def __init__(self, folder: Path) -> None:
        published, adapter = published_weights(folder), read_adapter(bundled_model(ADAPTER))
        self._pieces, self._rows = WordPieces(folder), published.pop(WORD_PIECES).astype(np.float16)
        self._graph = Graph("intents", {x: adapt(x, own, adapter) for x, own in published.items()})
        self._intents = [x.removeprefix(INTENT) for x in adapter if x.startswith(INTENT)]
        self._head = np.concatenate([adapter[INTENT + each] for each in self._intents])
        self.chances = lru_cache(512)(self._chances)

    def _chances(self, text: str) -> Mapping[str, float]:
        """By each intent's name. What they leave of 1 is the chance that it asks nothing."""
        rows = self._rows[self._pieces.of(text)].astype(np.float32)
        (embedding,) = self._graph(["embedding"], pieces=rows)
        odds = np.exp(self._head @ embedding)
        return dict(zip(self._intents, (odds / (1 + odds.sum())).tolist(), strict=True))


@cache
def load_intent_model() -> IntentModel | None:
    """It is fetched with an engine. None if it could not be."""
    return IntentModel(folder_of(intent_model())) if is_whole(intent_model()) else None
