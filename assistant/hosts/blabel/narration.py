"""The game in plain sentences, which the page, the terminal and the voice share.

None of them holds a lookout word, or a catastrophe that has not been revealed.
"""

from dataclasses import dataclass
from typing import assert_never

from assistant.blabel.catastrophes import DAMAGE_FIGURES, Figure
from assistant.blabel.game import FLOORS_TO_WIN, Game, Outcome
from assistant.blabel.phases import Phase
from assistant.blabel.pieces import Object
from assistant.blabel.strike import Loss, Strike
from assistant.blabel.tower import PYRAMID, Tower
from assistant.prose import either


@dataclass(frozen=True)
class Step:
    """One thing for the table to follow with its real cards."""

    text: str
    loss: Loss | None = None


def announcement(game: Game) -> str:
    """What the laptop says on reaching this state. Empty where the table must hear nothing."""
    catastrophe = game.call and game.call.catastrophe
    match game.phase:
        case Phase.BUILDING:
            return f"Turn {game.turn}. {game.crew.foreman} is foreman."
        case Phase.SPOTTING if game.lookout:
            return f"A catastrophe is coming. Silence! All but {game.lookout}, look away."
        case Phase.SPOTTING:
            return "A catastrophe is coming. Silence, and listen."
        case Phase.GUESSING:
            return ""
        case Phase.DAMAGE if game.call and game.call.strike:
            return strike_steps(game.call.strike)[0].text
        case Phase.COUNTING | Phase.DAMAGE:
            return f"It is the {catastrophe}!"
        case Phase.OVER:
            return " ".join(result(game))
        case unknown:
            assert_never(unknown)


def strike_steps(strike: Strike) -> tuple[Step, ...]:
    """The sum, then each construction that goes, then what is left."""
    name = strike.card.catastrophe
    if not strike.total:
        return (Step(f"The {name} does no damage."),)
    if not strike.losses:
        materials = either(strike.card.destroys)
        return (Step(f"The {name} could destroy {strike.total}, but finds no {materials}."),)
    height = strike.tower_after.height
    return (
        Step(f"The {name} does {strike.total} damage."),
        *(Step(_loss(loss, strike.tower), loss) for loss in strike.losses),
        Step(f"The tower has {_count(height, 'floor')} left." if height else "The tower is gone."),
    )


def protectors(strike: Strike) -> str:
    """Such as "2 doors"."""
    kind, count = strike.card.protector, strike.protection
    if kind is Object.STAIRS:
        return f"{_count(count, 'set')} of stairs"
    return _count(count, kind, plural="arches" if kind is Object.ARCH else None)


def house_values_in(strike: Strike) -> tuple[Figure, ...]:
    """The unconfirmed figures that this strike rests on."""
    used = (Figure.DESTROYS, Figure.PROTECTOR, DAMAGE_FIGURES[strike.number - 1])
    return tuple(figure for figure in strike.card.house_values if figure in used)


def result(game: Game) -> tuple[str, str]:
    """A headline and its reason, for a game that is over."""
    goal = FLOORS_TO_WIN[game.mode]
    if game.outcome is Outcome.UNTOLD:
        return "That was the last turn.", f"You win if the tower has {goal} floors."
    if game.outcome is Outcome.WON and not game.is_advanced:
        return "You win!", f"The tower was finished on turn {game.turn}."
    headline = "You win!" if game.outcome is Outcome.WON else "Not this time."
    if not game.is_tracked:
        verb = "stands" if game.outcome is Outcome.WON else "falls short of"
        return headline, f"The tower {verb} {goal} floors."
    if not game.is_advanced:
        return headline, f"The turns ran out with {game.tower.size} of {sum(PYRAMID)} built."
    floors = _count(game.tower.height, "floor")
    if game.outcome is Outcome.WON:
        return headline, f"The tower came through with {floors}."
    if not game.tower.height:
        return headline, "Nothing is standing."
    return headline, f"The tower has {floors}, and it needed {goal}."


def _loss(loss: Loss, tower: Tower) -> str:
    ending = "" if loss.construction.object is Object.STAIRS else "s"
    to_its_right = tower.floors[loss.place.floor - 1][loss.place.position :]
    which = "leftmost " if loss.construction in to_its_right else ""
    what = f"{which}{loss.construction} on floor {loss.place.floor}"
    return f"The {what} collapse{ending}." if loss.is_collapse else f"It destroys the {what}."


def _count(number: int, noun: str, plural: str | None = None) -> str:
    return f"{number} {noun if number == 1 else plural or noun + 's'}"
