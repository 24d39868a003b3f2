"""pocketsphinx behind the engines' interface: a peer to compare with, not part of the program."""

from itertools import islice
from typing import Any

import numpy as np

from assistant.audio import RATE_HZ, Samples
from assistant.heard import Hint
from assistant.hearing.engines.engine import Transcriber, Word
from assistant.hearing.engines.guesses import LETTER_BONUS, pooled_guesses
from assistant.words import load_lexicon

ALTERNATIVES = 10
NATS_A_PLACE = 1.0
"""Its scores are no likelihoods, so alternatives are weighed by their place in the list."""
_FRAME_MS = 10


class PocketsphinxEngine(Transcriber):
    """With the English model that comes in its package."""

    name = "pocketsphinx"

    def __init__(self) -> None:
        from pocketsphinx import Decoder

        self._decoder = Decoder(samprate=RATE_HZ, loglevel="FATAL")

    def hear(self, sound: Samples, hint: Hint) -> list[Word]:
        decoder = self._decoder
        decoder.start_utt()
        decoder.process_raw((np.clip(sound, -1, 1) * 32767).astype("<i2").tobytes(), full_utt=True)
        decoder.end_utt()
        if not decoder.hyp():
            return []
        others = islice(decoder.nbest() or (), ALTERNATIVES)
        texts = [text.hypstr.split() for text in (decoder.hyp(), *others) if text]
        timed = [part for part in decoder.seg() if part.word[0] not in "<["]
        return [self._word(place, part, texts, hint) for place, part in enumerate(timed)]

    def _word(self, place: int, part: Any, texts: list[list[str]], hint: Hint) -> Word:
        scores: dict[str, float] = {}
        for rank, text in enumerate(texts):
            if len(text) == len(texts[0]):
                bonus = LETTER_BONUS * (text[place][0] == hint.letter)
                scores.setdefault(text[place], bonus - NATS_A_PLACE * rank)
        guesses = pooled_guesses(scores, 1.0, load_lexicon())
        return Word(guesses, part.start_frame * _FRAME_MS, part.end_frame * _FRAME_MS)
