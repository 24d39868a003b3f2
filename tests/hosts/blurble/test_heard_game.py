"""Games on a real audio stream, with the real engine, and the speaker echoing into the mic."""

import signal
import time
from contextlib import contextmanager

import pytest

from assistant.hearing.engines import load_engine
from scripts.simulation.voices import mix, silence, voice_sample
from tests.support.blurble import keep_voices, open_table
from tests.support.party import RunningParty
from tests.support.waiting import wait_until

PLAYERS = ["Ana", "Ben", "Cy"]


@pytest.fixture
def known_voices(party_home):
    keep_voices(party_home, *PLAYERS)


@contextmanager
def listening_table(**equipment):
    with open_table(is_typed=False, **equipment) as table:
        table.begin(PLAYERS).until("ready")
        assert table.view["hearing"]["state"] == "ready"
        yield table


def test_a_whole_game_from_mic_check_to_champion_with_no_network(virtual_audio, shout):
    virtual_audio.echo(lag_ms=150)
    command = ("blurble", "Ana", "Ben", "--rounds", "3", "--box-named-first")

    def flip(game, card):
        game.expect("type the card's name")
        game.type(f"card {card}\n")
        game.expect("Flip!")

    with RunningParty(*command, offline=True) as game:
        game.expect("For a snake, shout soup")
        game.type("skip")
        for player in ("Ana", "Ben"):
            game.expect(f"{player}: say your name")
            game.type()
            game.expect(r"      \S+ (tiger|banana)")
            virtual_audio.speak(mix((0.6, voice_sample(player))))
        flip(game, "spoon")
        shout((0.3, "Ana", "garden"))
        game.expect(r"✗ Ana: garden \(wrong first letter\)")
        shout((0, "Ben", "summer"))  # Over the buzz.
        game.expect("Ben, with summer")

    with RunningParty(*command, offline=True) as game:
        game.expect("Resume")
        game.type()
        flip(game, "star")
        shout((0.3, "Ben", "summer"), (1.5, "Ana", "sister"))
        game.expect(r"(?s)✗ Ben: summer \(already used\).*Ana, with sister")
        flip(game, "mouse")
        shout((0.3, "Ana", "morning"), (1.1, "Ben", "music"))
        game.expect(r"(?s)Ana, with morning.*Scores: Ana 2 · Ben 1.*Ana wins the game")
        assert game.output.count("✗") == 1
        assert "say your name" not in game.output


@pytest.mark.usefixtures("known_voices")
def test_losing_the_microphone_voids_the_race_and_play_resumes_with_it(virtual_audio, shout):
    with listening_table() as table:
        table.flip("spoon")
        shout((0.3, "Ana", "garden"))
        wait_until(lambda: table.fouls)
        virtual_audio.stop_server()
        wait_until(lambda: "That race is void" in table.notices)
        assert (table.view["phase"], table.view["last"]) == ("ready", None)
        virtual_audio.start_server()
        wait_until(lambda: table.view["hearing"]["state"] == "ready")
        table.flip("spoon")
        shout((0.3, "Ben", "summer"))
        wait_until(lambda: table.scores == {"Ben": 1})


@pytest.mark.usefixtures("known_voices")
def test_a_laptop_that_sleeps_in_a_race_voids_it_and_plays_on(virtual_audio, shout):
    with RunningParty("blurble", *PLAYERS, "--box-named-first") as game:
        game.type("card spoon\n")
        game.expect("Flip!")
        game.process.send_signal(signal.SIGSTOP)
        virtual_audio.speak(silence(3.5))
        game.process.send_signal(signal.SIGCONT)
        game.expect(r"(?s)That race is void.*Listening through")
        game.type("card spoon\n")
        game.expect("Flip!")
        shout((0.3, "Ben", "summer"))
        game.expect("Ben, with summer")


@pytest.mark.usefixtures("virtual_audio")
def test_a_first_run_with_no_network_says_so_and_goes_on_typed(tmp_path):
    command = ("blurble", "Ana", "Ben", "--box-named-first")
    with RunningParty(*command, offline=True, env={"PARTY_MODELS": tmp_path}) as game:
        game.type("card spoon\n\nben snake")
        game.expect(r"(?s)Is there a network.*party demo.*Ben, with snake")


@pytest.mark.usefixtures("known_voices")
def test_a_voice_that_hangs_neither_stops_play_nor_deafens_the_referee(break_engine, shout):
    break_engine("time.sleep(60)")
    with listening_table() as table:
        table.flip("spoon")
        shout((0.3, "Ben", "summer"))
        wait_until(lambda: table.scores == {"Ben": 1})
        table.race("star", "Cy sun")
        assert table.scores == {"Ben": 1, "Cy": 1}


@pytest.mark.usefixtures("known_voices")
def test_a_slow_laptop_rules_late_but_right_and_is_offered_a_smaller_model(shout, monkeypatch):
    engine, asked_for = load_engine("whisper", None), []
    hear = engine.hear_shout
    monkeypatch.setattr(engine, "hear_shout", lambda *given: time.sleep(2.5) or hear(*given))
    with listening_table(loader=lambda _, model, **__: asked_for.append(model) or engine) as table:
        table.flip("spoon")
        shout((0.3, "Ana", "garden"), (1.3, "Ben", "summer"))
        table.until("ready")
        assert table.ruling == ("won", "Ben", "summer")
        assert (table.view["hearing"]["smaller_model"], asked_for) == ("base", [None])
        table.evening.act({"do": "microphone.use_smaller_model"})
        table.until("ready")
        assert table.evening.room.sitting.model.model == asked_for[-1] == "base"


@pytest.mark.usefixtures("virtual_audio", "known_voices")
def test_the_default_microphone_stands_in_for_a_remembered_one_which_is_kept():
    with open_table() as table:
        table.evening.act({"do": "microphone.use", "name": "Yeti"})
    with listening_table() as table:
        assert "“Yeti” is not here" in table.view["hearing"]["warning"]
        assert table.evening.room.settings.get("microphone", str, "") == "Yeti"
