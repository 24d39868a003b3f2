"""Whether speech that is no command disputes the last ruling, and how.

People argue in too many ways for a grammar, so this is a logistic regression on words and pairs of
words. It may be so loose because a challenge is only ever asked about.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import pairwise

import msgspec
import numpy as np

from assistant.commands import Context
from assistant.hearing.weights import bundled_model
from assistant.listening.meaning.grammar import Parser

_REACH, _STEM = 3, 4
"""How many words apart a loose pair may be, and how many letters stand for a word's family."""


@dataclass(frozen=True)
class ChallengeWeights:
    challenges: list[str]
    log_odds: dict[str, list[float]]
    """What each feature adds to each challenge, against there being none."""

    def chances(self, features: dict[str, float]) -> dict[str, float]:
        known = (np.multiply(self.log_odds.get(name, 0), x) for name, x in features.items())
        odds = np.exp(sum(known, np.zeros(len(self.challenges))))
        return dict(zip(self.challenges, (odds / (1 + odds.sum())).tolist(), strict=True))


@cache
def challenge_weights() -> ChallengeWeights:
    stored = bundled_model("challenges.json").read_bytes()
    return msgspec.json.decode(stored, type=ChallengeWeights)


def challenge_features(parser: Parser, context: Context) -> dict[str, float]:
    """The one with no name is in every sentence."""
    words = list(_by_role(parser, context))
    names = {*words, *_pairs_in(words), *(f"{x[:_STEM]}-" for x in words if len(x) >= _STEM)}
    if parser.sentence.breaks.get(len(words)) == "?":
        names.add("?")
    return dict.fromkeys(names, max(len(names), 1) ** -0.5) | {"": 1}


def _by_role(parser: Parser, context: Context) -> Iterator[str]:
    """ "Ana was slower" is a challenge only if she won."""
    for at, word in enumerate(parser.sentence.words):
        if player := parser.player_at(at):
            others = "LOSER" if player in context.racers else "ONLOOKER"
            yield "WINNER" if player == context.winner else others
        elif word in context.words[:1]:
            yield "WORD"
        else:
            yield "LETTER" if re.fullmatch("[b-hj-z]", word) else word


def _pairs_in(words: Sequence[str]) -> Iterator[str]:
    yield from map(" ".join, pairwise(["^", *words, "$"]))
    for at, word in enumerate(words, 1):
        yield from (f"{word}..{later}" for later in words[at : at + _REACH])
