"""How common spellings are, from wordfreq, and pairs of words, from CMU Sphinx."""

import math

import pocketsphinx
import wordfreq

from assistant.words import fold

Zipfs = dict[str, float]

_NEIGHBOURS = ("es", "fr", "de", "it", "pt", "nl")
# A word is another language's if it is common there, and thirty times as common as in English.
_AT_HOME_ZIPF = 3.5
_FOREIGN_GAP = 1.5


def read_zipfs(language: str) -> Zipfs:
    """Each folded spelling's zipf, to one decimal. Of "cafe" and "café", the commoner counts."""
    rarest_first = reversed(wordfreq.get_frequency_dict(language).items())
    return {fold(word): round(math.log10(share) + 9, 1) for word, share in rarest_first}


class Pairs:
    """CMU Sphinx's model of spoken English, which knows two million pairs of words."""

    _LOG_UNIT = math.log10(1.0001)

    def __init__(self) -> None:
        path = pocketsphinx.get_model_path("en-us/en-us.lm.bin")
        self._model = pocketsphinx.NGramModel.readfile(path)

    def zipf(self, first: str, second: str) -> float:
        """Far below 0 if it does not know one of them."""
        units = self._model.prob([first]) + self._model.prob([second, first])
        return round(9 + float(units) * self._LOG_UNIT, 1)

    def attraction(self, first: str, second: str) -> float:
        """How many powers of ten likelier the second is for coming after the first."""
        units = self._model.prob([second, first]) - self._model.prob([second])
        return float(units) * self._LOG_UNIT


def read_foreign(english: Zipfs) -> set[str]:
    """Spellings that belong to another language, though English text has some of them."""
    return {
        word
        for language in _NEIGHBOURS
        for word, zipf in read_zipfs(language).items()
        if zipf >= max(_AT_HOME_ZIPF, english.get(word, 0) + _FOREIGN_GAP)
    }
