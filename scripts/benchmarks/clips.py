"""The recorded words of dev's speakers, whom nothing was trained or fitted on."""

from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

from scripts.training.cast import FEWEST_CLIPS_TO_RACE, dev_speakers, read_rows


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


def measured_speakers(folder: Path) -> list[list[Clip]]:
    """The clips of each, from the folder that has `clips.csv`."""
    measured, speakers = dev_speakers(folder.parent), defaultdict(list)
    for row in read_rows(folder / "clips.csv"):
        if row["speaker"] in measured:
            speakers[row["speaker"]].append(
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
            )
    return [clips for clips in speakers.values() if len(clips) >= FEWEST_CLIPS_TO_RACE]
