"""Loading a Whisper folder: its weights, our adapter if it has one, and the words it may say."""

import hashlib
import json
import uuid
import zipfile
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

import numpy as np

from assistant.errors import PartyError
from assistant.folders import bundled, model_folder
from assistant.hearing.engines.whisper.adapter import Diluted, adapt, read_adapter
from assistant.hearing.engines.whisper.checkpoint import (
    EMBEDDINGS,
    FIRST_LAYER,
    Checkpoint,
    open_folder,
)
from assistant.hearing.engines.whisper.network import Network, inputs_first
from assistant.hearing.engines.whisper.padding import sample_text, summarise_padding
from assistant.hearing.engines.whisper.priors import RAREST_ZIPF, likely_pairs, priors_of
from assistant.hearing.engines.whisper.token_table import TokenTable
from assistant.hearing.engines.whisper.tokens import as_written, spell
from assistant.hearing.engines.whisper.vocabulary import Vocabulary
from assistant.words import Lexicon

PHRASE_SHARE = 0.65
"""Of the adapter, for encoding a phrase. All of it is best for one word, and none for a speech."""
_PREPARED_VERSION = 7
"""Raise it when what is prepared changes, so that it is made again."""


class WhisperModel:
    """Raises PartyError if the folder is not a Whisper model in Hugging Face's layout."""

    def __init__(self, folder: Path, lexicon: Lexicon, adapter_path: Path | None = None) -> None:
        checkpoint, self.tokens, self._numbering = open_folder(folder)
        self._lexicon = lexicon
        try:
            self._load(checkpoint, adapter_path)
            self.vocabulary = self._prepare_vocabulary()
        except (KeyError, ValueError, IndexError):
            raise PartyError(f"The Whisper model in {folder} lacks some weights.") from None

    def spell(self, word: str) -> tuple[int, ...]:
        """Stock Whisper starts a text with a capital. The adapter teaches it not to."""
        written = as_written(word, self._lexicon.kind(word))
        return spell(written if self.is_adapted else written[0].upper() + written[1:], self.tokens)

    def _load(self, checkpoint: Checkpoint, adapter_path: Path | None) -> None:
        embeddings, first_layer = checkpoint[EMBEDDINGS], checkpoint[FIRST_LAYER]
        self.table = TokenTable(embeddings, self.tokens, self._numbering)
        # An adapter fits only the weights that it was trained on, whatever the folder is called.
        fingerprint = _digest(first_layer.tobytes(), embeddings[self._numbering.end :].tobytes())
        adapter_path = adapter_path or bundled("models") / f"whisper-adapter-{fingerprint}.npz"
        self.is_adapted = adapter_path.is_file()
        adapter = read_adapter(adapter_path) if self.is_adapted else {}
        text = embeddings[sample_text(self._numbering)]
        del embeddings  # The largest tensor by far, and the table has what is needed of it.
        weights = dict(adapter)
        for name in checkpoint.keys() - {EMBEDDINGS, "proj_out.weight"}:
            weights[name] = adapt(name, inputs_first(name, checkpoint[name]), adapter)
        replaced = adapter.keys() & checkpoint.keys()
        stock = {name: inputs_first(name, checkpoint[name]) for name in replaced}
        stock |= prepared(
            f"padding-{fingerprint}", lambda: summarise_padding(Diluted(weights, stock, 0), text)
        )
        self.stock = Diluted(weights, stock, 0)
        self.network = Network(weights) if self.is_adapted else self.stock
        self.for_phrases = Diluted(weights, stock, PHRASE_SHARE)

    def _prepare_vocabulary(self) -> Vocabulary:
        words = {w: zipf for w, zipf in self._lexicon.vocabulary().items() if zipf >= RAREST_ZIPF}

        def prepare() -> dict[str, Any]:
            answers = [*words, *likely_pairs(self._lexicon)]
            return vars(Vocabulary.spelt(priors_of(answers, self._lexicon), self.spell))

        source = _digest(json.dumps([words, self.is_adapted, self._numbering.count]).encode())
        return Vocabulary(**prepared(f"words-{source}", prepare))


def _digest(*parts: bytes) -> str:
    return hashlib.sha256(b"".join(parts)).hexdigest()[:8]


def prepared(name: str, prepare: Callable[[], Mapping[str, Any]]) -> dict[str, Any]:
    """Arrays that take seconds to work out. They are kept, if the disk allows, for next time."""
    path = model_folder() / "prepared" / f"{name}-{_PREPARED_VERSION}.npz"
    with suppress(OSError, ValueError, EOFError, zipfile.BadZipFile), path.open("rb") as file:
        return dict(np.load(file))
    arrays, draft = dict(prepare()), path.with_suffix(f".{uuid.uuid4().hex[:8]}.npz")
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            np.savez(draft, **arrays)
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    return arrays
