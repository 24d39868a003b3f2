"""What `party doctor` checks. Each part is really tried, in the way that a game would use it."""

import shutil
import sys
from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass
from queue import SimpleQueue

import numpy as np

from assistant.audio import RATE_HZ, Channels
from assistant.audio.microphone import BLOCK_SAMPLES, Microphone, flat_advice, microphones
from assistant.audio.portaudio import DeniedError
from assistant.audio.tones import Tone
from assistant.errors import PartyError
from assistant.folders import data_folder
from assistant.hearing.channels import best_channel
from assistant.hearing.direction import judge_microphone, may_be_a_pair, report_on
from assistant.hearing.engines import load_engine
from assistant.listening.model import ModelChosen
from assistant.sitting.journal import Journal
from assistant.sitting.settings import Settings
from assistant.speech import Speaker
from assistant.speech.choice import VoiceChoice, chosen_voice
from assistant.speech.natural import NaturalVoice
from assistant.speech.voice import Recital, render
from assistant.store import (
    Model,
    extras_of,
    find_model,
    folder_of,
    is_at_hand,
    is_damaged,
    natural_voice,
    second_opinion,
)
from assistant.terminal.download import preparing_bar

_LISTEN_S = 6.0  # At most: time to read the prompt, and to speak.
_MOVING_S = 10.0  # Time to go round the table, and to speak again.
_SPEECH_S = 1.0
_ABOVE_THE_ROOM = 4.0  # 12 dB
_FAINTEST = 2e-4  # -74 dB. The quietest room is louder, and a muted microphone's noise is fainter.
_CLIPPED = 0.99
_CLIPPED_SHARE = 0.01  # One knock on the table clips far fewer samples than this.
_LEAST_FREE_MB = 20  # Twelve voices and a long evening take about 3 MB.
_SENTENCE = "Ready when you are."
_FETCH_VOICE = "party models --voice natural"
_EFFECTS = (
    "Windows will not give it without its effects, which can cut off the starts of words. Turn off"
    " “Audio enhancements” for it in Settings > System > Sound."
)


@dataclass(frozen=True)
class Diagnosis:
    is_well: bool
    state: str
    advice: str = ""


