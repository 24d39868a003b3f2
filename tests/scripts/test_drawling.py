"""A drawled word is the same word, said more slowly, and its edges are still true."""

import numpy as np
import pytest

from assistant.heard import Hint
from scripts.simulation.voices import spoken
from scripts.training.drawling import drawled
from scripts.training.rooms import RATE_HZ, as_samples
from scripts.training.utterances import trimmed
from tests.support.hearing import in_the_room, shouts_in


def length_s(word):
    return word.end_s - word.start_s


@pytest.mark.parametrize(("player", "word"), [("Ana", "tickets"), ("Ben", "tennis")])
def test_a_drawled_word_is_longer_and_is_heard_as_one_shout(player, word):
    brisk, random = trimmed(spoken(word, player)), np.random.default_rng(0)
    for _ in range(3):
        slow = drawled(brisk, random)
        assert 0.05 < length_s(slow) - length_s(brisk) < 0.45
        (heard,) = shouts_in(in_the_room((0.6, slow.sound / 12)), Hint("t"))
        assert heard.guesses[0].word == word
        assert heard.end_ms == pytest.approx(600 + 1000 * slow.end_s, abs=80)


def test_a_hiss_with_no_vowel_is_left_alone():
    random = np.random.default_rng(0)
    hiss = trimmed(as_samples(random.normal(size=RATE_HZ // 3)))
    assert drawled(hiss, random) is hiss
