"""Spellings that no list can hold, told by their form: `s-s-s`, `E.T.A.`, `dog's`, `toy cars`."""

import re
from collections.abc import Callable
from dataclasses import replace

from assistant.words.entry import UNFIT, Entry, Kind, Mark
from assistant.words.numbers import is_number
from assistant.words.spelling import fold

Lookup = Callable[[str], Entry | None]

_HESITATION = re.compile(r"u+h+m*|u+m+|e+r+m+|e+r{3,}|e+h+m*|a+h+|h+m+|m+h+m+|([a-z])\1{2,}")
_INITIALS = re.compile(
    r"(?:[a-z]{1,2}\. ?)+[a-z]\.?(?:'?s)?|[a-z](?: [a-z])+|[a-z]{1,2} ?[&/] ?[a-z]s?"
)
_LETTERS_AND_DIGITS = re.compile(r"[a-z]{1,4} ?\d{1,2}[a-z]?\d?s?|\d[a-z]{1,2}\d?")
_INITIAL_AND_WORD = re.compile(r"([a-z])\. ?([a-z]{3,})")  # "T. rex", or "J. Smith"
_CLITIC = re.compile(r"(.+)'(?:s|ll|d|ve|re)")
# These make a word of any word that they are hyphenated to.
_PREFIXES = frozenset(
    {"anti", "bi", "co", "de", "e", "eco", "ex", "mid", "multi", "neo", "non", "pre", "re", "un"}
)
_STUTTER_LETTERS = 3
LONGEST_COMPOUND = 3


def entry_by_form(text: str, lookup: Lookup) -> Entry:
    """An entry for a tidy spelling that has none of its own."""
    spelling = fold(text)
    parts = spelling.split()
    if is_number(spelling):
        return Entry(spelling, Kind.NUMBER)
    if _is_filler(parts, lookup):
        return Entry(spelling, Kind.FILLER)
    if _INITIALS.fullmatch(spelling) or _LETTERS_AND_DIGITS.fullmatch(spelling):
        return Entry(spelling, Kind.ACRONYM)
    if (clitic := _CLITIC.fullmatch(spelling)) and (owner := lookup(clitic[1])):
        return Entry(spelling, owner.kind, marks=owner.marks - {Mark.VERB})
    if spelling.endswith("s") and (one := lookup(spelling[:-1])) and one.kind is Kind.ACRONYM:
        return Entry(spelling, Kind.ACRONYM, singular=one.spelling)
    if shortened := _INITIAL_AND_WORD.fullmatch(spelling):
        return lookup(" ".join(shortened.groups())) or Entry(spelling, Kind.NAME)
    if len(parts) > 1:
        return _compound(parts, lookup, is_hyphenated=" " not in text)
    return Entry(spelling, Kind.UNKNOWN)


def without_stutter(text: str, lookup: Lookup) -> str:
    """The word that a shout arrived at: `s-s-snake` and `um, snake` are both `snake`."""
    if lookup(fold(text)):
        return text
    *run_up, word = fold(text).split() or [""]
    is_run_up = all(word.startswith(part) or _is_filler([part], lookup) for part in run_up)
    return word if run_up and is_run_up and not _is_filler([*run_up, word], lookup) else text


def _is_filler(parts: list[str], lookup: Lookup) -> bool:
    def hesitates(part: str) -> bool:
        entry = lookup(part)
        return entry.kind is Kind.FILLER if entry else bool(_HESITATION.fullmatch(part))

    def is_fragment(part: str) -> bool:
        entry = lookup(part)
        return len(part) <= _STUTTER_LETTERS and not (entry and entry.kind is Kind.WORD)

    stutters = len(parts) > 1 and len(set(parts)) == 1 and is_fragment(parts[0])
    return stutters or all(map(hesitates, parts))


def _compound(parts: list[str], lookup: Lookup, *, is_hyphenated: bool) -> Entry:
    """Hyphens make one word of any words. Spaces do only if the words name one thing."""
    spelling = " ".join(parts)
    last = lookup(parts[-1])
    singular = " ".join([*parts[:-1], last.singular]) if last and last.singular else ""
    if singular and (one := lookup(singular)) and (Mark.NOUN in one.marks or one.kind is Kind.NAME):
        return Entry(spelling, one.kind, marks=one.marks - {Mark.VERB}, singular=singular)
    joined = lookup("".join(parts))
    if joined and is_hyphenated and joined.kind is Kind.WORD:
        return replace(joined, spelling=spelling)
    stems = parts[1:] if parts[0] in _PREFIXES else parts
    entries = [lookup(stem) or Entry(stem, Kind.UNKNOWN) for stem in stems]
    kinds = {entry.kind for entry in entries}
    marks = frozenset().union(*(entry.marks for entry in entries)) & UNFIT
    if Kind.NAME in kinds or (joined and joined.kind is Kind.NAME and not is_hyphenated):
        return Entry(spelling, Kind.NAME, marks=marks)
    if is_hyphenated and Kind.WORD in kinds and kinds <= {Kind.WORD, Kind.NUMBER, Kind.LETTER}:
        return Entry(spelling, Kind.WORD, marks=marks | entries[-1].marks, singular=singular)
    if joined and joined.kind is Kind.WORD and kinds == {Kind.WORD}:
        return replace(joined, spelling=spelling)
    if kinds == {Kind.WORD} and len(entries) == len(parts) and _name_one_thing(parts, lookup):
        return Entry(spelling, Kind.WORD, marks=marks | {Mark.NOUN}, singular=singular)
    return Entry(spelling, Kind.UNKNOWN, marks=marks)


def _name_one_thing(parts: list[str], lookup: Lookup) -> bool:
    """English makes such nouns freely, so no dictionary has them all: "dinosaur bone".

    Either half may itself be a listed pair: "ice cream van", "chocolate ice cream".
    """
    for cut in range(1, len(parts)) if len(parts) <= LONGEST_COMPOUND else ():
        first, second = lookup(" ".join(parts[:cut])), lookup(" ".join(parts[cut:]))
        if first and second and Mark.NOUN in second.marks and first.spelling != second.spelling:
            is_two_things = any(
                Mark.ANIMAL in one.marks and Mark.APART_FROM_ANIMALS in other.marks
                for one, other in ((first, second), (second, first))
            )
            if Mark.MODIFIER in first.marks and not is_two_things:
                return True
    return False
