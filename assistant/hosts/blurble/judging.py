"""What the referee is given: the race as the sitting stands, and typed words, tidied."""

from collections.abc import Iterable

from assistant.blurble.card import first_letter
from assistant.blurble.events import WordOverruled
from assistant.blurble.game import Game
from assistant.blurble.legality import Judge
from assistant.blurble.race import Race
from assistant.blurble.series import Series
from assistant.errors import PartyError
from assistant.hosts.blurble.choices import kept_words, preferences
from assistant.sitting.room import Room
from assistant.words import load_lexicon, tidy

LONGEST_WORD = 60


def typed_word(text: str) -> str:
    word = tidy(text)
    if not word:
        raise PartyError("Type a word.")
    if len(word) > LONGEST_WORD:
        raise PartyError(f"A word has {LONGEST_WORD} letters at most.")
    return word


def card_name(text: str) -> str:
    """The errors do not repeat the name, which may have been typed in secret."""
    name = typed_word(text)
    if not first_letter(name):
        raise PartyError("A card's name starts with a letter from A to Z.")
    if load_lexicon().is_slur(name):
        raise PartyError("Give that card another name.")
    return name


def series_in(room: Room) -> Series:
    if not isinstance(series := room.sitting.game_of("blurble"), Series):
        raise PartyError("No game of Blurble has been started.")
    return series


def game_in(room: Room) -> Game:
    return series_in(room).game


def race_in(
    room: Room,
    racers: tuple[str, str],
    card: str | None,
    *,
    is_last_race: bool = False,
    overruling: Iterable[WordOverruled] = (),
) -> Race:
    """With `is_last_race`, as things stood before the last race spent its word.

    `overruling` is about to be recorded, and counts already.
    """
    game, wins = game_in(room), series_in(room).wins
    if is_last_race and game.races[-1].winner:
        wins = wins[:-1]
    used = frozenset(spelling for win in wins for spelling in win.spends)
    overrules = kept_words(room.settings) | dict(series_in(room).overrules)
    overrules |= {event.word: event.is_legal for event in overruling}
    return Race(
        racers,
        {
            player: Judge(load_lexicon(), card, game.rules.words_for(player), used, overrules)
            for player in (*game.players, *racers)
        },
        thief=game.rules.thief,
        doubt=preferences(room.settings).doubt,
        unconfirmed_wins=tuple(win for win in wins if win.spends and not win.is_confirmed),
    )
