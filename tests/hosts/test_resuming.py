"""Every phase of every game comes back as it was: from the start screen, and after a restart.

Each game is a generator, which plays on and stops at every phase that it has.
"""

import shutil
from random import Random

import pytest

from assistant.blabel.play import course
from assistant.sitting.equipment import Equipment
from assistant.sitting.journal import FILE_NAME
from scripts.simulation.room import simulated_evening
from scripts.simulation.voices import hiss

PLAYERS = ["Ana", "Ben", "Cy"]
LINE_S = 0.5


def quiet_room():
    """Every line of ours is a short hiss, and nobody listens."""
    return simulated_evening(render=lambda _: hiss(LINE_S), equipment=Equipment(is_typed_only=True))


def blabel(room):
    def act(action, **arguments):
        return room.act(f"blabel.{action}", **arguments)

    act("start", players=PLAYERS, mode="advanced", is_tracked=True, call_style="cards")
    room.until_quiet()
    act("choose", foreman="Ben")
    yield "laying the table"
    act("begin")
    yield "the first turn"
    act("note_try", turn=1, builder="Ana", material="wood")
    yield "half of a try"
    act("note_try", turn=1, builder="Ana", material="wood", object="arch")
    act("note_try", turn=2, builder="Cy", material="gold", object="arch")
    yield "where it goes"
    act("end_turn", builder="Cy", **GOLD_ARCH_ON_TOP)
    act("end_turn")
    act("end_turn")
    yield "the lookout's turn"
    act("call", word="kerp")
    yield "a word that is cut off", {"sound": "failed"}
    room.until_quiet()
    yield "a word that was heard"
    act("count_down")
    yield "the count", {"countdown": None}
    room.until(lambda: room.game["now"]["has_pointed"])
    yield "pointing"
    act("reveal", catastrophe="fire")
    yield "counting the votes"
    act("votes", right=0)
    for step in range(len(room.game["now"]["steps"])):
        room.until(lambda step=step: room.game["now"]["step"] == step)
        yield f"damage, step {step}", {"is_held": True}
    assert step == 3
    act("next_step")
    room.act("undo")
    assert room.game["now"]["step"] == 3, "Undo, too, has no piece taken out twice."
    act("next_step")
    act("track", is_tracked=False)
    while (phase := room.game["now"]["phase"]) != "over":
        if phase == "building":
            act("end_turn")
        else:
            act("call", word="kerp")
            act("reveal", catastrophe="flood")
            yield "damage with no tower", {"is_held": True}
            act("next_step")
    yield "the end"


def boxless(room):
    def act(action, **arguments):
        return room.act(f"boxless.{action}", **arguments)

    def move(action, **arguments):
        act(action, moment=room.game["play"]["moment"], **arguments)

    def build():
        move("pick", card=0)
        card = act("look_at", player=room.game["foreman"])["hand"][0]
        move("build", builder=room.game["builders"][0], guess=card)

    room.evening._hosts["boxless"].random = Random(1)
    act("start", players=PLAYERS, mode="advanced", is_guided=True)
    room.until_quiet()
    yield "the lobby"
    act("begin")
    act("begin")
    yield "a lesson"
    act("skip_lessons")
    yield "the first turn"
    move("pick", card=1)
    yield "a card is picked"
    build()
    build()
    yield "where it goes"
    move("finish_turn", place={"floor": 2, "position": 1})
    move("finish_turn")
    move("finish_turn")
    yield "the lookout's turn"
    move("warn", word=0)
    yield "a word that is cut off", {"sound": "failed"}
    room.until_quiet()
    move("vote", voter="Ana", catastrophe="fire")
    yield "one vote in"
    act("reveal")
    yield "counting fingers"
    act("votes", right=0)
    room.wait(LINE_S + course.SUM_S + 1)
    yield "damage", {"is_held": True}
    while (phase := room.game["now"]["phase"]) != "over":
        if phase == "building":
            move("finish_turn")
        elif phase == "spotting":
            move("warn", word=0)
            act("reveal")
            act("votes", right=0)
        else:
            act("pass_catastrophe")
    yield "the end"


GOLD_ARCH_ON_TOP = {
    "construction": {"material": "gold", "object": "arch"},
    "place": {"floor": 2, "position": 1},
}


def shown(room):
    """But for what is new with each run."""
    game = room.game
    game.get("play", {}).pop("moment", None)
    return game


@pytest.mark.parametrize("play", [blabel, boxless])
def test_every_phase_comes_back_as_it_was(play, party_home, tmp_path, monkeypatch):
    """A stop may name what differs: whatever was sounding or counting then waits for the table."""
    with quiet_room() as room:
        for number, stop in enumerate(play(room)):
            phase, stopped = stop if isinstance(stop, tuple) else (stop, {})
            expected = shown(room)
            expected["now"] |= stopped

            # What a power cut would leave.
            home = tmp_path / str(number)
            home.mkdir()
            shutil.copy(party_home / FILE_NAME, home)
            monkeypatch.setenv("PARTY_HOME", str(home))
            with quiet_room() as later:
                for way in ("a restart", "the start screen"):
                    later.act("resume")
                    later.wait(2 * course.LOSS_S)
                    assert shown(later) == expected, f"{phase}, after {way}"
                    later.act("home")
            if not stopped:
                room.act("home")
                room.act("resume")
                assert shown(room) == expected, phase
