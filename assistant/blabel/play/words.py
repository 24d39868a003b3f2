"""Which words a lookout may call. No refusal repeats the word, which is a secret."""

from assistant.blabel.catastrophes import Catastrophe
from assistant.blabel.laptop_lookout import pick_word
from assistant.blabel.lookout import clean_word, recalled
from assistant.blabel.play.state import SitePlay
from assistant.errors import PartyError
from assistant.words import Lexicon

_EVERYDAY_ZIPF = 3.5  # As common as "soak" or "breeze".


def sayable(typed: str, lexicon: Lexicon) -> str:
    """A typed lookout word, tidied. Raises PartyError if we will not say it."""
    word = clean_word(typed)
    if not lexicon.is_fit_to_say(word):
        raise PartyError("The laptop will not say that word.")
    return word


def word_to_call(play: SitePlay, typed: str) -> str:
    game, secret = play.game, play.game.secret
    if secret and game.lookout is None:
        return pick_word(secret, game.calls)
    if secret and typed in secret.words:
        return typed
    word, earlier = sayable(typed, play.lexicon()), [call.word for call in game.calls]
    if secret is None:
        return word
    if play.boxless:
        # There are no other lookout cards, so it can only be one that this game has had.
        if known := recalled(word, [*earlier, *secret.words]):
            return known
        raise PartyError("No lookout has called that word in this game.")
    # The box has words that we do not know, so any will do that is not plain English.
    if word in (*secret.words, *play.habits.own_words):
        return word
    if known := recalled(word, earlier):
        return known
    if word in tuple(Catastrophe) or play.lexicon().zipf(word) >= _EVERYDAY_ZIPF:
        raise PartyError("That is English. Call one of your four words, or an earlier one.")
    return word
