import numpy as np
import pytest

from assistant.hearing.declipping import declipped
from assistant.hearing.frames import Framer
from assistant.hearing.sample import examine
from scripts.benchmarks.overloaded import overloaded
from scripts.simulation.voices import from_seat, in_a_room, said, voice_sample


def shout(word):
    sound = from_seat(in_a_room(said(word), reverb_s=0.3), 3)
    return sound[: len(sound) // 320 * 320] * 0.9 / np.abs(sound).max()


def error_db(sound, true):
    return 10 * np.log10(np.square(sound - true).sum() / np.square(true).sum())


@pytest.mark.parametrize("word", ["spider", "banana", "goat"])
def test_a_shout_gets_its_peaks_back(word):
    true, clipped = shout(word) * 10 ** (12 / 20), overloaded(shout(word), 12)
    assert error_db(declipped(clipped), true) < error_db(clipped, true) - 6


def test_a_loud_sound_that_did_not_clip_is_untouched():
    assert np.array_equal(declipped(shout("spider")), shout("spider"))


def test_a_channel_that_did_not_clip_is_untouched_beside_one_that_did():
    sound = np.c_[overloaded(shout("spider"), 12)[:, 0], shout("spider")[:, 1]]
    assert declipped(sound)[:, 1] == pytest.approx(sound[:, 1], abs=1e-6)


@pytest.mark.parametrize("channels", [1, 2])
def test_a_stream_is_restored_as_a_sample_is_however_it_is_cut(channels):
    sound, framer = overloaded(shout("spider"), 12)[:, :channels], Framer(0.5)
    frames = [x for at in range(0, len(sound), 137) for x in framer.feed(sound[at : at + 137])]
    assert np.array_equal(np.concatenate([x.both for x in frames])[:, :channels], declipped(sound))


@pytest.mark.parametrize("stuck_at", [1, -1, [1, 0]])
def test_a_microphone_that_is_stuck_at_full_scale_gives_finite_sound(stuck_at):
    assert np.abs(declipped(np.ones((16_000, 2), np.float32) * stuck_at)).max() < 100


def test_a_sample_that_clips_only_a_little_need_not_be_given_again():
    sound = overloaded(voice_sample("Ben"), 15)
    assert np.mean(np.abs(sound) > 0.99) > 0.01
    assert examine(sound).problem is None
