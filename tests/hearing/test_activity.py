"""Voice activity outside a race, with the real network."""

import pytest

from assistant.hearing.activity import VoiceActivity
from assistant.hearing.spectrum import FRAME_SAMPLES
from scripts.simulation.voices import in_a_room, mix, said


@pytest.mark.parametrize("seed", [0, 2])
def test_a_buzzy_voice_is_not_dropped_as_a_noise(seed):
    words, heard = said("How come we lost?", "rms"), VoiceActivity()
    *_, now = heard.feed(mix((0.5, in_a_room(words, reverb_s=0.3, seed=seed))))
    assert len(heard.spoken(0, now)) > 0.83 * len(words) / FRAME_SAMPLES
