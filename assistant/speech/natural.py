"""Phrases to samples, by a Piper voice's network on ONNX Runtime. None of Piper's code is used."""

import re
import textwrap
from dataclasses import replace
from pathlib import Path

import msgspec
import numpy as np

from assistant.audio import Samples
from assistant.errors import PartyError
from assistant.hearing.runtime import before_exit, load_runtime
from assistant.speech.ipa import ipa
from assistant.speech.pronouncing import STOPS, pronounce, pronounce_invented
from assistant.speech.voice import Recital, speakable, tidy
from assistant.store import natural_voice
from assistant.words import load_lexicon

NATURAL_RATE_HZ = 22_050

_LONGEST_PHRASE = 56
"""In letters: over 3 s. The network takes 30 MB for each second that it makes at one go."""
_MOST_SYMBOLS = 72
"""A phrase is cut here all the same, since numbers and initials are longer than they look."""
_BRISK_LENGTH, _CLEAR_LENGTH = 0.85, 1.3  # Times her own, which is that of a book read aloud.
_LIVELINESS = 0.5
"""Of the noise that varies a voice's tune. Timing gets none, so a line is always as long."""
_BREATH = 0.012
"""Of the peak. She trails off in a tenth of a second of it, which the table would wait for."""
_START, _GAP, _END = "^", "_", "$"
_FATAL_ONLY = 4

_SENTENCE_END = re.compile(r"(?<=[.!?])(?<!\b[DM]r\.)(?<!\bMrs\.) ")
_BREAKS = (
    re.compile(r"(?<=[,;:]) "),
    re.compile(r" (?=(?:and|or|but|so|if|when|because|which|that|with|from|for)\b)"),
    re.compile(" "),
)
"""Where a long sentence may be cut, the best first."""


class _Settings(msgspec.Struct):
    phoneme_id_map: dict[str, list[int]]


def phrases(recital: Recital) -> list[Recital]:
    """Each is rendered and kept by itself, so a line can start before all of it is made."""
    longest = round(_LONGEST_PHRASE * min(recital.pace, 1))
    sentences = _SENTENCE_END.split(speakable(recital.text))
    return [replace(recital, text=part) for each in sentences for part in _cut(each, longest)]


def _cut(text: str, longest: int) -> list[str]:
    if len(text) > longest:
        for pattern in _BREAKS:
            if places := [found.start() for found in pattern.finditer(text)]:
                at = min(places, key=lambda place: abs(place - len(text) / 2))
                return [*_cut(f"{text[:at].rstrip(',')},", longest), *_cut(text[at + 1 :], longest)]
    return [text]


class NaturalVoice:
    def __init__(self, folder: Path) -> None:
        """Raises PartyError."""
        network, settings = (folder / file.name for file in natural_voice().files)
        runtime = load_runtime()
        options = runtime.SessionOptions()
        options.log_severity_level = _FATAL_ONLY
        options.intra_op_num_threads = 1
        options.enable_cpu_mem_arena = options.enable_mem_pattern = False
        # Optimising doubles the time to load, and saves a tenth of the time to run.
        options.graph_optimization_level = runtime.GraphOptimizationLevel.ORT_DISABLE_ALL
        try:
            self._ids = msgspec.json.decode(settings.read_bytes(), type=_Settings).phoneme_id_map
            with before_exit:
                self._session = runtime.InferenceSession(network, options, ["CPUExecutionProvider"])
        except Exception as error:  # ONNX Runtime's errors have no common class.
            raise PartyError(f"The natural voice will not load ({error}).") from None
        self._session.disable_fallback()
        load_lexicon()

    def render(self, phrase: Recital) -> Samples:
        """At `NATURAL_RATE_HZ`. A clear word is the same each time. Raises PartyError."""
        length = (_CLEAR_LENGTH if phrase.clearly else _BRISK_LENGTH) / phrase.pace
        scales = np.array([0 if phrase.clearly else _LIVELINESS, length, 0], np.float32)
        parts = textwrap.wrap(_symbols(phrase), round(_MOST_SYMBOLS * min(phrase.pace, 1)))
        if not parts:
            return np.zeros(0, np.float32)
        samples = np.concatenate([self._run(part, scales) for part in parts])
        return tidy(samples, NATURAL_RATE_HZ, quiet=_BREATH)

    def _run(self, symbols: str, scales: Samples) -> Samples:
        spaced = _GAP.join(f"{_START}{symbols}{_END}")
        ids = np.array([[self._ids[symbol][0] for symbol in spaced]], np.int64)
        inputs = {
            "input": ids,
            "input_lengths": np.array([len(spaced)], np.int64),
            "scales": scales,
        }
        try:
            with before_exit:
                return np.ravel(self._session.run(None, inputs)[0])
        except Exception as error:  # Its message is left out, lest it give a secret word away.
            raise PartyError(f"The natural voice failed ({type(error).__name__}).") from None


def _symbols(phrase: Recital) -> str:
    """Empty if there is nothing to pronounce."""
    is_invented = phrase.clearly and phrase.text.isalpha()
    sounds = pronounce_invented(phrase.text) if is_invented else pronounce(phrase.text)
    words = " ".join(ipa(sound, keeps_every_r=phrase.clearly) for sound in sounds)
    symbols = re.sub(f" *([{STOPS}])[ {STOPS}]*", r"\1 ", words).lstrip(f" {STOPS}").rstrip()
    return symbols if not symbols or symbols[-1] in STOPS else f"{symbols}."
