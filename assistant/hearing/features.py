"""What is noticed about a shout or a phrase, and the fitted weight of each such feature.

A chance is the weighted sum of some features, in log odds. The weights have the same type as the
features. `fit_hearing.py` and `fit_commands.py` in `scripts/training/` write `models/hearing.json`.
"""

from dataclasses import dataclass
from functools import cache
from typing import TypeVar

import msgspec

from assistant.hearing.weights import bundled_model


@dataclass(frozen=True)
class PriorFeatures:
    """That a word will be blurted, before anything is heard."""

    commonness: float
    """In zipfs, up to 0 for an everyday word. "Of" is no likelier a shout than "off"."""
    is_noun: float
    is_plural: float
    is_odd: float
    """A name, an acronym, a letter or a filler."""
    is_pair: float
    is_easy: float
    is_rated: float
    """Whether it is among the Glasgow norms. If not, the next two are 0."""
    concreteness: float
    earliness: float
    """Of its being learnt. Both are from the middle of a scale of seven points."""
    syllables: float


@dataclass(frozen=True)
class SoundFeatures:
    """That a shout was this word, by its sound alone."""

    spelling: float
    """The decoder's log chance for its tokens."""
    phonemes: float
    """The log chance for its phonemes, step by step."""
    doublings: float
    """Of the number of phonemes. Without it, short words would have the advantage."""


@dataclass(frozen=True)
class OpinionFeatures:
    """The same, once a larger model has been asked too."""

    first: float
    """The log odds by `SoundFeatures`."""
    second: float
    """The larger decoder's log chance for its tokens."""
    doublings: float


@dataclass(frozen=True)
class WordFeatures:
    """That a span was an answer, and not a noise, a scrap of a word, or part of a remark."""

    at_first: float
    """Always 1."""
    counted: float
    """The network's log odds that there was an answer here."""
    ended: float
    """Its chance that one ended here. Those of a start and of talk add nothing to `counted`."""
    like_talk: float
    """The engine's log odds that it was talk, and no answer."""
    overlapped: float
    """The share of the span in which another answer was under way."""
    counted_together: float
    """`counted`, for that share. The engine hears a word there whether or not there are two."""
    shortness: float
    """Halvings under the length of a usual word."""
    engine: float
    """The engine's log odds that there was a word."""
    clearness: float
    """The chance of its best guess."""
    misplaced_s: float
    """How far from the span's edges it puts the word's."""
    misfit: float
    spare_phonemes: float
    slowness: float
    """Doublings over the usual length of a phoneme. These three show speech beyond the one word."""


@dataclass(frozen=True)
class RemarkFeatures:
    """The same, once a doubtful span has also been written down freely."""

    at_first: float
    before: float
    """The log odds by `WordFeatures`."""
    many_words: float
    """The log odds, by the transcripts, that it was words that run on."""


@dataclass(frozen=True)
class OwnerFeatures:
    """That a shout was one player's. The chances of all the players add up to 1."""

    is_racer: float
    said_alone: float
    """The network's log chance that it was theirs, for a shout that nothing overlaps."""
    ended_together: float
    """In an overlap, its log chance that the answer which ended was theirs."""
    likeness: float
    timbre: float
    direction: float
    """In nats, from the part of the shout that was alone."""
    rival_likeness: float
    rival_timbre: float
    rival_direction: float
    """From the shout that it overlapped: they cannot have given both."""


@dataclass(frozen=True)
class CommandFeatures:
    """That a phrase meant the command which it reads best as, and not another, or none."""

    at_first: float
    allowance: float
    """What its wording has left, after the slips and stray words in it."""
    chance: float
    """Of the transcripts that read so."""
    doubt: float
    """Its logarithm."""
    share: float
    """The logarithm of their share of all the transcripts' chance."""
    surprise: float
    """An engine is quick to write what it is used to, and slow to write a new wording."""
    is_mended: float
    """Whether none of them has the wording's words as they are."""
    words: float
    """A long phrase is never likely word for word, and is seldom written by chance."""
    misfit: float
    """Of its phonemes, for each letter. An engine may write what it was led to expect."""
    is_raised: float
    is_tail: float
    is_amid_talk: float
    is_question: float
    rarity: float
    """Of a question's rarest word. One in none but the commonest may be about anything."""
    carries_on: float
    """Whether it opens with such as "and"."""
    is_paraphrase: float
    """Whether it fits no wording, and only the intent model finds the command in it."""
    is_awaited: float


@dataclass(frozen=True)
class SecondHearingFeatures:
    """The same, once a larger model has written the phrase down too."""

    at_first: float
    before: float
    """The log odds by `CommandFeatures`."""
    chance: float
    """Of its transcripts that give this command."""
    agreement: float
    """The logarithm of that, over the chance of its likeliest transcript."""


@dataclass(frozen=True)
class Weights:
    prior: PriorFeatures
    sound: SoundFeatures
    opinions: OpinionFeatures
    word: WordFeatures
    remark: RemarkFeatures
    owner: OwnerFeatures
    command: CommandFeatures
    second_hearing: SecondHearingFeatures


Features = TypeVar(
    "Features",
    PriorFeatures,
    SoundFeatures,
    OpinionFeatures,
    WordFeatures,
    RemarkFeatures,
    OwnerFeatures,
    CommandFeatures,
    SecondHearingFeatures,
)


def weighed(features: Features, weights: Features) -> float:
    return float(sum(feature * getattr(weights, name) for name, feature in vars(features).items()))


@cache
def fitted_weights() -> Weights:
    return msgspec.json.decode(bundled_model("hearing.json").read_bytes(), type=Weights)
