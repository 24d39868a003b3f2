"""Speech synthesisers for the demo and the benchmarks. Piper needs the `training` extra."""

import io
import json
import os
import subprocess
import threading
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
import soundfile
import soxr

from assistant.audio import RATE_HZ, Samples

os.environ["ORT_DISABLE_TELEMETRY"] = "1"  # Or ONNX Runtime reports its use to its makers.
_ONE_AT_A_TIME = threading.Lock()
"""eSpeak has one accent for the whole process."""


def run_synthesiser(*command: str) -> Samples:
    wave = subprocess.run(command, check=True, capture_output=True).stdout
    sound, rate_hz = soundfile.read(io.BytesIO(wave), dtype="float32")
    return np.asarray(soxr.resample(sound, rate_hz, RATE_HZ))


def on_one_thread(model: Path) -> Any:
    """An ONNX Runtime session. One thread is the least work for such short texts."""
    import onnxruntime

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    return onnxruntime.InferenceSession(model, options)


def load_piper(model: Path) -> Any:
    from piper import PiperConfig, PiperVoice

    config = PiperConfig.from_dict(json.loads(Path(f"{model}.json").read_bytes()))
    return PiperVoice(session=on_one_thread(model), config=config)


def in_ipa(text: str, accent: str) -> str:
    """As Piper's eSpeak would say it."""
    with _ONE_AT_A_TIME:
        return " ".join(map("".join, _espeak().phonemize(accent, text)))


@cache
def _espeak() -> Any:
    from piper.phonemize_espeak import EspeakPhonemizer

    return EspeakPhonemizer()


def run_piper_on_ipa(voice: Any, ipa: str, pace: float) -> Samples:
    from piper import SynthesisConfig

    style = SynthesisConfig(length_scale=1 / pace)
    sound = voice.phoneme_ids_to_audio(voice.phonemes_to_ids([*ipa]), style)
    return np.asarray(soxr.resample(sound, voice.config.sample_rate, RATE_HZ))


def run_piper(voice: Any, text: str, style: Any = None) -> Samples:
    """`style` is a `piper.SynthesisConfig`."""
    chunks = list(voice.synthesize(text, style))
    sound = np.concatenate([chunk.audio_float_array for chunk in chunks])
    return np.asarray(soxr.resample(sound, chunks[0].sample_rate, RATE_HZ))
