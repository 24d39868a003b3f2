import re

import numpy as np
import pytest

from scripts.training.accents import HABITS, with_an_accent

EVERY_HABIT = (
    "ðə ɡˈoʊt sˈeɪ pɹˈaɪs mˈaʊθ hˈæt dɹˈɛs kˈɪt stɹˈʌt lˈɒt θˈɔːt ɡˈuːs fˈʊt"
    " plˈiːz fˈɜːst wˈɛl, vˈɛɹi plˈeɪɪŋ wˈɜːd."
)


def accents_of(ipa, count=400):
    return [with_an_accent(ipa, np.random.default_rng(seed)) for seed in range(count)]


@pytest.mark.parametrize("name", HABITS)
def test_each_habit_finds_its_sound(name):
    assert re.search(HABITS[name][0], EVERY_HABIT)


def test_accents_differ_but_keep_the_words_their_stresses_and_the_stops():
    accents = accents_of(EVERY_HABIT)
    assert EVERY_HABIT in accents
    assert len(set(accents)) > 300
    assert len({re.sub("[^ ˈ,.]", "", each) for each in accents}) == 1


def test_a_speaker_says_one_word_the_same_way_each_time():
    assert all(len(set(each.split())) == 1 for each in accents_of("wˈeɪt wˈeɪt"))


def test_one_habit_does_not_alter_what_another_made():
    assert set(accents_of("ð", 2000)) == {"ð", "d", "v", "z"}
