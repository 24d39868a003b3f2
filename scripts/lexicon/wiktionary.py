"""Wiktionary, as FreeDict packages it: newer than SCOWL and WordNet, and richer in compounds.

Each dictionary has the entries that somebody has translated, so they are words that people need.
"""

import gzip
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

from assistant.words import fold

FROM_ENGLISH = ("eng-bul", "eng-fin", "eng-ind", "eng-jpn", "eng-nor")
INTO_ENGLISH = ("ell-eng", "fin-eng", "pol-eng")

_HEADING = re.compile(r"([^/<]+?) (?:/.*/ )?<(\w+)>")
_PARTS = ("n", "v", "adj", "adv")
_WORD = re.compile(r"[a-z]+(?:'[a-z]{3,})?")
# "Ferris wheel" is a kind of thing, and "Eiffel Tower" is a name.
TWO_WORD_NOUN = re.compile(r"[A-Za-z][a-z]+(?:'s)? [a-z]+")


@dataclass(frozen=True)
class Wiktionary:
    """All spellings are folded."""

    words: dict[str, set[str]]
    """The lower-case headwords of each part of speech: n, v, adj and adv."""
    compounds: Counter[str]
    """Two-word nouns, each with the number of dictionaries that have it."""
    names: set[str]


def read_wiktionary(folder: Path) -> Wiktionary:
    found = Wiktionary({part: set() for part in _PARTS}, Counter(), set())
    for name in FROM_ENGLISH + INTO_ENGLISH:
        nouns = set()
        for headword, part, translations in _entries(folder / f"freedict-{name}.dict.dz"):
            if name in FROM_ENGLISH and part in _PARTS and _WORD.fullmatch(headword):
                found.words[part].add(headword)
            if name in FROM_ENGLISH and part == "pn" and not headword.isupper():
                found.names.add(fold(headword))
            if part == "n":
                nouns.update([headword] if name in FROM_ENGLISH else translations)
        found.compounds.update({fold(noun) for noun in nouns if TWO_WORD_NOUN.fullmatch(noun)})
    return found


def _entries(path: Path) -> Iterator[tuple[str, str, list[str]]]:
    """Each headword, its part of speech, and the translations of its first sense."""
    lines = gzip.decompress(path.read_bytes()).decode().splitlines()
    for line, below in pairwise(lines):
        if heading := _HEADING.fullmatch(line):
            yield heading[1], heading[2], [each.strip(" .123") for each in below.split(",")]
