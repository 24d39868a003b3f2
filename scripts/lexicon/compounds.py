"""Two words that name one thing: the set ones, how common they are, and the makings of new ones."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from assistant.words import Kind, fold
from assistant.words.entry import Mark
from scripts.lexicon.commonness import Pairs, Zipfs
from scripts.lexicon.grammar import Grammar, with_ed_and_ing
from scripts.lexicon.sources import Sources
from scripts.lexicon.wiktionary import TWO_WORD_NOUN
from scripts.lexicon.word_lists import listed
from scripts.lexicon.wordnet import ANIMAL, ARTIFACT, BODY, FOOD, OBJECT, PLANT, SUBSTANCE

_THINGS = {ANIMAL, ARTIFACT, BODY, FOOD, OBJECT, PLANT, SUBSTANCE}
_FAMILIAR_ZIPF = 2.5
_EVERYDAY_ZIPF = 3.2
# Two things are a set pair if the first makes the second a hundred times likelier.
_SET_ATTRACTION = 2.0
_SET_ZIPF = 1.8
# What several dictionaries have is at least this common, though the Sphinx model never met it.
_VOUCHED_ZIPF = 1.5
_VOUCHERS = 2
# A word that is a noun in a smaller share of its uses ("throw") is not taken for one, nor is one
# that is twice as often an adjective ("red").
_LEAST_NOUN_SHARE = 0.2
_USES_TO_JUDGE = 6
# Commoner adjectives ("happy", "dirty") describe a thing. Rarer ones ("fizzy") tend to sort it.
_PLAIN_ADJECTIVE_ZIPF = 4.3
_SORTING_ENDING = re.compile(r"[a-z]{3,}(?:y|en)")
_GRAMMAR_WORD_ZIPF = 5.6


@dataclass(frozen=True)
class Compounds:
    nouns: set[str]
    """With the plurals of the common ones. Other plurals are told by their form."""
    singulars: dict[str, str]
    zipfs: Zipfs
    marked: dict[Mark, set[str]]


def find_compounds(kinds: dict[str, Kind], grammar: Grammar, sources: Sources) -> Compounds:
    pairs = Pairs()
    vouchers = _in_dictionaries(kinds, grammar, sources)
    marked = _makings(set(vouchers), kinds, grammar, sources)
    nouns = {*vouchers, *_said_together(marked[Mark.MODIFIER], kinds, grammar, sources, pairs)}
    rarest_first = sorted(grammar.singulars, key=lambda many: (sources.zipfs.get(many, 0), many))
    plurals = {grammar.singulars[many]: many for many in rarest_first}
    singulars: dict[str, str] = {}
    zipfs: Zipfs = {}
    for noun in sorted(nouns):
        first, last = noun.split()
        head = grammar.singulars.get(last, last)
        one, many = f"{first} {head}", f"{first} {plurals.get(head, last)}"
        if many != one:
            singulars[many] = one
        heard = {each: pairs.zipf(*each.split()) for each in {noun, one, many}}
        is_a_thing = sources.wordnet.sorts.get(one, sources.wordnet.sorts.get(head)) in _THINGS
        if is_a_thing and vouchers[noun] >= _VOUCHERS:
            heard[noun] = max(heard[noun], _VOUCHED_ZIPF)
        if _might_be_shouted(noun, grammar, sources, is_a_thing=is_a_thing):
            least = _VOUCHED_ZIPF if is_a_thing or len(first) == 1 else _FAMILIAR_ZIPF
            common = {each: zipf for each, zipf in heard.items() if zipf >= least}
            if max(heard.values()) >= _SET_ZIPF and common:
                common = {each: max(zipf, _VOUCHED_ZIPF) for each, zipf in heard.items()}
            zipfs |= {each: max(zipf, zipfs.get(each, 0)) for each, zipf in common.items()}
    nouns |= {noun for noun in zipfs if kinds.get(noun, Kind.WORD) is Kind.WORD}
    marked[Mark.MODIFIER] |= zipfs.keys() - singulars.keys()
    return Compounds(nouns, singulars, zipfs, marked)


def _in_dictionaries(kinds: dict[str, Kind], grammar: Grammar, sources: Sources) -> Counter[str]:
    """Each two-word noun, and how many dictionaries have it. A name is not one, however spelt."""

    def is_spelt_with_words(noun: str) -> bool:
        first, last = noun.split()
        return last in grammar.nouns and first.removesuffix("'s") in kinds

    vouchers = Counter({noun for noun in grammar.nouns if noun.count(" ") == 1})
    vouchers.update(set(_things_with_a_capital(sources)))
    for noun, count in sources.wiktionary.compounds.items():
        is_free = kinds.get(noun, Kind.WORD) is Kind.WORD or noun in vouchers
        if is_free and is_spelt_with_words(noun) and not _is_a_phrase(noun, count, sources):
            vouchers[noun] += count
    barred = listed("names") | listed("not_words")
    return Counter({noun: count for noun, count in vouchers.items() if noun not in barred})


def _is_a_phrase(noun: str, vouchers: int, sources: Sources) -> bool:
    """What one translator wrote for a foreign noun ("the sea", "big fish") may be no compound."""
    return vouchers == 1 and sources.zipfs.get(noun.split()[0], 0) >= _GRAMMAR_WORD_ZIPF


def _things_with_a_capital(sources: Sources) -> Iterator[str]:
    """These are no names: "Christmas tree", "Tyrannosaurus rex", and "T. rex" for short."""
    for synset in sources.wordnet.synsets:
        for lemma in synset.lemmas:
            if synset.sort in _THINGS and lemma[0].isupper() and TWO_WORD_NOUN.fullmatch(lemma):
                first, last = fold(lemma).split()
                is_a_species = synset.sort == ANIMAL and first in synset.lemmas
                if is_a_species and sources.zipfs.get(first, 0) >= _FAMILIAR_ZIPF:
                    yield from (fold(lemma), f"{first[0]} {last}")
                elif last in sources.wordnet.lemmas["noun"]:
                    yield fold(lemma)


def _makings(
    compounds: set[str], kinds: dict[str, Kind], grammar: Grammar, sources: Sources
) -> dict[Mark, set[str]]:
    """The marks by which `assistant.words.forms` tells a compound that is in no dictionary."""
    wordnet, zipfs = sources.wordnet, sources.zipfs
    words = {word for word, kind in kinds.items() if kind is Kind.WORD and word in zipfs}
    halves = [[grammar.singulars.get(half, half) for half in each.split()] for each in compounds]
    leaders = Counter(each.split()[0] for each in compounds)

    def is_mainly_a_noun(word: str) -> bool:
        uses = wordnet.uses[word]
        is_a_noun = uses["noun"] >= max(_LEAST_NOUN_SHARE * uses.total(), uses["adj"] / 2)
        return is_a_noun or uses.total() < _USES_TO_JUDGE

    def is_modifier(word: str) -> bool:
        if word in grammar.singulars:
            return leaders[word] > 1 and word.endswith("s")
        if word in grammar.nouns and is_mainly_a_noun(word):
            return True
        is_adjective = word in wordnet.lemmas["adj"] and word not in wordnet.lemmas["adv"]
        is_rare = zipfs[word] < _PLAIN_ADJECTIVE_ZIPF
        return is_adjective and is_rare and bool(_SORTING_ENDING.fullmatch(word))

    def of_sort(sort: int) -> set[str]:
        nouns = words & grammar.nouns
        return {w for w in nouns if wordnet.sorts.get(grammar.singulars.get(w, w)) == sort}

    participles = {form for verb in wordnet.lemmas["verb"] for form in with_ed_and_ing(verb)}
    animals = of_sort(ANIMAL)
    with_animals = Counter(b for pair in halves for a, b in (pair, pair[::-1]) if a in animals)
    apart = {w for w in of_sort(ARTIFACT) if with_animals[grammar.singulars.get(w, w)] < _VOUCHERS}
    return {
        Mark.MODIFIER: set(filter(is_modifier, words)) | (participles & words),
        Mark.ANIMAL: animals,
        Mark.APART_FROM_ANIMALS: {w for w in apart if zipfs[w] >= _EVERYDAY_ZIPF} | animals,
    }


def _said_together(
    modifiers: set[str], kinds: dict[str, Kind], grammar: Grammar, sources: Sources, pairs: Pairs
) -> Iterator[str]:
    """Pairs of things that no dictionary bothers with, but people often say: "cheese sandwich"."""
    things = [
        noun
        for noun in sorted(grammar.nouns)
        if sources.wordnet.sorts.get(grammar.singulars.get(noun, noun)) in _THINGS
        and sources.zipfs.get(noun, 0) >= _EVERYDAY_ZIPF
        and grammar.singulars.get(noun, noun) in modifiers
        and noun.isalpha()
    ]
    for first in modifiers.intersection(things) - grammar.singulars.keys():
        for last in things:
            if first != last and pairs.zipf(first, last) >= _SET_ZIPF:
                is_free = f"{first} {last}" not in kinds
                if is_free and pairs.attraction(first, last) >= _SET_ATTRACTION:
                    yield f"{first} {last}"


def _might_be_shouted(noun: str, grammar: Grammar, sources: Sources, *, is_a_thing: bool) -> bool:
    """Not if it is obscure, nor if it is far likelier to be talk: "way out", "good job"."""
    first, last = noun.split()
    if len(first) == 1:
        return first not in ("a", "i")
    first_zipf, last_zipf = sources.zipfs.get(first, 0), sources.zipfs.get(last, 0)
    is_talk = (last_zipf >= _GRAMMAR_WORD_ZIPF and last in sources.wordnet.lemmas["adv"]) or (
        first_zipf >= _GRAMMAR_WORD_ZIPF and not (is_a_thing and first in grammar.nouns)
    )
    return min(first_zipf, last_zipf) >= _FAMILIAR_ZIPF and not is_talk
