"""A larger Whisper, which weighs the likeliest words for a shout once more.

It is slow, so it does not search: all the words are read in one pass. And it encodes a shout while
the first model is still searching, before it is known to be needed.
"""

from collections.abc import Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path

import numpy as np

from assistant.hearing.engines.whisper.adapter import Hears
from assistant.hearing.engines.whisper.model import WhisperModel
from assistant.hearing.engines.whisper.network import Decoder, Encoded
from assistant.hearing.engines.whisper.search import fits_of
from assistant.hearing.engines.whisper.vocabulary import NO_TOKEN
from assistant.hearing.spectrum import Floats
from assistant.store import Progress
from assistant.words import Lexicon

_ENCODER = ThreadPoolExecutor(1, "second-opinion")


class SecondOpinion:
    def __init__(self, folder: Path, lexicon: Lexicon, preparing: Progress) -> None:
        self._model = WhisperModel(folder, lexicon)
        self._network = self._model.load_network(Hears.SHOUTS, preparing)

    def begin(self, spectrogram: Floats, focus: Floats) -> Future[Encoded]:
        return _ENCODER.submit(self._network.encode, spectrogram, focus)

    def fits(self, encoded: Encoded, words: Iterable[str]) -> dict[str, float]:
        """In nats, as `Search` gives them."""
        table, spelt = self._model.table, {word: self._model.spell(word) for word in words}
        stems = sorted({tokens[:n] for tokens in spelt.values() for n in range(len(tokens) + 1)})
        places = {stem: place for place, stem in enumerate(stems, len(table.prompt) - 1)}
        states = Decoder(self._network, encoded.for_decoder).read(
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
