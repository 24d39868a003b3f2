"""What a catastrophe does to a tower: the sum, what it destroys, and what then collapses."""

from dataclasses import dataclass

from assistant.blabel.catastrophes import CatastropheCard, Side
from assistant.blabel.pieces import Construction
from assistant.blabel.tower import Place, Tower

FLOORS_FOR_DOUBLE_BONUS = (2, 3, 4, 5)  # At the first, second, third and fourth catastrophe.


@dataclass(frozen=True)
class Loss:
    construction: Construction
    place: Place  # Where it stood before the catastrophe.
    is_collapse: bool


@dataclass(frozen=True)
class Strike:
    """One catastrophe meeting one tower."""

    card: CatastropheCard
    number: int  # 1 for the first catastrophe of the game.
    tower: Tower
    right: int
    voters: int

    @property
    def is_understood(self) -> bool:
        return self.right > 0 and 2 * self.right >= self.voters

    @property
    def damage(self) -> int:
        return self.card.damage[self.number - 1]

    @property
    def protection(self) -> int:
        """Counted before any damage: a protector works even as it is destroyed."""
        return self.tower.count(self.card.protector)

    @property
    def bonus(self) -> int:
        if not self.is_understood:
            return 0
        return 2 if self.tower.height >= FLOORS_FOR_DOUBLE_BONUS[self.number - 1] else 1

    @property
    def total(self) -> int:
        return max(0, self.damage - self.protection - self.bonus)

    @property
    def losses(self) -> tuple[Loss, ...]:
        """Everything that goes, in the order in which the table takes it away."""
        standing = dict(self.tower)
        destroyed = self._destroyed()
        return tuple(
            Loss(standing[place], place, is_collapse=place not in destroyed)
            for place in (*destroyed, *self.tower.collapse(destroyed))
        )

    @property
    def tower_after(self) -> Tower:
        return self.tower.without(self._destroyed())

    def _destroyed(self) -> list[Place]:
        exposed = [place for place, built in self.tower if built.material in self.card.destroys]
        if self.card.side is Side.TOP:
            exposed.sort(key=lambda place: (-place.floor, place.position))
        return exposed[: self.total]
