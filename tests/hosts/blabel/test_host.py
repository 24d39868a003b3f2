import codecs
from dataclasses import replace
from itertools import groupby

import pytest

from assistant.blabel.catastrophes import Catastrophe
from assistant.blabel.events import CallStyle, Mode
from assistant.blabel.phases import Phase
from assistant.blabel.play import course
from assistant.blabel.tower import Place
from assistant.errors import PartyError
from tests.support.blabel import NAMES, built, hosted, resumed
from tests.support.waiting import wait_until

DOOR = built("wood door")
A_SLUR = codecs.decode("snttbg", "rot13")


def refused(table, message, name, **arguments):
    """The action is refused with this message, and neither the game nor the journal changes."""
    room = table.evening.room
    before = room.sitting, room.journal.entries()
    with pytest.raises(PartyError, match=message):
        table.act(name, **arguments)
    assert (room.sitting, room.journal.entries()) == before


def hear_the_word(table):
    """This table has no speaker."""
    wait_until(lambda: table.now["sound"] == "failed")
    table.act("heard_word")


@pytest.mark.parametrize("count", [2, 10])
def test_two_players_or_ten_leave_the_game_on_the_table_as_it_was(count):
    with hosted() as table:
        refused(table, f"3 to 9 players, not {count}", "start", players=NAMES[:count])


def test_an_unavailable_builder_an_illegal_floor_and_too_many_votes_change_nothing():
    with hosted(4, is_tracked=True) as table:
        table.act("end_turn", builder="Ben", construction=DOOR)
        refused(table, "Ben is not available", "end_turn", builder="Ben")
        on_air = {"builder": "Cy", "construction": DOOR, "place": Place(3, 1)}
        refused(table, "Floor 3 would have nothing under it", "end_turn", **on_air)
        table.play_to(Phase.COUNTING)
        refused(table, "3 players voted, so 4 cannot", "votes", right=4)


@pytest.mark.parametrize(("right", "abstained", "bonus"), [(1, 0, 0), (1, 1, 1), (0, 3, 0)])
def test_the_bonus_needs_half_of_the_votes_that_were_cast(right, abstained, bonus):
    with hosted(4, is_tracked=True) as table:
        for _ in range(4):
            table.act("end_turn")
        table.play_to(Phase.COUNTING)
        refused(table, "2 players voted, so 3", "votes", right=3, abstained=1)
        refused(table, "4 cannot abstain", "votes", right=0, abstained=4)
        table.act("votes", right=right, abstained=abstained)
        assert (table.now["sum"]["voters"], table.now["sum"]["bonus"]) == (3 - abstained, bonus)


def test_a_doubled_tap_ends_one_turn():
    with hosted() as table:
        table.act("end_turn", turn=1)
        refused(table, "Turn 1 is not the one", "end_turn", turn=1)


def test_naming_a_builder_starts_the_tracking_unless_it_is_refused():
    with hosted() as table:
        table.act("end_turn")
        refused(table, "Cy is the foreman", "end_turn", builder="Cy")
        table.act("end_turn", builder="Ben", construction=DOOR)
        assert table.view["tower"] == [[{"material": "wood", "object": "door"}]]
        assert "tracked from here" in table.evening.view()["notices"][0]["text"]
        table.undo()
        assert not table.game.is_tracked


def test_a_table_that_wants_only_counters_and_calls_enters_nothing_else():
    with hosted(call_style=CallStyle.LAPTOP) as table:
        turns_left = []
        while not table.game.is_over:
            turns_left.append(table.view["tokens"]["day"])
            table.act("end_turn")
            if table.game.phase is Phase.SPOTTING:
                table.act("call")
                hear_the_word(table)
                table.act("count_down")
                wait_until(lambda: table.now["phase"] == "damage")
                table.act("next_step")
        assert turns_left == [4, 3, 2, 1, 3, 2, 1, 2, 1, 1]


def test_the_count_runs_to_go_before_anything_is_revealed():
    with hosted(is_tracked=True) as table:
        table.play_to(Phase.GUESSING)
        hear_the_word(table)
        seen = []
        table.evening.watch(
            lambda: seen.append((table.now.get("countdown"), table.view["revealed"]))
        )
        table.act("count_down")
        wait_until(lambda: seen and seen[-1][1])
        drawn = table.game.secrets[0].catastrophe
        # The speaker's lines tell watchers too, of a screen that has not changed.
        screens = [screen for screen, _ in groupby(seen) if screen != (None, [])]
        assert screens == [(3, []), (2, []), (1, []), (0, []), (None, [drawn])]


