"""Fit the weights that turn what hearing notices into chances.

    python -m scripts.training.fit_hearing SHARED WORK

Races are mixed in WORK from people whom the networks never heard (see `cast.py`), and heard with
what is in `models/`. The weights go to `models/hearing.json`. It takes about fifteen minutes.
"""

import argparse
from collections.abc import Sequence
from dataclasses import astuple
from itertools import islice
from pathlib import Path

import msgspec
import numpy as np
from scipy.optimize import minimize
from scipy.special import logsumexp

from assistant.folders import bundled
from assistant.hearing.engines import load_engine
from assistant.hearing.signs import OwnerSigns, RemarkSigns, Weights, WordSigns
from scripts.training.fitting_races import make_fitting_races
from scripts.training.noticing import NoticedRace, notice_races

RACES = {"one-mic": 400, "two-mics": 200, "calm": 300, "remarks": 120}
"""How many of each set. Remarks are more than their share, as a point for one is so galling."""
_CAUTION = 0.3
"""Pulls each weight towards 0, in proportion to how much its sign varies."""

Choice = tuple[Sequence[Sequence[float]], int]
"""The signs of each thing that may have been so, and which one was."""


def fit(races: Sequence[NoticedRace]) -> Weights:
    shouts = [shout for race in races for shout in race.shouts]
    word = WordSigns(*_likeliest([_yes_or_no(own.signs, bool(true)) for own, true in shouts]))
    remarks = [(own.remark_signs(word), bool(true)) for own, true in shouts]
    owners = [
        ([*map(astuple, own.owners.values())], list(own.owners).index(true["player"]))
        for own, true in shouts
        if true and own.owners
    ]
    return Weights(
        word,
        RemarkSigns(*_likeliest([_yes_or_no(signs, was) for signs, was in remarks if signs])),
        OwnerSigns(*_likeliest(owners)),
    )


def _yes_or_no(signs: WordSigns | RemarkSigns, was: bool) -> Choice:
    return [np.zeros(len(astuple(signs))).tolist(), astuple(signs)], int(was)


def _likeliest(choices: Sequence[Choice]) -> list[float]:
    """The weights under which what was so is likeliest: a logistic regression."""
    signs = np.array([signs for signs, _ in choices])
    true = signs[np.arange(len(signs)), [was for _, was in choices]]
    spread = true.std(axis=0)

    def surprise(weights: np.ndarray) -> float:
        misfit = logsumexp(signs @ weights, axis=1) - true @ weights
        return float(misfit.sum() + _CAUTION * np.sum((weights * spread) ** 2))

    return [round(float(x), 3) for x in minimize(surprise, np.zeros(signs.shape[-1])).x]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("shared", type=Path)
    parser.add_argument("work", type=Path)
    arguments = parser.parse_args()
    engine, sets = (
        load_engine("whisper", None),
        make_fitting_races(arguments.shared, arguments.work),
    )
    heard = (islice(notice_races(sets[name], engine), most) for name, most in RACES.items())
    weights = fit([race for races in heard for race in races])
    text = msgspec.json.format(msgspec.json.encode(weights)) + b"\n"
    (bundled("models") / "hearing.json").write_bytes(text)


if __name__ == "__main__":
    main()
