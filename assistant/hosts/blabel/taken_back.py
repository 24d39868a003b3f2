"""What undo has taken off the screen, so that the table need not go through it again.

It is not stored. After a restart the journal still has every step that can be redone.
"""

from assistant.blabel.catastrophes import Catastrophe
from assistant.blabel.events import Secret
from assistant.blabel.game import Game
from assistant.hosts.blabel.stage import Stage

_Occasion = tuple[tuple[Secret, ...], int, Catastrophe | None]


class TakenBack:
    def __init__(self) -> None:
        self._stages: list[tuple[Game, Stage]] = []
        self._counts: dict[_Occasion, tuple[int, int]] = {}

    def keep(self, game: Game, stage: Stage) -> None:
        """Undo is leaving this game, at this stage."""
        self._stages.append((game, stage.stopped(game)))
        if game.call and (strike := game.call.strike):
            self._counts[_occasion(game)] = strike.right, strike.voters

    def has_stage_of(self, game: Game) -> bool:
        return bool(self._stages) and self._stages[-1][0] is game

    def take_stage_of(self, game: Game) -> Stage | None:
        """The stage that the last undo left, if it left this very game."""
        return self._stages.pop()[1] if self.has_stage_of(game) else None

    def count_for(self, game: Game) -> int | None:
        """How many were right about the catastrophe under way, before it was undone.

        A table that has seen the answer cannot vote on it again. The count is offered only if all
        who may now vote are in it.
        """
        right, voters = self._counts.get(_occasion(game), (None, 0))
        return right if voters == len(game.voters) else None


def _occasion(game: Game) -> _Occasion:
    """The secrets tell one game from another."""
    return game.secrets, game.catastrophe_number, game.call.catastrophe if game.call else None
