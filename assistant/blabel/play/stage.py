"""Where the screen stands between two entries of the journal. Undo never stops here."""

from dataclasses import dataclass, field, replace
from enum import StrEnum

from assistant.blabel.game import BlabelGame
from assistant.blabel.phases import Phase
from assistant.blabel.pieces import Construction, Material, Object
from assistant.blabel.play.steps import steps_of


class WordSound(StrEnum):
    """How the lookout's word, or the sound check, has gone."""

    PLAYING = "playing"
    PLAYED = "played"
    FAILED = "failed"
    READ = "read"  # It failed, and somebody has been shown it to read out.


@dataclass(frozen=True)
class Try:
    """As much as the table has told us, by key or by voice, of this turn's try to build."""

    builder: str | None = None
    material: Material | None = None
    object: Object | None = None

    @property
    def construction(self) -> Construction | None:
        return Construction(self.material, self.object) if self.material and self.object else None


@dataclass(frozen=True)
class Stage:
    """A game's bookmark, so its fields keep their names."""

    is_preparing: bool = False
    lesson: int = 0
    """Of a guided game, from 1."""
    tried: Try = field(default_factory=Try)
    sound: WordSound | None = None
    countdown: int | None = None
    """From 3 down to 0, which is "go"."""
    has_pointed: bool = False
    step: int = 0
    """Of the damage."""
    is_held: bool = False
    """The damage waits at its step."""
    counted: int | None = None
    """How many were right before this catastrophe was undone."""

    @classmethod
    def unmarked(cls, game: BlabelGame) -> "Stage":
        """With no bookmark, nothing is known to have been heard."""
        sound = WordSound.FAILED if game.phase is Phase.GUESSING else None
        return cls(is_preparing=not game.turns, sound=sound, is_held=game.phase is Phase.DAMAGE)

    @classmethod
    def finished(cls, game: BlabelGame) -> "Stage":
        """For a phase that undo has come back to: its word was heard, and its losses taken out."""
        if game.phase is Phase.DAMAGE:
            return cls(step=len(steps_of(game)) - 1, is_held=True)
        if game.phase is Phase.GUESSING:
            return cls(sound=WordSound.PLAYED, has_pointed=game.secret is None)
        return cls()

    def stopped(self, game: BlabelGame) -> "Stage":
        """What is left if the game goes off screen now, and all that sounds or counts is cut."""
        cut = None if self.is_preparing else WordSound.FAILED
        return replace(
            self,
            sound=cut if self.sound is WordSound.PLAYING else self.sound,
            countdown=None,
            is_held=game.phase is Phase.DAMAGE,
        )
