"""The people, real and synthetic, whose words and talk the networks are trained on."""

import subprocess
import tempfile
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path

import numpy as np
import soundfile
import soxr
import wordfreq

from scripts.training import aligned
from scripts.training.aligned import Timed
from scripts.training.cast import Cast, Row, is_kept_back, read_rows
from scripts.training.rooms import RATE_HZ, Random, Samples, as_samples, at_level, gain, raised

START_DB, END_DB = -28, -24
"""A word lasts while it is within this of its peak. What is fainter is lost in a room's hum."""
ESPEAK_VARIANTS = (
    "m1 m2 m3 m4 m5 m6 m7 f1 f2 f3 f4 f5 klatt klatt2 klatt4 Annie Andy aunty belinda linda steph"
    " anika grandma grandpa Gene Lee max paul zac Alicia"
)
FLITE_VOICES = "kal16 awb rms slt"
FEWEST_WORDS = 6
_READ_S = {"librispeech": 70, "children": 35, "common_voice": 8}
"""Of each reader. To tell voices apart, more voices teach more than more words do."""
_LONE_WORDS, _RAISED_WORDS, _RAISED_TALK = 1500, 24, 4
_CS_SAMPLES = RATE_HZ // 100


@dataclass(frozen=True, eq=False)
class Utterance:
    """A dry recording, of unit level."""

    sound: Samples
    start_s: float
    end_s: float
    words: tuple[Timed, ...] = ()
    """None are given for actors, whose few words no engine may learn."""

    def saying(self, words: Sequence[Timed]) -> "Utterance":
        """Their times are stretched to fit."""
        edges_s = (words[0].start_s, words[-1].end_s), (self.start_s, self.end_s)
        fitted = (Timed(x.word, *np.interp([x.start_s, x.end_s], *edges_s)) for x in words)
        return replace(self, words=tuple(fitted))

    def reading(self, text: str) -> "Utterance":
        """For words whose times are not known."""
        return self.saying([Timed(word, at, at + 1) for at, word in enumerate(text.split())])


@dataclass(frozen=True)
class Manner:
    """What somebody has said calmly, or in a raised voice."""

    words: list[Utterance] = field(default_factory=list)
    talk: list[Utterance] = field(default_factory=list)


@dataclass(frozen=True)
class Speaker:
    source: str
    calm: Manner = field(default_factory=Manner)
    loud: Manner = field(default_factory=Manner)


def gather_speakers(
    shared: Path, cast: Cast, random: Random, *, for_engine: bool = False
) -> list[Speaker]:
    """The source "strangers" is one speaker, made of all who are unnamed or have said little."""
    speakers = [
        *_readers(shared / "speech", random, for_engine=for_engine),
        *_clip_speakers(shared / "races/clips", cast.clips),
        *_synthetic_speakers(random),
    ]
    for speaker in speakers:
        _raise_voice(speaker, random)
    speakers += actors(shared / "races/takes", cast.takes)
    return [speaker for speaker in speakers if len(speaker.calm.words) >= FEWEST_WORDS]


def actors(folder: Path, takes: Iterable[Row]) -> list[Speaker]:
    """The only people who have really raised their voices."""
    speakers: dict[str, Speaker] = defaultdict(lambda: Speaker("actors"))
    for take in takes:
        sound, speaker = read_sound(folder / take["path"]), speakers[take["speaker"]]
        times = (map(float, span.split("-")) for span in take["times_s"].split())
        words = [Timed(word, *at) for word, at in zip(take["text"].split(), times, strict=True)]
        manner = speaker.loud if take["style"] == "loud" else speaker.calm
        manner.words.extend(trimmed(aligned.cut(sound, x)) for x in aligned.answers_in(words))
        manner.talk.append(trimmed(aligned.cut(sound, words)))
    return list(speakers.values())


def read_sound(path: Path) -> Samples:
    sound, rate_hz = soundfile.read(path, dtype="float32", always_2d=True)
    return as_samples(soxr.resample(sound[:, 0], rate_hz, RATE_HZ))


