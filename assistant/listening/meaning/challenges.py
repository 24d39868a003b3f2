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
from assistant.hearing.engines.engine import Transcript
from assistant.hearing.weights import bundled_model
from assistant.listening.meaning.fits import Fitter
from assistant.listening.meaning.grammar import Parser, Sentence

_REACH, _STEM = 3, 4
"""How many words apart a loose pair may be, and how many letters stand for a word's family."""
_MADE_OUT = 0.05
"""What the transcripts' chances fall short of this by counts for no challenge."""


@dataclass(frozen=True)
class ChallengeWeights:
    challenges: list[str]
    log_odds: dict[str, list[float]]
    """What each feature adds to each challenge, against there being none."""


def challenge_chances(
    transcripts: Sequence[Transcript], fitter: Fitter, context: Context
) -> dict[str, float]:
    """By each challenge's name."""
    weights = _fitted()
    chances, total = np.zeros(len(weights.challenges)), sum(each.chance for each in transcripts)
    for each in transcripts:
        features = challenge_features(fitter.parser_of(Sentence.of(each.text)), context)
        known = features.keys() & weights.log_odds.keys()
        odds = np.exp(sum(features[name] * np.array(weights.log_odds[name]) for name in known))
        chances += odds / (1 + odds.sum()) * each.chance / max(total, _MADE_OUT)
    return dict(zip(weights.challenges, chances.tolist(), strict=True))


def challenge_features(parser: Parser, context: Context) -> dict[str, float]:
    """The one with no name is in every sentence."""
    words = list(_by_role(parser, context))
    names = {*words, *_pairs_in(words), *(f"{x[:_STEM]}-" for x in words if len(x) >= _STEM)}
    if parser.sentence.breaks.get(len(words)) == "?":
        names.add("?")
    return dict.fromkeys(names, max(len(names), 1) ** -0.5) | {"": 1}


def _by_role(parser: Parser, context: Context) -> Iterator[str]:
    """To say that Ana was slower is a challenge only if she won."""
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


@cache
def _fitted() -> ChallengeWeights:
    return msgspec.json.decode(bundled_model("challenges.json").read_bytes(), type=ChallengeWeights)
