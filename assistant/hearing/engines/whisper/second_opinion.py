"""A larger Whisper, which is asked when a shout's word or a command is in doubt.

It is slow, so it does not search for a shout: the likeliest words are read in one pass. In a live
race it encodes a shout while the first model is still searching, before it is known to be needed.
"""

from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import cached_property, partial
from pathlib import Path
from typing import TypeVar

import numpy as np

from assistant.hearing.engines.engine import Expected, Transcript
from assistant.hearing.engines.whisper.adapter import Hears
from assistant.hearing.engines.whisper.dictation import Dictation
from assistant.hearing.engines.whisper.model import WhisperModel
from assistant.hearing.engines.whisper.network import Decoder, Encoded
from assistant.hearing.engines.whisper.search import fits_of
from assistant.hearing.engines.whisper.vocabulary import NO_TOKEN
from assistant.hearing.errands import Errand
from assistant.hearing.spectrum import Floats
from assistant.store import Progress, in_parts
from assistant.words import Lexicon

Loaded = TypeVar("Loaded")
Ask = Callable[[Iterable[str]], dict[str, float]]
"""How well each word fits one shout: in nats, as `Search` gives them."""

_DECODING_THREADS = 2
"""By then the first model is done, and its core is free."""
_CORE = ThreadPoolExecutor(1, "second-opinion")


class SecondOpinion:
    def __init__(self, folder: Path, lexicon: Lexicon, preparing: Progress) -> None:
        """Once prepared, it loads while the table gets ready, and only what needs it waits."""
        self._model = WhisperModel(folder, lexicon)
        is_prepared = all(map(self._model.is_prepared, Hears))
        later = _behind_the_game if is_prepared else _at_once
        parts = in_parts(None if is_prepared else preparing, 1, 1)
        self._table = later(self._model.load_table)
        self._shouts, self._phrases = (
            later(partial(self._model.load_network, hears, part, _DECODING_THREADS))
            for hears, part in zip(Hears, parts, strict=True)
        )

    @contextmanager
    def about(self, spectrogram: Floats, focus: Floats) -> Iterator[Ask]:
        encoding = Errand(lambda: self._shouts().encode(spectrogram, focus), _CORE)
        try:
            yield lambda words: self._fits(encoding.result(), words)
        finally:
            encoding.call_off()

    def transcripts(
        self, spectrogram: Floats, focus: Floats, expected: Expected, seconds: float
    ) -> list[Transcript]:
        network = self._phrases()
        decoder = Decoder(network, network.encode(spectrogram, focus).for_decoder)
        return self._dictation.transcripts(decoder, expected, seconds)

    @cached_property
    def _dictation(self) -> Dictation:
        return Dictation(self._table(), self._model.tokens)

    def _fits(self, encoded: Encoded, words: Iterable[str]) -> dict[str, float]:
        network, table = self._shouts(), self._table()
        spelt = {word: self._model.spell(word) for word in words}
        stems = sorted({tokens[:n] for tokens in spelt.values() for n in range(len(tokens) + 1)})
        places = {stem: place for place, stem in enumerate(stems, len(table.prompt) - 1)}
        states = Decoder(network, encoded.for_decoder).read(
            np.concatenate([table.prompt, table.embed([stem[-1] for stem in stems[1:]])]),
            [None, *range(places[()]), *(places[stem[:-1]] for stem in stems[1:])],
        )
        starts, sequels = table.starts.chances(states[places[()]]), table.sequels.scores(states)

        def fit(tokens: tuple[int, ...]) -> float:
            ended, chances = np.array([*tokens, NO_TOKEN]), [starts[table.starts.places[tokens[0]]]]
            for n in range(1, len(ended)):
                at = places[tokens[:n]]
                chances += [*table.sequel_chances(states[at], sequels[at], ended[n : n + 1])]
            return float(fits_of(ended, np.array(chances)).sum())

        return {word: fit(tokens) for word, tokens in spelt.items()}


def _behind_the_game(load: Callable[[], Loaded]) -> Callable[[], Loaded]:
    return _CORE.submit(load).result


def _at_once(load: Callable[[], Loaded]) -> Callable[[], Loaded]:
    loaded = load()
    return lambda: loaded
