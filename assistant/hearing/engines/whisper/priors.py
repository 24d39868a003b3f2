"""How likely a word is to be shouted, before anything is heard. All figures are in nats.

Most are rounded from a logistic regression on races kept for tuning.
"""

from collections.abc import Iterable

from assistant.words import Kind, Lexicon

RAREST_ZIPF = 2.0
"""Once in ten million words. A rarer word is heard only if the hint watches for it."""
WATCHED = 0.3
"""The least prior of a word that the hint watches for."""
HESITATIONS = {"um": 0.5, "uh": -1.0, "er": -1.0, "erm": -1.0, "hmm": -0.5}
"""Set by judgement: racers hesitate far more than writers do, and no tuning race has one."""

_NATS_A_ZIPF = 0.55
_USUAL_ZIPF = 5.0
_GRAMMAR_ZIPF = 6.8
# Racers reach for plain things in their plain form: "stove", not "stoves", "stole" or "Steve".
_NOUN = 0.65
_KNOWN_TO_CHILDREN = 0.5
_PLURAL = -0.9
_ODD_KIND = -2.4
_ODD_KINDS = (Kind.NAME, Kind.ACRONYM, Kind.LETTER, Kind.FILLER)


def likely_pairs(lexicon: Lexicon) -> list[str]:
    """Two words that name one thing. Not "thank you", which Whisper hears in any noise."""
    return [
        pair
        for pair, zipf in lexicon.two_word_answers().items()
        if zipf >= RAREST_ZIPF and lexicon.zipf(pair.split()[-1]) < _GRAMMAR_ZIPF
    ]


def priors_of(words: Iterable[str], lexicon: Lexicon) -> dict[str, float]:
    easy_words = frozenset(lexicon.easy_words)

    def prior(word: str) -> float:
        entry = lexicon.entry(word)
        return (
            _NATS_A_ZIPF * (entry.zipf - _USUAL_ZIPF)
            + _NOUN * lexicon.is_noun(word)
            + _KNOWN_TO_CHILDREN * (word in easy_words)
            + _PLURAL * bool(entry.singular)
            + _ODD_KIND * (entry.kind in _ODD_KINDS)
        )

    return {word: prior(word) for word in words}