class Checkup:
    """What the command line leaves open is taken from what the last game used."""

    def __init__(
        self,
        microphone: str | None,
        engine: str | None,
        model: str | None,
        *,
        prompt: Callable[[str], None],
    ) -> None:
        self._microphone = microphone
        self._remembered_microphone: str | None = None
        self._prompt = prompt
        self._model = ModelChosen(engine or "whisper", model) if engine or model else None
        self._has_speaker = False

    def checks(self) -> list[tuple[str, Callable[[], Diagnosis]]]:
        """Run them in order: the data folder holds the settings, and a voice needs a speaker."""
        return [
            ("Data folder", self._check_data_folder),
            ("Microphone", self._check_microphone),
            ("Speaker", self._check_speaker),
            ("Voice", self._check_voice),
            ("Model", self._check_model),
        ]

    def _check_data_folder(self) -> Diagnosis:
        folder = data_folder()
        elsewhere = "To keep games in another folder, set PARTY_HOME."
        try:
            with closing(Journal(folder)) as journal:
                settings = Settings(journal)
                self._remembered_microphone = settings.get("microphone", str, "") or None
                usual = settings.get("model", ModelChosen, ModelChosen("whisper"))
                self._model = self._model or usual
        except PartyError as error:
            return Diagnosis(False, str(error), elsewhere)
        free_mb = shutil.disk_usage(folder).free // 10**6
        if free_mb < _LEAST_FREE_MB:
            return Diagnosis(False, f"{folder} has {free_mb} MB free.", f"Free some. {elsewhere}")
        return Diagnosis(True, str(folder))

    def _check_microphone(self) -> Diagnosis:
        names = microphones()
        wanted = self._microphone or self._remembered_microphone
        try:
            with closing(Microphone(wanted, or_default=not self._microphone)) as microphone:
                microphone.open()
                self._prompt("Say a few words, from a seat to the left of the microphone.")
                sound = _listen(microphone, _LISTEN_S)
                direction = self._direction(microphone, sound)
        except DeniedError as error:
            return Diagnosis(False, str(error))
        except PartyError as error:
            choose = "Choose one with --microphone, or on the page’s start screen."
            return Diagnosis(False, str(error), choose if names else _device_advice("microphone"))
        name, loudness = f"“{microphone.name}”", np.abs(sound - sound.mean(axis=0))
        if loudness.max() < _FAINTEST:
            return Diagnosis(False, f"{name} is silent.", flat_advice())
        if np.mean(np.abs(best_channel(sound)) > _CLIPPED) > _CLIPPED_SHARE:
            return Diagnosis(False, f"{name} is distorting.", "Turn its input volume down.")
        others = ", ".join(f"“{other}”" for other in names if other != microphone.name)
        state = f"{name}, which heard up to {20 * np.log10(loudness.max()):.0f} dB"
        effects = _EFFECTS if microphone.has_effects else None
        advice = [
            microphone.stand_in_notice,
            effects,
            direction,
            others and f"Also here: {others}.",
        ]
        return Diagnosis(True, state, "\n".join(filter(None, advice)))

    def _direction(self, microphone: Microphone, here: Channels) -> str:
        """Two channels are a pair only if they hear a voice move."""
        unknown = "so whether it tells direction is not known. Try again, and speak."
        channels = here.shape[1]
        if channels > 1 and _speech_s(here) < _SPEECH_S / 4:
            return f"Nobody spoke, {unknown}"
        if not may_be_a_pair(here):
            return report_on(tells=False, channels=channels).advice
        self._prompt("Now say a few more, from a seat to its right.")
        advice, left_s = f"Nobody spoke from the right, {unknown}", _MOVING_S
        while left_s > 0:  # They may talk on from the first seat for a while.
            there = _listen(microphone, left_s)
            left_s -= len(there) / RATE_HZ
            if _speech_s(there) >= _SPEECH_S / 2:
                report = judge_microphone(here, there)
                if report.tells:
                    return report.advice
                advice = f"The voice did not seem to move. {report.advice}"
        return advice

    def _check_speaker(self) -> Diagnosis:
        if problem := _sound(Tone.CHIME):
            return Diagnosis(False, problem, _device_advice("speaker"))
        self._has_speaker = True
        advice = "If you heard none, turn the volume up, or pick another output in the system."
        return Diagnosis(True, "played a chime", advice)

    def _check_voice(self) -> Diagnosis:
        is_wanted = chosen_voice() is VoiceChoice.NATURAL
        choice, advice = VoiceChoice.SYSTEM, f"For a natural one, run: {_FETCH_VOICE}"
        if is_wanted and is_at_hand(natural_voice()):
            if problem := _natural_voice_problem():
                return Diagnosis(False, problem, f"While online, run: {_FETCH_VOICE}")
            choice, advice = VoiceChoice.NATURAL, ""
        else:
            try:
                render(Recital(_SENTENCE))
            except PartyError as error:
                return Diagnosis(False, str(error), f"{_voice_advice()}\n{advice}")
        if self._has_speaker and not _sound(_SENTENCE, choice):
            return Diagnosis(True, f"said “{_SENTENCE}” in the {choice} voice", advice)
        return Diagnosis(True, "works, but needs a speaker", advice)

    def _check_model(self) -> Diagnosis:
        chosen = self._model or ModelChosen("whisper")
        try:
            found = find_model(chosen.engine, chosen.model)
        except PartyError as error:
            return Diagnosis(False, str(error), "`party models --list` shows the choices.")
        remedy, name = "Name another with --model.", chosen.model
        if isinstance(found, Model):
            is_the_default = second_opinion(chosen.engine, name)
            which = "" if is_the_default else f" {found.name} --engine {found.engine}"
            remedy = f"While online, run: party models{which}"
            if not is_at_hand(found):
                state = f"{found} ({found.size_bytes / 1e6:.0f} MB) is not downloaded."
                return Diagnosis(False, state, remedy)
            for each in (found, *extras_of(chosen.engine, name)):
                if is_damaged(each):
                    return Diagnosis(False, f"{each} is damaged: its checksum is wrong.", remedy)
        try:
            with preparing_bar() as preparing:
                loaded = load_engine(chosen.engine, name, preparing=preparing, may_fetch=False)
        except PartyError as error:
            return Diagnosis(False, str(error), remedy)
        return Diagnosis(True, loaded.name, loaded.shortfall or "")


def _listen(microphone: Microphone, longest_s: float) -> Channels:
    """Until somebody has said enough, or plainly will not."""
    sound = microphone.read()
    while len(sound) < longest_s * RATE_HZ and _speech_s(sound) < _SPEECH_S:
        sound = np.concatenate([sound, microphone.read()])
    return sound


def _speech_s(sound: Channels) -> float:
    levels = best_channel(sound).reshape(-1, BLOCK_SAMPLES).std(axis=1)
    room = max(float(np.percentile(levels, 10)), 2 * _FAINTEST)
    return float(np.sum(levels > room * _ABOVE_THE_ROOM)) * BLOCK_SAMPLES / RATE_HZ


def _natural_voice_problem() -> str | None:
    if is_damaged(natural_voice()):
        return "The natural voice is damaged: its checksum is wrong."
    try:
        NaturalVoice(folder_of(natural_voice())).render(Recital(_SENTENCE))
    except PartyError as error:
        return str(error)
    return None


def _sound(what: Tone | str, voice: VoiceChoice = VoiceChoice.SYSTEM) -> str | None:
    """Play it to the end. Returns the problem, if there was one."""
    outcome: SimpleQueue[bool] = SimpleQueue()
    with closing(Speaker(voice=voice)) as speaker:
        if isinstance(what, Tone):
            speaker.play(what, outcome.put)
        else:
            speaker.say(what, outcome.put)
        return None if outcome.get() else speaker.problem


def _device_advice(noun: str) -> str:
    return f"Check that a {noun} is plugged in, and enabled in the system’s sound settings."


def _voice_advice() -> str:
    return {
        "darwin": "Choose a voice in System Settings > Accessibility > Spoken Content.",
        "win32": "Add an English voice in Settings > Time & language > Speech.",
    }.get(sys.platform, "`espeak-ng hello` should speak.")
