"""The races that hearing's numbers are fitted on: the benchmarks' own mixers, with other people."""

import csv
import json
import subprocess
import sys
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

import numpy as np
import soundfile
import wordfreq

from assistant.words import Kind, load_lexicon
from scripts.benchmarks.noise_races import write_noise_races
from scripts.training import rooms
from scripts.training.aligned import Timed, cut
from scripts.training.cast import Row, is_left_out, read_casts, read_rows, split_noises
from scripts.training.rooms import RATE_HZ, Random, at_speed
from scripts.training.synthetic import FLITE_VOICES, flite, synthetic_voice
from scripts.training.utterances import Utterance, read_sound, trimmed

PARTY_TABLES, TIGHT_TABLES, CALM_TABLES, SEED = 10, 5, 14, 2
_FAMILY_ANSWERS = Path(__file__).parents[1] / "benchmarks/family_answers.csv"
_REMARK_S, _LONE_REMARKS, _LONE_ROOMS = (0.45, 0.95), 60, 6
_LONE_S = 0.6
"""When the only thing in a race is said."""
_READER_SPEEDS = (1.0, 0.84)
"""The one reader of many lone words plays two people, who give the calm races a vocabulary. It is
of words that the engine was never taught."""


def make_fitting_races(shared: Path, work: Path) -> dict[str, Path]:
    """The folder of each set. Those that `work` already has are not made again."""
    _, cast = read_casts(shared)
    races, random = shared.resolve() / "races", np.random.default_rng(SEED)
    names = "one-mic two-mics tight/one-mic tight/two-mics noises calm remarks blurts"
    sets = {name: work / name for name in names.split()}
    if not (sets["two-mics"] / "truth.jsonl").exists():
        takes = [{**take, "path": str(races / "takes" / take["path"])} for take in cast.takes]
        _write_rows(work / "takes/takes.csv", [*takes, *_remarks(takes, random)])
        _write_rows(work / "takes/words.csv", read_rows(races / "takes/words.csv"))
        _mix(races / "make_party.py", work / "takes", work, PARTY_TABLES, "--use", "train")
    if not (sets["tight/two-mics"] / "truth.jsonl").exists():
        options = "--use", "train", "--tight"
        _mix(races / "make_party.py", work / "takes", work / "tight", TIGHT_TABLES, *options)
    if not (sets["noises"] / "truth.jsonl").exists():
        write_noise_races(sets["one-mic"], split_noises(shared).to_fit, sets["noises"], SEED)
    if not (sets["calm"] / "truth.jsonl").exists():
        clips = [{**clip, "path": str(races / "clips" / clip["path"])} for clip in cast.clips]
        (work / "clips").mkdir(parents=True, exist_ok=True)
        clips += _lone_words(shared / "speech", work / "clips", random)
        _write_rows(work / "clips/clips.csv", clips)
        _mix(races / "make_races.py", work / "clips", sets["calm"], CALM_TABLES)
    if not (sets["remarks"] / "truth.jsonl").exists():
        _write_remarks(_lone_remarks(races / "takes", cast.takes, random), sets["remarks"], random)
    if not (sets["blurts"] / "truth.jsonl").exists():
        _write_blurts(sets["blurts"], random)
    return sets


def _remarks(takes: Iterable[Row], random: Random) -> Iterator[Row]:
    """Three or four words of a take. Much talk at a table is no longer than a long word."""
    for take in takes:
        words, times = take["text"].split(), take["times_s"].split()
        first = random.integers(max(len(words) - 2, 1))
        part = slice(first, first + random.integers(3, 5))
        length_s = float(times[part][-1].split("-")[1]) - float(times[part][0].split("-")[0])
        if _REMARK_S[0] <= length_s <= _REMARK_S[1]:
            # The comma keeps the mixer from taking these words for samples too.
            text = " ".join(f"{word}," for word in words[part])
            yield {**take, "style": "calm", "text": text, "times_s": " ".join(times[part])}


def _lone_remarks(folder: Path, takes: list[Row], random: Random) -> Iterator[Utterance]:
    """By actors, calm and raised, and by synthetic voices that run common words together."""
    remarks = list(_remarks(takes, random))
    for at in random.permutation(len(remarks))[:_LONE_REMARKS]:
        times_s = [float(x) for span in remarks[at]["times_s"].split() for x in span.split("-")]
        whole = Timed(remarks[at]["text"], times_s[0], times_s[-1])
        yield trimmed(cut(read_sound(folder / remarks[at]["path"]), [whole]))
    common = [word for word in wordfreq.top_n_list("en", 250) if not word.isdigit()]
    for _ in range(_LONE_REMARKS):
        yield synthetic_voice(random)(" ".join(random.choice(common, random.integers(2, 4))))


