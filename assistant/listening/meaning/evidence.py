"""The features that tell whether a command was meant, and their fitted odds (docs/talking.md)."""

import math
from dataclasses import dataclass

from assistant.hearing.engines.engine import Transcript
from assistant.hearing.features import CommandFeatures, SecondHearingFeatures, Weights, weighed
from assistant.listening.meaning.fits import Fit, Setting
from assistant.listening.meaning.phrases import Cut
from assistant.words import load_lexicon

_MANY_WORDS = 6
_FAINTEST, _MOST_MISFIT = 1e-4, 3.5
_SURPRISE, _MOST_SURPRISE = 11.0, 10.0
"""What is usual for one word, which grows as the root of their number, and the most above that."""
_EVERYDAY_ZIPF, _RARE_ZIPF = 6.0, 3.5
_JOINING_WORDS = ("and", "but", "then", "to")
_FAINTEST_AGAIN = 1e-3


@dataclass(frozen=True)
class SecondHearing:
    """The chances of a larger model's transcripts."""

    of_the_command: float
    of_the_likeliest: float


@dataclass(frozen=True)
class CommandEvidence:
    features: CommandFeatures
    second: SecondHearing | None = None

    def odds(self, weights: Weights) -> float:
        if again := self.second_features(weights.command):
            return weighed(again, weights.second_hearing)
        return weighed(self.features, weights.command)

    def second_features(self, weights: CommandFeatures) -> SecondHearingFeatures | None:
        if not self.second:
            return None
        chance, likeliest = self.second.of_the_command, self.second.of_the_likeliest
        agreement = math.log((chance + _FAINTEST_AGAIN) / (likeliest + _FAINTEST_AGAIN))
        return SecondHearingFeatures(1, weighed(self.features, weights), chance, agreement)


def features_of(
    fit: Fit,
    heard: Transcript,
    setting: Setting,
    *,
    share: float,
    is_mended: bool,
    is_awaited: bool,
) -> CommandFeatures:
    """`heard` is the likeliest transcript that gives the command, with the chance of them all."""
    words, meant = fit.match.meant, " ".join(fit.match.meant)
    surprise, usual = setting.surprise_of(heard.text), _SURPRISE * math.sqrt(len(words))
    rarest_zipf = min(map(load_lexicon().zipf, words), default=0)
    opens_with_a_cue = any(place.start == 0 for place in fit.match.places)
    return CommandFeatures(
        at_first=1,
        allowance=fit.allowance,
        chance=heard.chance,
        doubt=math.log(heard.chance + _FAINTEST),
        share=math.log(min(share, 1) + _FAINTEST),
        surprise=0 if surprise is None else min(surprise - usual, _MOST_SURPRISE),
        is_mended=is_mended,
        words=min(len(words), _MANY_WORDS),
        misfit=min((setting.misfit_of(meant) or 0) / max(len(meant), 1), _MOST_MISFIT),
        is_raised=setting.cut is Cut.RAISED,
        is_tail=setting.cut is Cut.TAIL,
        is_amid_talk=setting.is_amid_talk and setting.cut is Cut.WHOLE,
        is_question=fit.is_question,
        rarity=fit.is_question * (_EVERYDAY_ZIPF - max(rarest_zipf, _RARE_ZIPF)),
        carries_on=heard.text.partition(" ")[0] in _JOINING_WORDS and not opens_with_a_cue,
        is_paraphrase=fit.is_paraphrase,
        is_awaited=is_awaited,
    )
