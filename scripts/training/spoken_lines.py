"""Lines of `lines.toml`, said by the synthetic voices and kept in a work folder."""

from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np

from scripts.benchmarks.talking.moments import script_of
from scripts.simulation.kokoro import kokoro_voices
from scripts.training.lines import ScriptLine, Writer
from scripts.training.synthetic import (
    PIPER_VOICES,
    Say,
    accented_piper,
    kokoro,
    piper,
    record,
    recorded,
    voices,
)
from scripts.training.utterances import Utterance

FITTING = "fitting"
"""In the names of the recordings that no network hears. Their voices are the tuning half's."""
ROUNDS, KOKORO_ROUNDS, ACCENTED_ROUNDS = 2, 18, 8
_LINES_A_ROUND = {"espeak": 12, "flite": 250, "piper": 350, "kokoro": 100}

SpokenLine = tuple[ScriptLine, Utterance]


def record_lines(folder: Path, prose: Sequence[str]) -> None:
    """Those that are not there yet."""
    folder.mkdir(parents=True, exist_ok=True)
    for seed, (name, say) in enumerate(_sittings(folder)):
        if not (listing := folder / f"{name}.json").exists():
            writer = Writer(np.random.default_rng([2, seed]), prose)
            lines = [writer.line() for _ in range(_LINES_A_ROUND[name.partition("-")[0]])]
            record(listing, say, [(line.moment, line.kind, line.text) for line in lines])


def recorded_lines(folder: Path, maker: str = "", *, left_out: bool) -> Iterator[SpokenLine]:
    for listing in sorted(folder.glob(f"{maker}*.json")):
        if (FITTING in listing.name) == left_out:
            for (moment, kind, text), said in recorded(listing):
                yield ScriptLine(text, moment, kind), said


def _sittings(folder: Path) -> Iterator[tuple[str, Say]]:
    """The name of each recording, which starts with its maker's, and who speaks in it."""
    kept = [x.removeprefix("kokoro:") for x in script_of("tune")["voices"] if "kokoro" in x]
    everybody = kokoro_voices(folder)
    taught = {name: voice for name, voice in everybody.items() if name not in kept}
    for number in range(KOKORO_ROUNDS):
        yield f"kokoro-{number}", kokoro(taught, number)
    for number in range(ROUNDS):
        for name, say in voices(np.random.default_rng([1, number])):
            yield f"{name}-{number}", say
    yield f"kokoro-{FITTING}", kokoro({name: everybody[name] for name in kept}, 0)
    yield f"piper-{FITTING}", piper("ljspeech")
    yield f"piper-accented-{FITTING}", accented_piper("ljspeech", 0)
    for seed, name in enumerate(PIPER_VOICES.split() * ACCENTED_ROUNDS):
        yield f"piper-accented-{name}-{seed}", accented_piper(name, seed)
