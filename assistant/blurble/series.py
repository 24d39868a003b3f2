"""A sitting's games of Blurble: the one on the table, and the words that outlast each game."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Self

from assistant.blurble.events import Move, Overruled, Raced, Started, Trailed, WordOverruled
from assistant.blurble.game import BlurbleGame

Event = Move | Overruled | Trailed | WordOverruled


@dataclass(frozen=True)
class Series:
    game: BlurbleGame
    earlier_wins: tuple[Raced, ...] = ()
    overrules: Mapping[str, bool] = field(default_factory=dict)
    """Words that the table has allowed (true) or refused (false)."""
    number: int = 1
    """Of the game, in the sitting."""

    @classmethod
    def begin(cls, start: Started, before: Self | None = None) -> Self:
        if before is None:
            return cls(BlurbleGame.begin(start))
        return cls(BlurbleGame.begin(start), before.wins, before.overrules, before.number + 1)

    @property
    def players(self) -> tuple[str, ...]:
        return self.game.players

    @property
    def is_over(self) -> bool:
        return self.game.is_over

    @property
    def wins(self) -> tuple[Raced, ...]:
        return self.earlier_wins + self.game.wins

    def apply(self, event: Event) -> Self:
        if isinstance(event, WordOverruled):
            return replace(self, overrules={**self.overrules, event.word: event.is_legal})
        return replace(self, game=self.game.apply(event))
