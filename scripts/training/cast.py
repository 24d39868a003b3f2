"""Who may be trained on, who is kept to fit hearing's numbers on, and who is only measured.

SHARED is the folder of reference material, with `races/` and `speech/`. Nobody who speaks in a
benchmark is used for anything else. The network never hears those whom the numbers are fitted on:
it is surer of voices that it knows than it will be of a family's.
"""

import csv
import json
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

from scripts.training.split import FEWEST_CLIPS_TO_RACE

Row = dict[str, str]

_FITTING_ACTORS = 8
_FEWEST_LOUD_TAKES = 11
"""With fewer, an actor has too few raised words to play a whole game."""


@dataclass(frozen=True)
class Cast:
    takes: list[Row]
    """Rows of `races/takes/takes.csv`: actors, calm and raised."""
    clips: list[Row]
    """Rows of `races/clips/clips.csv`: words said alone."""


def read_rows(path: Path) -> list[Row]:
    with path.open(newline="", encoding="utf-8") as file:
        return list(csv.DictReader(file))


def dev_speakers(races: Path) -> set[str]:
    truths = map(json.loads, (races / "dev/truth.jsonl").read_text("utf-8").splitlines())
    return {shout["speaker"] for truth in truths for shout in truth["shouts"]}


def read_casts(shared: Path) -> tuple[Cast, Cast]:
    """Those to train on, and those to fit on."""
    takes = [x for x in read_rows(shared / "races/takes/takes.csv") if x["use"] == "train"]
    loud_takes = Counter(take["speaker"] for take in takes if take["style"] == "loud")
    actors = sorted(name for name, count in loud_takes.items() if count >= _FEWEST_LOUD_TAKES)

    measured = dev_speakers(shared / "races")
    clips = [x for x in read_rows(shared / "races/clips/clips.csv") if x["speaker"] not in measured]
    counts = Counter(clip["speaker"] for clip in clips)
    racers = sorted(name for name, count in counts.items() if count >= FEWEST_CLIPS_TO_RACE + 2)

    fitting = {*actors[::2][:_FITTING_ACTORS], *racers}

    def cast(*, is_fitting: bool) -> Cast:
        return Cast(
            [take for take in takes if (take["speaker"] in fitting) == is_fitting],
            [clip for clip in clips if (clip["speaker"] in fitting) == is_fitting],
        )

    return cast(is_fitting=False), cast(is_fitting=True)
