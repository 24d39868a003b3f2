"""A sitting: one game of each kind, and what lasts from one game to the next.

A sitting is the sum of its journal's entries, and nothing else changes it.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import reduce
from typing import Self

from assistant.errors import PartyError
from assistant.listening.model import ModelChosen
from assistant.sitting.games import AnyGame, GameKind


@dataclass(frozen=True)
class Undone:
    """The last step of a game is taken back."""


@dataclass(frozen=True)
class Redone:
    """What the last undo took back stands again."""


@dataclass(frozen=True)
class Dealt:
    """The table has seen this card, which no undo can change."""

    card: str


@dataclass(frozen=True)
class JournalEntry:
    """What one action did."""

    events: tuple[object, ...]
    is_step: bool = True
    """If false, undo does not stop here: it takes this back with the step before."""
    game: str = ""
    """The kind of game that it happened in. If empty, the one that was played last."""


@dataclass(frozen=True)
class History:
    """A game, the way back through its steps, and the way forward through those undone."""

    game: AnyGame
    changes: int
    """How many events this kind of game has had in the sitting. Undo counts, so it only rises."""
    before: Self | None = field(default=None, compare=False, repr=False)
    """What undo returns to. It never reaches back past the start of a game."""
    undone: Self | None = field(default=None, compare=False, repr=False)
    """What redo returns to. It lasts until something else happens in the game."""


@dataclass(frozen=True)
class Sitting:
    kinds: Sequence[GameKind] = field(compare=False, repr=False)
    games: Mapping[str, History] = field(default_factory=dict)
    """By kind, with the one that was played last at the end."""
    games_started: int = 0
    times_dealt: Mapping[str, int] = field(default_factory=dict)
    model: ModelChosen | None = None

    @property
    def latest(self) -> str:
        """The kind of game that was played last; empty if none was."""
        return next(reversed(list(self.games)), "")

    def game_of(self, kind: str) -> AnyGame | None:
        return self.games[kind].game if kind in self.games else None

    def can_undo(self, kind: str) -> bool:
        return kind in self.games and self.games[kind].before is not None

    def can_redo(self, kind: str) -> bool:
        return kind in self.games and self.games[kind].undone is not None

    def after(self, entry: JournalEntry) -> Self:
        """The sitting with all of `entry` applied. Raises PartyError if any of it is refused."""
        name, start = entry.game or self.latest, self
        is_beginning = any(self._kind_begun_by(event) for event in entry.events)
        if entry.is_step and name in self.games and not is_beginning:
            history = self.games[name]
            start = self._with(name, history.game, before=history, changes=0)
        return reduce(lambda now, event: now._apply(event, entry.game), entry.events, start)

    def _apply(self, event: object, name: str) -> Self:
        if kind := self._kind_begun_by(event):
            game = kind.begin(event, self.game_of(kind.name))
            return replace(self._with(kind.name, game), games_started=self.games_started + 1)
        name = name or self.latest
        history = self.games.get(name)
        match event:
            case Dealt(card):
                times = self.times_dealt.get(card, 0) + 1
                return replace(self, times_dealt={**self.times_dealt, card: times})
            case ModelChosen():
                return replace(self, model=event)
            case Undone():
                if history is None or history.before is None:
                    raise PartyError("There is nothing to undo.")
                earlier = history.before
                return self._with(name, earlier.game, before=earlier.before, undone=history)
            case Redone():
                if history is None or history.undone is None:
                    raise PartyError("There is nothing to redo.")
                later = history.undone
                return self._with(name, later.game, before=later.before, undone=later.undone)
        if history is None:
            raise PartyError("No game has been started.")
        return self._with(name, history.game.apply(event), before=history.before)

    def _kind_begun_by(self, event: object) -> GameKind | None:
        return next((kind for kind in self.kinds if type(event) is kind.beginning), None)

    def _with(
        self,
        name: str,
        game: AnyGame,
        *,
        before: History | None = None,
        undone: History | None = None,
        changes: int = 1,
    ) -> Self:
        others = {other: history for other, history in self.games.items() if other != name}
        changes += self.games[name].changes if name in self.games else 0
        return replace(self, games={**others, name: History(game, changes, before, undone)})
