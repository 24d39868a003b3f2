"""Games on a real audio stream, with the real engine, and the speaker echoing into the mic."""

import json
import signal
import time
from contextlib import contextmanager

import pytest

from assistant.hearing.engines import load_engine
from assistant.hosts.blurble import listening
from scripts.simulation.voices import mix, silence, voice_sample
from tests.support.blurble import keep_voices, open_table
from tests.support.party import RunningParty, run_party
from tests.support.waiting import wait_until

PLAYERS = ["Ana", "Ben", "Cy"]


@pytest.fixture
def known_voices(party_home):
    keep_voices(party_home, *PLAYERS)


@contextmanager
def listening_table(**options):
    with open_table(is_typed=False) as table:
        table.begin(PLAYERS, **options).until("ready")
        assert table.view["hearing"]["state"] == "ready"
        yield table


def until_it_has_spoken(table):
    speaker = table.evening.room.speaker
    wait_until(lambda: speaker.is_speaking)
    wait_until(lambda: not speaker.is_speaking)


def test_a_whole_game_from_mic_check_to_champion_with_no_network(virtual_audio, shout):
    virtual_audio.echo(lag_ms=150)
    command = ("blurble", "Ana", "Ben", "--rounds", "3", "--box-named-first")

    def flip(game, card):
        game.expect("type the card's name")
        game.type(f"card {card}\n")
        game.expect("Flip!")

    with RunningParty(*command, offline=True) as game:
        for player in ("Ana", "Ben"):
            game.expect(f"{player}: press Enter")
            game.type()
            game.expect("call these out")
            virtual_audio.speak(mix((0.6, voice_sample(player))))
        flip(game, "spoon")
        shout((0.3, "Ana", "table"))
        game.expect(r"✗ Ana: table \(wrong first letter\)")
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
        assert "press Enter, then call out" not in game.output


@pytest.mark.usefixtures("known_voices")
def test_commands_are_obeyed_but_not_in_talk_or_in_our_own_voice(virtual_audio, shout):
    virtual_audio.echo(lag_ms=300)
    with listening_table() as table:
        table.race("spoon", "Ben snake")
        until_it_has_spoken(table)
        table.prefer(changes={"cards": "screen"})
        table.evening.room.speaker.say("Undo.")
        until_it_has_spoken(table)
        shout((0.1, "Cy", "are you ready"), (1.8, "Ana", "we should undo that"))
        virtual_audio.speak(silence(0.6))
        shout((0.1, "Ana", "score"))
        wait_until(lambda: table.view["times_scores_read"] == 1)
        assert (table.view["phase"], table.scores) == ("ready", {"Ben": 1})
        until_it_has_spoken(table)
        shout((0.1, "Ben", "undo"))
        wait_until(lambda: not table.scores)
        until_it_has_spoken(table)
        shout((0.1, "Cy", "ready"))
        table.until("race")


@pytest.mark.usefixtures("known_voices")
def test_a_card_from_the_box_is_named_aloud_and_the_saved_race_rules_the_same(virtual_audio, shout):
    virtual_audio.echo()
    with listening_table(cards="box") as table:
        for word, ruling in [
            ("rain", ("nobody", None, "")),
            ("river", ("won", "Ben", "river")),
        ]:
            table.flip()
            shout((0.3, "Ben", word))
            table.until("naming")
            shout((0.7, "Cy", "rainbow"))
            table.until("ready")
            assert (table.ruling, table.view["last"]["card"]) == (ruling, "rainbow")
        with virtual_audio.record_speaker() as speaker:
            table.replay(slow=True)
            wait_until(lambda: table.view["playback"] is None)
        assert abs(speaker.samples).max() > 0.3
        saved = table.save_race()
    ruling = json.loads(run_party("referee", saved, "--json").stdout)
    assert (ruling["winner"], ruling["word"]) == ("Ben", "river")


def test_by_key_the_words_are_judged_and_the_table_says_who(shout):
    with listening_table(by_key=True) as table:
        table.flip("spoon")
        shout((0.3, "Ana", "summer"))
        table.until("asking")
        shout((0.1, "Cy", "seriously"))  # Talk during the question is no part of the race.
        table.answer(choice=None)
        assert table.view["phase"] == "race"
        shout((0.3, "Ben", "sister"))
        table.until("asking")
        table.answer(choice=1)
        assert table.ruling == ("won", "Ben", "sister")


@pytest.mark.usefixtures("known_voices")
def test_losing_the_microphone_voids_the_race_and_play_resumes_with_it(virtual_audio, shout):
    with listening_table() as table:
        table.flip("spoon")
        shout((0.3, "Ana", "table"))
        wait_until(lambda: table.fouls)
        virtual_audio.stop_server()
        wait_until(lambda: "That race is void" in table.notices)
        assert (table.view["race"], table.view["last"]) == (None, None)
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
    monkeypatch.setattr(
        listening, "load_engine", lambda _, model, progress: asked_for.append(model) or engine
    )
    with listening_table() as table:
        table.flip("spoon")
        shout((0.3, "Ana", "table"), (1.3, "Ben", "summer"))
        table.until("ready")
        assert table.ruling == ("won", "Ben", "summer")
        assert (table.view["hearing"]["smaller_model"], asked_for) == ("tiny", [None])
        table.use_smaller_model()
        table.until("ready")
        assert table.evening.room.sitting.model.model == asked_for[-1] == "tiny"
