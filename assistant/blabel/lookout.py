"""The lookout's words, and the drawing of a game's secrets."""

import unicodedata
from collections.abc import Sequence
from random import Random

from rapidfuzz import fuzz

from assistant.blabel.catastrophes import CATASTROPHES, Catastrophe
from assistant.blabel.events import Secret
from assistant.blabel.respelling import respell
from assistant.errors import PartyError

WORDS_TO_PICK_FROM = 4
WORDS_IN_A_GAME = WORDS_TO_PICK_FROM * CATASTROPHES
LONGEST_WORD = 20  # Letters. The longest that the rulebook names has six.
_RECALLED_LIKENESS = 80  # Of 100: about one letter wrong in five.

# The box has 38 words. The rulebook names the first eight of these, and the rest are our own.
LOOKOUT_WORDS = (
    *("arbulo", "tsina", "bubula", "kerp", "shu", "ugt", "huho", "krinak"),
    *("kitak", "pekti", "tekrik", "chikta", "takip", "krepik", "pitka"),
    *("blulo", "gluma", "lolubo", "plubo", "mulup", "ulamu", "lubalu"),
    *("fushu", "swisha", "hufa", "sosifu", "wushi", "zefush", "shasu"),
    *("grodo", "drogum", "bordog", "gurgon", "dundor", "rogrum", "gombor"),
    *("nampu", "zeliko"),
)


def draw_secrets(random: Random, own_words: Sequence[str] = ()) -> tuple[Secret, ...]:
    """A game's four secrets.

    A catastrophe card goes back after it is drawn, and a lookout card does not. The table's own
    words are used if it has any, and ours make up the number.
    """
    words = list(dict.fromkeys(own_words))
    spare = [word for word in LOOKOUT_WORDS if word not in words]
    words += random.sample(spare, max(0, WORDS_IN_A_GAME - len(words)))
    random.shuffle(words)
    return tuple(
        Secret(random.choice(list(Catastrophe)), tuple(words[start : start + WORDS_TO_PICK_FROM]))
        for start in range(0, WORDS_IN_A_GAME, WORDS_TO_PICK_FROM)
    )


def recalled(word: str, earlier: Sequence[str]) -> str | None:
    """The earlier word that a lookout means. They have only heard it, so may spell it their way."""

    def likeness(other: str) -> float:
        return fuzz.ratio(respell(word), respell(other))

    nearest = max(earlier, key=likeness, default=None)
    return nearest if nearest and likeness(nearest) >= _RECALLED_LIKENESS else None


def clean_word(typed: str) -> str:
    """A typed lookout word in plain small letters. A refusal never repeats it: it is secret."""
    letters = unicodedata.normalize("NFKD", typed.casefold())
    word = "".join(letter for letter in letters if unicodedata.category(letter) not in {"Mn", "Cf"})
    word = word.strip().strip("!¡.\"'“”‘’")
    if not (word.isascii() and word.isalpha()):
        raise PartyError("A lookout word is one word, in the letters a to z.")
    if len(word) > LONGEST_WORD:
        raise PartyError(f"A lookout word has at most {LONGEST_WORD} letters.")
    return word
