"""The noise suppression that training's scenes are put through."""

import numpy as np
import pytest

from scripts.training.rooms import RATE_HZ
from scripts.training.suppression import Suppression

RANDOM = np.random.default_rng(0)
HUM = RANDOM.normal(0, 0.01, (2, 2 * RATE_HZ + 77)).astype(np.float32)
TONE = np.sin(np.arange(HUM.shape[1]) * 0.2, dtype=np.float32)


def gain_db(suppression, sound):
    return 20 * np.log10(suppression.applied(sound).std() / sound.std())


@pytest.mark.parametrize("seed", range(5))
def test_hum_is_turned_down_and_what_is_well_above_it_is_left_alone(seed):
    suppression = Suppression.drawn(HUM[0], np.random.default_rng(seed))
    assert gain_db(suppression, HUM) < -7
    assert abs(suppression.applied(HUM + TONE) - TONE)[:, 500:-500].max() < 0.05


def test_a_faint_sound_goes_with_the_hum():
    suppression = Suppression.drawn(HUM[0], np.random.default_rng(0))
    assert gain_db(suppression, TONE[None] / 1000) < -7