def edges_cs(sound: Samples) -> tuple[int, int]:
    """Where its word starts and ends, in hundredths of a second."""
    level = sound[: len(sound) // _CS_SAMPLES * _CS_SAMPLES].reshape(-1, _CS_SAMPLES).std(axis=1)
    start = int(np.flatnonzero(level >= level.max() * gain(START_DB))[0])
    end = int(np.flatnonzero(level >= level.max() * gain(END_DB))[-1]) + 1
    return start, end


def trimmed(sound: Samples) -> Utterance:
    start, end = edges_cs(sound)
    first = max(start - 5, 0)
    kept = at_level(sound[first * _CS_SAMPLES : (end + 8) * _CS_SAMPLES], 1)
    return Utterance(kept, (start - first) / 100, (end - first) / 100)


def cut_out(sound: Samples, words: Sequence[Timed]) -> Utterance:
    return trimmed(aligned.cut(sound, words)).saying(words)


def _readers(folder: Path, random: Random, *, for_engine: bool) -> Iterator[Speaker]:
    by_speaker = defaultdict(list)
    for row in read_rows(folder / "speech.csv"):
        if row["style"] not in ("rir", "chatter") and not (for_engine and is_kept_back(row)):
            by_speaker[row["speaker"]].append(row)
    strangers = Speaker("strangers")
    for rows in by_speaker.values():
        source = rows[0]["path"].partition("/")[0]
        speaker = strangers if source in ("common_voice", "picovoice") else Speaker(source)
        seconds = 0.0
        for at in random.permutation(len(rows))[: None if for_engine else _LONE_WORDS]:
            if for_engine or seconds < _READ_S.get(source, np.inf):
                sound = read_sound(folder / rows[at]["path"])
                seconds += _add_reading(speaker.calm, sound, rows[at], random)
        if speaker is not strangers:
            yield speaker
    yield strangers


def _add_reading(manner: Manner, sound: Samples, row: Row, random: Random) -> float:
    """Returns how many seconds were of use."""
    if len(sound) < RATE_HZ // 5 or not sound.any():
        return 0
    if row["style"] in ("word", "shouted"):
        word = trimmed(sound)
        if len(row["text"].split()) <= 2 and 0.15 < word.end_s - word.start_s < 1.15:
            manner.words.append(word.reading(row["text"].lower().replace("-", " ")))
        return 0
    words = aligned.align(sound, row["text"])
    manner.words.extend(cut_out(sound, x) for x in aligned.answers_in(words))
    manner.talk.extend(cut_out(sound, x) for x in aligned.talk_in(words, random))
    return float(row["seconds"]) if words else 0


def _clip_speakers(folder: Path, clips: Iterable[Row]) -> list[Speaker]:
    words = defaultdict(list)
    for clip in clips:
        said = trimmed(read_sound(folder / clip["path"]))
        words[clip["speaker"]].append(said.reading(clip["word"]))
    return [Speaker("clips", Manner(own)) for own in words.values()]


def _synthetic_speakers(random: Random) -> list[Speaker]:
    vocabulary = [word for word in wordfreq.top_n_list("en", 8000) if word.isalpha()]

    def speaker(source: str, say: Callable[[str], Utterance], count: int) -> Speaker:
        words = random.choice(vocabulary, count)
        talk = [random.choice(vocabulary[:300], random.integers(4, 9)) for _ in range(count // 4)]
        return Speaker(source, Manner([*map(say, words)], [say(" ".join(line)) for line in talk]))

    return [
        *(speaker("espeak", _espeak(voice, random), 40) for voice in ESPEAK_VARIANTS.split()),
        *(speaker("flite", partial(flite, voice), 120) for voice in FLITE_VOICES.split()),
    ]


def _raise_voice(speaker: Speaker, random: Random) -> None:
    """Some of their words and talk are made loud, and are no longer among the calm."""
    usual = random.uniform(1.1, 1.5)
    for calm, loud, fewest in (
        (speaker.calm.words, speaker.loud.words, _RAISED_WORDS),
        (speaker.calm.talk, speaker.loud.talk, _RAISED_TALK),
    ):
        for _ in range(max(fewest, len(calm) // 4) if len(calm) >= 2 * fewest else 0):
            said = calm.pop(random.integers(len(calm)))
            sound = raised(said.sound, usual * random.uniform(0.88, 1.14), random)
            loud.append(trimmed(sound).saying(said.words))


def synthetic_voice(random: Random, flites: str = FLITE_VOICES) -> Callable[[str], Utterance]:
    if random.random() < 0.5:
        return partial(flite, str(random.choice(flites.split())))
    return _espeak(str(random.choice(ESPEAK_VARIANTS.split())), random)


def _espeak(variant: str, random: Random) -> Callable[[str], Utterance]:
    """A voice at a pitch and a pace of its own."""
    pitch, words_a_minute = str(random.integers(25, 76)), str(random.integers(115, 185))
    voice = ["-v", f"{random.choice(['en-us', 'en-gb'])}+{variant}", "-p", pitch]
    return lambda text: _rendered(["espeak-ng", *voice, "-s", words_a_minute, text, "-w"], text)


def flite(voice: str, text: str) -> Utterance:
    return _rendered(["flite", "-voice", voice, "-t", text, "-o"], text)


def _rendered(command: list[str], text: str) -> Utterance:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "speech.wav")
        subprocess.run([*command, str(path)], check=True)
        return trimmed(read_sound(path)).reading(str(text))
