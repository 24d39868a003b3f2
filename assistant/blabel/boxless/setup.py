"""Setting up a game without the box."""

from random import Random

from assistant.blabel.boxless.cards import deal
from assistant.blabel.boxless.events import Unboxed
from assistant.blabel.events import GameStarted
from assistant.blabel.languages import Difficulty, invent_languages
from assistant.words import Lexicon

_SEED_BITS = 128  # Too many for a player to find the others' words by searching for their own.


def unbox(
    game: GameStarted,
    random: Random,
    lexicon: Lexicon,
    *,
    difficulty: Difficulty = Difficulty.NORMAL,
    is_guided: bool = False,
) -> Unboxed:
    """Add new languages and a deal to the start of a game. Their seed is not kept."""
    players = len(game.players)
    dictionaries = invent_languages(players, random.getrandbits(_SEED_BITS), lexicon, difficulty)
    return Unboxed(game, dictionaries, deal(players, random), is_guided)
