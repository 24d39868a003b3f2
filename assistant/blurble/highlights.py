"""What is worth remembering of a game."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from assistant.blurble.events import Raced
from assistant.blurble.game import BlurbleGame
from assistant.words import BLEEP, letters


@dataclass(frozen=True)
class Highlights:
    fastest: Raced | None
    longest: Raced | None
    closest: Raced | None

    @classmethod
    def of(cls, wins: Sequence[Raced]) -> Self:
        timed = [win for win in wins if win.time_ms is not None]
        worded = [win for win in wins if letters(win.word) and win.word != BLEEP]
        chased = [win for win in wins if win.margin_ms is not None]
        return cls(
            fastest=min(timed, key=lambda win: win.time_ms or 0, default=None),
            longest=max(worded, key=lambda win: len(letters(win.word)), default=None),
            closest=min(chased, key=lambda win: win.margin_ms or 0, default=None),
        )


@dataclass(frozen=True)
class Standing:
    place: int
    """Shared by players with equal points, but for the champion."""
    player: str
    points: int


def standings(game: BlurbleGame) -> tuple[Standing, ...]:
    rank = {player: (points, player == game.champion) for player, points in game.scores.items()}
    return tuple(
        Standing(1 + sum(other > rank[player] for other in rank.values()), player, rank[player][0])
        for player in sorted(rank, key=rank.__getitem__, reverse=True)
    )
