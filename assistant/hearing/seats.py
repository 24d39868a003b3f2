"""Where each player sits, as the microphone hears it, and how that changes over an evening.

People lean, swap seats and turn the laptop. So several *layouts* are kept, each with its chance. A
lesson that comes from the wrong place adds those that would explain it: a swap, a turn by some
seats, a move to somewhere new. One such lesson leaves the matter open, and a second settles it.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations

import numpy as np

from assistant.hearing.direction import LAGS, LEAST_CLARITY, clarity, pointing
from assistant.hearing.spectrum import Floats

# Distances are 1 less the product of two bearings.
_LEAST_SPREAD = 0.04
"""However still they sat for their samples, people lean."""
_ANYWHERE = 0.35
"""At this distance from a seat, a word is as likely to be from any other place."""
_FALL_OFF = 2.5
_ONE_PLACE = 0.02
"""If all the seats are this near one another, the two channels tell nothing."""
_STRAY = 0.06
"""The share of lessons that are of somebody else's word."""
_SWAP, _TURN, _NEW_PLACE, _ALL_NEW = 0.012, 0.012, 0.006, 0.006
"""The chance of each kind of move, between two races."""
_KEPT_SHARE = 0.85
"""Of a seat, at each lesson from it, so that it follows its player."""
_FAINTEST_LAYOUT, _MOST_LAYOUTS = 1e-3, 24
_SURE = 0.75


@dataclass(frozen=True, eq=False)
class _Layout:
    seats: Floats
    """A row a player: a sum of bearings, or zeros where the seat is not known."""
    chance: float
    moves: tuple[frozenset[int], ...] = ()
    """Who changed places, each time that somebody did."""


class Seats:
    def __init__(self, samples: Mapping[str, Sequence[Floats]]) -> None:
        """`samples` has the bearing of each word of each player's sample, in seating order."""
        self._players = list(samples)
        clear = [_clear(words) for words in samples.values()]
        self.spread = _LEAST_SPREAD + _usual_distance(clear)
        """How far a word usually is from its own seat, at this table."""
        seats = np.array([words.sum(axis=0) for words in clear], np.float32).reshape(-1, LAGS)
        self._layouts = [_Layout(seats, 1.0)]
        self._moves_told = 0

    def learn(self, player: str, bearing: Floats) -> tuple[str, ...]:
        """Returns those who are now seen to have moved."""
        if clarity(bearing) < LEAST_CLARITY:
            return ()
        who, bearing = self._players.index(player), pointing(bearing)
        layouts = list(self._layouts)
        if self._odds(layouts[0], bearing)[who] < 1:
            layouts += _after_a_move(layouts[0], who)
        layouts = sorted((self._told(x, who, bearing) for x in layouts), key=lambda x: -x.chance)
        layouts = [x for x in layouts if x.chance > layouts[0].chance * _FAINTEST_LAYOUT]
        total = sum(layout.chance for layout in layouts[:_MOST_LAYOUTS])
        self._layouts = [
            _Layout(x.seats, x.chance / total, x.moves) for x in layouts[:_MOST_LAYOUTS]
        ]
        return self._news()

    @property
    def bearings(self) -> Floats:
        """A row a player. Zeros where the seat is in doubt, or if none can be told apart."""
        likeliest = pointing(self._layouts[0].seats)
        agreeing = sum(
            layout.chance * (np.vecdot(pointing(layout.seats), likeliest) > 1 - _ANYWHERE / 2)
            for layout in self._layouts
        )
        return np.asarray(likeliest * (np.asarray(agreeing) >= _SURE)[:, None] * self.tell_apart)

    @property
    def tell_apart(self) -> bool:
        seats = pointing(self._layouts[0].seats)
        known = seats[seats.any(axis=1)]
        return len(known) > 1 and bool((known @ known.T).min() < 1 - _ONE_PLACE)

    def evidence(self, bearing: Floats) -> Floats:
        """In nats, for each player: how much likelier they are than anyone to be over there."""
        if clarity(bearing) < LEAST_CLARITY or not self.tell_apart:
            return np.zeros(len(self._players), np.float32)
        odds = sum(x.chance * self._odds(x, pointing(bearing)) for x in self._layouts)
        return np.asarray(np.log(odds), np.float32)

    def are_together(self, one: str, other: str) -> bool:
        """Whether direction fails to tell these two apart."""
        first, second = (self.bearings[self._players.index(player)] for player in (one, other))
        return not (first.any() and second.any()) or 1 - first @ second < self.spread

    def _odds(self, layout: _Layout, bearing: Floats) -> Floats:
        distances = np.where(
            layout.seats.any(axis=1), 1 - pointing(layout.seats) @ bearing, _ANYWHERE
        )
        return np.asarray(((self.spread + _ANYWHERE) / (self.spread + distances)) ** _FALL_OFF)

    def _told(self, layout: _Layout, who: int, bearing: Floats) -> _Layout:
        odds, seats = float(self._odds(layout, bearing)[who]), layout.seats.copy()
        if odds >= 1:
            seats[who] = seats[who] * _KEPT_SHARE + bearing
        return _Layout(seats, layout.chance * (odds + _STRAY), layout.moves)

    def _news(self) -> tuple[str, ...]:
        moved = [layout for layout in self._layouts if len(layout.moves) > self._moves_told]
        if sum(layout.chance for layout in moved) < 0.95:
            return ()
        self._moves_told = len(moved[0].moves)
        return tuple(self._players[who] for who in sorted(moved[0].moves[-1]))


def _after_a_move(layout: _Layout, who: int) -> Iterator[_Layout]:
    """Each way in which player `who` may have come to be somewhere else."""
    seats, everyone = layout.seats, range(len(layout.seats))

    def moved(after: Floats, chance: float, movers: Iterable[int]) -> _Layout:
        return _Layout(after, layout.chance * chance, (*layout.moves, frozenset(movers)))

    for pair in combinations(everyone, 2):
        if who in pair:
            swapped = seats.copy()
            swapped[list(pair)] = seats[list(reversed(pair))]
            yield moved(swapped, _SWAP / (len(seats) - 1), pair)
    for by in everyone[1:]:
        yield moved(np.roll(seats, by, axis=0), _TURN / (len(seats) - 1), everyone)
    yield moved(seats * (np.arange(len(seats)) != who)[:, None], _NEW_PLACE, [who])
    yield moved(np.zeros_like(seats), _ALL_NEW, everyone)


def _clear(bearings: Sequence[Floats]) -> Floats:
    """Those of one player, if together they point somewhere."""
    words = np.array(bearings, np.float32).reshape(-1, LAGS)
    return (
        pointing(words)
        if len(words) and clarity(words.mean(axis=0)) >= LEAST_CLARITY
        else words[:0]
    )


def _usual_distance(players: Sequence[Floats]) -> float:
    """Of a word from the rest of its own sample."""
    distances = [
        1 - np.vecdot(words, pointing(words.sum(axis=0) - words))
        for words in players
        if len(words) > 1
    ]
    return float(np.median(np.concatenate(distances))) if distances else _LEAST_SPREAD
