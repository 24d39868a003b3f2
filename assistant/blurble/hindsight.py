"""What the next shout says of a doubtful one. It is quicker to wait for that than to ask."""

from dataclasses import replace

from assistant.blurble.race import Shout, chance_of
from assistant.blurble.repeats import sound_alike

BEGUN_WITHIN_MS, ENDED_WITHIN_MS = 400, 1200
"""Of a shout's end, for another to be its sequel."""
GOING_ON = 0.15
"""How likely a player is to follow a legal word with another, against somebody else's doing so."""
_A_WORD = 0.5
_SAME_START_MS = 40
"""A word that goes on after a hush is reported again, whole."""


def is_sequel(later: Shout, shout: Shout) -> bool:
    """Not if it is the same word again, which would be misheard in the same way."""
    first, second = shout.heard, later.heard
    return (
        not (shout.is_typed or later.is_typed)
        and second.start_ms <= first.end_ms + BEGUN_WITHIN_MS
        and second.end_ms <= first.end_ms + ENDED_WITHIN_MS
        and abs(second.start_ms - first.start_ms) > _SAME_START_MS
        and chance_of(later.readings) >= _A_WORD
        and not sound_alike(shout, later)
    )


def in_hindsight(shout: Shout, sequel: Shout) -> Shout:
    """If it was legal, it was probably not by whoever spoke next. After a foul, people go on."""
    legal = [reading for reading in shout.readings if reading.judgement.is_legal]
    if not chance_of(legal):
        return shout

    def odds(player: str) -> float:
        return 1 - (1 - GOING_ON) * chance_of([x for x in sequel.readings if x.player == player])

    usual = sum(reading.chance * odds(reading.player) for reading in legal) / chance_of(legal)
    readings = (
        replace(x, chance=x.chance * odds(x.player) / usual) if x.judgement.is_legal else x
        for x in shout.readings
    )
    return replace(shout, readings=tuple(sorted(readings, key=lambda each: -each.chance)))
