"""Fits `models/challenges.json.gz`, which tells a challenge from banter and talk.

    python -m scripts.training.fit_challenges CORPORA

`arguments.csv` has what is said just after "Snake for Ana", who raced Ben. Models wrote and
labelled it. Real talk comes from `masc_tagged` in CORPORA, the folder of that name in NLTK's data.
"""

import argparse
import gzip
import json
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from scipy.optimize import minimize
from scipy.sparse import dok_array
from scipy.special import log_softmax

from assistant.blurble.commands import Challenge
from assistant.hearing.spectrum import Floats
from assistant.hearing.weights import bundled_model
from assistant.listening.meaning.challenges import CHALLENGES, challenge_features
from assistant.listening.meaning.expectation import InForce
from assistant.listening.meaning.fits import Fitter
from assistant.listening.meaning.grammar import Sentence
from scripts.benchmarks.talking.arguments import AFTER_THE_RULING
from scripts.benchmarks.talking.chatter import short_sentences
from scripts.benchmarks.talking.moments import measured_wordings
from scripts.training.intent_sentences import masc_paragraphs
from scripts.training.lines import arguments

_KINDS = ("none", *Challenge)
_SHRINKAGE = 0.02
_LEAST_SEEN, _LEAST_WEIGHT = 2, 0.5
"""Of a feature that is kept."""


def fitted(rows: Sequence[dict[str, float]], kinds: Sequence[int], names: list[str]) -> Floats:
    """Each named feature's log odds, for every kind but the first."""
    column, table = {x: at for at, x in enumerate(names)}, dok_array((len(rows), len(names)))
    for at, row in enumerate(rows):
        for name in row.keys() & column.keys():
            table[at, column[name]] = row[name]
    features, truth = table.tocsr(), np.eye(len(_KINDS))[kinds]

    def loss_and_slope(flat: Floats) -> tuple[float, Floats]:
        weights = flat.reshape(len(names), -1)
        logs = log_softmax(features @ weights, axis=1)
        slope = features.T @ (np.exp(logs) - truth) + _SHRINKAGE * weights
        return _SHRINKAGE / 2 * flat @ flat - (truth * logs).sum(), slope.ravel()

    start = np.zeros(len(names) * len(_KINDS))
    best = minimize(loss_and_slope, start, jac=True, method="L-BFGS-B").x.reshape(len(names), -1)
    log_odds: Floats = best[:, 1:] - best[:, :1]
    return log_odds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("corpora", type=Path)
    talk = masc_paragraphs(parser.parse_args().corpora)
    lines = [*arguments(), *((x, "none") for each in talk for x in short_sentences(each))]
    measured = {Sentence.of(text.lower()).words for text in measured_wordings()}
    lines = [(text, kind) for text, kind in lines if Sentence.of(text).words not in measured]
    fitter = Fitter(AFTER_THE_RULING, InForce(AFTER_THE_RULING, {}))
    rows = [
        challenge_features(fitter.parser_of(Sentence.of(x)), AFTER_THE_RULING) for x, _ in lines
    ]
    kinds = [_KINDS.index(kind) for _, kind in lines]
    seen = Counter(name for row in rows for name in row)
    names = sorted(name for name, times in seen.items() if times >= _LEAST_SEEN)
    weights = abs(fitted(rows, kinds, names)).max(axis=1)
    names = [name for name, weight in zip(names, weights, strict=True) if weight >= _LEAST_WEIGHT]
    log_odds = dict(zip(names, fitted(rows, kinds, names).round(1).tolist(), strict=True))
    stored = json.dumps({"challenges": _KINDS[1:], "log_odds": log_odds}, separators=(",", ":"))
    bundled_model(CHALLENGES).write_bytes(gzip.compress(stored.encode(), mtime=0))
    print(f"{len(names)} features, from {len(lines)} sentences")


if __name__ == "__main__":
    main()
