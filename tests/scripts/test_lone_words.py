"""Which words the adapter for phrases hears alone."""

import numpy as np

from scripts.training.cast import is_left_out
from scripts.training.lone_words import LoneWords
from scripts.training.utterances import Manner, Speaker, Utterance

WORDS = "horse late keeps hence held tiger lamp wall pan box cup fish milk nail apple pig rat sun"


def drawn_from(*texts, left_out=False):
    said = [Utterance(np.zeros(1, np.float32), 0, 1).reading(text) for text in texts]
    lone = LoneWords([Speaker("clips", Manner(said))], texts, left_out=left_out)
    random = np.random.default_rng(0)
    return {lone.drawn(random).words[0].word for _ in range(1000)}


def test_words_that_are_left_out_are_only_checked_on():
    words = WORDS.split()
    kept_back = set(filter(is_left_out, words))
    assert kept_back
    assert drawn_from(*words) == set(words) - kept_back
    assert drawn_from(*words, left_out=True) == set(words)


def test_names_and_pairs_are_not_drawn():
    assert drawn_from("horse", "marvin", "sheila", "teddy bear", left_out=True) == {"horse"}
