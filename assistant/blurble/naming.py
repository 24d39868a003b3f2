"""Hearing the name of a card from the table's own box, which is said after the race.

Laughter and talk follow a race too, so a name is taken unasked only if it is likely, and its near
rivals would lead to the same ruling.
"""

from collections import defaultdict
from collections.abc import Callable, Collection, Hashable, Sequence
from dataclasses import dataclass

from assistant.blurble.card import first_letter
from assistant.heard import Guess
from assistant.words import Lexicon, closed

_MOST_CHOICES = 3

# How apt each kind of word is to be a card's name, and talk that is no name at all.
_PICTURE, _NOUN, _OTHER_WORD, _TALK = 1.0, 0.3, 0.04, 0.08
_LETTER_NOBODY_SHOUTED = 0.3
_SURE = 0.6
_WORTH_OFFERING = 0.1


@dataclass(frozen=True)
class HeardName:
    choices: tuple[str, ...] = ()
    """Likeliest first; none if that was just talk."""
    is_sure: bool = False


def hear_name(
    guesses: Sequence[Guess],
    *,
    lexicon: Lexicon,
    pictures: Collection[str],
    letters_shouted: Collection[str],
    outcome: Callable[[str], Hashable],
) -> HeardName:
    """`pictures` are names that cards are known to have. `outcome` rules the race for a name."""
    known = {closed(name): name for name in pictures}
    weights: defaultdict[str, float] = defaultdict(float)
    for guess in guesses:
        name, aptness = _spelt(guess.word, known, lexicon)
        if first_letter(name) not in letters_shouted:
            aptness *= _LETTER_NOBODY_SHOUTED
        if first_letter(name) and lexicon.is_fit_to_say(name):
            weights[name] += aptness * guess.chance
    total = sum(weights.values()) + _TALK
    names = sorted(weights, key=weights.__getitem__, reverse=True)[:_MOST_CHOICES]
    likely = [(name, weights[name] / total) for name in names]
    choices = tuple(name for name, chance in likely if chance >= _WORTH_OFFERING)
    if not choices:
        return HeardName()
    agreeing = sum(chance for name, chance in likely if outcome(name) == outcome(choices[0]))
    return HeardName(choices, is_sure=agreeing >= _SURE)


def _spelt(sound: str, known: dict[str, str], lexicon: Lexicon) -> tuple[str, float]:
    """The spelling that a card would have ("pear", not "pair"), and how apt a name it is."""
    spellings = lexicon.spellings(sound)
    for spelling in spellings:
        if closed(spelling) in known:
            return known[closed(spelling)], _PICTURE
    nouns = [spelling for spelling in spellings if " " not in sound and lexicon.is_noun(spelling)]
    return (nouns[0], _NOUN) if nouns else (sound, _OTHER_WORD)
