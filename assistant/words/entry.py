"""What is known of one word, and the row of the lexicon that holds it."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Self


class Kind(StrEnum):
    """What a spelling is first taken for. "Rose" is a word, and "York" a name."""

    WORD = "word"
    NAME = "name"
    ACRONYM = "acronym"
    NUMBER = "number"
    LETTER = "letter"
    FILLER = "filler"
    UNKNOWN = "unknown"


class Mark(StrEnum):
    """A fact about a word, as the letter that stands for it in a row."""

    NOUN = "n"
    VERB = "v"
    RUDE = "r"
    SLUR = "s"
    INDECENT = "i"
    """No swearing, but not for us to say at a family's table."""
    HYPHENATED = "h"
    MODIFIER = "m"
    """Before a noun it says what kind, as in "cheese sandwich". "Big" only describes."""
    ANIMAL = "a"
    APART_FROM_ANIMALS = "x"
    """Beside an animal it is a second thing, as in "snake spoon"."""


UNFIT = frozenset({Mark.RUDE, Mark.SLUR, Mark.INDECENT})
"""We never say or offer a word with one of these."""


@dataclass(frozen=True)
class Entry:
    """One row of the lexicon."""

    spelling: str
    """Folded, so a hyphen is a space."""
    kind: Kind
    zipf: float = 0.0
    """Commonness: log10 of uses in a billion words. 3 is once in a million; 0 is never seen."""
    marks: frozenset[Mark] = frozenset()
    singular: str = ""
    """Empty unless this is a plural."""
    sounds: tuple[str, ...] = ()
    """Ways to say it, the usual one first: ARPAbet phones, a digit after each vowel."""
    homophones: tuple[str, ...] = ()
    """Other common spellings of its usual sound, commonest first."""

    @classmethod
    def from_row(cls, row: str) -> Self:
        spelling, kind, zipf, marks, singular, sounds, homophones = row.split("\t")
        return cls(
            spelling,
            Kind(kind),
            float(zipf),
            frozenset(map(Mark, marks)),
            singular,
            tuple(sounds.split(",")) if sounds else (),
            tuple(homophones.split(",")) if homophones else (),
        )

    def to_row(self) -> str:
        marks = "".join(sorted(self.marks))
        lists = ",".join(self.sounds), ",".join(self.homophones)
        return "\t".join((self.spelling, self.kind, f"{self.zipf:g}", marks, self.singular, *lists))
