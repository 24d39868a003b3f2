"""Which recordings the adapter may be trained on, and which are left out to measure with.

    python -m scripts.training.split CLIPS OUT

writes the left-out part as a folder of clips, from which races can be mixed.

Left out are both speakers with a wide vocabulary, a third of the other speakers, and a third of
the noises. Every word that one of those speakers says is left out too, for anything that learns
words. The adapter's splices are never told a word, and use `Split.voices`.
"""

import argparse
import csv
import shutil
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

WIDE_VOCABULARY_CLIPS = 40
FEWEST_CLIPS_TO_RACE = 10
"""Six for the voice sample, and four to shout."""


@dataclass(frozen=True)
class Clip:
    """One person saying one word, which lasts from `start_s` to `end_s` of the file."""

    speaker: str
    word: str
    spellings: tuple[str, ...]
    path: Path
    start_s: float
    end_s: float
    is_child: bool
    is_clear: bool
    """Whether its word is surely the one that is said."""


@dataclass(frozen=True)
class Split:
    voices: tuple[Clip, ...]
    """Every clip of the training speakers: for training that is blind to words."""
    words: tuple[Clip, ...]
    """Those of `voices` whose word is not left out."""
    noises: tuple[Path, ...]
    left_out: tuple[Clip, ...]
    left_out_words: frozenset[str]
    """With every spelling of their sounds. Synthetic speech must avoid these too."""
    left_out_noises: tuple[Path, ...]


def read_split(folder: Path) -> Split:
    """Split a folder that holds `clips.csv` and `noise/`, always in the same way."""
    clips = [
        Clip(
            row["speaker"],
            row["word"],
            (row["word"], *row["sounds_like"].split()),
            folder / row["path"],
            float(row["start_s"]),
            float(row["end_s"]),
            is_child=row["kind"] == "child",
            is_clear=row["label"] != "unsure",
        )
        for row in _rows(folder)
    ]
    speakers = _left_out_speakers(Counter(clip.speaker for clip in clips))
    left_out = tuple(clip for clip in clips if clip.speaker in speakers)
    words = frozenset(spelling for clip in left_out for spelling in clip.spellings)
    voices = tuple(clip for clip in clips if clip.speaker not in speakers)
    noises = sorted(folder.glob("noise/*.flac"))
    return Split(
        voices=voices,
        words=tuple(clip for clip in voices if words.isdisjoint(clip.spellings)),
        noises=tuple(noise for noise in noises if noise not in noises[::3]),
        left_out=left_out,
        left_out_words=words,
        left_out_noises=tuple(noises[::3]),
    )


def _left_out_speakers(clips_by: Counter[str]) -> set[str]:
    wide = {name for name, count in clips_by.items() if count >= WIDE_VOCABULARY_CLIPS}
    racers = sorted(
        name
        for name, count in clips_by.items()
        if count >= FEWEST_CLIPS_TO_RACE and name not in wide
    )
    # Half of the speakers of Speech Commands have too few clips to race, and can only train.
    commands = [name for name in racers if name.startswith("speech_commands/")]
    others = [name for name in racers if name not in commands]
    return {*wide, *commands[::2], *others[::3]}


def _rows(folder: Path) -> list[dict[str, str]]:
    with (folder / "clips.csv").open(newline="", encoding="utf-8") as file:
        return list(csv.DictReader(file))


def write_left_out(folder: Path, out: Path) -> None:
    split = read_split(folder)
    paths = {clip.path for clip in split.left_out}
    for path in (*paths, *split.left_out_noises):
        copy = out / path.relative_to(folder)
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(path, copy)
    rows = [row for row in _rows(folder) if folder / row["path"] in paths]
    with (out / "clips.csv").open("w", newline="", encoding="utf-8") as file:
        writer = csv.DictWriter(file, fieldnames=list(rows[0]))
        writer.writeheader()
        writer.writerows(rows)


def main() -> None:
    parser = argparse.ArgumentParser(description="Copy the clips that training leaves out.")
    parser.add_argument("clips", type=Path)
    parser.add_argument("out", type=Path)
    arguments = parser.parse_args()
    write_left_out(arguments.clips, arguments.out)


if __name__ == "__main__":
    main()
