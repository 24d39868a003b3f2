import re

import numpy as np
import pytest

from assistant.audio.microphone import Microphone
from assistant.audio.portaudio import DeniedError
from assistant.cli import checkup
from assistant.cli.checkup import Checkup
from assistant.sitting.journal import FILE_NAME, Journal
from assistant.sitting.settings import Settings
from assistant.store import find_model, folder_of
from scripts.simulation.voices import PICTURE_NAMES, bursts, from_seat, hiss, voice_sample
from tests.support.party import run_party


def marks(result):
    return {part: mark for mark, part in re.findall(r"(?m)^(ok|FIX) +(\w+)", result.stdout)}


def check(*parts, microphone=None, engine=None, model=None, prompt=print):
    """The finding for the last of these parts."""
    checks = dict(Checkup(microphone, engine, model, prompt=prompt).checks())
    return [checks[part]() for part in parts][-1]


@pytest.fixture
def briefly(monkeypatch):
    monkeypatch.setattr(checkup, "_LISTEN_S", 0.4)


def test_a_sound_laptop_passes_and_is_heard_to(virtual_audio):
    with virtual_audio.record_speaker() as recording:
        result = run_party("doctor")
    assert marks(result) == dict.fromkeys(["Data", "Microphone", "Speaker", "Voice", "Model"], "ok")
    assert result.returncode == 0
    assert sum(end - start for start, end in bursts(recording.samples)) > 1


def test_a_laptop_with_nothing_is_told_how_to_mend_each_part(party_home, tmp_path):
    (party_home / FILE_NAME).write_text("not a database, but somebody's notes")
    (tmp_path / "pyttsx3.py").write_text("raise RuntimeError('eSpeak is not installed')")
    broken = {"PARTY_MODELS": str(tmp_path / "models"), "PYTHONPATH": str(tmp_path)}
    result = run_party("doctor", env=broken)

    assert list(marks(result).values()) == 5 * ["FIX"]
    assert result.returncode == 1
    for remedy in ["move it elsewhere", "plugged in", "install espeak-ng", "party models\n"]:
        assert remedy in result.stdout
    assert (party_home / FILE_NAME).read_text().endswith("notes")
    assert not list(tmp_path.glob("models/*"))


def test_a_microphone_that_gives_only_zeros_is_a_fault(virtual_audio, briefly):
    virtual_audio.unplug_microphone()
    finding = check("Microphone")
    assert not finding.is_well
    assert "Unmute" in finding.advice


def test_a_muted_microphone_that_gives_faint_noise_is_a_fault(virtual_audio, briefly, monkeypatch):
    """The virtual microphone has 16 bits, so noise this faint is added after it."""
    virtual_audio.unplug_microphone()
    read, faint = Microphone.read, hiss(0.02, level=10 ** (-133 / 20))[:, None]
    monkeypatch.setattr(Microphone, "read", lambda microphone: read(microphone) + faint)
    assert check("Microphone").state == "“default” is silent."


@pytest.mark.parametrize(
    ("capsules", "lags", "advice"),
    [
        (2, [3, -3], "tells which"),
        (2, [3, 3], "did not seem to move. This microphone cannot tell direction"),
        (1, [3], "cannot tell direction"),
    ],
    ids=["a pair", "a late copy", "one capsule"],
)
def test_the_table_is_told_whether_the_microphone_tells_direction(
    virtual_audio, monkeypatch, capsules, lags, advice
):
    virtual_audio.plug_in_microphone(channels=capsules)
    if len(set(lags)) == 1:
        monkeypatch.setattr(checkup, "_MOVING_S", 3.0)
    words = voice_sample("Ana", PICTURE_NAMES[:4], gap_s=0.1)
    seats = [from_seat(words, lag) for lag in lags]
    finding = check("Microphone", prompt=lambda _: virtual_audio.speak(seats.pop(0)))
    assert (finding.is_well, seats) == (True, [])
    assert advice in finding.advice


def test_direction_is_not_judged_from_silence(virtual_audio, briefly):
    virtual_audio.plug_in_microphone(channels=2)
    assert "Nobody spoke" in check("Microphone").advice


def test_windows_effects_and_its_denial_are_told(virtual_audio, briefly, monkeypatch):
    """tests/audio has the stand-in for Windows, from which these two come."""
    open_it = Microphone.open

    def with_effects(microphone):
        open_it(microphone)
        microphone.has_effects = True

    def deny(_microphone):
        raise DeniedError("Windows will not.")

    monkeypatch.setattr(Microphone, "open", with_effects)
    assert "Audio enhancements" in check("Microphone").advice
    monkeypatch.setattr(Microphone, "open", deny)
    assert check("Microphone") == checkup.Diagnosis(False, "Windows will not.")


def test_a_microphone_turned_up_too_far_is_a_fault(virtual_audio, monkeypatch):
    monkeypatch.setattr(checkup, "_LISTEN_S", 1.5)
    virtual_audio.speak(np.clip(hiss(30, level=1), -1, 1), wait=False)
    assert check("Microphone").advice == "Turn its input volume down."


def test_the_microphone_that_games_use_is_the_one_checked(virtual_audio, party_home, briefly):
    virtual_audio.list_devices("headset")
    journal = Journal(party_home)
    Settings(journal).set("microphone", "webcam")
    journal.close()
    assert "“webcam” is not here" in check("Data folder", "Microphone").advice
    assert "No microphone is called “usb”" in check("Microphone", microphone="usb").state
    assert "Also here: “default”." in check("Data folder", "Microphone", microphone="head").advice


def test_a_broken_model_folder_is_a_fault(tmp_path):
    finding = check("Model", engine="vosk", model=str(tmp_path))
    assert not finding.is_well
    assert tmp_path.name in finding.state


def test_a_nearly_full_disk_is_a_fault(monkeypatch):
    monkeypatch.setattr(checkup, "_LEAST_FREE_MB", 10**12)
    assert not check("Data folder").is_well


def test_a_model_of_the_right_size_and_the_wrong_bytes_is_a_fault(tmp_path, monkeypatch):
    monkeypatch.setenv("PARTY_MODELS", str(tmp_path))
    model = find_model("whisper", "tiny")
    folder_of(model).mkdir()
    for file in model.files:
        with (folder_of(model) / file.name).open("wb") as hollow:
            hollow.truncate(file.size_bytes)
    finding = check("Model", model="tiny")
    assert (finding.is_well, "damaged" in finding.state) == (False, True)
    assert "party models tiny" in finding.advice
