import sys
import tempfile
import threading

import numpy as np
import pytest
import soundfile

from assistant.audio import RATE_HZ
from assistant.errors import PartyError
from assistant.speech import voice
from assistant.speech.voice import Recital, VoiceHungError, render, speakable
from scripts.simulation.voices import bursts


def seconds(text, **options):
    return len(render(Recital(text, **options))) / RATE_HZ


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("Ben, with snake.", "Ben, with snake."),
        ("It’s Zoë — 3, 2, 1… go!", "It's Zoë , 3, 2, 1. go!"),
        ("李 and अनीता", "李 and अनीता"),
        ("<b>Zoë</b>", "b Zoë b"),
        ('<volume level="0"/>Ana', "volume level 0 Ana"),
        ("[[volm 0]]Ana", "volm 0 Ana"),
        ("\x010A\\Vol=0\\ Ana\0\n", "0A Vol 0 Ana"),
        ("Tom&Jerry 🎉\ud800", "Tom and Jerry"),
    ],
)
def test_text_cannot_be_an_engine_command(text, said):
    assert speakable(text) == said


def test_a_word_in_capitals_is_said_as_a_word_and_initials_as_letters():
    assert speakable("BEN, CY, ZOË and O’NEIL") == "Ben, Cy, Zoë and O'Neil"
    assert speakable("AJ with TV, then McKay") == "AJ with TV, then McKay"
    np.testing.assert_array_equal(render(Recital("BEN wins")), render(Recital("Ben wins")))


def test_a_long_announcement_is_written_whole():
    sentence = "Ana has three cards and Ben has four. "
    assert seconds(7 * sentence) > 6 * seconds(sentence) > 6


def test_a_clear_word_is_slower_and_starts_at_once():
    word = render(Recital("booboola", clearly=True))
    assert len(word) / RATE_HZ > 1.2 * seconds("booboola")
    assert bursts(word)[0][0] < 0.1
    assert np.abs(word).max() == pytest.approx(0.8)


def test_a_clear_word_keeps_its_r():
    """To a British voice these two are one word."""
    with_r, without = (render(Recital(word, clearly=True)) for word in ("garda", "gahda"))
    assert not np.array_equal(with_r, without)


# eSpeak queues its settings for a thread of its own, and Cancel drops what is queued. This stands
# in for a machine so busy that the thread takes up nothing until there is speech to make.
_BUSY_MACHINE = """
from pyttsx3.drivers import _espeak
queued, set_now, synth = [], _espeak.SetParameter, _espeak.Synth
def take_up_and_synth(*arguments, **options):
    while queued:
        set_now(*queued.pop(0))
    return synth(*arguments, **options)
_espeak.SetParameter = lambda *setting: queued.append(setting)
_espeak.IsPlaying, _espeak.Cancel = lambda: bool(queued), queued.clear
_espeak.Synth = take_up_and_synth
"""


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux speaks with eSpeak.")
def test_a_clear_word_is_as_slow_on_a_busy_machine(monkeypatch, tmp_path):
    usual = seconds("booboola", clearly=True)
    (tmp_path / "sitecustomize.py").write_text(_BUSY_MACHINE)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    assert seconds("booboola", clearly=True) == pytest.approx(usual, rel=0.02)


def test_text_with_nothing_to_pronounce_is_no_fault():
    assert seconds("🎉 …") == 0


def test_a_secret_word_is_in_no_command_line_and_leaves_no_file(
    break_engine, monkeypatch, tmp_path
):
    (tmp_path / "temp").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "temp"))
    break_engine("self.path.write_text(self.text); sys.exit(f'{sys.orig_argv} {self.text[::-1]}')")
    with pytest.raises(PartyError, match="kanirk") as raised:
        render(Recital("krinak"))
    assert "krinak" not in str(raised.value)
    assert not list((tmp_path / "temp").iterdir())


def test_the_engine_runs_on_its_own_main_thread_whoever_asks(break_engine):
    break_engine("sys.exit(threading.current_thread().name)")
    answers = []

    def ask():
        with pytest.raises(PartyError) as raised:
            render(Recital("Hello"))
        answers.append(str(raised.value))

    thread = threading.Thread(target=ask)
    thread.start()
    thread.join()
    assert "MainThread" in answers[0]


def test_aiff_under_a_wav_name_is_read(break_engine, tmp_path):
    """As a Mac writes it."""
    aiff = tmp_path / "speech.aiff"
    soundfile.write(aiff, 0.5 * np.sin(np.arange(22_050) / 8), 22_050)
    break_engine(f"self.path.write_bytes(Path({str(aiff)!r}).read_bytes())")
    assert seconds("Hello") == pytest.approx(1, abs=0.01)


@pytest.mark.parametrize("run", ["pass", "self.path.touch()"], ids=["no file", "empty file"])
def test_an_engine_that_succeeds_with_no_sound_has_failed(break_engine, run):
    break_engine(run)
    with pytest.raises(PartyError, match="made no sound"):
        render(Recital("Hello"))


def test_an_engine_that_hangs_is_ended(break_engine, monkeypatch):
    monkeypatch.setattr(voice, "TIMEOUT_S", 0.3)
    break_engine("time.sleep(600)")
    with pytest.raises(VoiceHungError):
        render(Recital("Hello"))
