"""Loading a Whisper folder: its weights, our adapters if it has them, and the words it may say."""

from functools import cache, partial
from hashlib import sha256
from pathlib import Path

from assistant.folders import bundled
from assistant.hearing.engines.whisper.adapter import Hears, adapter_name, read_adapter
from assistant.hearing.engines.whisper.checkpoint import (
    EMBEDDINGS,
    WEIGHTS,
    fingerprint_of,
    open_folder,
)
from assistant.hearing.engines.whisper.network import Network
from assistant.hearing.engines.whisper.preparing import prepare_weights
from assistant.hearing.engines.whisper.priors import RAREST_ZIPF, likely_pairs, prior_of
from assistant.hearing.engines.whisper.token_table import TokenTable, prepare_table
from assistant.hearing.engines.whisper.tokens import as_written, spell
from assistant.hearing.engines.whisper.vocabulary import PLAIN, Vocabulary
from assistant.hearing.features import fitted_weights
from assistant.store import Progress
from assistant.store.prepared import Arrays, is_kept, prepared
from assistant.words import Lexicon

_PREPARED_VERSION = 12
"""Raise it when what is prepared changes, so that it is made again."""
_WORDS_A_REPORT = 4000


class WhisperModel:
    """Raises PartyError if the folder is not a Whisper model in Hugging Face's layout."""

    def __init__(self, folder: Path, lexicon: Lexicon, adapter: Path | None = None) -> None:
        """`adapter` is one to try on shouts, for ours."""
        self._published, self.tokens, self._numbering = open_folder(folder)
        self._lexicon, self._fingerprint = lexicon, fingerprint_of(self._published, self._numbering)
        file = (folder / WEIGHTS).stat()
        self._source = _PREPARED_VERSION, file.st_size, file.st_mtime_ns
        self._adapters = {x: bundled("models") / adapter_name(self._fingerprint, x) for x in Hears}
        self._adapters |= {Hears.SHOUTS: adapter} if adapter else {}
        self.is_adapted, self.knows_phrases = (x.is_file() for x in self._adapters.values())
        self._kept_as = cache(self._name_and_source)

    def load_table(self) -> TokenTable:
        return prepared(
            f"tokens-{self._fingerprint}",
            self._source,
            lambda: prepare_table(self._published[EMBEDDINGS], self.tokens, self._numbering),
            lambda arrays: TokenTable(arrays, self._published, self._numbering),
        )

    def spell(self, word: str) -> tuple[int, ...]:
        """Stock Whisper starts a text with a capital. The adapter teaches it not to."""
        written = as_written(word, self._lexicon.kind(word))
        return spell(written if self.is_adapted else written[0].upper() + written[1:], self.tokens)

    def is_prepared(self, hears: Hears) -> bool:
        return is_kept(*self._kept_as(hears))

    def load_network(self, hears: Hears, progress: Progress, decoding_threads: int = 1) -> Network:
        def prepare() -> Arrays:
            ours = read_adapter(self._adapters[hears]) if self.is_adapted else {}
            return prepare_weights(self._published, self._numbering, ours, progress)

        load = partial(Network, self._published.size, decoding_threads=decoding_threads)
        return prepared(*self._kept_as(hears), prepare, load)

    def load_vocabulary(self, progress: Progress) -> Vocabulary:
        lexicon = self._lexicon

        def prepare() -> Arrays:
            words = [word for word, zipf in lexicon.vocabulary().items() if zipf >= RAREST_ZIPF]
            words += likely_pairs(lexicon)
            priors, spellings = {}, {}
            for done, word in enumerate(words):
                if done % _WORDS_A_REPORT == 0:
                    progress(done, len(words))
                priors[word] = prior_of(word, lexicon)
                spellings[word] = self.spell(word) if PLAIN.fullmatch(word) else ()
            vocabulary = Vocabulary.spelt(priors, spellings.__getitem__)
            progress(len(words), len(words))
            return vars(vocabulary)

        def load(arrays: Arrays) -> Vocabulary:
            return Vocabulary(arrays["words"], arrays["tokens"], arrays["priors"])

        name = f"words-{self._numbering.count}{'-adapted' * self.is_adapted}"
        source = _PREPARED_VERSION, lexicon.checksum, fitted_weights().prior
        return prepared(name, source, prepare, load)

    def _name_and_source(self, hears: Hears) -> tuple[str, object]:
        """Of a network's prepared weights."""
        name = f"whisper-{self._fingerprint}" + f"-{hears}" * self.is_adapted
        checksum = sha256(self._adapters[hears].read_bytes()).digest() if self.is_adapted else b""
        return name, (self._source, checksum)
