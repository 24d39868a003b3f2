"""The list of recorded races: reading it, refusing it, and writing one."""

import json

import numpy as np
import pytest

from assistant.audio.files import read_audio
from assistant.errors import PartyError
from assistant.recorded.races import Follows, RecordedRace, read_races, save_race
from scripts.simulation.voices import hiss

RACE = {
    "id": "r2",
    "card": "spoon",
    "audio": "sound/race.flac",
    "voices": {"Ana": "sound/ana.flac", "Zoë": "sound/zoe.flac"},
    "racers": ["Zoë", "Ana"],
    "used": ["Stop"],
}


@pytest.fixture
def listing(tmp_path):
    (tmp_path / "sound").mkdir()
    for name in ("race", "ana", "zoe"):
        (tmp_path / "sound" / f"{name}.flac").touch()
    return tmp_path / "races.jsonl"


def line(**changes):
    return json.dumps({**RACE, **changes}, ensure_ascii=False)


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        (line(), "utf-8"),
        (f"\r\n{line()}\r\n\r\n", "utf-8-sig"),
        (line(), "utf-16"),
        (line(audio="sound\\race.flac"), "cp1252"),
        (line(version=1, comment="more fields are passed over", thief=None), "utf-8"),
        (line(racers=[" zoe\u0308 ", "ANA"]), "utf-8"),
        (line(voices={" Ana ": "sound/ana.flac", "Zoë\xa0": "sound/zoe.flac"}), "utf-8"),
    ],
)
def test_a_list_reads_the_same_however_it_was_saved(listing, text, encoding):
    listing.write_bytes(text.encode(encoding))
    sound = listing.parent / "sound"
    voices = {"Ana": sound / "ana.flac", "Zoë": sound / "zoe.flac"}
    race = RecordedRace("r2", "spoon", sound / "race.flac", ("Zoë", "Ana"), voices, {"stop"})
    assert read_races(listing) == [race]


@pytest.mark.parametrize(
    ("second", "cause"),
    [
        (line(id="r1"), "the id 'r1' is already taken"),
        (line()[:40], "not a whole race in JSON"),
        ("[", "each line must be one JSON object"),
        ("[]", "one JSON object"),
        ("[" * 100_000, "one JSON object"),
        ('{"id": 1, "id": 2}', "'id' is given twice"),
        (line(version=2), "newer format"),
        (line(card=None), "missing required field `card`"),
        (line(card=" "), "text that is not blank - at `card`"),
        (line(card="李"), "does not begin with a letter"),
        (line(audio="lost.flac"), "there is no file"),
        (line(audio="sound"), "there is no file"),
        (line(audio="a\0b"), "there is no file"),
        (line(racers=["Ana", "ANA"]), "two different players"),
        (line(racers=["Ana"]), "of length 2"),
        (line(voices=dict.fromkeys(["Ana", "ana "], "sound/ana.flac")), "one player twice"),
        (line(racers=["Ana", "Ben"]), "'Ben' is not among"),
        (line(racers="Ana, Zoë"), "Expected `array`, got text - at `racers`"),
        (line(voices=["Ana"]), "Expected `object`, got `array` - at `voices`"),
        (line(used=[7]), "Expected text, got `int` - at `used[0]`"),
        (line(thief="no"), "true or false"),
        (line(follows="r1"), "at `follows`"),
        (line(follows={"winner": "Ana"}), "missing required field `id` - at `follows`"),
        (line(follows={"id": "r1", "winner": 1}), "at `follows.winner`"),
        (line(follows={"id": "r1", "winner": "Kim"}), "the winner 'Kim', who was not at 'r1'"),
    ],
    ids=lambda value: value[-20:],
)
def test_a_bad_line_is_named_with_its_fault(listing, second, cause):
    listing.write_text(f"{line(id='r1')}\n{second}\n", encoding="utf-8")
    with pytest.raises(PartyError, match="line 2") as refusal:
        read_races(listing)
    assert cause in str(refusal.value)


def test_a_table_keeps_its_names_from_race_to_race(listing):
    shouted = {name.upper(): file for name, file in RACE["voices"].items()}
    second = line(voices=shouted, follows={"id": 1, "winner": " ana", "word": "sun"})
    listing.write_text(f"{line(id=1)}\n{second}", encoding="utf-8")
    first, race = read_races(listing)
    assert (race.voices, race.follows) == (first.voices, Follows(1, "Ana", "sun"))


def test_following_a_race_that_is_not_in_the_list_is_pointed_out(listing, caplog):
    listing.write_text(line(follows={"id": "r0"}), encoding="utf-8")
    assert len(read_races(listing)) == 1
    assert "line 1: no earlier line has the id 'r0'" in caplog.text


def test_an_empty_list_is_refused(listing):
    listing.write_text("\n")
    with pytest.raises(PartyError, match="no races"):
        read_races(listing)


def save(folder):
    voices = {"../李": hiss(0.2, seed=1), "<b>Zoë</b>": hiss(0.2, seed=2)}
    race = {"card": "spoon", "racers": tuple(voices), "used": {"sea"}, "thief": True}
    return voices, save_race(folder, name="../a b", audio=hiss(0.3), voices=voices, **race)


def test_a_saved_race_reads_back_and_stays_in_its_folder_whatever_the_names(tmp_path):
    voices, path = save(tmp_path)
    (race,) = read_races(path)
    assert (race.card, race.racers, race.used, race.thief) == ("spoon", (*voices,), {"sea"}, True)
    for file, sound in [(race.audio, hiss(0.3)), *((race.voices[x], voices[x]) for x in voices)]:
        assert file.parent == tmp_path / "a-b"
        np.testing.assert_allclose(read_audio(file), sound, atol=1e-4)


def test_saving_never_overwrites(tmp_path):
    assert save(tmp_path)[1] != save(tmp_path)[1]


def test_a_race_that_cannot_be_saved_says_so(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(PartyError, match="Cannot save the race"):
        save(tmp_path / "file")
