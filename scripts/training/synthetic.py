"""Speech by eSpeak NG and Flite: lone words, talk, phrases such as commands are made of, laughs.

A phrase is a run of words drawn at random, so no wording is taught, only how its words sound.
"""

import json
import subprocess
import tempfile
import tomllib
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

import numpy as np
import soundfile

from assistant.hosts.phrasebooks import every_word
from assistant.words import Kind, load_lexicon
from scripts.training.rooms import RATE_HZ, SPEECH_LEVEL, Random
from scripts.training.utterances import Speaker, Utterance, read_sound, trimmed

ESPEAK_VARIANTS = (
    "m1 m2 m3 m4 m5 m6 m7 f1 f2 f3 f4 f5 klatt klatt2 klatt4 Annie Andy aunty belinda linda steph"
    " anika grandma grandpa Gene Lee max paul zac Alicia"
)
FLITE_VOICES = "kal16 rms slt"
"""Its other good voice, awb, is kept to measure on."""
FILLERS = ("um", "uh", "er", "hmm", "ah", "oh", "erm")
_LAUGHS = ("ha", "hah", "hee", "heh", "ho", "huh", "hoo", "hih")
_COUNTS = {"words": 40, "talk": 8, "phrases": 40, "fillers": 3, "laughs": 4}
_CONTRACTIONS = ("don't", "wasn't", "it's", "that's", "i'm")
_FLITE_TIMES = 6
"""It has few voices, and they are more natural."""
_MEASURED = Path(__file__).parents[1] / "benchmarks/talking/script.toml"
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


class _Writer:
    """Draws things to say: never a wording, or a name, that commands are measured on."""

    def __init__(self, random: Random) -> None:
        self._random, lexicon = random, load_lexicon()
        zipfs = {x: zipf for x, zipf in lexicon.vocabulary().items() if x.isalpha() and zipf >= 3}
        listed = sorted((x.lower() for x in zipfs if x.isascii()), key=lambda x: -lexicon.zipf(x))
        measured = tomllib.loads(_MEASURED.read_text(encoding="utf-8"))["measure"]
        moments = [each for each in measured.values() if isinstance(each, dict)]
        self._measured = {_bare(x) for each in moments for texts in each.values() for x in texts}
        players = {name.lower() for name in measured["players"]}
        self._names = [x for x in listed if lexicon.kind(x) is Kind.NAME and x not in players][:900]
        self._words = [x for x in listed if lexicon.kind(x) is Kind.WORD][:8000]
        self._cues = sorted(every_word().union(_CONTRACTIONS))

    def text(self, kind: str) -> str:
        draw, count = self._random.choice, self._random.integers
        match kind:
            case "words":
                return str(draw(self._words))
            case "talk":
                return " ".join(draw(self._words[:300], count(4, 9)))
            case "fillers":
                return str(draw(FILLERS))
            case "laughs":
                return " ".join([draw(_LAUGHS)] * count(3, 8))
        phrase = [self._word() for _ in range(count(1, 6))]
        pattern = " ".join("name" if word in self._names else word for word in phrase)
        return self.text(kind) if pattern in self._measured else " ".join(phrase)

    def _word(self) -> str:
        draw, kind = self._random.choice, self._random.random()
        if kind < 0.1:
            return self._invented()
        return str(draw(self._names if kind < 0.25 else self._cues))

    def _invented(self) -> str:
        draw, count = self._random.choice, self._random.integers(2, 4)
        onsets, codas = [*"bdfgklmnprstvz", "sh", "kr", "bl", "tr"], ["", "", "", *"nlrsk"]
        word = "".join(draw(onsets) + draw([*"aeiou"]) + draw(codas) for _ in range(count))
        return word if load_lexicon().kind(word) is Kind.UNKNOWN else self._invented()


def _bare(text: str) -> str:
    return "".join(x for x in text.lower() if x.isalpha() or x in " '")


def _voices(random: Random) -> Iterator[tuple[str, Say, int]]:
    for variant in ESPEAK_VARIANTS.split():
        yield f"espeak-{variant}", _espeak(variant, random), 1
    for voice in FLITE_VOICES.split():
        yield f"flite-{voice}", partial(flite, voice), _FLITE_TIMES


def _record_all(folder: Path, random: Random) -> None:
    writer = _Writer(random)
    for name, say, times in _voices(random):
        texts = [(kind, writer.text(kind)) for kind, n in _COUNTS.items() for _ in range(n * times)]
        if (folder / f"{name}.json").exists():
            continue
        with ThreadPoolExecutor(8) as threads:
            said = threads.map(say, (text for _, text in texts))
            sounds = [np.pad(each.sound, RATE_HZ // 50) for each in said]
        rows = [(*each, len(sound)) for each, sound in zip(texts, sounds, strict=True)]
        whole, path = (np.concatenate(sounds) * SPEECH_LEVEL).clip(-1, 1), folder / f"{name}.ogg"
        soundfile.write(path, whole, RATE_HZ, "OPUS", compression_level=_OPUS_SQUEEZE)
        path.with_suffix(".json").write_text(json.dumps(rows), encoding="utf-8")


def _speaker_in(listing: Path) -> Speaker:
    speaker, at = Speaker(listing.stem.partition("-")[0]), 0
    sound = read_sound(listing.with_suffix(".ogg"))
    for kind, text, length in json.loads(listing.read_bytes()):
        getattr(speaker.calm, kind).append(trimmed(sound[at : at + length]).reading(text))
        at += length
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
