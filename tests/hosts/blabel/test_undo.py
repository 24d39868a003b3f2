"""Undo takes back one thing that the table can see, and redo costs it nothing."""

import pytest

from assistant.blabel.events import CallStyle
from assistant.blabel.phases import Phase
from assistant.errors import PartyError
from tests.support.blabel import hosted
from tests.support.waiting import wait_until


def test_undo_on_half_a_try_takes_back_only_that_try():
    with hosted(is_tracked=True) as table:
        table.act("end_turn", builder="Ben")
        game = table.game
        table.act("note_try", turn=2, builder="Ana", material="wood")
        half = table.now
        table.undo()
        assert (table.game, table.now["tried"]["builder"]) == (game, None)
        table.undo()
        table.redo()
        table.redo()
        assert (table.game, table.now) == (game, half)


def test_half_a_try_in_the_first_turn_can_be_undone_and_a_new_try_ends_the_redo():
    with hosted(is_tracked=True) as table:
        table.act("note_try", turn=1, builder="Ben")
        assert table.evening.view()["can_undo"]
        table.undo()
        assert table.evening.view()["can_redo"]
        table.act("note_try", turn=1, builder="Cy")
        with pytest.raises(PartyError, match="nothing to redo"):
            table.redo()


def test_one_undo_too_many_leaves_the_set_up_alone():
    with hosted() as table:
        table.act("choose", foreman="Cy")
        table.act("choose", lookout="Ana")
        table.act("track", is_tracked=True)
        table.act("set_call_style", call_style="cards")
        laid = table.game
        table.act("end_turn")
        table.undo()
        with pytest.raises(PartyError, match="nothing to undo"):
            table.undo()
        assert table.game == laid


def test_a_catastrophe_that_is_undone_keeps_its_count_of_votes():
    with hosted(is_tracked=True) as table:
        table.play_to(Phase.COUNTING)
        assert table.now["counted"] is None
        table.act("votes", right=2)
        table.undo()
        assert table.now["counted"] == 2
        while table.game.phase is not Phase.BUILDING:
            table.undo()
        table.play_to(Phase.COUNTING)
        assert table.now["counted"] == 2
        table.act("votes", right=1)
        table.play_to(Phase.COUNTING)
        assert table.now["counted"] is None


def test_a_real_card_that_was_misnamed_is_asked_for_with_no_second_count():
    with hosted(call_style=CallStyle.CARDS) as table:
        table.play_to(Phase.DAMAGE)
        table.undo()
        assert table.now["has_pointed"]


def test_redo_comes_back_to_the_same_screen():
    with hosted(is_tracked=True) as table:
        table.play_to(Phase.GUESSING)
        wait_until(lambda: table.now["sound"] == "failed")
        table.undo()
        table.redo()
        assert table.now["sound"] == "failed"
        table.act("read_word")
        table.undo()
        table.undo()
        table.redo()
        table.redo()
        assert table.now["sound"] == "read"
