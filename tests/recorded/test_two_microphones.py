"""Races heard through two capsules. Ana and Ben have the same voice, and the card is a spoon."""

import json
from functools import cache

import numpy as np
import pytest

from assistant.audio import RATE_HZ
from assistant.audio.files import write_audio
from assistant.blurble.legality import Judge
from assistant.blurble.race import Race
from assistant.hearing.direction import (
    LEAST_CLARITY,
    bearing_of,
    clarity,
    curves_of,
    judge_microphone,
)
from assistant.hearing.ears import Ears
from assistant.recorded.races import read_races
from assistant.recorded.replay import Replayer, blocks_of, referee_sound
from assistant.recorded.report import ruling_as_json
from assistant.words import load_lexicon
from scripts.simulation.voices import PICTURE_NAMES, from_seat, hiss, in_a_room, spoken
from tests.support.hearing import engine

SEATS = {"Ana": -3, "Ben": 3}


def recorded(*words, seats=SEATS):
    """Each word is when it ends, what it is, whose it is, and its peak."""
    seconds = max(word[0] for word in words) + 1
    sound = np.stack([hiss(seconds, seed=seed) for seed in (1, 2)], axis=1)
    for number, (end_s, word, player, peak) in enumerate(words):
        dry = spoken(word, "Ben", peak=peak)
        direct = from_seat(dry, seats[player])
        for side in (0, 1):
            wet = in_a_room(direct[:, side], reverb_s=0.3, seed=2 * number + side)
            wet[: len(direct)] += direct[:, side]
            place = sound[round(end_s * RATE_HZ) - len(dry) :, side][: len(wet)]
            place += wet[: len(place)] / 2
    return sound


def sample_of(player):
    return recorded(*((1.1 * (n + 1), x, player, 0.4) for n, x in enumerate(PICTURE_NAMES[:5])))


def ears_for(wired):
    ears = Ears(engine())
    for player in SEATS:
        ears.learn(player, wired(sample_of(player)), insist=True)
    return ears


@cache
def two_ears():
    return ears_for(lambda sound: sound)


def ruled(sound, ears=None):
    race = Race(("Ana", "Ben"), dict.fromkeys(SEATS, Judge(load_lexicon(), "spoon")))
    listener = (ears or two_ears()).listen(race.hint("s"))
    return ruling_as_json(referee_sound(race, listener, blocks_of(sound)))


@pytest.mark.parametrize("player", SEATS)
def test_direction_alone_tells_whose_a_word_is(player):
    ruling = ruled(recorded((1.2, "spider", player, 0.4)))
    assert (ruling["winner"], ruling["word"]) == (player, "spider")
    assert two_ears().direction().tells
    assert two_ears().warnings() == []


@pytest.mark.parametrize(("first", "second"), [("Ana", "Ben"), ("Ben", "Ana")])
def test_a_short_word_inside_a_longer_one_wins(first, second):
    sound = recorded((1.45, "sock", first, 0.4), (1.75, "supermarket", second, 0.4))
    assert ruled(sound)["winner"] == first


def test_a_quiet_racer_is_not_lost_under_one_who_is_14_db_louder():
    sound = recorded((1.3, "spider", "Ana", 0.16), (1.6, "salad", "Ben", 0.8))
    assert ruled(sound)["winner"] == "Ana"


@cache
def by_one_microphone():
    ears = ears_for(lambda sound: sound[:, 0])
    return ruled(recorded((1.2, "spider", "Ana", 0.4))[:, 0], ears)


def test_a_clear_word_whose_owner_is_in_doubt_is_shown_and_asked_about():
    ruling = by_one_microphone()
    assert (ruling["ruling"], ruling["about"]) == ("ask", "who")
    assert [(x["player"], x["word"]) for x in ruling["choices"]] == [(x, "spider") for x in SEATS]


FAULTS = {
    "a copy": lambda sound: sound[:, [0, 0]],
    "dead": lambda sound: sound * np.float32([1, 0]),
    "inverted": lambda sound: sound[:, [0, 0]] * np.float32([1, -1]),
    "the only one with the voice": lambda sound: np.c_[hiss(len(sound) / RATE_HZ), sound[:, 0]],
}


@pytest.mark.parametrize("live", [0, 1])
@pytest.mark.parametrize("word", ["sock", "sea", "sit"])
def test_a_short_word_gets_no_bearing_by_chance_from_a_channel_of_hiss(word, live):
    voice = spoken(word)
    sound = np.stack([hiss(len(voice) / RATE_HZ, seed=5)] * 2, axis=1)
    sound[:, live] = voice
    assert clarity(bearing_of(curves_of(sound, float(voice.std())))) < LEAST_CLARITY / 2


@pytest.mark.parametrize("fault", FAULTS)
def test_a_useless_second_channel_rules_as_one_good_microphone_does(fault):
    wired = FAULTS[fault]
    ears = ears_for(wired)
    assert ruled(wired(recorded((1.2, "spider", "Ana", 0.4))), ears) == by_one_microphone()
    assert not ears.direction().tells
    assert not judge_microphone(*(wired(sample_of(player)) for player in SEATS)).tells


def test_an_inverted_capsule_still_tells_direction():
    flipped = np.float32([1, -1])
    ears = ears_for(lambda sound: sound * flipped)
    assert ruled(recorded((1.2, "spider", "Ben", 0.4)) * flipped, ears)["winner"] == "Ben"


def test_a_list_learns_a_swap_through_follows_and_only_through_follows(tmp_path):
    for player in SEATS:
        write_audio(tmp_path / f"{player}.flac", sample_of(player))
    races = [("salad", "Ana"), ("summer", "Ben"), ("spider", "Ana"), ("spider", "Ana")]
    lines = []
    for number, (word, player) in enumerate(races):
        sound = recorded((1.2, word, player, 0.4), seats={"Ana": 3, "Ben": -3})
        write_audio(tmp_path / f"{number}.flac", sound)
        line = {"id": number, "card": "spoon", "audio": f"{number}.flac", "racers": list(SEATS)}
        line["voices"] = {player: f"{player}.flac" for player in SEATS}
        if number in (1, 2):
            word, winner = races[number - 1]
            line["follows"] = {"id": number - 1, "winner": winner, "word": word}
        lines.append(json.dumps(line))
    (tmp_path / "races.jsonl").write_text("\n".join(lines))
    replayer = Replayer(engine())
    rulings = [ruling_as_json(replayer.replay(x)) for x in read_races(tmp_path / "races.jsonl")]
    assert [rulings[number]["winner"] for number in (0, 2, 3)] == ["Ben", "Ana", "Ben"]
