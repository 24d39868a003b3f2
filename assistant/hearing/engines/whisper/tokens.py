"""How Whisper spells a word of plain letters in its tokens."""

import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import pairwise

from assistant.words import Kind

FULL_STOP, COMMA = 13, 11
_STOPS = (FULL_STOP, 0, COMMA, 30)
"""A full stop, an exclamation mark, a comma and a question mark."""


@dataclass(frozen=True)
class Numbering:
    """The special tokens, which multilingual and English-only models number differently."""

    count: int
    """Of all tokens. It tells which numbering a model has."""
    end: int
    prompt: tuple[int, ...]
    """Start of transcript; English and transcribe, if there is a choice; no timestamps."""
    earlier_text: int
    no_speech: int
    speech: range
    """What comes straight after the start of the transcript, if `no_speech` does not."""

    @property
    def word_endings(self) -> tuple[int, ...]:
        return (*_STOPS, self.end)


MULTILINGUAL = Numbering(
    51_865, 50257, (50258, 50259, 50359, 50363), 50361, 50362, range(50259, 50358)
)
"""Up to large-v2."""
ENGLISH_ONLY = Numbering(51_864, 50256, (50257, 50362), 50360, 50361, range(50362, 50464))
NUMBERINGS = {numbering.count: numbering for numbering in (MULTILINGUAL, ENGLISH_ONLY)}

SPACE = "Ġ"
"""How the vocabulary writes the space that starts a word."""
MUSIC = "âĻª"
"""How it writes ♪."""


def as_written(word: str, kind: Kind) -> str:
    """With the capitals that it has in the middle of a sentence, which is how Whisper knows it."""
    if kind in (Kind.ACRONYM, Kind.LETTER):
        return word.upper()
    return word.capitalize() if kind is Kind.NAME else word


def spell(word: str, vocabulary: Mapping[str, int]) -> tuple[int, ...]:
    """Byte-pair encoding. Tokens are numbered in the order of their merges, so the least wins."""
    pieces = list(SPACE + word.replace(" ", SPACE))
    while merges := [
        (vocabulary[left + right], place)
        for place, (left, right) in enumerate(pairwise(pieces))
        if left + right in vocabulary
    ]:
        _, place = min(merges)
        pieces[place : place + 2] = [pieces[place] + pieces[place + 1]]
    return tuple(vocabulary[piece] for piece in pieces)


def text_of(piece: str) -> str:
    """What a token spells, without accents. Each of its characters stands for a byte of UTF-8."""
    if piece.endswith(MUSIC):
        return " ♪"
    text = piece.replace(SPACE, " ").encode("latin-1").decode(errors="ignore")
    return unicodedata.normalize("NFKD", text).encode("ascii", "ignore").decode()
