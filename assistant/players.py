"""Players' names, as people type them."""

import unicodedata
from collections.abc import Iterable, Sequence

from assistant.errors import PartyError
from assistant.prose import DIRECTION_CONTROLS, either, inert

LONGEST_NAME = 40
_EMPTY = "A player's name cannot be empty."
_NEAR_NAME_SCORE = 75  # out of 100: one slip in a name of four letters


def seat(names: Iterable[str], *, game: str, fewest: int, most: int) -> tuple[str, ...]:
    """The names, tidied, in seating order. Raises PartyError if they cannot play `game`.

    A saved game's names come back as they are. Names that are new go through `tidy_name` first.
    """
    players = tuple(map(_checked, names))
    if not fewest <= len(players) <= most:
        raise PartyError(f"{game} takes {fewest} to {most} players, not {len(players)}.")
    keys = [player.casefold() for player in players]
    for player, key in zip(players, keys, strict=True):
        if keys.count(key) > 1:
            raise PartyError(f"Two players are called {player}: give one of them a nickname.")
    return players


def tidy_name(name: str) -> str:
    """A name as it is typed or pasted, in one standard form. Raises PartyError if it is none."""
    name = _checked(DIRECTION_CONTROLS.sub("", name))
    if all(unicodedata.category(letter) in ("Cf", "Zs") for letter in name):
        raise PartyError(_EMPTY)
    return name


def name_key(name: str) -> str:
    """The same for each way to write one name: in capitals, or with spaces round it."""
    return _spaced(DIRECTION_CONTROLS.sub("", name)).casefold()


def _spaced(name: str) -> str:
    return " ".join(unicodedata.normalize("NFC", name).split())


def _checked(name: str) -> str:
    if not (name := _spaced(name)):
        raise PartyError(_EMPTY)
    if any(unicodedata.category(letter) in ("Cc", "Cs") for letter in name):
        raise PartyError(f"The name {name!a} has a character that cannot be shown.")
    if len(name) > LONGEST_NAME:
        raise PartyError(f"“{name[:12]}…” is too long: a name has {LONGEST_NAME} letters at most.")
    return name


def find_player(typed: str, players: Sequence[str]) -> str:
    """The one player meant by a name, its start, or a near miss. Raises PartyError if in doubt."""
    from rapidfuzz import fuzz

    typed, wanted = inert(typed), _plain(typed)
    for matches in (
        [player for player in players if name_key(player) == name_key(typed)],
        [player for player in players if _plain(player) == wanted],
        [player for player in players if wanted and _plain(player).startswith(wanted)],
        [player for player in players if fuzz.ratio(_plain(player), wanted) >= _NEAR_NAME_SCORE],
    ):
        if len(matches) == 1:
            return matches[0]
        if matches:
            raise PartyError(f"“{typed}” could be {either(matches)}.")
    raise PartyError(f"Nobody here is called “{typed}”. The players are {', '.join(players)}.")


def _plain(name: str) -> str:
    letters = unicodedata.normalize("NFKD", name_key(name))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))