def test_the_count_waits_for_a_word_that_never_sounded():
    with hosted() as table:
        table.play_to(Phase.GUESSING)
        wait_until(lambda: table.now["sound"] == "failed")
        refused(table, "never sounded", "count_down")
        table.act("read_word")
        table.act("count_down")
        wait_until(lambda: table.now["phase"] == "damage")


def test_undo_stops_the_count():
    with hosted() as table:
        table.play_to(Phase.GUESSING)
        hear_the_word(table)
        with table.evening.room.lock:
            table.act("count_down")
            table.undo()
            table.act("call", word="kerp")
        later = []
        table.evening.room.after(20 * course.BEAT_S, lambda: later.append(table.game.phase))
        assert wait_until(lambda: later) == [Phase.GUESSING]


def test_a_lookout_with_real_cards_names_the_catastrophe_after_the_count():
    with hosted(call_style=CallStyle.CARDS) as table:
        table.play_to(Phase.SPOTTING)
        refused(table, "real cards", "look")
        refused(table, "will not say", "call", word=A_SLUR)
        table.act("call", word="Kerp!")
        hear_the_word(table)
        table.act("count_down")
        wait_until(lambda: table.now.get("has_pointed"))
        refused(table, "Say which catastrophe Ben drew", "reveal")
        table.act("reveal", catastrophe="flood")
        assert (table.game.call.word, table.view["revealed"]) == ("kerp", ["flood"])


def test_a_catastrophe_is_taken_one_step_at_a_time():
    with hosted(is_tracked=True, call_style=CallStyle.CARDS) as table:
        for name, floor in (
            ("wood arch", 1),
            ("wood arch", 1),
            ("gold stairs", 2),
            ("gold arch", 2),
        ):
            builder, place = table.game.crew.builders[0], table.game.tower.right_end(floor)
            table.act("end_turn", builder=builder, construction=built(name), place=place)
        table.act("call", word="kerp")
        table.act("reveal", catastrophe="fire")
        table.act("votes", right=0)
        told = []
        while table.now["phase"] == "damage":
            told.append(table.now["steps"][table.now["step"]]["text"])
            table.act("next_step", step=table.now.get("step"))
        assert told == [
            "The fire does 1 damage.",
            "It destroys the leftmost wooden arch on floor 1.",
            "The gold stairs on floor 2 collapse.",
            "The tower has 2 floors left.",
        ]


def test_a_corrected_card_is_remembered_and_leaves_earlier_damage_alone():
    with hosted(is_tracked=True) as table:
        table.play_to(Phase.DAMAGE)
        struck, name = table.game, table.game.call.catastrophe
        assert table.now["sum"]["house_values"]
        real = {"damage": [9, 9, 9, 9], "destroys": ["gold"], "protector": "door"}
        table.act("correct_card", catastrophe=name, **real)
        refused(table, "cannot be 11", "correct_card", catastrophe=name, damage=[1, 1, 1, 11])
    with resumed() as table:
        assert table.game == struck
        table.undo()
        table.act("votes", right=0)
        strike = table.now["sum"]
        assert (strike["damage"], strike["house_values"]) == (9, [])
        table.act("reset_card", catastrophe=name)
        assert table.view["box"]["cards"][list(Catastrophe).index(name)]["house_values"]


def test_the_tables_own_words_are_drawn_from_the_next_game_on():
    own = [f"zu{letter}" for letter in "abcdefghijklmnop"]
    with hosted() as table:
        assert (
            table.act("set_own_words", text=f"1. ZUA\r\n{' '.join(own[:9])};" + ",".join(own)) == 16
        )
        refused(
            table, "Word 2 of the list: .* will not say", "set_own_words", text=f"kerp {A_SLUR}"
        )
        table.act("start", players=NAMES[:3], mode=Mode.CHALLENGE)
        assert sorted(word for secret in table.game.secrets for word in secret.words) == own


def test_the_first_foreman_and_lookout_are_chosen_while_the_table_is_laid():
    with hosted() as table:
        game = table.game
        table.act("choose", foreman="Cy")
        table.act("choose", lookout="Ana")
        refused(table, "Zed is not playing", "choose", lookout="Zed")
        assert table.now["phase"] == "preparing"
        assert table.game.crew == replace(game.crew, foreman="Cy", lookout="Ana")


def test_a_remembered_word_may_be_spelt_by_ear_but_may_not_be_english():
    with hosted() as table:
        table.play_to(Phase.SPOTTING)
        for english in ("fire", "Earthquake", "water", "wind"):
            refused(table, "That is English", "call", word=english)
        table.act("call", word="bubula")
        table.play_to(Phase.SPOTTING)
        table.act("call", word="booboolah")
        assert table.game.call.word == "bubula"
