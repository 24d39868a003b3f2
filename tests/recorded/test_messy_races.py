"""Races as they really go, from sound to ruling. The card is a spoon."""

import numpy as np
import pytest
import soxr

from assistant.audio import RATE_HZ
from assistant.blurble.race import Doubt
from scripts.simulation.voices import spoken
from tests.support.hearing import ending, in_the_room, ruled


def winner(sound, **race):
    ruling = ruled("spoon", sound, **race)
    return ruling.get("winner", ruling["ruling"]), ruling.get("word")


def tune(seconds, *, level):
    time_s = np.arange(RATE_HZ // 3) / RATE_HZ
    pitches_hz = 220 * 2 ** (np.random.default_rng(0).choice([0, 2, 4, 7, 9], seconds * 3) / 12)
    notes = [
        sum(np.sin(2 * np.pi * hz * n * time_s) / n for n in (1, 1.5, 2, 3)) * np.exp(-5 * time_s)
        for hz in pitches_hz
    ]
    return (np.concatenate(notes) * level).astype(np.float32)


def laughter(player, *, peak):
    """Five short falling pulses of the player's own "ha"."""
    ha = spoken("hah", player, words_per_minute=300, peak=peak)[:2600]
    pulses = [soxr.resample(ha, RATE_HZ * (1.4 - 0.05 * n), RATE_HZ) for n in range(5)]
    shaped = [np.pad(x * np.hanning(len(x)), (0, 3100 - len(x))) for x in pulses]
    return np.concatenate(shaped).astype(np.float32)


@pytest.mark.parametrize(("first", "second"), [("Ana", "Ben"), ("Ben", "Ana")])
def test_of_two_words_at_once_the_first_to_end_wins(first, second):
    sound = in_the_room(ending(1.3, "salad", first), ending(1.6, "summer", second))
    assert winner(sound, doubt=Doubt.CALL)[0] == first


def test_both_may_shout_the_same_word():
    sound = in_the_room(ending(1.3, "spider", "Ben"), ending(1.6, "spider", "Ana"))
    assert winner(sound) == ("Ben", "spider")


@pytest.mark.parametrize("player", ["Ana", "Ben"])
@pytest.mark.parametrize("word", ["spider", "simple", "salad"])
def test_a_stutter_is_part_of_its_word(player, word):
    whole = spoken(word, player)
    hiss = np.pad(whole[:1400], (0, 900))
    assert winner(in_the_room((0.6, np.concatenate([hiss, hiss, whole])))) == (player, word)


def test_an_um_is_not_buzzed():
    ruling = ruled("spoon", in_the_room(ending(1, "um", "Ben"), ending(1.9, "spider", "Ben")))
    assert [(shout["player"], shout["word"]) for shout in ruling["shouts"]] == [("Ben", "spider")]


def test_a_word_said_three_times_wins_the_first_time():
    thrice = [ending(end_s, "spider", "Ana") for end_s in (1.2, 1.9, 2.6)]
    assert winner(in_the_room(*thrice, ending(2.2, "salad", "Ben"))) == ("Ana", "spider")


def test_the_race_goes_on_through_three_fouls():
    words = [("table", "Ana"), ("window", "Ben"), ("monkey", "Ana"), ("spider", "Ben")]
    sound = in_the_room(*(ending(1.2 + 0.85 * n, *word) for n, word in enumerate(words)))
    ruling = ruled("spoon", sound)
    verdicts = [shout["verdict"] for shout in ruling["shouts"]]
    assert (verdicts, ruling["winner"]) == (["wrong-letter"] * 3 + ["legal"], "Ben")


def test_a_laugh_over_the_word():
    sound = in_the_room((0.6, laughter("Dee", peak=0.25)), ending(1.4, "spider", "Ben"))
    assert winner(sound) == ("Ben", "spider")


def test_someone_is_still_talking_at_the_flip():
    talk = spoken("and then I said so to my sister", "Cy", words_per_minute=190)[RATE_HZ // 3 :]
    word = ending(len(talk) / RATE_HZ + 0.7, "spider", "Ana")
    assert winner(in_the_room((0, talk), word)) == ("Ana", "spider")


def test_a_voice_that_is_higher_and_so_loud_that_it_clips():
    higher = soxr.resample(spoken("spider", "Ben", words_per_minute=135), RATE_HZ * 1.1, RATE_HZ)
    assert winner(np.clip(in_the_room((0.6, higher)) * 6, -1, 1)) == ("Ben", "spider")


def test_music_and_talk_across_the_room():
    talk = spoken("we could always go there again in the morning if you like", "Cy", peak=0.07)
    sound = in_the_room((0, tune(3, level=0.02)), (0, talk), ending(1.8, "spider", "Ana"))
    assert winner(sound) == ("Ana", "spider")


def test_laughter_and_music_win_nothing():
    laughs = [(0.5 + 2 * n, laughter(name, peak=0.5)) for n, name in enumerate(("Ana", "Ben") * 2)]
    assert winner(in_the_room((3, tune(6, level=0.06)), *laughs)) == ("none", None)


@pytest.mark.parametrize("pitch_hz", [110, 190, 420])
def test_a_buzz_as_loud_as_a_shout_is_no_answer_and_the_race_goes_on(pitch_hz):
    buzz = (0.6, (np.arange(RATE_HZ // 2) * pitch_hz / RATE_HZ % 1 - 0.5).astype(np.float32) / 2)
    ruling = ruled("bus", in_the_room(buzz, ending(2.4, "banana", "Ben")))
    assert [(shout["player"], shout["word"]) for shout in ruling["shouts"]] == [("Ben", "banana")]
    assert ruling["ruling"] == "win"


def test_an_onlooker_cannot_win_until_a_racer_fouls_under_the_thief():
    foul = ending(1.2, "window", "Dee")
    onlooker, racer = ending(2.2, "spider", "Ben"), ending(3.2, "spider", "Ana")
    racers = ("Ana", "Dee")
    assert winner(in_the_room(foul, onlooker, racer), racers=racers)[0] == "Ana"
    assert winner(in_the_room(onlooker, racer), racers=racers, thief=True)[0] == "Ana"
    assert winner(in_the_room(foul, onlooker, racer), racers=racers, thief=True)[0] == "Ben"


REMARKS = {
    "igloo": "I don't know",
    "onion": "oh come on",
    "dragon": "don't forget a jacket",
    "tiger": "that is so not fair",
    "whale": "what on earth is that",
    "spoon": "so close this time",
}


@pytest.mark.parametrize("player", ["Ana", "Ben"])
@pytest.mark.parametrize("card", REMARKS)
def test_talk_neither_wins_nor_is_buzzed(card, player):
    """Part of a sentence may be taken for a doubtful word, and then the table is asked."""
    talk = spoken(REMARKS[card], player, words_per_minute=180)
    ruling = ruled(card, in_the_room((0.5, talk)))
    assert ruling["ruling"] in ("none", "ask")
    assert [shout for shout in ruling["shouts"] if shout["verdict"] != "legal"] == []


def test_talk_does_not_open_the_race_to_the_thief():
    talk = spoken("I have no idea", "Ana", words_per_minute=180)
    sound = in_the_room((0.3, talk), ending(2.6, "spider", "Dee"), ending(3.6, "summer", "Ben"))
    assert winner(sound, thief=True) == ("Ben", "summer")


@pytest.mark.parametrize("first", ["spoon", "um", "oh I know this one"])
def test_a_word_set_off_by_a_pause_wins_whatever_came_before(first):
    before = ending(1.6, first, "Ben", words_per_minute=180)
    assert winner(in_the_room(before, ending(2.6, "spider", "Ben"))) == ("Ben", "spider")


def test_a_remark_that_sounds_like_a_legal_word_does_not_win_unasked():
    its_a = ending(1.6, "it's a", "Ben", words_per_minute=180)  # Much like "say".
    sound = in_the_room(its_a, ending(2.6, "spider", "Ben"))
    assert winner(sound) in (("Ben", "spider"), ("ask", None))
