"""Words and stretches of talk, cut from read sentences."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from typing import Any

import numpy as np

from scripts.training.rooms import RATE_HZ, Random, Samples, as_samples

SHORTEST_WORD_S, LONGEST_WORD_S = 0.27, 1.0
SHORTEST_TALK_S, LONGEST_TALK_S = 0.95, 3.2
"""A shorter remark has the shape of a long word. Only the engine can tell those apart."""
_PAUSE_S = 0.2
_FADE = as_samples(np.sin(np.linspace(0, np.pi / 2, RATE_HZ // 50)) ** 2)


@dataclass(frozen=True)
class Timed:
    word: str
    start_s: float
    end_s: float


def align(sound: Samples, text: str) -> list[Timed]:
    """Nothing, if the sound cannot be made to fit the text."""
    aligner = _aligner()
    words = ["".join(x for x in word if x.isalpha() or x == "'") for word in text.lower().split()]
    if not all(word and aligner.lookup_word(word) for word in words):
        return []
    aligner.set_align_text(" ".join(words))
    aligner.start_utt()
    aligner.process_raw((sound.clip(-1, 1) * 32767).astype(np.int16).tobytes(), full_utt=True)
    aligner.end_utt()
    return [
        Timed(each.word.partition("(")[0], each.start_frame / 100, (each.end_frame + 1) / 100)
        for each in aligner.seg() or ()
        if each.word[0].isalpha()
    ]


def cut(sound: Samples, words: Sequence[Timed]) -> Samples:
    first, last = (words[0].start_s - 0.01) * RATE_HZ, (words[-1].end_s + 0.02) * RATE_HZ
    piece = sound[max(int(first), 0) : int(last)].copy()
    piece[: len(_FADE)] *= _FADE
    piece[-len(_FADE) :] *= _FADE[::-1]
    return np.pad(piece, RATE_HZ // 20)


def answers_in(words: Sequence[Timed]) -> Iterator[Sequence[Timed]]:
    """Each long word, and each pair that has the shape of "teddy bear"."""
    pairs = [
        pair
        for pair in pairwise(words)
        if min(len(each.word) for each in pair) >= 4 and pair[1].start_s - pair[0].end_s < 0.05
    ]
    for answer in (*([word] for word in words), *pairs[::2]):
        if SHORTEST_WORD_S <= _length_s(answer) <= LONGEST_WORD_S:
            yield answer


def talk_in(words: Sequence[Timed], random: Random) -> Iterator[Sequence[Timed]]:
    """Runs of three words or more with no pause in them."""
    run: list[Timed] = []
    wanted_s = 0.0
    for word, following in zip(words, [*words[1:], None], strict=False):
        wanted_s = wanted_s or random.uniform(SHORTEST_TALK_S, 2.4)
        run.append(word)
        is_pause = following is None or following.start_s - word.end_s > _PAUSE_S
        if is_pause or _length_s(run) >= wanted_s:
            if len(run) >= 3 and SHORTEST_TALK_S <= _length_s(run) <= LONGEST_TALK_S:
                yield run
            run, wanted_s = [], 0.0


def _length_s(words: Sequence[Timed]) -> float:
    return words[-1].end_s - words[0].start_s


@cache
def _aligner() -> Any:
    import pocketsphinx

    return pocketsphinx.Decoder(samprate=RATE_HZ, lm=None, bestpath=False, loglevel="FATAL")
