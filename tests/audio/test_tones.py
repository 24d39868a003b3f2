import numpy as np
import pytest
import soxr

from assistant.audio import RATE_HZ
from assistant.audio.tones import Tone, ToneFilter
from scripts.simulation.voices import VOICES, bursts, hiss, in_a_room, mix, silence, spoken

FILTERED = [tone for tone in Tone if tone.is_filtered]


def filtered(samples):
    return ToneFilter().process(samples)


def decibels(samples, *, against):
    return 10 * np.log10(np.sum(samples**2) / np.sum(against**2))


def test_every_tone_that_sounds_around_a_race_is_filtered():
    assert {Tone.BUZZ, Tone.CHIME, Tone.TICK, Tone.GO} <= set(FILTERED)


@pytest.mark.parametrize("tone", Tone)
def test_a_tone_is_loud_enough_and_has_no_click(tone):
    assert 0.2 < np.abs(tone.samples).max() < 0.5
    assert np.abs(tone.samples[[0, -1]]).max() < 1e-3


@pytest.mark.parametrize("tone", FILTERED)
@pytest.mark.parametrize(("lag_ms", "reverb_s"), [(50, 0.1), (137, 0.5), (300, 1.2)])
def test_a_tone_is_removed_whatever_the_lag_and_the_room(tone, lag_ms, reverb_s):
    for seed in range(3):
        heard = in_a_room(tone.samples, lag_ms=lag_ms, reverb_s=reverb_s, seed=seed)
        assert decibels(filtered(heard), against=heard) < -45


@pytest.mark.parametrize("tone", FILTERED)
@pytest.mark.parametrize("clock_error", [-0.001, 0.001])
def test_a_tone_is_removed_when_the_two_sound_cards_disagree_on_the_time(tone, clock_error):
    heard = soxr.resample(tone.samples, RATE_HZ, RATE_HZ * (1 + clock_error))
    assert decibels(filtered(heard), against=heard) < -45


def test_what_a_small_speaker_distorts_of_the_tick_is_removed_too():
    overtone = Tone.TICK.samples**2
    overtone -= np.convolve(overtone, np.hanning(97) / 48, "same")  # A speaker plays no DC.
    assert decibels(filtered(overtone), against=overtone) < -40


@pytest.mark.parametrize("voice", VOICES)
@pytest.mark.parametrize("lag_ms", [50, 300])
def test_a_word_shouted_over_a_louder_buzz_survives(voice, lag_ms):
    word = (lag_ms / 1000, spoken("snake", voice, peak=0.2))
    buzz = (0, in_a_room(2 * Tone.BUZZ.samples, lag_ms=lag_ms))
    alone, over_the_buzz = mix(word, seconds=1.5), mix(word, buzz, seconds=1.5)
    assert decibels(over_the_buzz, against=alone) > 10

    assert decibels(filtered(over_the_buzz) - filtered(alone), against=alone) < -25
    assert decibels(filtered(over_the_buzz), against=alone) > -1


@pytest.mark.parametrize("word", ["snake", "star", "soup", "see"])
def test_a_word_keeps_its_times(word):
    shout = mix((0.2, spoken(word, "Ben")))
    np.testing.assert_allclose(bursts(filtered(shout)), bursts(shout), atol=0.01)


def test_all_but_two_narrow_bands_is_left_alone():
    impulse = silence(1)
    impulse[0] = 1
    gain_db = 20 * np.log10(np.abs(np.fft.rfft(filtered(impulse))))  # One value to a hertz.
    assert np.sum(np.abs(gain_db) > 1) < 300
    assert np.abs(gain_db[:1200]).max() < 0.1


def test_the_result_does_not_depend_on_how_the_stream_is_cut():
    stream = hiss(1, level=0.1)
    tone_filter = ToneFilter()
    pieces = [tone_filter.process(piece) for piece in np.split(stream, [0, 1, 320, 321, 5000])]
    np.testing.assert_array_equal(np.concatenate(pieces), filtered(stream))
