"""The laptop as lookout: it picks the word that sounds most like the catastrophe."""

import re
from collections.abc import Sequence

from assistant.blabel.catastrophes import Catastrophe
from assistant.blabel.events import Secret
from assistant.blabel.game import LookoutCall

# The letters that suggest each catastrophe, and how strongly. A consonant colours a word more than
# a vowel does. These are our own rules of thumb; they make the rulebook's two example calls.
SOUNDS: dict[Catastrophe, dict[str, int]] = {
    Catastrophe.FIRE: {"k": 3, "t": 3, "ts": 3, "ch": 3, "c": 3, "p": 2, "i": 1, "e": 1},  # Crackle
    Catastrophe.FLOOD: {"l": 3, "b": 2, "m": 1, "p": 1, "u": 1},  # Bubble
    Catastrophe.HURRICANE: {"sh": 3, "s": 3, "f": 3, "h": 3, "w": 3, "z": 2, "v": 2},  # Hiss
    Catastrophe.EARTHQUAKE: {"r": 3, "g": 3, "d": 3, "b": 1, "m": 1, "o": 1},  # Rumble
}

_SOUND = re.compile("sh|ch|ts|.")


def likeness(word: str, catastrophe: Catastrophe) -> int:
    """By how much a word suggests this catastrophe more than any other. It may be negative."""
    scores = {
        each: sum(weights.get(sound, 0) for sound in _SOUND.findall(word))
        for each, weights in SOUNDS.items()
    }
    return scores.pop(catastrophe) - max(scores.values())


def pick_word(secret: Secret, earlier: Sequence[LookoutCall]) -> str:
    """A word that the table has already understood, or else the best of the four drawn.

    Where no votes were counted, the reveal has taught the table the word all the same.
    """
    for call in reversed(earlier):
        was_understood = call.strike is None or call.strike.is_understood
        if call.catastrophe is secret.catastrophe and was_understood:
            return call.word
    return max(secret.words, key=lambda word: likeness(word, secret.catastrophe))
