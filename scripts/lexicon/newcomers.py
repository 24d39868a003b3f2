"""Spellings that people write but that no dictionary of ours has: new words, names, acronyms.

Being written proves little, as misspellings and foreign words are written too. Each guess needs
more than that, and every dictionary outranks it.
"""

import importlib
import pkgutil
import re
from collections.abc import Iterable

import faker.providers.person

from assistant.words import Kind, fold
from scripts.lexicon.commonness import Zipfs
from scripts.lexicon.grammar import noun_forms, verb_forms, with_ed_and_ing, with_s
from scripts.lexicon.pronunciation import Sounds, spelt_out
from scripts.lexicon.scowl import EVERYDAY, FAMILIAR, OBSCURE, REAL, Scowl, within
from scripts.lexicon.sources import Sources
from scripts.lexicon.wordnet import WordNet

# A letter three times over is a drawl ("sooo") or a hesitation.
_ONE_WORD = re.compile(r"(?:([a-z])(?!\1\1))+")
# One slip away from a word that is ten times as common is a misspelling of it.
_SLIP_GAP = 1.0
# Seen once in ten million words. Below this most of what is written is noise.
_SEEN_ZIPF = 2.0
# Shorter strings turn up in word-game lists, and split into two words, by accident.
_SHORTEST_NEW_WORD = 7
_SHORTEST_PART = 3
# Words as common as this ("you", "every") are joined to others by missing the space bar.
_GRAMMAR_WORD_ZIPF = 5.7
_PREFIXES = (
    *("anti", "auto", "bio", "co", "cyber", "de", "eco", "hyper", "inter", "mega", "micro"),
    *("mini", "mis", "multi", "nano", "non", "out", "over", "pre", "re", "semi", "sub", "super"),
    *("tele", "ultra", "un", "under", "up"),
)
_SUFFIXES = ("able", "ish", "less", "like", "ness")
_SAYABLE = re.compile(
    r"(?:[^aeiou]?|[bcfgkps]l|[bcdfgkptw]r|[cgkprstw]h|[dst]w|s[ckmnpqt]|kn|s[cpt][rl]|[st]hr)"
    r"[aeiouy].*"
)
_LONGEST_ACRONYM = 5
_SHORTEST_FROM_WIKTIONARY = 5  # Its shorter words are mostly abbreviations, or other languages'.
_STEM_ZIPF = 2.7
_PET_FORM = re.compile(r"([a-z]{3,}?)(?:(?<=([a-z]))\2)?ie")
_IRREGULAR_ADJECTIVES = ("good", "best", "wors", "worst")


def guess_kinds(sources: Sources) -> dict[str, Kind]:
    """A kind for each spelling that has a sign of one. Later signs outrank earlier ones."""
    scowl, zipfs, cmudict = sources.scowl, sources.zipfs, sources.cmudict
    written = {word for word in zipfs if _ONE_WORD.fullmatch(word)}
    written -= sources.foreign | _regularised(sources.wordnet)
    slips = _slips(written, within(scowl.words, FAMILIAR), zipfs)
    seen = {word for word in written if zipfs[word] >= _SEEN_ZIPF}
    given_names, surnames = _people()
    names = written & (scowl.names.keys() | surnames)
    words = _new_words(written - slips, scowl, zipfs)
    vouched = _pet_forms(written, scowl, zipfs) - names
    vouched |= _from_wiktionary(sources) - (seen & names)
    acronyms = {word for word in seen if _is_acronym(word, scowl, cmudict)}
    return (
        # Most of what is often written, and is in no dictionary, is somebody's name.
        dict.fromkeys(seen - slips, Kind.NAME)
        | dict.fromkeys(words, Kind.WORD)
        | dict.fromkeys((names - slips) | (names & within(scowl.names, OBSCURE)), Kind.NAME)
        | dict.fromkeys(acronyms, Kind.ACRONYM)
        | dict.fromkeys(vouched, Kind.WORD)
        | dict.fromkeys(given_names, Kind.NAME)
    )


