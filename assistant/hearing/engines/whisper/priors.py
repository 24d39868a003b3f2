"""How likely a word is to be shouted, before anything is heard. All figures are in nats."""

from assistant.hearing.features import PriorFeatures, fitted_weights, weighed
from assistant.words import Kind, Lexicon

RAREST_ZIPF = 2.0
"""Once in ten million words. A rarer word is heard only if the hint watches for it."""
WATCHED = 0.3
"""The least prior of a word that the hint watches for."""
HESITATIONS = {"um": 0.5, "uh": -1.0, "er": -1.0, "erm": -1.0, "hmm": -0.5}
"""Set by judgement: racers hesitate far more than writers do, and no tuning race has one."""

_USUAL_ZIPF = 5.0
_GRAMMAR_ZIPF = 6.8
_MID_SCALE = 4.0
_ODD_KINDS = (Kind.NAME, Kind.ACRONYM, Kind.LETTER, Kind.FILLER)


def likely_pairs(lexicon: Lexicon) -> list[str]:
    """Two words that name one thing. Not "thank you", which Whisper hears in any noise."""
    return [
        pair
        for pair, zipf in lexicon.two_word_answers().items()
        if zipf >= RAREST_ZIPF and lexicon.zipf(pair.split()[-1]) < _GRAMMAR_ZIPF
    ]


def prior_features(word: str, lexicon: Lexicon) -> PriorFeatures:
    entry, rating = lexicon.entry(word), lexicon.rating(word)
    return PriorFeatures(
        commonness=min(entry.zipf - _USUAL_ZIPF, 0),
        is_noun=lexicon.is_noun(word),
        is_plural=bool(entry.singular),
        is_odd=entry.kind in _ODD_KINDS,
        is_pair=" " in word,
        is_easy=lexicon.is_easy(word),
        is_rated=bool(rating),
        concreteness=rating.concreteness - _MID_SCALE if rating else 0,
        earliness=_MID_SCALE - rating.age if rating else 0,
        syllables=lexicon.syllables(word) - 1,
    )


def prior_of(word: str, lexicon: Lexicon) -> float:
    return weighed(prior_features(word, lexicon), fitted_weights().prior)
