"""What each spelling is first taken for: a word, a name, an acronym, a number or a filler."""

import re
import string
from collections.abc import Iterator, Set

from assistant.words import Kind
from assistant.words.numbers import NUMBER_WORDS, is_number
from scripts.lexicon.grammar import noun_forms, verb_forms
from scripts.lexicon.newcomers import guess_kinds
from scripts.lexicon.scowl import FAMILIAR, REAL, STANDARD, within
from scripts.lexicon.sources import Sources
from scripts.lexicon.word_lists import listed

# A word that only large dictionaries have, yet is seen this often, owes that to the name or
# acronym that is spelt like it.
_WELL_KNOWN_ZIPF = 2.5
# WordNet's shorter lower-case lemmas are mostly units and abbreviations.
_SHORTEST_WORDNET_WORD = 5
_SPELLING = re.compile(r"[a-z][a-z0-9' ]*")


def sort_into_kinds(sources: Sources) -> dict[str, Kind]:
    """Every spelling that is known, with its kind."""
    kinds = guess_kinds(sources)
    for spellings, kind in (*_from_dictionaries(sources), *_from_our_lists()):
        kinds |= dict.fromkeys(spellings, kind)
    kinds |= dict.fromkeys(NUMBER_WORDS | set(filter(is_number, kinds)), Kind.NUMBER)
    return {
        spelling: kind
        for spelling, kind in kinds.items()
        if _SPELLING.fullmatch(spelling)
        and spelling not in listed("not_words")
        and not (kind is Kind.NAME and _is_told_by_its_parts(spelling, kinds))
    }


def _from_dictionaries(sources: Sources) -> Iterator[tuple[Set[str], Kind]]:
    """Each layer outranks those before it."""
    scowl, wordnet = sources.scowl, sources.wordnet
    well_known = {word for word, zipf in sources.zipfs.items() if zipf >= _WELL_KNOWN_ZIPF}
    names = within(scowl.names, REAL) | wordnet.names
    acronyms = within(scowl.acronyms, REAL) | wordnet.acronyms
    titles = {name for name in sources.wiktionary.names if name.count(" ") == 1}
    yield titles - noun_forms(sources.wiktionary.compounds), Kind.NAME
    yield names, Kind.NAME
    yield acronyms, Kind.ACRONYM
    # Ann before ANN, but AC before Ac, the element.
    yield {name for name in within(scowl.names, FAMILIAR) if len(name) > 2}, Kind.NAME
    # Shorter Roman numerals are acronyms first: CD, XL.
    yield {numeral for numeral in scowl.numerals if len(numeral) > 3}, Kind.NUMBER

    # Of WordNet's phrases we take "ice cream" and "well-known", but not "sit down".
    phrases = {word for word in wordnet.words if " " in word}
    lemmas = wordnet.words - (phrases - wordnet.lemmas["noun"] - wordnet.hyphenated)
    rare = within(scowl.words, REAL) | {w for w in lemmas if len(w) >= _SHORTEST_WORDNET_WORD}
    rare -= (names | acronyms) & well_known
    yield rare - (sources.foreign - within(scowl.words, STANDARD)), Kind.WORD
    yield within(scowl.words, FAMILIAR), Kind.WORD


def _from_our_lists() -> Iterator[tuple[Set[str], Kind]]:
    yield noun_forms(listed("nouns") | listed("swearing")), Kind.WORD
    yield verb_forms(listed("verbs")) | listed("other_words"), Kind.WORD
    yield listed("names"), Kind.NAME
    yield listed("acronyms"), Kind.ACRONYM
    yield listed("fillers"), Kind.FILLER
    yield set(string.ascii_lowercase), Kind.LETTER


def _is_told_by_its_parts(name: str, kinds: dict[str, Kind]) -> bool:
    """Whether a name needs no row: "Albert Einstein" does not, and "White House" does."""
    parts = name.split()
    return len(parts) > 1 and any(kinds.get(part) is Kind.NAME for part in parts)
