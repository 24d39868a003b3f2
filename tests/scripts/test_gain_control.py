"""A simulated microphone that sets its own gain."""

import numpy as np
import pytest

from scripts.training.gain_control import GainControl
from scripts.training.rooms import RATE_HZ

CONTROL = GainControl(most_gain_db=20, recovery_db_a_second=10, strength=1)


def gains_db(*levels, quiet_for_s=5):
    """At the end of each second of a steady sound, with a level for each."""
    sound = np.tile(np.repeat(np.float32(levels), RATE_HZ), (2, 1))
    return 20 * np.log10(CONTROL.applied(sound, quiet_for_s) / sound)[0, RATE_HZ - 200 :: RATE_HZ]


def test_talk_and_a_shout_come_out_equally_loud():
    assert gains_db(1)[0] - gains_db(10)[0] == pytest.approx(20, abs=0.1)


def test_hum_swells_after_a_shout_up_to_the_most_gain():
    shout, *after = gains_db(2.24, 0.01, 0.01, 0.01)
    assert (shout, *after) == pytest.approx((0, 10, 20, 20), abs=0.3)
