"""Speech by eSpeak NG, Flite, Piper and Kokoro: lone words, talk, commands, fillers and laughs."""

import json
import os
import subprocess
import tempfile
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache, partial
from pathlib import Path
from typing import Any

import numpy as np
import soundfile
from huggingface_hub import hf_hub_download

from scripts.simulation.kokoro import ACCENTS, Styles, accents_of, run_kokoro
from scripts.simulation.synthesisers import in_ipa, load_piper, run_piper, run_piper_on_ipa
from scripts.training.accents import with_an_accent
from scripts.training.lines import Writer
from scripts.training.rooms import RATE_HZ, SPEECH_LEVEL, Random
from scripts.training.utterances import Speaker, Utterance, read_sound, trimmed

ESPEAK_VARIANTS = (
    "m1 m2 m3 m4 m5 m6 m7 f1 f2 f3 f4 f5 klatt klatt2 klatt4 Annie Andy aunty belinda linda steph"
    " anika grandma grandpa Gene Lee max paul zac Alicia"
)
FLITE_VOICES = "kal16 rms slt"
"""Its other good voice, awb, is kept to measure on."""
PIPER_VOICES = "kristin norman bryce"
"""No benchmark has these."""
_COUNTS = {"words": 30, "talk": 6, "phrases": 70, "fillers": 2, "laughs": 3}
_NATURAL_TIMES = 8
"""Flite and Piper have few voices, and they are more natural."""
_TIMES_DRAWN = {"a": 2, "b": 8}
_LONGEST_WORD_S = 1.2
"""Given one word, a Piper voice may babble on."""
_OPUS_SQUEEZE = 0.94
"""About 20 kbps, like the real speech, or a network might learn the codec."""

Say = Callable[[str], Utterance]


def synthetic_speakers(folder: Path) -> list[Speaker]:
    """`folder` keeps what they have said: a recording and a list for each."""
    if not folder.exists():
        draft = folder.with_suffix(".part")
        draft.mkdir(parents=True, exist_ok=True)
        _record_all(draft, np.random.default_rng(0))
        draft.rename(folder)
    return [_speaker_in(path) for path in sorted(folder.glob("*.json"))]


def synthetic_voice(random: Random) -> Say:
    if random.random() < 0.5:
        return partial(flite, str(random.choice(FLITE_VOICES.split())))
    return _espeak(str(random.choice(ESPEAK_VARIANTS.split())), random)


def flite(voice: str, text: str) -> Utterance:
    return _rendered(["flite", "-voice", voice, "-t", text, "-o"], text)


def voices(random: Random) -> Iterator[tuple[str, Say]]:
    """Each with its name, which starts with its maker's."""
    for variant in ESPEAK_VARIANTS.split():
        yield f"espeak-{variant}", _espeak(variant, random)
    for voice in FLITE_VOICES.split():
        yield f"flite-{voice}", partial(flite, voice)
    for voice in PIPER_VOICES.split():
        yield f"piper-{voice}", piper(voice)


def record(listing: Path, say: Say, rows: Sequence[Sequence[str]]) -> None:
    """Each row ends with its text. The recording lies beside the `listing`."""
    with ThreadPoolExecutor(os.cpu_count()) as threads:
        said = threads.map(say, (row[-1] for row in rows))
        sounds = [np.pad(each.sound, RATE_HZ // 50) for each in said]
    whole, path = (np.concatenate(sounds) * SPEECH_LEVEL).clip(-1, 1), listing.with_suffix(".ogg")
    soundfile.write(path, whole, RATE_HZ, "OPUS", compression_level=_OPUS_SQUEEZE)
    listed = [(*row, len(sound)) for row, sound in zip(rows, sounds, strict=True)]
    listing.write_text(json.dumps(listed), encoding="utf-8")


def recorded(listing: Path) -> Iterator[tuple[list[str], Utterance]]:
    """The rows that `record` was given, each with its sound."""
    sound, at = read_sound(listing.with_suffix(".ogg")), 0
    for *row, length in json.loads(listing.read_bytes()):
        yield row, trimmed(sound[at : at + length])
        at += length


def piper(name: str) -> Say:
    """It never says a line in quite the same way twice."""
    voice = _piper_voice(name)
    return lambda text: trimmed(run_piper(voice, _as_written(text))).reading(text)


def accented_piper(name: str, seed: int) -> Say:
    """Each line is in an accent and at a pace of its own."""
    voice, accents = _piper_voice(name), [x for own in ACCENTS.values() for x in own]

    def say(text: str) -> Utterance:
        random = np.random.default_rng([seed, *text.encode()])
        ipa, pace = _accented(text, accents, random), random.uniform(0.85, 1.3)
        return trimmed(run_piper_on_ipa(voice, ipa, pace)).reading(text)

    return say


def kokoro(voices: Mapping[str, Styles], seed: int) -> Say:
    """Each line is by somebody new: a blend of two voices, in some accent and at some pace.

    There are few British voices, so they are drawn more often.
    """
    names = [name for name in sorted(voices) for _ in range(_TIMES_DRAWN.get(name[0], 1))]

    def say(text: str) -> Utterance:
        random = np.random.default_rng([seed, *text.encode()])
        first, second = map(str, random.choice(names, 2))
        voice = voices[first] + random.uniform(-0.15, 0.4) * (voices[second] - voices[first])
        ipa, pace = _accented(text, accents_of(first), random), random.uniform(0.95, 1.35)
        return trimmed(run_kokoro(voice, ipa, pace)).reading(text)

    return say


def _accented(text: str, accents: Sequence[str], random: Random) -> str:
    return with_an_accent(in_ipa(_as_written(text), str(random.choice(accents))), random)


@cache
def _piper_voice(name: str) -> Any:
    path = f"en/en_US/{name}/medium/en_US-{name}-medium.onnx"
    model, _ = (hf_hub_download("rhasspy/piper-voices", path + end) for end in ("", ".json"))
    return load_piper(Path(model))


def _as_written(text: str) -> str:
    """One that is not a question is at times exclaimed."""
    return text if text.endswith("?") else text.removesuffix(".") + "..!"[len(text) % 3]


def _record_all(folder: Path, random: Random) -> None:
    writer = Writer(random)
    for name, say in voices(random):
        times = 1 if name.startswith("espeak") else _NATURAL_TIMES
        texts = [(kind, writer.text(kind)) for kind, n in _COUNTS.items() for _ in range(n * times)]
        if not (listing := folder / f"{name}.json").exists():
            record(listing, say, texts)


def _speaker_in(listing: Path) -> Speaker:
    speaker = Speaker(listing.stem.partition("-")[0])
    for (kind, text), said in recorded(listing):
        if kind != "words" or said.end_s - said.start_s < _LONGEST_WORD_S:
            getattr(speaker.calm, kind).append(said.reading(text))
    return speaker


def _espeak(variant: str, random: Random) -> Say:
    """A voice at a pitch and a pace of its own."""
    pitch, words_a_minute = str(random.integers(25, 76)), str(random.integers(115, 185))
    voice = ["-v", f"{random.choice(['en-us', 'en-gb'])}+{variant}", "-p", pitch]
    return lambda text: _rendered(["espeak-ng", *voice, "-s", words_a_minute, text, "-w"], text)


def _rendered(command: list[str], text: str) -> Utterance:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "speech.wav")
        subprocess.run([*command, str(path)], check=True)
        return trimmed(read_sound(path)).reading(str(text))
