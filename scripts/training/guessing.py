"""Has the engine hear shouts whose truth is known, and keeps its candidates before it chooses."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from assistant.audio import RATE_HZ, Samples
from assistant.audio.files import read_audio
from assistant.heard import Hint
from assistant.hearing.engines.engine import LEAD_IN_MS
from assistant.hearing.engines.whisper.engine import WhisperEngine
from assistant.hearing.engines.whisper.priors import prior_features, prior_of
from assistant.hearing.features import PriorFeatures, SoundFeatures
from assistant.words import load_lexicon
from scripts.truth import read_known_races

TAILS_MS = {False: 140, True: 300}
"""The most that the engine is given after a lone shout, and after an overlapped one."""


@dataclass(frozen=True)
class KnownShout:
    """At its true edges. It starts at `LEAD_IN_MS`."""

    kind: str
    sound: Samples
    end_ms: int
    hint: Hint
    spellings: tuple[str, ...]


@dataclass(frozen=True)
class Candidate:
    sound: SoundFeatures
    prior: PriorFeatures
    hinted: float
    """What the hint added to its prior."""
    is_true: bool


def read_shouts(folder: Path, first: int | None) -> Iterator[KnownShout]:
    """Of two at once, only the one that ends first."""
    for race, truth in read_known_races(folder, first):
        sound, hint = read_audio(race.audio), Hint(race.card[0], watch=race.used)
        shouts = sorted(truth["shouts"], key=lambda shout: shout["end"])
        is_overlapped = len(shouts) > 1 and shouts[1]["start"] < shouts[0]["end"]
        for shout in shouts[:1] if is_overlapped else shouts:
            from_ms, end_ms = round(1000 * shout["start"]) - LEAD_IN_MS, round(1000 * shout["end"])
            first_at, last_at = (
                x * RATE_HZ // 1000 for x in (from_ms, end_ms + TAILS_MS[is_overlapped])
            )
            kind = "overlapped" if is_overlapped else "foul alone" if shout["foul"] else "alone"
            spellings = (shout["word"], *shout["spellings"])
            yield KnownShout(kind, sound[first_at:last_at], end_ms - from_ms, hint, spellings)


def candidates_for(shout: KnownShout, engine: WhisperEngine) -> list[Candidate]:
    lexicon = load_lexicon()
    found = engine.candidates(shout.sound, (LEAD_IN_MS, shout.end_ms), shout.hint)
    return [
        Candidate(
            features,
            prior_features(word, lexicon),
            prior - prior_of(word, lexicon),
            word.lower() in shout.spellings,
        )
        for word, (features, prior) in found.items()
    ]