def _slips(written: set[str], words: set[str], zipfs: Zipfs) -> set[str]:
    """Spellings that match a much commoner word once either, or each, has lost a letter."""

    def shortened(word: str) -> set[str]:
        # Nobody mistakes the first letter.
        return {word, *(word[:at] + word[at + 1 :] for at in range(1, len(word)))}

    commonest: Zipfs = {}
    for word in words & zipfs.keys():
        for short in shortened(word):
            commonest[short] = max(commonest.get(short, 0), zipfs[word])
    return {
        word
        for word in written - words
        if max(commonest.get(short, 0) for short in shortened(word)) - zipfs[word] >= _SLIP_GAP
    }


def _new_words(written: set[str], scowl: Scowl, zipfs: Zipfs) -> set[str]:
    """What a word-game list has, or is plainly made of known parts."""
    stems = {word for word in within(scowl.words, EVERYDAY) if len(word) >= _SHORTEST_PART}
    parts = {stem for stem in stems if 3 <= zipfs.get(stem, 0) < _GRAMMAR_WORD_ZIPF}
    heads, tails = parts.union(_PREFIXES), parts.union(_SUFFIXES)

    def is_made_of_parts(word: str) -> bool:
        return any(word[:cut] in heads and word[cut:] in tails for cut in range(2, len(word)))

    obscure = within(scowl.words, OBSCURE)
    return {
        word
        for word in written
        if len(word) >= _SHORTEST_NEW_WORD and (word in obscure or is_made_of_parts(word))
    }


def _pet_forms(written: set[str], scowl: Scowl, zipfs: Zipfs) -> set[str]:
    """What children make of a word with -ie: "plushie", "floaties". But "storie" is a slip."""
    stems = {word for word in within(scowl.words, FAMILIAR) if zipfs.get(word, 0) >= _STEM_ZIPF}

    def is_pet_form(word: str) -> bool:
        form = _PET_FORM.fullmatch(word)
        if not form or stems.isdisjoint((form[1], form[1] + "e", word[:-2])):
            return False
        rivals = (word[:-2] + ending for ending in ("y", "ey", "e"))
        zipf = max(zipfs.get(word, 0), zipfs.get(word + "s", 0) if word in written else 0)
        return all(zipfs.get(rival, 0) - zipf < _SLIP_GAP for rival in rivals)

    return noun_forms(filter(is_pet_form, written))


def _from_wiktionary(sources: Sources) -> set[str]:
    """Its words, with the endings that people are seen to give them."""
    listed = {
        part: {word for word in words if len(word) >= _SHORTEST_FROM_WIKTIONARY} - sources.foreign
        for part, words in sources.wiktionary.words.items()
    }
    old = sources.wordnet.words | within(sources.scowl.words, REAL)
    inflected = noun_forms(listed["n"] - old) | verb_forms(listed["v"] - old)
    return (inflected & sources.zipfs.keys()).union(*listed.values())


def _regularised(wordnet: WordNet) -> set[str]:
    """What a child makes of irregular words: "teached", "tooths", "gooder"."""
    verbs, nouns = wordnet.irregular["verb"], wordnet.irregular["noun"]
    wrong = {form for verb in verbs.values() for form in with_ed_and_ing(verb)}
    compared = {word + ending for word in _IRREGULAR_ADJECTIVES for ending in ("er", "est")}
    return wrong | compared | set(map(with_s, nouns.values()))


def _is_acronym(word: str, scowl: Scowl, cmudict: Sounds) -> bool:
    if len(word) > _LONGEST_ACRONYM:
        return False
    if word in cmudict:
        return _unstressed(spelt_out(word, cmudict)) in map(_unstressed, cmudict[word])
    return not _SAYABLE.fullmatch(word) or (word in scowl.acronyms and word not in scowl.names)


def _unstressed(sound: str) -> str:
    return re.sub(r"\d", "", sound)


def _people() -> tuple[set[str], set[str]]:
    """The given names and surnames of every country that Faker knows, where they are in Latin."""
    given: set[str] = set()
    surnames: set[str] = set()
    package = faker.providers.person
    for country in pkgutil.iter_modules(package.__path__):
        provider = importlib.import_module(f"{package.__name__}.{country.name}").Provider
        for attribute, names in vars(provider).items():
            if re.match("(first|last)_(romanized_)?names", attribute) and isinstance(
                names, Iterable
            ):
                (given if attribute.startswith("first") else surnames).update(map(fold, names))
    return {name for name in given if len(name) > 2 and name.isalpha()}, surnames
