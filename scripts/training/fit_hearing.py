"""Fit the weights that turn what hearing notices into chances.

    python -m scripts.training.fit_hearing SHARED WORK

Races are mixed in WORK from people whom the networks never heard (see `cast.py`), and heard with
what is in `models/`. The weights go to `models/hearing.json`: first those that choose the word, and
then, by the words so chosen, the rest. It takes about a quarter of an hour.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import astuple, fields, replace
from itertools import islice

import msgspec
import numpy as np
from scipy.optimize import minimize
from scipy.special import logsumexp

from assistant.folders import bundled
from assistant.hearing.engines import load_engine
from assistant.hearing.engines.engine import LEAD_IN_MS
from assistant.hearing.engines.whisper.engine import WhisperEngine
from assistant.hearing.features import (
    Features,
    OpinionFeatures,
    OwnerFeatures,
    PriorFeatures,
    RemarkFeatures,
    SoundFeatures,
    Weights,
    WordFeatures,
    fitted_weights,
)
from scripts.training.fitting_races import make_fitting_races
from scripts.training.guessing import Candidate, KnownShout, candidates_for, read_shouts
from scripts.training.noticing import NoticedRace, notice_races
from scripts.training.stock import arguments_for

WORD_RACES = {"one-mic": 200, "calm": 300, "blurts": 300}
USUAL_RACES = {"one-mic": 200, "two-mics": 100, "calm": 200}
RARE_RACES = {"tight/one-mic": 100, "tight/two-mics": 100, "remarks": 120, "noises": 120}
"""How many of each set."""
_RARE_WORTH = 1 / 3
"""Counted in full, they would make hearing doubt plain races."""
_CAUTION = 0.3
"""Pulls each weight towards 0, in proportion to how much its feature varies."""
_COMMONNESS = 0.4
"""Set by judgement. The search passes over most rare words, so its candidates hide how many there
are, and a fit gives 0."""
_ENOUGH_OF_A_WORD = 3
"""Some sets have few words, whose quirks would be taken for what people blurt."""

Choice = tuple[Sequence[Sequence[float]], int, float]
"""The features of each thing that may have been so, which one was, and how much that counts."""
Option = tuple[Sequence[float], float, bool]
"""A word that a shout may have been: its features, its head start in nats, and whether it was."""


def fit_words(shouts: Sequence[tuple[str, list[Candidate]]]) -> Weights:
    """From each shout's true word and its candidates."""
    count = len(fields(SoundFeatures))

    def option(word: Candidate) -> Option:
        commonness, *prior = astuple(word.prior)
        return (*astuple(word.sound), *prior), word.hinted + _COMMONNESS * commonness, word.is_true

    weights = _weights_for_words([(word, [*map(option, found)]) for word, found in shouts])
    sound, prior = SoundFeatures(*weights[:count]), PriorFeatures(_COMMONNESS, *weights[count:])
    return replace(fitted_weights(), sound=sound, prior=prior)


def fit_opinions(shouts: Sequence[KnownShout], engine: WhisperEngine) -> Weights:
    """From the shouts that are left in doubt."""
    rows = []
    for shout in shouts:
        rivals = engine.rivals(shout.sound, (LEAD_IN_MS, shout.end_ms), shout.hint).items()
        options: list[Option] = [
            (astuple(features), prior, word.lower() in shout.spellings)
            for word, (features, prior) in rivals
        ]
        rows.append((shout.spellings[0], options))
    return replace(fitted_weights(), opinions=OpinionFeatures(*_weights_for_words(rows)))


def _weights_for_words(shouts: Sequence[tuple[str, Sequence[Option]]]) -> list[float]:
    shouts = [(word, found) for word, found in shouts if any(is_true for *_, is_true in found)]
    times, most = Counter(word for word, _ in shouts), max(len(found) for _, found in shouts)
    features = np.zeros((len(shouts), most, len(shouts[0][1][0][0])))
    head_starts, is_true = np.full(features.shape[:2], -np.inf), np.zeros(features.shape[:2], bool)
    for row, (_, found) in enumerate(shouts):
        for at, option in enumerate(found):
            features[row, at], head_starts[row, at], is_true[row, at] = option
    worth = np.array([min(_ENOUGH_OF_A_WORD / times[word], 1) ** 0.5 for word, _ in shouts])
    return _likeliest_of(features, is_true, head_starts, worth)


def fit_races(usual: Sequence[NoticedRace], rare: Sequence[NoticedRace]) -> Weights:
    shouts = [
        (own, true, worth)
        for races, worth in ((usual, 1), (rare, _RARE_WORTH))
        for race in races
        for own, true in race.shouts
    ]
    word = WordFeatures(*likeliest([yes_or_no(x.features, bool(true), w) for x, true, w in shouts]))
    doubts = [(own.remark_features(word), bool(true), worth) for own, true, worth in shouts]
    remarks = [yes_or_no(features, was, worth) for features, was, worth in doubts if features]
    owners = [
        ([*map(astuple, own.owners.values())], list(own.owners).index(true["player"]), worth)
        for own, true, worth in shouts
        if true and own.owners
    ]
    remark, owner = RemarkFeatures(*likeliest(remarks)), OwnerFeatures(*likeliest(owners))
    return replace(fitted_weights(), word=word, remark=remark, owner=owner)


def yes_or_no(features: Features, was: bool, worth: float) -> Choice:
    return [np.zeros(len(astuple(features))).tolist(), astuple(features)], int(was), worth


def likeliest(choices: Sequence[Choice]) -> list[float]:
    features, chosen, worth = map(np.array, zip(*choices, strict=True))
    return _likeliest_of(features, np.eye(features.shape[1], dtype=bool)[chosen], worth=worth)


def _likeliest_of(
    features: np.ndarray,
    is_true: np.ndarray,
    head_starts: np.ndarray | float = 0,
    worth: np.ndarray | float = 1,
) -> list[float]:
    """The weights under which what was so is likeliest: a logistic regression."""
    spread = features[is_true].std(axis=0)

    def surprise(weights: np.ndarray) -> float:
        scores = features @ weights + head_starts
        misfit = logsumexp(scores, axis=1) - logsumexp(np.where(is_true, scores, -np.inf), axis=1)
        return float(np.sum(misfit * worth) + _CAUTION * np.sum((weights * spread) ** 2))

    return [round(float(x), 3) for x in minimize(surprise, np.zeros(features.shape[-1])).x]


def keep(weights: Weights) -> None:
    text = msgspec.json.format(msgspec.json.encode(weights)) + b"\n"
    (bundled("models") / "hearing.json").write_bytes(text)
    fitted_weights.cache_clear()


def _default_engine() -> WhisperEngine:
    engine = load_engine("whisper", None)
    assert isinstance(engine, WhisperEngine)
    return engine


def main() -> None:
    arguments = arguments_for(__doc__).parse_args()
    sets = make_fitting_races(arguments.shared, arguments.work)
    engine = _default_engine()
    shouts = [x for name, most in WORD_RACES.items() for x in read_shouts(sets[name], most)]
    keep(fit_words([(shout.spellings[0], candidates_for(shout, engine)) for shout in shouts]))
    engine = _default_engine()  # Its vocabulary holds the new priors.
    keep(fit_opinions(shouts, engine))

    def heard(counts: dict[str, int]) -> list[NoticedRace]:
        return [
            x for name, n in counts.items() for x in islice(notice_races(sets[name], engine), n)
        ]

    keep(fit_races(heard(USUAL_RACES), heard(RARE_RACES)))


if __name__ == "__main__":
    main()
