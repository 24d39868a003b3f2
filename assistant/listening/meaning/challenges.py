"""Whether a sentence disputes the last ruling, by a logistic regression on its words and pairs.

It errs in other ways than the intent model does, so the two are asked together.
"""

import gzip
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

CHALLENGES = "challenges.json.gz"
_REACH, _STEM = 3, 4
"""How many words apart a loose pair may be, and how many letters stand for a word's family."""


@dataclass(frozen=True)
class ChallengeWeights:
    challenges: list[str]
    log_odds: dict[str, list[float]]
    """What each feature adds to each challenge, against there being none."""


def regressed_chances(parser: Parser, context: Context) -> dict[str, float]:
    """By each challenge's name."""
    weights, features = _fitted(), challenge_features(parser, context)
    known = features.keys() & weights.log_odds.keys()
    odds = np.exp(sum(features[name] * np.array(weights.log_odds[name]) for name in known))
    return dict(zip(weights.challenges, (odds / (1 + odds.sum())).tolist(), strict=True))


def challenge_features(parser: Parser, context: Context) -> dict[str, float]:
    """The one with no name is in every sentence."""
    words = list(_by_role(parser, context))
    names = {*words, *_pairs_in(words), *(f"{x[:_STEM]}-" for x in words if len(x) >= _STEM)}
    if parser.sentence.breaks.get(len(words)) == "?":
        names.add("?")
    return dict.fromkeys(names, max(len(names), 1) ** -0.5) | {"": 1}


def role_of(word: str, player: str | None, context: Context) -> str:
    """In capitals, or else the word. To say that Ana was slower is a challenge only if she won."""
    if player:
        others = "LOSER" if player in context.racers else "ONLOOKER"
        return "WINNER" if player == context.winner else others
    return "WORD" if word in context.words[:1] else word


def _by_role(parser: Parser, context: Context) -> Iterator[str]:
    for word, player in zip(parser.sentence.words, parser.players, strict=True):
        role = role_of(word, player, context)
        yield "LETTER" if re.fullmatch("[b-hj-z]", role) else role


def _pairs_in(words: Sequence[str]) -> Iterator[str]:
    yield from map(" ".join, pairwise(["^", *words, "$"]))
    for at, word in enumerate(words, 1):
        yield from (f"{word}..{later}" for later in words[at : at + _REACH])


@cache
def _fitted() -> ChallengeWeights:
    stored = gzip.decompress(bundled_model(CHALLENGES).read_bytes())
    return msgspec.json.decode(stored, type=ChallengeWeights)
