"""Writing down a short phrase in any words, by a beam search.

Texts that differ only in capitals or in the kind of stop are one text, with the sum of their
chances, and a question mark where the likeliest of them has one. Expected words are ranked higher,
to stay in the beam, but the chances are Whisper's own.
"""

import math
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import lru_cache

import numpy as np

from assistant.hearing.chances import softmax
from assistant.hearing.engines.engine import CUT_SHORT, MOST_TRANSCRIPTS, Expected, Transcript
from assistant.hearing.engines.whisper.network import Decoder
from assistant.hearing.engines.whisper.token_table import TokenTable
from assistant.hearing.engines.whisper.tokens import spell, text_of
from assistant.hearing.spectrum import Floats

BEAM = 8
MARGIN = 5.0
"""In nats. A text that ranks this far below the best is dropped."""
NAME_BONUS, CUE_BONUS, SMALL_WORD_BONUS = 3.0, 3.0, 1.0
TOKENS_A_SECOND = 7
"""More than anybody says. It stops Whisper when it repeats itself."""
_LEAST_TOKEN_CHANCE = 2e-4
_NO_CHANCE = 2e-4
_LONGEST_SAMPLE = 200
"""In letters. Whisper has room for 448 tokens in all."""
_MOST_FORKS = 40
_MOST_STRAY_WORDS = 2
"""A clause with more unexpected words is talk, and one way to write it is enough."""
_STOPS = str.maketrans("!-", ". ", '"')
_NOISE = re.compile(r"[(\[*]|>>|♪")


@dataclass(frozen=True)
class _Draft:
    written: str
    chance: float
    token: int
    """The last one, which has yet to be read."""
    parent: int
    """The place in the decoder of the token before."""

    @property
    def text(self) -> str:
        return self.written.replace("?", ".")


class Dictation:
    def __init__(self, table: TokenTable, vocabulary: Mapping[str, int]) -> None:
        self._table, self._vocabulary = table, vocabulary
        self._sets = (table.starts, table.sequels, table.others)
        self._tokens = np.concatenate([each.tokens for each in self._sets])
        self._pieces = {token: piece for piece, token in vocabulary.items()}
        # The end of the text is among both the starts and the sequels, and must count once.
        self._second_end = len(table.starts.tokens) + table.sequels.places[table.numbering.end]

    def transcripts(self, decoder: Decoder, expected: Expected, seconds: float) -> list[Transcript]:
        prompt = self._prompt(expected.sample)
        states = decoder.read(prompt, [None, *range(len(prompt) - 1)])[-1:]
        taste = _taste(expected)
        drafts, places = [_Draft("", 1.0, 0, 0)], range(len(prompt) - 1, len(prompt))
        finished: dict[str, float] = {}
        as_written: dict[str, str] = {}
        for _ in range(4 + round(TOKENS_A_SECOND * seconds)):
            longer: dict[str, _Draft] = {}
            for draft in sorted(self._grow(drafts, places, states), key=lambda d: -d.chance):
                if draft.token == self._table.numbering.end or _NOISE.search(draft.text):
                    text = _tidy(draft.text)
                    finished[text] = finished.get(text, 0) + draft.chance
                    if draft.chance >= finished[text] / 2:
                        as_written[text] = _tidy(draft.written)
                elif twin := longer.get(draft.text):
                    longer[draft.text] = replace(twin, chance=twin.chance + draft.chance)
                else:
                    longer[draft.text] = draft
            if not (drafts := taste.choose(list(longer.values()), finished)):
                break
            if taste.is_hopeless(drafts[0]) and len(drafts) == 1:
                finished.setdefault(f"{_tidy(drafts[0].text)} {CUT_SHORT}", drafts[0].chance)
                break
            places = range(len(decoder), len(decoder) + len(drafts))
            embeddings = self._table.embed([draft.token for draft in drafts])
            states = decoder.read(embeddings, [draft.parent for draft in drafts])
        else:
            finished.setdefault(_tidy(drafts[0].text), drafts[0].chance)
        kept = sorted(filter(None, finished), key=lambda text: -taste.rank(text, finished[text]))
        texts = [Transcript(as_written.get(x, x), finished[x]) for x in kept[:MOST_TRANSCRIPTS]]
        return sorted(texts, key=lambda text: -text.chance)

    def surprise(self, decoder: Decoder, expected: Expected, text: str) -> float:
        """In nats, of a transcript's words, wherever it may go on from there."""
        capitals = {"i", *" ".join(expected.names).lower().split()}
        written = re.sub(r"\w+", lambda x: x[0].title() if x[0] in capitals else x[0], text)
        prompt, tokens = self._prompt(expected.sample), self._spelt(written.removesuffix("?"))
        read = np.concatenate([prompt, self._table.embed(tokens)])
        states = decoder.read(read, [None, *range(len(read) - 1)])[len(prompt) - 1 : -1]
        is_next = self._tokens == np.array(tokens)[:, None]
        return -float(np.log((self._chances(states) * is_next).sum(axis=1) + 1e-30).sum())

    def _prompt(self, sample: str) -> Floats:
        """The sample is given as if it had just been said, so Whisper expects more of the same."""
        if not sample:
            return self._table.prompt
        earlier = self._table.embed(self._spelt(sample[-_LONGEST_SAMPLE:]))
        return np.concatenate([self._table.earlier_text, earlier, self._table.prompt])

    def _spelt(self, text: str) -> list[int]:
        tokens = np.array(spell(text, self._vocabulary))
        return [*map(int, tokens[np.isin(tokens, self._tokens)])]

    def _chances(self, states: Floats) -> Floats:
        scores = np.concatenate([each.scores(states) for each in self._sets], axis=1)
        scores[:, self._second_end] = -np.inf
        return softmax(scores)

    def _grow(self, drafts: list[_Draft], places: range, states: Floats) -> Iterator[_Draft]:
        for draft, place, chances in zip(drafts, places, self._chances(states), strict=True):
            likely = np.flatnonzero(chances >= _LEAST_TOKEN_CHANCE)
            for column in likely[np.argsort(-chances[likely])[:_MOST_FORKS]]:
                token = int(self._tokens[column])
                is_end = token == self._table.numbering.end
                piece = "" if is_end else text_of(self._pieces[token]).lower().translate(_STOPS)
                text = draft.written + piece.replace("...", ".")
                yield _Draft(text, draft.chance * float(chances[column]), token, place)


