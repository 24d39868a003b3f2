"""Neither Windows nor macOS is here: stand-ins list voices as SAPI and NSSpeechSynthesizer do."""

import sys
from types import SimpleNamespace
from unittest.mock import MagicMock

import pytest
from pyttsx3.engine import Engine
from pyttsx3.voice import Voice

from assistant.speech.render import choose_voice


class Mac:
    driver_name = "nsss"

    def __init__(self, current):
        listed = {"Albert": "en_US", "Anna": "de_DE", "Karen": "en_AU", "Samantha": "en_US"}
        voices = [Voice(name, languages=[language]) for name, language in listed.items()]
        self.properties = {"voice": current, "voices": voices}
        self.getProperty, self.setProperty = self.properties.get, self.properties.__setitem__


@pytest.mark.parametrize(
    ("current", "keeps_every_r", "chosen"),
    [("Karen", False, "Karen"), ("Anna", False, "Samantha"), ("Karen", True, "Samantha")],
)
def test_the_users_voice_is_kept_if_it_will_do(current, keeps_every_r, chosen):
    engine = Mac(current)
    choose_voice(engine, keeps_every_r=keeps_every_r)
    assert engine.properties["voice"] == chosen


def token(name, language):
    """SAPI gives a voice's languages in hexadecimal, with semicolons between, or raises."""
    attributes = {"Language": language} if language else {}
    return SimpleNamespace(
        Id=name, GetDescription=lambda: name, GetAttribute=attributes.__getitem__
    )


@pytest.mark.parametrize(
    ("languages", "keeps_every_r", "chosen"),
    [
        ({"Hedda": "407", "Sam": "409;9"}, False, "Sam"),
        ({"Hedda": "407", "Odd": None, "Both": "40C;C", "Hazel": "809"}, False, "Hazel"),
        ({"Hazel": "809", "Sam": "409;9"}, False, "Hazel"),
        ({"Hazel": "809", "Sam": "409;9"}, True, "Sam"),
        ({"Hedda": "407", "Hazel": "809"}, True, "Hazel"),
        ({"Hedda": "407"}, True, "Hedda"),
    ],
)
def test_on_windows_one_odd_voice_hides_no_other(languages, keeps_every_r, chosen, monkeypatch):
    """Through pyttsx3's own driver. The first voice is the user's."""
    tokens = [token(*each) for each in languages.items()]
    sapi = SimpleNamespace(Voice=tokens[0], GetVoices=lambda: tokens)
    com = MagicMock(**{"client.CreateObject.return_value": sapi})
    for module in ("comtypes", "comtypes.client", "comtypes.gen", "pythoncom"):
        monkeypatch.setitem(sys.modules, module, com)
    monkeypatch.delitem(sys.modules, "pyttsx3.drivers.sapi5", raising=False)
    engine = Engine("sapi5")
    choose_voice(engine, keeps_every_r=keeps_every_r)
    engine.proxy.setBusy(False)  # Settings wait for the engine's loop.
    assert sapi.Voice.Id == chosen
