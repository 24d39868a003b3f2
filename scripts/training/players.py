"""Who sits at a made-up table, and the stock that they and their scenes are drawn from."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from itertools import cycle

import numpy as np

from scripts.training.rooms import Random, Samples
from scripts.training.seating import Seatings
from scripts.training.utterances import Speaker, Utterance

SOURCE_SHARES = {
    "actors": 0.22,
    "librispeech": 0.22,
    "children": 0.23,
    "clips": 0.1,
    "common_voice": 0.05,
    "shtooka_us": 0.09,
    "kenney": 0.005,
    "espeak": 0.04,
    "piper": 0.03,
    "flite": 0.015,
}
_CROWDS = ("actors", "librispeech", "children", "clips", "common_voice", "espeak")
"""Sources with enough speakers to fill a table."""
_SAMPLE_WORDS = 6


@dataclass(frozen=True)
class Stock:
    """What scenes are made of."""

    speakers: list[Speaker]
    noises: list[Samples]
    backgrounds: list[Samples]
    """Long recordings of music, and of talk across a room."""
    seatings: Seatings
    shares: Mapping[str, float] = field(default_factory=SOURCE_SHARES.copy)
    """How often a player is from each source."""
    raised_share: float = 0.68
    """Of tables, at which answers are given in raised voices."""
    hesitant_share: float = 0.0
    """Of answers, which start with a filler or are said twice."""

    @cached_property
    def by_source(self) -> dict[str, list[Speaker]]:
        sources = {speaker.source for speaker in self.speakers}
        return {x: [each for each in self.speakers if each.source == x] for x in sources}

    @cached_property
    def fillers(self) -> list[Utterance]:
        return [filler for speaker in self.speakers for filler in speaker.calm.fillers]

    @cached_property
    def laughs(self) -> list[Utterance]:
        return [each for speaker in self.speakers for each in speaker.calm.laughs]

    def draw_sources(self, count: int, random: Random) -> list[str]:
        shares = {x: share for x, share in self.shares.items() if x in self.by_source}
        chances = np.array([*shares.values()]) / sum(shares.values())
        return [str(source) for source in random.choice([*shares], count, p=chances)]


@dataclass(frozen=True)
class Player:
    speaker: Speaker
    sample: list[Utterance]
    calm_words: Iterator[Utterance]
    loud_words: Iterator[Utterance]
    speed: float
    """A speaker at another speed is another person."""
    gain_db: float


def draw_players(
    stock: Stock, size: int, random: Random, *, is_sample_raised: bool
) -> list[Player]:
    """That many, and then a stranger."""
    players = []
    for speaker, speed in _guests(stock, size, random):
        calm, loud = (_some_of(x.words, random) for x in (speaker.calm, speaker.loud))
        pool = loud if is_sample_raised and len(loud) >= _SAMPLE_WORDS else calm
        sample = [pool.pop() for _ in range(min(_SAMPLE_WORDS, len(pool) - 2))]
        gain_db = random.uniform(-4, 4) * (2 if random.random() < 0.15 else 1)
        players.append(Player(speaker, sample, cycle(calm), cycle(loud or calm), speed, gain_db))
    return players


def _guests(stock: Stock, size: int, random: Random) -> list[tuple[Speaker, float]]:
    """Each with a speed. One who is drawn twice must differ from their twin."""
    sources = stock.draw_sources(size, random)
    if sources[0] in _CROWDS and random.random() < 0.65:
        sources = sources[:1] * size
    guests: list[tuple[Speaker, float]] = []
    while len(guests) <= size:
        source = [*sources, "strangers"][len(guests)]
        present = stock.by_source[source]
        guest, speed = present[random.integers(len(present))], random.uniform(0.86, 1.17)
        if source != "children" and random.random() < 0.08:
            speed = random.uniform(1.17, 1.35)  # As small as a child.
        if all(guest is not x or abs(speed - y) > 0.07 for x, y in guests):
            guests.append((guest, speed))
        elif source != "strangers" and random.random() < 0.2:
            sources[len(guests)] = "librispeech"
    return guests


def _some_of(words: list[Utterance], random: Random) -> list[Utterance]:
    """Those that were said slowly tend to come first, as they are most like a word said alone."""
    lengths_s = [x.words[-1].end_s - x.words[-1].start_s if x.words else 1 for x in words]
    waits = random.exponential(size=len(words)) / np.square(np.maximum(lengths_s, 0.1))
    return [words[at] for at in np.argsort(waits)[:40]]
