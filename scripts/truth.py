"""Recorded races beside the truth about each, as the benchmarks lay them out in a folder."""

import json
from pathlib import Path
from typing import Any

from assistant.recorded.races import LIST_NAME, RecordedRace, read_races
from assistant.textfile import read_lines

Truth = dict[str, Any]
"""A line of `truth.jsonl`, or one of its shouts."""


def read_truths(folder: Path) -> list[Truth]:
    return [json.loads(line) for _, line in read_lines(folder / "truth.jsonl")]


def read_known_races(folder: Path, first: int | None = None) -> list[tuple[RecordedRace, Truth]]:
    truths = {truth["id"]: truth for truth in read_truths(folder)}
    return [(race, truths[race.id]) for race in read_races(folder / LIST_NAME)[:first]]