def _write_remarks(remarks: Iterable[Utterance], folder: Path, random: Random) -> None:
    races = [
        (
            said,
            str(random.choice(list("abcdfhimnostwy"))),
            {"talk": [{"end": _LONE_S + said.end_s}]},
        )
        for said in remarks
    ]
    _write_lone_races(races, (-35, -20), folder, random)


def _write_blurts(folder: Path, random: Random) -> None:
    """Model-written family answers, in enough noise for it to matter what is expected."""
    races = []
    for row in read_rows(_FAMILY_ANSWERS):
        word = row["word"]
        if row["expected"] == "legal" and word.replace(" ", "").isalpha() and word.islower():
            said = flite(str(random.choice(FLITE_VOICES.split())), word)
            times = {"start": _LONE_S + said.start_s, "end": _LONE_S + said.end_s}
            shout = {"word": word, "spellings": _spellings(word), "foul": None, **times}
            races.append((said, word[0], {"shouts": [shout]}))
    _write_lone_races(races, (-28, -12), folder, random)


def _write_lone_races(
    lone: Iterable[tuple[Utterance, str, Mapping[str, object]]],
    hum_db: tuple[float, float],
    folder: Path,
    random: Random,
) -> None:
    """From the one thing that is said in each, its card, and the truth."""
    folder.mkdir(parents=True, exist_ok=True)
    echoes = np.concatenate([rooms.traced_room(random) for _ in range(_LONE_ROOMS)])
    races, truths = [], []
    for number, (said, card, truth) in enumerate(lone):
        sound = rooms.hum(3 * RATE_HZ, random) * np.float32(rooms.gain(random.uniform(*hum_db)))
        rooms.add(sound, rooms.in_room(said.sound, echoes[number % len(echoes)]), _LONE_S)
        soundfile.write(folder / f"{number}.flac", sound * rooms.SPEECH_LEVEL, RATE_HZ)
        races.append({"id": number, "card": card, "audio": f"{number}.flac", "racers": ["A", "B"]})
        nobody: dict[str, object] = {"winner": None, "end": None, "shouts": []}
        truths.append({"id": number, "kind": "lone", **nobody, **truth})
    for name, lines in (("races", races), ("truth", truths)):
        (folder / f"{name}.jsonl").write_text("".join(json.dumps(x) + "\n" for x in lines), "utf-8")


def _lone_words(speech: Path, out: Path, random: Random) -> Iterator[Row]:
    lexicon = load_lexicon()
    rows = [
        row
        for row in read_rows(speech / "speech.csv")
        if row["path"].startswith("shtooka") and row["text"].isalpha() and row["text"].islower()
        if lexicon.kind(row["text"]) is Kind.WORD and lexicon.zipf(row["text"]) >= 2.8
        if is_left_out(row["text"]) and float(row["seconds"]) > 0.3
    ]
    for speed in _READER_SPEEDS:
        for at in random.permutation(len(rows)):
            said = trimmed(at_speed(read_sound(speech / rows[at]["path"]), speed))
            word, name = rows[at]["text"], f"{speed}-{at}.wav"
            soundfile.write(out / name, said.sound / 20, RATE_HZ)
            yield {
                "speaker": f"reader-{speed}/reader",
                "word": word,
                "label": "legal",
                "sounds_like": " ".join(_spellings(word)),
                "path": name,
                "start_s": str(said.start_s),
                "end_s": str(said.end_s),
                "kind": "adult",
            }


def _spellings(word: str) -> list[str]:
    return list(dict.fromkeys(spelling.lower() for spelling in load_lexicon().spellings(word)))


def _write_rows(path: Path, rows: list[Row]) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("w", newline="", encoding="utf-8") as file:
        writer = csv.DictWriter(file, fieldnames=list(rows[0]))
        writer.writeheader()
        writer.writerows(rows)


def _mix(script: Path, voices: Path, out: Path, tables: int, *options: str) -> None:
    command = [sys.executable, "-B", script, voices, out, f"--tables={tables}", f"--seed={SEED}"]
    subprocess.run([*map(str, command), *options], check=True)