class _Taste:
    """Which drafts are worth another pass over the decoder."""

    def __init__(self, expected: Expected) -> None:
        names = [word for name in expected.names for word in name.lower().split()]
        self._words = (
            dict.fromkeys(expected.small_words, SMALL_WORD_BONUS)
            | dict.fromkeys(expected.cues, CUE_BONUS)
            | dict.fromkeys(names, NAME_BONUS)
        )
        self._starts: dict[str, float] = {}
        for word, bonus in sorted(self._words.items(), key=lambda pair: pair[1]):
            self._starts |= {word[:n]: bonus * n / len(word) for n in range(1, len(word))}
        self._starts |= self._words

    def rank(self, text: str, chance: float) -> float:
        """In nats. Only the best word's bonus counts whole, or a text would gain by its length."""
        *words, last = _words_in(text)
        bonuses = [self._words.get(word, 0) for word in words] + [self._starts.get(last, 0)]
        return math.log(chance + 1e-30) + (2 * max(bonuses) + sum(bonuses)) / 3

    def choose(self, drafts: list[_Draft], finished: Mapping[str, float]) -> list[_Draft]:
        ranks = {draft: self.rank(draft.text, draft.chance) for draft in drafts}
        best = max([*ranks.values(), *map(self.rank, finished, finished.values())], default=0)
        hopeful = [draft for draft in drafts if ranks[draft] >= best - MARGIN]
        likeliest = max(drafts, key=lambda draft: draft.chance, default=None)
        if likeliest and likeliest.chance > max(finished.values(), default=0):
            hopeful.append(likeliest)
            ranks[likeliest] = math.inf
        beam = sorted(dict.fromkeys(hopeful), key=lambda draft: -ranks[draft])[:BEAM]
        rivals = [draft for draft in beam[1:] if draft.chance >= _LEAST_TOKEN_CHANCE]
        return beam[:1] + [draft for draft in rivals if not self._is_talk(draft.text)]

    def is_hopeless(self, draft: _Draft) -> bool:
        """Whether it is so unlike what was expected that the rest is not worth the work."""
        strays = sum(word not in self._starts for word in _words_in(draft.text.rstrip(".,")))
        return bool(self._words) and (strays > 2 * _MOST_STRAY_WORDS or draft.chance < _NO_CHANCE)

    def _is_talk(self, text: str) -> bool:
        words = _words_in(re.split(r"[.,]", text.rstrip(".,"))[-1])
        return sum(word not in self._starts for word in words) > _MOST_STRAY_WORDS


_taste = lru_cache(4)(_Taste)


def _words_in(text: str) -> list[str]:
    """Without the ends of contractions. After a stop, the last is empty."""
    return re.split(r"[ .,]+", re.sub(r"(?<!ca)n't|'\w*", "", text.lstrip()))


def _tidy(text: str) -> str:
    """Up to any note of a noise, such as "[laughs]"."""
    return " ".join(_NOISE.split(text)[0].split()).strip("., ")
