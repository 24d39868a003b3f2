"""Loading a Whisper folder: its weights, our adapter if it has one, and the words it may say."""

import uuid
import zipfile
import zlib
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

import numpy as np

from assistant.errors import PartyError
from assistant.folders import bundled, model_folder
from assistant.hearing.engines.whisper.adapter import Diluted, adapt, adapter_name, read_adapter
from assistant.hearing.engines.whisper.checkpoint import (
    EMBEDDINGS,
    Checkpoint,
    fingerprint_of,
    open_folder,
)
from assistant.hearing.engines.whisper.network import Network, inputs_first
from assistant.hearing.engines.whisper.padding import sample_text, summarise_padding
from assistant.hearing.engines.whisper.priors import RAREST_ZIPF, likely_pairs, prior_of
from assistant.hearing.engines.whisper.token_table import TokenTable
from assistant.hearing.engines.whisper.tokens import as_written, spell
from assistant.hearing.engines.whisper.vocabulary import Vocabulary
from assistant.hearing.signs import fitted_weights
from assistant.words import Lexicon

PHRASE_SHARE = 0.65
"""Of the adapter, for encoding a phrase. All of it is best for one word, and none for a speech."""
_PREPARED_VERSION = 8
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
        fingerprint = fingerprint_of(checkpoint, self._numbering)
        embeddings = checkpoint[EMBEDDINGS]
        self.table = TokenTable(embeddings, self.tokens, self._numbering)
        adapter_path = adapter_path or bundled("models") / adapter_name(fingerprint)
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
        lexicon = self._lexicon

        def prepare() -> dict[str, Any]:
            words = [word for word, zipf in lexicon.vocabulary().items() if zipf >= RAREST_ZIPF]
            priors = {word: prior_of(word, lexicon) for word in [*words, *likely_pairs(lexicon)]}
            return vars(Vocabulary.spelt(priors, self.spell))

        source = lexicon.checksum, fitted_weights().prior, self.is_adapted, self._numbering.count
        return Vocabulary(**prepared(f"words-{zlib.crc32(repr(source).encode()):08x}", prepare))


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
