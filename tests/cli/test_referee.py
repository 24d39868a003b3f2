"""`party referee`, as a user runs it."""

import json

import numpy as np
import pytest
import soundfile
import soxr

from assistant.audio import RATE_HZ
from assistant.audio.files import write_audio
from scripts.simulation.voices import hiss, mix, voice_sample
from tests.support.hearing import ending
from tests.support.party import refusal, run_party

VOICES = {"Ana": "Ana.flac", "Ben": "Ben.flac"}
WON = {"id": "won", "card": "spoon", "audio": "won.wav", "racers": ["Ana", "Ben"], "voices": VOICES}
RACES = [WON, {**WON, "id": "used", "used": ["spider"]}, {**WON, "id": 3, "voices": {}}]


@pytest.fixture
def folder(tmp_path):
    for player, file in VOICES.items():
        write_audio(tmp_path / file, voice_sample(player))
    sound = mix(ending(0.8, "table", "Ana"), ending(1.7, "spider", "Ben"), seconds=2)
    stereo = np.stack([soxr.resample(sound, RATE_HZ, 44_100)] * 2, axis=1)
    soundfile.write(tmp_path / "won.wav", stereo, 44_100)
    return tmp_path


def referee(folder, races, *options):
    (folder / "races.jsonl").write_text("\n".join(map(json.dumps, races)))
    return run_party("referee", folder / "races.jsonl", *options)


def test_rulings_are_the_same_in_real_time_where_each_follows_its_flip(folder):
    quick, timed = (
        [*map(json.loads, referee(folder, RACES, "--json", *options).stdout.splitlines())]
        for options in ([], ["--realtime"])
    )
    assert [(x["id"], x["ruling"], x.get("winner"), x.get("word")) for x in quick] == [
        ("won", "win", "Ben", "spider"),
        ("used", "none", None, None),
        (3, "ask", None, None),
    ]
    assert timed[::2] == [{"id": race["id"], "event": "flip"} for race in RACES]
    assert timed[1::2] == quick


def test_people_are_told_the_ruling_and_each_shout(folder):
    ruling, foul, word = referee(folder, [WON]).stdout.splitlines()
    assert ruling.startswith("won, spoon: Ben, with spider")
    assert foul.endswith("Ana: table (wrong first letter)")
    assert word.endswith("Ben: spider (legal)")


def test_a_file_that_is_not_audio_is_named(folder):
    (folder / "won.wav").write_text("not audio")
    assert "won.wav is damaged, or is not audio" in refusal(referee(folder, [WON], "--json"))


def test_a_voice_with_no_words_is_named(folder):
    write_audio(folder / "Ben.flac", hiss(2))
    assert "Ben.flac has no words" in refusal(referee(folder, [WON]))


def test_a_missing_list_is_named(tmp_path):
    assert "lost.jsonl" in refusal(run_party("referee", tmp_path / "lost.jsonl"))


def test_a_voice_memo_is_named_before_any_race_is_ruled(folder):
    (folder / "memo.m4a").write_bytes(b"\0\0\0\x1cftypM4A " + bytes(500))
    result = referee(folder, [WON, {**WON, "id": 2, "audio": "memo.m4a"}])
    assert "memo.m4a is M4A or MP4, which must first be converted" in refusal(result)
    assert result.stdout == ""


def test_an_error_passes_on_no_escape_code(tmp_path):
    result = run_party("referee", tmp_path / "\x1b[31mred.jsonl")
    assert "red.jsonl" in result.stderr
    assert "\x1b[31mred" not in result.stderr
