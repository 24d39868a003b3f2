"""Knows a used word by its sound.

A quarter of all words are misspelt when they win, and as many when they are said again. But two
shouts of one word are taken for much the same few words, whichever of those comes first.
"""

from collections.abc import Mapping
from math import sqrt

from assistant.blurble.card import first_letter
from assistant.blurble.events import Raced
from assistant.blurble.race import Race, Shout
from assistant.blurble.rulings import Call

_FAINTEST_KEPT = 0.02
_SAME_SOUND = 0.1
"""The overlap of two shouts' chances, up to 1. Chosen on the races that hearing is fitted on."""
_SOUNDS_ALIKE = 0.17  # By `Lexicon.sound_distance`: about one like sound swapped in a short word.


def sound_of(shout: Shout, race: Race, call: Call) -> tuple[tuple[str, float], ...]:
    """What a winning shout may have been, given that it won. Never a rude word."""
    judge = race.judges[call.player]
    legal = [guess for guess in shout.heard.guesses if judge.heard(guess.word).is_legal]
    total = sum(guess.chance for guess in legal)
    return tuple(
        (guess.word, round(guess.chance / total, 2))
        for guess in legal
        if guess.chance >= _FAINTEST_KEPT * total and race.lexicon.is_fit_to_say(guess.word)
    )


def earlier_word_like(shout: Shout, race: Race, call: Call) -> str | None:
    """The word of an earlier win that this shout may be a repeat of."""
    chances = _chances(shout)
    for win in race.earlier_wins:
        shared = _shared(dict(win.sounded_like), chances)
        if sum(shared.values()) >= _SAME_SOUND:
            return win.word or max(shared, key=shared.__getitem__)
    return next((x.word for x in race.unconfirmed_wins if _may_have_been(x, race, call)), None)


def sound_alike(one: Shout, other: Shout) -> bool:
    return sum(_shared(_chances(one), _chances(other)).values()) >= _SAME_SOUND


def _chances(shout: Shout) -> dict[str, float]:
    total = sum(guess.chance for guess in shout.heard.guesses)
    return {guess.word: guess.chance / total for guess in shout.heard.guesses if guess.chance}


def _shared(one: Mapping[str, float], other: Mapping[str, float]) -> dict[str, float]:
    return {word: sqrt(chance * other.get(word, 0)) for word, chance in one.items()}


def _may_have_been(win: Raced, race: Race, call: Call) -> bool:
    """By its spellings. Whatever that winner really was, it had its card's letter."""
    spends = call.judgement.spends
    return not set(win.runners_up).isdisjoint(spends) or (
        first_letter(win.word) in map(first_letter, spends)
        and race.lexicon.sound_distance(spends[0], win.spends[0]) <= _SOUNDS_ALIKE
    )
