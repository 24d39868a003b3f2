"""Lines of `lines.toml`, said by the synthetic voices and kept in a work folder."""

from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np

from scripts.training.lines import ScriptLine, Writer
from scripts.training.synthetic import piper, record, recorded, voices
from scripts.training.utterances import Utterance

FITTING_VOICE = "ljspeech"
"""Of Piper's. No network hears it."""
ROUNDS = 5
_LINES_A_ROUND = {"espeak": 12, "flite": 250, "piper": 350}


def record_lines(folder: Path, prose: Sequence[str]) -> None:
    """Those that are not there yet."""
    folder.mkdir(parents=True, exist_ok=True)
    for number in range(ROUNDS):
        random = np.random.default_rng([1, number])
        writer = Writer(random, prose)
        unheard = [(f"piper-{FITTING_VOICE}", piper(FITTING_VOICE))] if number >= ROUNDS - 2 else []
        for name, say in (*voices(random), *unheard):
            lines = [writer.line() for _ in range(_LINES_A_ROUND[name.partition("-")[0]])]
            if not (listing := folder / f"{name}-{number}.json").exists():
                record(listing, say, [(line.moment, line.kind, line.text) for line in lines])


def recorded_lines(folder: Path, *, left_out: bool) -> Iterator[tuple[ScriptLine, Utterance]]:
    for listing in sorted(folder.glob("*.json")):
        if (FITTING_VOICE in listing.name) == left_out:
            for (moment, kind, text), said in recorded(listing):
                yield ScriptLine(text, moment, kind), said
