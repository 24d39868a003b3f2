"""From an engine's scores for spellings to chances for sounds."""

import math
from collections import defaultdict
from collections.abc import Mapping

from assistant.heard import Guess
from assistant.words import Lexicon

LETTER_BONUS = 5.5
"""In nats, for a word that has the card's letter. More lets wrong-letter fouls through."""

MOST_GUESSES = 12
_LEAST_SHARE = 0.002


def pooled_guesses(
    scores: Mapping[str, float], chance_of_a_word: float, lexicon: Lexicon
) -> tuple[Guess, ...]:
    """Share out `chance_of_a_word` by `scores`, which are in nats. Homophones are one guess."""
    if not scores:
        return ()
    best = max(scores.values())
    weights: dict[tuple[str, ...], float] = defaultdict(float)
    spellings: dict[tuple[str, ...], list[str]] = defaultdict(list)
    for word, score in scores.items():
        if (weight := math.exp(score - best)) >= _LEAST_SHARE / MOST_GUESSES:
            sound = next(iter(lexicon.sounds(word)), (word,))
            weights[sound] += weight
            spellings[sound] += lexicon.spellings(word)
    likeliest = sorted(weights, key=weights.__getitem__, reverse=True)[:MOST_GUESSES]
    kept = [sound for sound in likeliest if weights[sound] >= _LEAST_SHARE]
    scale = chance_of_a_word / sum(weights[sound] for sound in kept)
    return tuple(
        Guess(max(spellings[sound], key=lexicon.zipf).lower(), weights[sound] * scale)
        for sound in kept
    )
