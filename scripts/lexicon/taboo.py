"""Swearing, indecent words and slurs, in all their forms."""

import re
from collections.abc import Iterable, Set

from assistant.words import fold
from scripts.lexicon.grammar import noun_forms, verb_forms
from scripts.lexicon.scowl import FAMILIAR, REAL, within
from scripts.lexicon.sources import Sources
from scripts.lexicon.word_lists import as_written, listed
from scripts.lexicon.wordnet import PERSON, Synset

# In a list, this follows a word that taints every spelling that has it inside.
_ANYWHERE = "*"
_CALLED_A_SLUR = re.compile(
    r"ethnic slur|(?:offensive|derogatory|disparaging) (?:and \w+ |British )?(?:term|name|slang)"
)
# Rarer than this, a slur's other senses do not excuse it, and a spelling like a slur's is one.
_OWN_LIFE_ZIPF = 2.2
_RESPELLINGS = (
    (r"(?:ie|e?y|ee|i)$", ("y", "ie", "ey", "ee", "i")),
    (r"(?<=...)(?:er|a|ah|uh)$", ("er", "a", "ah", "uh", "ar", "ur")),
    (r"(?<=[aeiou])(?:c?k|cc?)(?=[aou]|$)", ("c", "k", "ck", "cc", "kk")),
    (r"(?<=[aeiou])c?k(?=[eiy])", ("k", "ck", "kk")),
    (r"(?<=[aeiou])([bfglnptz])\1?(?=[aeiouy]|$)", (r"\1", r"\1\1")),
    (r"(?<=[a-z]{3})[oi](?=t$)", ("o", "i", "e")),
    (r"(?<=[a-z]{4})[aiy](?=[a-z]{3})", ("a", "i", "y")),
    (r" ", (" ", "")),
)
_ENDINGS = ("ish", "ism", "dom", "ess", "y", "ey")
# Three letters are too few to tell a respelling from an unrelated word.
_SHORTEST_RESPELT = 4


def find_slurs(spellings: Iterable[str], sources: Sources) -> set[str]:
    """Those of `spellings` that are or hold a slur, and each slur, which needs a row of its own."""
    innocent = _innocent(sources)
    plain = (listed("slurs.rot13") | _marked_in_wordnet(sources)) - listed("clean")
    respelt = {each for slur in plain for each in _respellings(slur)} - innocent
    stems = {stem for slur in plain for stem in (slur, slur + slur[-1], slur.removesuffix("e"))}
    derived = {stem + ending for stem in stems for ending in _ENDINGS} | verb_forms(plain)
    unsure = (_plurals(plain | respelt) | derived) - innocent
    slurs = noun_forms(plain) | respelt | unsure
    return _tainted({*spellings, *slurs}, slurs, "slurs.rot13")


def find_listed(list_name: str, spellings: Iterable[str]) -> set[str]:
    """Those of `spellings` that are or hold a word of the list, with any ending."""
    words = listed(list_name)
    return _tainted(spellings, noun_forms(words) | verb_forms(words), list_name)


def _is_a_slur(synset: Synset) -> bool:
    return synset.sort == PERSON and bool(_CALLED_A_SLUR.search(synset.gloss))


def _marked_in_wordnet(sources: Sources) -> set[str]:
    """Without those that have an everyday sense too, such as "spade" and "fairy"."""
    meanings = [(each, {*map(fold, each.lemmas)}) for each in sources.wordnet.synsets]
    marked = {word for each, words in meanings if _is_a_slur(each) for word in words}
    otherwise = {word for each, words in meanings if not _is_a_slur(each) for word in words}
    return {
        word
        for word in marked
        if sources.zipfs.get(word, 0) < _OWN_LIFE_ZIPF and not (" " in word and word in otherwise)
    }


def _innocent(sources: Sources) -> set[str]:
    """Spellings with a life of their own, which no likeness to a slur may mask."""
    meanings = (each for each in sources.wordnet.synsets if not _is_a_slur(each))
    lemmas = {fold(lemma) for each in meanings for lemma in each.lemmas}
    seen = {word for word, zipf in sources.zipfs.items() if zipf >= _OWN_LIFE_ZIPF}
    ours = listed("nouns") | listed("other_words") | listed("names") | listed("acronyms")
    words = lemmas | ours | within(sources.scowl.names, REAL)
    words |= seen & (sources.scowl.words.keys() | sources.cmudict.keys())
    return noun_forms(words) | (verb_forms(words) & within(sources.scowl.words, FAMILIAR))


def _respellings(slur: str) -> set[str]:
    """Every way to write the same sounds."""
    spellings = {slur}
    for pattern, options in _RESPELLINGS if len(slur) >= _SHORTEST_RESPELT else ():
        for _ in re.findall(pattern, slur):
            spellings |= {
                each[: found.start()] + found.expand(option) + each[found.end() :]
                for each in spellings
                for found in re.finditer(pattern, each)
                for option in options
            }
    return spellings


def _plurals(slurs: Set[str]) -> set[str]:
    """The right plural, and the wrong ones that people write."""
    regular = {slur + ending for slur in slurs for ending in ("s", "z")}
    oes = {slur + "es" for slur in slurs if slur.endswith("o")}
    return noun_forms(slurs) | regular | oes | {re.sub("man$", "men", slur) for slur in slurs}


def _tainted(spellings: Iterable[str], words: set[str], list_name: str) -> set[str]:
    roots = [word.rstrip(_ANYWHERE) for word in as_written(list_name) if word.endswith(_ANYWHERE)]
    return {
        spelling
        for spelling in spellings
        if not words.isdisjoint((spelling, *spelling.split()))
        or any(root in spelling for root in roots)
    } - noun_forms(listed("clean"))
