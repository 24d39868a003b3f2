"""How the players' names may sound: from their spelling, and from how this table has said them."""

import re
from collections.abc import Mapping, Sequence
from functools import lru_cache

from anyascii import anyascii

from assistant.listening.meaning.sounds import foreign_sounds_of, sounds_of

MOST_LEARNT = 6
"""Ways of saying each name. The oldest is forgotten."""
_FOREIGN = 0.5
"""In nats: the cost of a way of saying a name that is only our guess."""

Learnt = Mapping[str, tuple[str, ...]]
"""For each player, how the engine wrote their name down when the table said it."""


def plain(player: str) -> str:
    """In the letters a to z, as an engine could write it: "Дима" is "Dima"."""
    return " ".join(re.findall("[A-Za-z]+|[0-9]+", anyascii(player.replace("'", "")))).title()


def name_sounds(players: Sequence[str], learnt: Learnt) -> dict[str, dict[str, float]]:
    """For each player, the sounds that may mean them, each with its cost in nats."""
    words = [word for player in players for word in plain(player).split()[:1]]
    sounds = {}
    for player in players:
        spelt = plain(player)
        # "Ben Okafor" is also "Ben", unless another player is.
        short = [word for word in spelt.split()[:1] if words.count(word) == 1]
        sounds[player] = {
            sound: cost
            for form in (spelt, *short)
            for sound, cost in _from_spelling(form.lower()).items()
        } | {sound: 0.0 for text in learnt.get(player, ()) for sound in sounds_of(text)}
    return sounds


def with_lesson(learnt: Learnt, player: str, texts: Sequence[str]) -> Learnt:
    known = dict.fromkeys([*texts, *learnt.get(player, ())])
    return {**learnt, player: tuple(known)[:MOST_LEARNT]}


@lru_cache(64)
def _from_spelling(name: str) -> dict[str, float]:
    guesses = dict.fromkeys(foreign_sounds_of(name), _FOREIGN)
    return {x: cost for x, cost in (guesses | dict.fromkeys(sounds_of(name), 0.0)).items() if x}
