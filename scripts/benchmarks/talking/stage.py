"""The voices, rooms and talk of one half of the benchmark. The halves share none of them.

Those of the half that is measured are kept from training too, but for the meetings, which are a
noise in its background.
"""

import hashlib
import random
from collections.abc import Iterator
from functools import cache
from pathlib import Path

import numpy as np
import soxr

from assistant.audio import RATE_HZ, Samples
from assistant.audio.files import read_audio, write_audio
from scripts.benchmarks.talking.moments import HALVES, script_of
from scripts.simulation.kokoro import accents_of, kokoro_voices, run_kokoro
from scripts.simulation.synthesisers import in_ipa, load_piper, run_piper, run_synthesiser
from scripts.simulation.voices import trimmed
from scripts.training.cast import is_kept_back, is_left_out, read_casts, read_rows, readers_of

LEVEL = 0.05
NOISE_DB = -30
LEAST_CLARITY_DB = 5
"""The first 50 ms of a room's response over the rest. Less is from across a room, not a table."""


class TalkingStage:
    def __init__(self, half: str, clips: Path, speech: Path, piper: Path, work: Path) -> None:
        self.half, self._clips, self._speech, self._piper = half, clips, speech, piper
        self._work = work
        work.mkdir(parents=True, exist_ok=True)
        self.script = script_of(half)
        self.rooms = [*rooms_of(half, speech).values()]

    def spoken(self, text: str, voice: str, rng: random.Random) -> Samples:
        """By a slightly larger or smaller person each time."""
        path = self._work / f"{hashlib.sha256(f'{voice} {text}'.encode()).hexdigest()[:16]}.flac"
        if not path.exists():
            write_audio(path, trimmed(self._synthesised(text, voice), has_a_hiss=True))
        return np.asarray(
            soxr.resample(read_audio(path), RATE_HZ * rng.uniform(0.93, 1.12), RATE_HZ)
        )

    def real_words(self, *words: str) -> Iterator[tuple[str, Samples]]:
        trained = {row["speaker"] for row in read_casts(self._clips.parents[1])[0].clips}
        for row in _rows(self._clips / "clips.csv"):
            is_command = row["speaker"].startswith("speech_commands")
            is_ours = self._has(row["speaker"]) and row["speaker"] not in trained
            if is_command and row["word"] in words and is_ours:
                yield row["word"], trimmed(read_audio(self._clips / row["path"]), has_a_hiss=True)

    def talk(self, folder: str) -> list[tuple[Path, str]]:
        """Recordings with their texts. A folder with few speakers is split by file."""
        rows = [x for x in _rows(self._speech / "speech.csv") if x["path"].startswith(folder + "/")]
        key = "speaker" if len({row["speaker"] for row in rows}) > 10 else "path"
        if self.half == "tune" and key == "speaker" and folder != "ami":
            unheard = {row["path"] for row in _readers(self._speech, to_fit=True)}
            rows = [row for row in rows if row["path"] in unheard]
        elif self.half == "tune":
            rows = [x for x in rows if self._has(x[key]) and not is_left_out(x["text"].lower())]
        elif folder == "shtooka_us":
            rows = [row for row in rows if is_left_out(row["text"].lower())]
        elif folder != "ami":
            rows = list(filter(is_kept_back, rows))
        return [(self._speech / row["path"], row["text"]) for row in rows]

    def _has(self, name: str) -> bool:
        return HALVES[hashlib.sha256(name.encode()).digest()[0] % 2] == self.half

    def _synthesised(self, text: str, voice: str) -> Samples:
        maker, name = voice.split(":")
        if maker == "flite":
            return run_synthesiser("flite", "-voice", name, "-t", text, "-o", "/dev/stdout")
        if maker == "kokoro":
            return run_kokoro(kokoro_voices(self._work)[name], in_ipa(text, accents_of(name)[0]))
        return run_piper(_piper_voice(self._piper / f"{name}.onnx"), text)


def rooms_of(half: str, speech: Path) -> dict[Path, Samples]:
    rooms = {x: _from_its_peak(read_audio(x)) for x in sorted(speech.glob("rir_homes/*.flac"))}
    near = [path for path, response in rooms.items() if _is_near(response)]
    return {path: rooms[path] for path in near[HALVES.index(half) :: 2]}


def in_a_room(sound: Samples, room: Samples, gain_db: float = 0) -> Samples:
    """With its speech, not counting pauses, at `LEVEL` and `gain_db`."""
    size = 1 << (len(sound) + len(room)).bit_length()
    echoed = np.fft.irfft(np.fft.rfft(sound, size) * np.fft.rfft(room, size))
    echoed = echoed[: len(sound) + len(room)]
    powers = _powers(echoed.astype(np.float32))
    level = np.sqrt(powers[powers > powers.max() / 100].mean())
    return np.asarray(echoed * (LEVEL * 10 ** (gain_db / 20) / level), np.float32)


def mixed(placed: list[tuple[float, Samples]], seconds: float, rng: random.Random) -> Samples:
    """`(start_s, sound)` pairs over a room's noise."""
    hiss = np.random.default_rng(rng.getrandbits(32)).normal(size=round(seconds * RATE_HZ))
    noise = np.convolve(hiss, 0.8 ** np.arange(20), "same")
    scene = noise * (LEVEL * 10 ** (NOISE_DB / 20) / noise.std())
    for start_s, sound in placed:
        place = scene[round(start_s * RATE_HZ) :][: len(sound)]
        place += sound[: len(place)]
    return np.asarray(scene, np.float32)


def _powers(sound: Samples) -> Samples:
    step = RATE_HZ // 100
    return np.asarray(np.square(sound[: len(sound) // step * step]).reshape(-1, step).mean(axis=1))


def _from_its_peak(response: Samples) -> Samples:
    return response[max(int(np.abs(response).argmax()) - 16, 0) :][:RATE_HZ]


def _is_near(response: Samples) -> bool:
    early, late = np.split(np.square(response), [RATE_HZ // 20])
    return bool(early.sum() >= late.sum() * 10 ** (LEAST_CLARITY_DB / 10))


_rows = cache(read_rows)
_readers = cache(readers_of)
_piper_voice = cache(load_piper)
