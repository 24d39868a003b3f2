"""WordNet: parts of speech, irregular forms, compounds, names, and sorts of thing."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from assistant.words import fold

_PARTS = ("noun", "verb", "adj", "adv")
_PLAIN = re.compile(r"[A-Za-z][A-Za-z'_-]*")
_LONGEST_COMPOUND = 3
# The numbers of the lexicographers' files, which sort nouns.
ANIMAL, ARTIFACT, BODY, FOOD, OBJECT, PERSON, PLANT, SUBSTANCE = 5, 6, 8, 13, 17, 18, 20, 27
_PART_OF_A_SENSE_KEY = {"1": "noun", "2": "verb", "3": "adj", "4": "adv", "5": "adj"}


@dataclass(frozen=True)
class Synset:
    """One meaning."""

    sort: int
    lemmas: tuple[str, ...]
    """In their own case, with spaces."""
    gloss: str


@dataclass(frozen=True)
class WordNet:
    """All spellings are folded."""

    lemmas: dict[str, set[str]]
    """The lower-case lemmas of each part of speech."""
    irregular: dict[str, dict[str, str]]
    """For nouns and for verbs, the lemma of each irregular form."""
    hyphenated: set[str]
    names: set[str]
    acronyms: set[str]
    synsets: list[Synset]
    sorts: dict[str, int]
    """The sort of each noun's commonest meaning."""
    uses: dict[str, Counter[str]]
    """How often each lemma was met as each part of speech, in a small corpus."""

    @property
    def words(self) -> set[str]:
        return set[str]().union(*self.lemmas.values())


def read_wordnet(folder: Path) -> WordNet:
    irregular = {part: _irregular(folder / f"{part}.exc") for part in ("noun", "verb")}
    synsets = {part: dict(_synsets(folder / f"data.{part}")) for part in _PARTS}
    wordnet = WordNet(
        lemmas=defaultdict(set),
        irregular=irregular,
        hyphenated=set(),
        names=set(),
        acronyms=set(),
        synsets=[synset for part in _PARTS for synset in synsets[part].values()],
        sorts=_sorts(folder / "index.noun", synsets["noun"]),
        uses=_uses(folder / "cntlist.rev"),
    )
    for part in _PARTS:
        for lemma in (lemma for synset in synsets[part].values() for lemma in synset.lemmas):
            spelling = fold(lemma)
            if lemma.islower():
                wordnet.lemmas[part].add(spelling)
            elif lemma.isupper():
                wordnet.acronyms.add(spelling)
            else:
                wordnet.names.add(spelling)
            if "-" in lemma:
                wordnet.hyphenated.add(spelling)
    return wordnet


def _synsets(path: Path) -> Iterator[tuple[str, Synset]]:
    """Those of a data file, which unlike an index keeps their case, each after its number."""
    for line in _below_the_licence(path):
        head, _, gloss = line.partition(" | ")
        fields = head.split()
        lemmas = (field.partition("(")[0] for field in fields[4 : 4 + 2 * int(fields[3], 16) : 2])
        kept = (each for each in lemmas if _PLAIN.fullmatch(each))
        spaced = (each.replace("_", " ") for each in kept if each.count("_") < _LONGEST_COMPOUND)
        yield fields[0], Synset(int(fields[1]), tuple(spaced), gloss)


def _sorts(index: Path, nouns: dict[str, Synset]) -> dict[str, int]:
    rows = map(str.split, _below_the_licence(index))
    return {fold(row[0]): nouns[row[-int(row[2])]].sort for row in rows}


def _uses(path: Path) -> dict[str, Counter[str]]:
    uses: dict[str, Counter[str]] = defaultdict(Counter)
    for key, _, count in map(str.split, _below_the_licence(path)):
        lemma, _, sense = key.partition("%")
        uses[fold(lemma)][_PART_OF_A_SENSE_KEY[sense[0]]] += int(count)
    return uses


def _below_the_licence(path: Path) -> Iterator[str]:
    return (line for line in path.read_text(encoding="utf-8").splitlines() if line[0] != " ")


def _irregular(path: Path) -> dict[str, str]:
    lines = (line.split() for line in path.read_text(encoding="utf-8").splitlines())
    return {fold(form): fold(lemma) for form, lemma, *_ in lines}
