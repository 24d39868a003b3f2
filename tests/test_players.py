from random import Random

import pytest

from assistant.blabel.setup import set_up
from assistant.errors import PartyError
from assistant.hosts.blurble.choices import Options
from assistant.players import find_player, seat, tidy_name
from assistant.prose import inert

PLAYERS = ("Ana", "Anabel", "Zoë", "Mary Jo", "李", "Benjamin")


@pytest.mark.parametrize(
    ("typed", "player"),
    [
        ("ANA", "Ana"),
        ("anab", "Anabel"),
        ("zoe", "Zoë"),
        ("mary", "Mary Jo"),
        ("李", "李"),
        ("benjmain", "Benjamin"),
    ],
)
def test_a_player_is_found_as_people_type(typed, player):
    assert find_player(typed, PLAYERS) == player


@pytest.mark.parametrize(("typed", "cause"), [("an", "Ana or Anabel"), ("kim", "Nobody here")])
def test_a_doubtful_name_is_never_guessed(typed, cause):
    with pytest.raises(PartyError, match=cause):
        find_player(typed, PLAYERS)


@pytest.mark.parametrize(
    ("names", "cause"),
    [
        (["Ana"], "2 to 3 players, not 1"),
        (["Ana", " ana "], "Two players are called Ana"),
        (["Zoe\u0308", "Zoë"], "Two players are called Zoë"),
        (["Ana", " "], "cannot be empty"),
        (["Ana", "B" * 41], "too long"),
        (["Ana", "\x1b[2J"], "cannot be shown"),
    ],
)
def test_names_that_cannot_play_are_refused_with_the_cause(names, cause):
    with pytest.raises(PartyError, match=cause):
        seat(names, game="Blurble", fewest=2, most=3)


@pytest.mark.parametrize("pasted", ["\u202eAna", "\u202aAna\u202c", " \u2068 Ana\u2069\u200f"])
def test_a_new_name_loses_what_would_turn_a_line_round(pasted):
    assert tidy_name(pasted) == find_player(pasted, PLAYERS) == "Ana"
    names = [pasted, "Ben", "Cy"]
    assert Options().start(names).players[0] == set_up(names, Random(0)).players[0] == "Ana"


def test_a_name_keeps_its_joiners_but_is_not_only_those():
    assert tidy_name("👩\u200d🚀") == "👩\u200d🚀"
    with pytest.raises(PartyError, match="cannot be empty"):
        tidy_name("\u200d \u200b\u202e")


def test_a_saved_game_keeps_the_names_that_its_events_have():
    assert seat(["\u202eAna", "Ben"], game="Blurble", fewest=2, most=3) == ("\u202eAna", "Ben")


def test_what_was_typed_is_not_obeyed_when_it_is_quoted():
    assert inert("a\x1b[2J\x9b\r\u202e\tb\n李") == "a\ufffd[2J\ufffd\ufffd\tb\n李"
    with pytest.raises(PartyError) as refusal:
        find_player("\x1b[31m\u202eKim", PLAYERS)
    assert str(refusal.value).isprintable()
