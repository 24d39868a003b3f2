"""Has the engine hear each shout that the network found, and weighs their two opinions.

The figures here were chosen on races kept for tuning (docs/hearing.md).
"""

import math
from collections.abc import Sequence
from dataclasses import replace
from statistics import NormalDist

from assistant.heard import Guess, Heard, Hint
from assistant.hearing.engines.engine import Engine, Word
from assistant.hearing.spans import Span
from assistant.hearing.spectrum import FRAME_MS
from assistant.hearing.tracker import Finding

LEAD_IN_MS, LONGEST_TAIL_MS = 200, 300
"""Of the sound that the engine is given before and after a shout. The adapter expects these."""

# Whether a span was a word of its own is judged from several signs, added up in log odds.
_AT_FIRST = -1.6
_WORD_WEIGHT = 0.5
_SHORT_MS, _A_HALVING = 400, -1.0
"""For a span that is shorter than most words."""
_A_MISFIT_MS, _MOST_MISFIT_MS = -0.016, 250
"""For the engine placing the word's edges elsewhere."""


def put_words_to(
    finding: Finding, engine: Engine, hint: Hint, players: Sequence[str]
) -> list[Heard]:
    shouts = []
    for span in finding.spans:
        if not (word := _hear(span, finding, engine, hint)):
            continue
        scale = _chance_of_a_word(span, word) / word.chance
        guesses = tuple(Guess(guess.word, guess.chance * scale) for guess in word.guesses)
        owners = _owners(span, finding.spans + finding.neighbours)
        voices = dict(zip(players, owners, strict=False))
        first, last = ((ms - finding.first_ms) // FRAME_MS for ms in (span.start_ms, span.end_ms))
        trace = finding.prints[max(first, 0) : last + 2].astype("float32").tobytes()
        shouts.append(Heard(guesses, voices, span.start_ms, span.end_ms, trace))
    return shouts


def _hear(span: Span, finding: Finding, engine: Engine, hint: Hint) -> Word | None:
    """The word's times count as the span's do."""
    from_ms = max(span.start_ms - LEAD_IN_MS, finding.first_ms)
    sound = finding.excerpt(from_ms, span.end_ms + LONGEST_TAIL_MS)
    word = engine.hear_shout(sound, span.start_ms - from_ms, span.end_ms - from_ms, hint)
    return word and replace(word, start_ms=from_ms + word.start_ms, end_ms=from_ms + word.end_ms)


def _chance_of_a_word(span: Span, word: Word) -> float:
    length_ms = max(span.end_ms - span.start_ms, 1)
    misfit_ms = abs(word.start_ms - span.start_ms) + abs(word.end_ms - span.end_ms)
    log_odds = (
        _AT_FIRST
        + _log_odds(span.chance)
        + _WORD_WEIGHT * _log_odds(word.chance)
        + _A_HALVING * max(math.log2(_SHORT_MS / length_ms), 0)
        + _A_MISFIT_MS * min(misfit_ms, _MOST_MISFIT_MS)
    )
    return span.is_word / (1 + math.exp(-log_odds))


def _owners(span: Span, spans: list[Span]) -> list[float]:
    """Whose the word that ended at this time was. Two vague ends may be the other way round."""
    owners = [share / span.chance for share in span.shares]
    for rival in spans:
        if rival is not span and rival.in_common(span):
            give_ms = max(math.hypot(span.end_give_ms, rival.end_give_ms), 1)
            swapped = NormalDist(0, give_ms).cdf(-abs(span.end_ms - rival.end_ms))
            both = zip(owners, rival.shares, strict=True)
            owners = [own + swapped * (other - own * rival.chance) for own, other in both]
    return owners


def _log_odds(chance: float) -> float:
    chance = min(max(chance, 0.005), 0.995)
    return math.log(chance / (1 - chance))
