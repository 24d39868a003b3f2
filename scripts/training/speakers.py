"""The people, real and synthetic, whose words and talk the networks learn from."""

import json
from collections import defaultdict
from collections.abc import Iterable, Mapping
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import count
from pathlib import Path

import numpy as np

from scripts.training import aligned
from scripts.training.aligned import Timed
from scripts.training.cast import Row, is_kept_back, read_casts, read_rows
from scripts.training.raising import Raising
from scripts.training.rooms import RATE_HZ, Random, Samples
from scripts.training.synthetic import synthetic_speakers
from scripts.training.utterances import Manner, Speaker, cut_out, read_sound, trimmed

FEWEST_WORDS = 8
_RAISED_WORDS, _RAISED_TALK = 16, 4
_ROWS_A_JOB = 250
_LEFT_OUT_S = 45
"""Of each reader who is left out: they only show whether training still gains."""


def gather_speakers(shared: Path, work: Path, *, left_out: bool) -> list[Speaker]:
    """Those to train on, or those who are `left_out` of training.

    The source "strangers" is one speaker, made of all who are unnamed or have said little.
    """
    cast, readers = read_casts(shared)[left_out], _readers(shared / "speech", left_out=left_out)
    jobs = [x[at : at + _ROWS_A_JOB] for x in readers for at in range(0, len(x), _ROWS_A_JOB)]
    with ProcessPoolExecutor() as cores:
        sentences = [row for rows in readers for row in rows if not _is_one_word(row)]
        times = _alignments(shared / "speech", sentences, work / "aligned.json", cores)
        own_times = ({row["path"]: times.get(row["path"], []) for row in rows} for rows in jobs)
        parts = cores.map(partial(_reader, shared / "speech"), jobs, own_times, count())
        others = _clip_speakers(shared / "races/clips", cast.clips)
        others += [] if left_out else synthetic_speakers(work / "synthetic")
        others = [*cores.map(_with_raised_voice, others, count())]
        named: dict[str, Speaker] = {}
        for rows, part in zip(jobs, parts, strict=True):
            is_stranger = part.source == "picovoice" or len(part.calm.words) < FEWEST_WORDS
            name, source = (
                (rows[0]["speaker"], part.source) if not is_stranger else ("", "strangers")
            )
            named.setdefault(name, Speaker(source)).add(part)
    speakers = [*named.values(), *others, *actors(shared / "races/takes", cast.takes)]
    return [speaker for speaker in speakers if len(speaker.calm.words) >= FEWEST_WORDS - 2]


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


def _readers(folder: Path, *, left_out: bool) -> list[list[Row]]:
    by_speaker: dict[str, list[Row]] = defaultdict(list)
    for row in read_rows(folder / "speech.csv"):
        if row["style"] not in ("rir", "chatter") and is_kept_back(row) == left_out:
            own = by_speaker[row["speaker"]]
            if not left_out or sum(float(x["seconds"]) for x in (*own, row)) <= _LEFT_OUT_S:
                own.append(row)
    return list(by_speaker.values())


def _is_one_word(row: Row) -> bool:
    return row["style"] in ("word", "shouted")


def _alignments(
    folder: Path, rows: list[Row], cache: Path, cores: ProcessPoolExecutor
) -> dict[str, list[Timed]]:
    """The words' times in each sentence. Finding them all takes a quarter of an hour."""
    known = json.loads(cache.read_bytes()) if cache.exists() else {}
    if new := [row for row in rows if row["path"] not in known]:
        found = cores.map(partial(_aligned, folder), new, chunksize=20)
        known |= {row["path"]: words for row, words in zip(new, found, strict=True)}
        cache.write_text(json.dumps(known), encoding="utf-8")
    return {path: [Timed(*word) for word in words] for path, words in known.items()}


def _aligned(folder: Path, row: Row) -> list[tuple[str, float, float]]:
    words = aligned.align(read_sound(folder / row["path"]), row["text"])
    return [(each.word, each.start_s, each.end_s) for each in words]


def _reader(folder: Path, rows: list[Row], times: Mapping[str, list[Timed]], seed: int) -> Speaker:
    speaker, random = Speaker(rows[0]["path"].partition("/")[0]), np.random.default_rng(seed)
    for row in rows:
        sound = read_sound(folder / row["path"])
        if len(sound) >= RATE_HZ // 5 and sound.any():
            _add_reading(speaker.calm, sound, row, times[row["path"]], random)
    return _with_raised_voice(speaker, seed)


def _add_reading(
    manner: Manner, sound: Samples, row: Row, words: list[Timed], random: Random
) -> None:
    if _is_one_word(row):
        word = trimmed(sound)
        if len(row["text"].split()) <= 2 and 0.15 < word.end_s - word.start_s < 1.15:
            manner.words.append(word.reading(row["text"].lower().replace("-", " ")))
    manner.words.extend(cut_out(sound, x) for x in aligned.answers_in(words))
    manner.talk.extend(cut_out(sound, x) for x in aligned.talk_in(words, random))


def _clip_speakers(folder: Path, clips: Iterable[Row]) -> list[Speaker]:
    words = defaultdict(list)
    for clip in clips:
        said = trimmed(read_sound(folder / clip["path"]))
        words[clip["speaker"]].append(said.reading(clip["word"]))
    return [Speaker("clips", Manner(own)) for own in words.values()]


def _with_raised_voice(speaker: Speaker, seed: int) -> Speaker:
    """Some of their words and talk are made loud, and are no longer among the calm."""
    random = np.random.default_rng(seed)
    raising = Raising.drawn(random)
    for calm, loud, fewest in (
        (speaker.calm.words, speaker.loud.words, _RAISED_WORDS),
        (speaker.calm.talk, speaker.loud.talk, _RAISED_TALK),
    ):
        for _ in range(max(fewest, len(calm) * 2 // 5) if len(calm) >= 2 * fewest else 0):
            said = calm.pop(random.integers(len(calm)))
            loud.append(trimmed(raising.raised(said.sound, random)).saying(said.words))
    return speaker
