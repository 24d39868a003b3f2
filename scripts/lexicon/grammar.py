"""Endings: which words are nouns and verbs, and what each plural is the plural of."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from assistant.words.numbers import NUMBER_WORDS
from scripts.lexicon.commonness import Zipfs
from scripts.lexicon.sources import Sources
from scripts.lexicon.word_lists import listed
from scripts.lexicon.wordnet import WordNet

_HISSES = re.compile(r"(s|x|z|ch|sh)$")
_CONSONANT_Y = re.compile(r"[^aeiou]y$")
_CAN_DOUBLE = re.compile(r"(^|[^aeiou]|qu)[aeiou][^aeiouwxy]$")
_NOUN_ENDING = re.compile(r"(?:[st]ion|ment|ness|ity|ism|ics|ship|hood|logy|ware|wear)$")
_ONE_SYLLABLE = re.compile(r"(?:[^aeiou]|qu)*[aeiou][^aeiou]")


@dataclass(frozen=True)
class Grammar:
    nouns: set[str]
    verbs: set[str]
    singulars: dict[str, str]


def with_s(word: str) -> str:
    """The regular plural of a noun, or third person of a verb."""
    if _CONSONANT_Y.search(word):
        return word[:-1] + "ies"
    return word + ("es" if _HISSES.search(word) else "s")


def with_ed_and_ing(verb: str) -> set[str]:
    """Regular forms. A longer verb gets both spellings, as its stress decides between them."""
    if verb.endswith("e"):
        return {verb + "d", (verb if verb.endswith(("ee", "oe", "ye")) else verb[:-1]) + "ing"}
    if _CONSONANT_Y.search(verb):
        return {verb[:-1] + "ied", verb + "ing"}
    stems = {verb}
    if _CAN_DOUBLE.search(verb):
        doubled = verb + verb[-1]
        stems = {doubled} if _ONE_SYLLABLE.fullmatch(verb) else {verb, doubled}
    return {stem + ending for stem in stems for ending in ("ed", "ing")}


def verb_forms(verbs: Iterable[str]) -> set[str]:
    return {form for verb in verbs for form in (verb, with_s(verb), *with_ed_and_ing(verb))}


def noun_forms(nouns: Iterable[str]) -> set[str]:
    return {form for noun in nouns for form in (noun, with_s(noun))}


def work_out_grammar(words: set[str], sources: Sources) -> Grammar:
    """Parts of speech for `words`, inflections included."""
    wordnet, zipfs = sources.wordnet, sources.zipfs
    verbs = wordnet.lemmas["verb"] | listed("verbs")
    verbs |= verb_forms(verbs) | {verb + "es" for verb in verbs if verb.endswith("o")}
    verbs |= wordnet.irregular["verb"].keys() | listed("helping_verbs")

    # What WordNet has never met is told by the endings that it has or takes.
    strangers = words - wordnet.words - verbs
    verbs |= verb_forms(word for word in strangers if with_ed_and_ing(word) <= words)
    nouns = {word for word in strangers if with_s(word) in words or _NOUN_ENDING.search(word)}
    nouns |= strangers & sources.wiktionary.words["n"]
    nouns = (nouns | wordnet.lemmas["noun"] | listed("nouns")) & (words - listed("not_nouns"))
    singulars = _singulars(nouns | NUMBER_WORDS, words, wordnet, zipfs)
    return Grammar(nouns | singulars.keys(), verbs, singulars)


def _singulars(nouns: set[str], words: set[str], wordnet: WordNet, zipfs: Zipfs) -> dict[str, str]:
    singulars = {}
    for noun in sorted(nouns):
        if noun.endswith("o"):
            singulars[noun + "es"] = noun
        if noun.endswith("man"):
            singulars[noun.removesuffix("man") + "men"] = noun
    singulars |= wordnet.irregular["noun"] | {"people": "person"}
    # Commoner nouns come last and win: "cookies" is of "cookie", not of "cooky".
    singulars |= {
        with_s(noun): noun for noun in sorted(nouns, key=lambda noun: (zipfs.get(noun, 0), noun))
    }
    no_plurals = listed("not_plurals") | listed("not_nouns")
    return {
        plural: singular
        for plural, singular in singulars.items()
        if plural in words and singular in nouns and plural != singular and plural not in no_plurals
    }
