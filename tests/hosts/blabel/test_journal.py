"""Undo and replay, over whole games and through the real journal."""

import shutil
from pathlib import Path
from random import Random

import pytest

from assistant.blabel.phases import Phase
from assistant.sitting.entries import replay
from assistant.sitting.journal import FILE_NAME
from tests.support.blabel import hosted, random_event, random_start, resumed, tower

SAVED = Path(__file__).with_name("saved-by-0.1.sqlite3")


@pytest.mark.parametrize("seed", range(16))
def test_undo_and_redo_restore_everything_and_a_replay_gives_the_same_game(seed):
    random = Random(seed)
    with hosted() as table:
        table.start(random_start(random))
        history, undone = [table.game], []
        while not table.game.is_over:
            if len(history) > 1 and random.random() < 0.25:
                table.undo()
                undone.append(history.pop())
                assert table.game == history[-1]
            elif undone and random.random() < 0.5:
                table.redo()
                history.append(undone.pop())
                assert table.game == history[-1]
            else:
                table.play(random_event(table.game, random))
                history.append(table.game)
                undone.clear()
            assert table.evening.view()["can_redo"] == bool(undone)
        room = table.evening.room
        with room.lock:
            assert replay(room.journal, room.sitting.kinds)[0].game_of("blabel") == table.game
    with resumed() as table:
        for earlier in reversed(history[:-1]):
            table.undo()
            assert table.game == earlier
        assert not table.evening.view()["can_undo"]
    with resumed() as table:
        for later in history[1:]:
            table.redo()
            assert (table.game, table.now["phase"]) == (later, later.phase)


def test_a_sitting_saved_by_the_first_version_opens_and_plays_on(party_home):
    """The file holds every kind of event, and every setting. Never make it afresh."""
    shutil.copy(SAVED, party_home / FILE_NAME)
    with resumed() as table:
        game = table.game
        assert (game.players, game.turn, game.lookout) == (("Ana", "Ben", "Zoë", "李"), 7, "Ben")
        assert game.tower == tower("stone arch, gold door", "gold stairs")
        assert (game.calls[0].catastrophe, game.calls[0].strike.total) == ("fire", 2)
        assert tuple(table.act("look")["words"]) == ("arbulo", "kiki", "wushi", "rogrum")
        assert table.view["box"]["cards"][0]["damage"] == [2, 2, 3, 3]
        assert table.view["box"]["announcements"] == "chimes"
        assert table.act("own_words") == ["zuba", "kiki"]
        table.play_to(Phase.OVER)
        assert len(table.game.calls) == 4
