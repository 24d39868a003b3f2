"""A sitting keeps one game of each kind, each with its own undo and its own bookmark."""

import pytest

from assistant.errors import PartyError
from tests.support.blurble import PLAYERS, open_table


def turns_played(table):
    return len(table.evening.room.sitting.game_of("blabel").turns)


def test_starting_one_game_keeps_the_other_and_undo_stays_in_its_own_game():
    with open_table() as table:
        act = table.evening.act
        act({"do": "blabel.start", "players": PLAYERS[:3]})
        act({"do": "blabel.end_turn"})
        table.begin().race("spoon", "Ben snake")
    with open_table() as table:
        act = table.evening.act
        saved = table.evening.view()["start"]["saved"]
        assert [(each["game"], len(each["players"])) for each in saved] == [
            ("blurble", 4),
            ("blabel", 3),
        ]
        act({"do": "resume", "game": "blabel"})
        assert turns_played(table) == 1
        act({"do": "undo"})
        with pytest.raises(PartyError, match="nothing to undo"):
            act({"do": "undo"})
        act({"do": "resume", "game": "blurble"})
        assert (turns_played(table), table.scores) == (0, {"Ben": 1})


def test_a_bookmark_holds_until_its_game_moves_on_and_never_into_a_new_sitting():
    with open_table() as table:
        act, bookmarks = table.evening.act, table.evening.room.bookmarks
        act({"do": "blabel.start", "players": PLAYERS})
        act({"do": "home"})
        bookmarks.set("blabel", 7)
        table.begin()
        assert (bookmarks.get("blabel", int), bookmarks.get("blabel", str)) == (7, None)
        act({"do": "new_sitting"})
        act({"do": "blabel.start", "players": PLAYERS})
        assert bookmarks.get("blabel", int) is None
        bookmarks.set("blabel", 8)
        act({"do": "blabel.end_turn"})
        act({"do": "undo"})
        assert bookmarks.get("blabel", int) is None
