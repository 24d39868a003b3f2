"""A noise gate is a good microphone, and one that has gone dead is not."""

import numpy as np
import pytest

from assistant.audio import as_channels
from assistant.audio.microphone import BLOCK_SAMPLES
from assistant.audio.silence import SilenceWatch
from scripts.simulation.voices import hiss, silence, spoken

TALK = "I do not know what that picture is, but it looks very much like one that we had before"


def talk(hold_s=0.0):
    """Five seconds without a break, over hiss that a gate lets through for `hold_s` more."""
    words = np.concatenate([spoken(TALK), silence(hold_s)])
    return words + hiss(10)[: len(words)]


def watch(*sounds):
    """How often the microphone was given up for dead, and whether it ends flat."""
    watch, sound = SilenceWatch(), as_channels(np.concatenate(sounds))
    blocks = (sound[at : at + BLOCK_SAMPLES] for at in range(0, len(sound) - 1, BLOCK_SAMPLES))
    return sum(map(watch.feed, blocks)), watch.is_flat


@pytest.mark.parametrize("hold_s", [0, 0.3, 1, 2])
@pytest.mark.parametrize("lead_s", [0, 2])
def test_a_gate_may_close_after_any_amount_of_talk(hold_s, lead_s):
    assert watch(silence(lead_s), *4 * [talk(hold_s), silence(8)]) == (0, False)


@pytest.mark.parametrize("nothing", [silence(2), hiss(2, level=2e-7), silence(2) + 0.01])
def test_a_microphone_that_hissed_and_now_gives_nothing_is_dead(nothing):
    assert watch(nothing) == (0, True)
    assert watch(talk(1.2), talk(1.2), talk(1.2), nothing, nothing) == (1, True)


def test_a_second_unplugging_is_noticed_like_the_first():
    assert watch(hiss(3), silence(2), hiss(3), silence(2), hiss(1)) == (2, False)


def test_a_gate_that_comes_on_in_the_evening_costs_one_race():
    assert watch(hiss(3), *4 * [talk(0.3), silence(3)]) == (1, False)


def test_a_gated_microphone_that_is_unplugged_is_noticed_in_the_end():
    assert watch(talk(), silence(3), talk(), silence(11)) == (0, True)


def test_a_dead_channel_beside_a_live_one_is_no_fault():
    assert watch(np.stack([silence(5), hiss(5)], axis=1)) == (0, False)
