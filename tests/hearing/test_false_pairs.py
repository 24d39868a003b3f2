"""A microphone is tried from two seats, with different words. Each channel has its own hiss."""

from functools import cache

import numpy as np
import pytest

from assistant.audio import RATE_HZ
from assistant.hearing.direction import judge_microphone
from scripts.simulation.voices import PICTURE_NAMES, from_seat, hiss, in_a_room, voice_sample

SECOND_CHANNELS = {
    "a copy": lambda first: first,
    "a late copy": lambda first: np.roll(first, 2),
    "a processed copy, long after": lambda first: np.roll(first, 200),
    "a duller copy": lambda first: np.convolve(first, [0.5, 0.3, 0.2])[: len(first)],
    "a compressed copy": lambda first: np.tanh(8 * first) / 4,
    "a leak": lambda first: first / 50,
    "nothing": lambda first: 0 * first,
}


@cache
def from_both_sides(lag):
    seats = [
        from_seat(voice_sample("Ana", PICTURE_NAMES[:3], gap_s=0.1), lag),
        from_seat(voice_sample("Ana", PICTURE_NAMES[3:6], gap_s=0.1), -lag),
    ]
    return [
        np.stack([in_a_room(seat[:, side], seed=2 * number + side) for side in (0, 1)], axis=1)
        for number, seat in enumerate(seats)
    ]


def tells(places):
    def with_hiss(sound, seed):
        own = [hiss(len(sound) / RATE_HZ, seed=seed + side) for side in (0, 1)]
        return (sound + np.stack(own, axis=1)).astype(np.float32)

    return judge_microphone(*map(with_hiss, places, (0, 2))).tells


@pytest.mark.parametrize("lag", [1, 4])
def test_two_capsules_hear_a_voice_move(lag):
    assert tells(from_both_sides(lag))


@pytest.mark.parametrize("second", SECOND_CHANNELS)
def test_a_second_channel_that_is_made_from_the_first_is_no_pair(second):
    made = SECOND_CHANNELS[second]
    assert not tells(np.c_[sound[:, 0], made(sound[:, 0])] for sound in from_both_sides(4))
