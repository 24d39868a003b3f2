"""No saved game is thrown away without a clear yes."""

import io
import time

import pytest
import wakepy

from assistant.sitting.evening import STALE_AFTER_S
from assistant.terminal.blurble import TypedBlurble
from assistant.terminal.console import Console
from assistant.terminal.play import play
from tests.support.blurble import open_table

SAVED, MISTYPED = ("Ana", "Ben"), ("Ana", "Bne")


class Keyboard(io.StringIO):
    def isatty(self):
        return True


@pytest.fixture(autouse=True)
def _no_desktop_is_asked(monkeypatch):
    monkeypatch.setenv("WAKEPY_FAKE_SUCCESS", "yes")


def save(monkeypatch, idle_s=0):
    """An unfinished Blabel, and an unfinished Blurble in which "snake" has won."""
    then = time.time() - idle_s
    with monkeypatch.context() as patch, open_table() as table:
        patch.setattr(time, "time", lambda: then)
        table.evening.act({"do": "blabel.start", "players": ["Cy", "Dee", "Ed"]})
        table.begin(list(SAVED)).race("spoon", "Ben snake")


def run(players, typed, source=io.StringIO, **options):
    """What was printed, and the sitting afterwards."""
    printed = io.StringIO()
    console, start = Console(source(typed), printed), {"do": "blurble.start", "players": players}
    with open_table() as table:
        play(table.evening, console, TypedBlurble(table.evening, console), start, **options)
        return printed.getvalue(), table.evening.room.sitting


def has_the_saved_game(sitting):
    return sitting.game_of("blurble").game.scores == {"Ana": 0, "Ben": 1}


@pytest.mark.parametrize("source", [io.StringIO, Keyboard])
@pytest.mark.parametrize("players", [SAVED, MISTYPED, None])
def test_no_stray_lines_throw_a_game_away(monkeypatch, players, source):
    save(monkeypatch)
    for typed in (
        "score",
        "yse",
        "",
        "quit",
        "n",
        "new",
        "n\n",
        "n\nscore",
        "n\nresume",
        "n\nn\ny",
    ):
        assert has_the_saved_game(run(players, f"{typed}\n", source)[1]), typed


def test_what_is_no_answer_is_asked_again_until_there_is_a_clear_yes(monkeypatch):
    save(monkeypatch)
    printed, sitting = run(MISTYPED, "score\n\nno\nyse\nYes!\n")
    assert printed.count("Resume the unfinished game of Ana, Ben? [y/n]") == 3
    assert printed.count("Throw that game away, and start one of Ana and Bne? [y/n]") == 2
    assert sitting.game_of("blurble").players == MISTYPED


def test_a_person_is_asked_again_but_a_pipes_line_goes_to_the_resumed_game(monkeypatch):
    save(monkeypatch)
    assert run(SAVED, "used\n", Keyboard)[0].count("Resume") == 2
    assert "\nsnake\n" in run(SAVED, "used\n")[0]


@pytest.mark.parametrize(
    ("answer", "is_dropped"), [("", False), ("n", False), ("resume", False), ("y", True)]
)
def test_a_new_sitting_names_the_games_that_it_drops_and_takes_a_yes(
    monkeypatch, answer, is_dropped
):
    save(monkeypatch, STALE_AFTER_S + 600)
    printed, sitting = run(SAVED, f"n\n{answer}\n")
    assert "unfinished Blurble (Ana, Ben) and Blabel (Cy, Dee, Ed). [y/N]" in printed
    assert ("blabel" in sitting.games, has_the_saved_game(sitting)) == (not is_dropped,) * 2
    assert bool(sitting.game_of("blurble").wins) != is_dropped


def test_no_new_sitting_is_offered_before_six_idle_hours(monkeypatch):
    save(monkeypatch, STALE_AFTER_S - 600)
    printed, sitting = run(SAVED, "n\ny\n")
    assert "six hours" not in printed
    assert (sitting.game_of("blurble").number, "blabel" in sitting.games) == (2, True)


@pytest.mark.parametrize(("source", "kept"), [(Keyboard, ["keep.presenting"]), (io.StringIO, [])])
def test_the_laptop_is_kept_awake_while_people_play(source, kept):
    """wakepy's own stand-in takes the desktop's place."""
    seen = []

    def look():
        seen.append([mode.name for mode in wakepy.global_modes() if mode.active])

    run(SAVED, "", source, before_reading=look)
    look()
    assert seen == [kept, []]
