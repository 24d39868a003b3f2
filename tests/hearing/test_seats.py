"""Following where players sit, as they lean, swap seats and turn the laptop."""

import numpy as np
import pytest

from assistant.hearing.direction import LAGS
from assistant.hearing.seats import Seats

PLAYERS = ("Ana", "Ben", "Cy", "Dee")
SEATED = dict(zip(PLAYERS, (-3.6, -1.2, 3.6, 1.2), strict=True))
"""Each one's delay between the capsules, in samples."""


def bearing(lag):
    return (0.2 * np.sinc(np.arange(LAGS) - LAGS // 2 - lag)).astype(np.float32)


def seats_at(lags):
    return Seats({name: [bearing(lag + x) for x in (-0.1, 0, 0.1)] for name, lag in lags.items()})


def who_is_at(seats, lags):
    return [PLAYERS[seats.evidence(bearing(lag)).argmax()] for lag in lags.values()]


def test_each_is_known_by_their_seat():
    assert who_is_at(seats_at(SEATED), SEATED) == list(PLAYERS)


SWAPPED = {**SEATED, "Ana": SEATED["Cy"], "Cy": SEATED["Ana"]}
TURNED = dict(zip(PLAYERS, np.roll(list(SEATED.values()), 1) + 0.15, strict=True))


@pytest.mark.parametrize(
    ("after", "corrected", "movers"),
    [
        (SWAPPED, ("Ana", "Cy"), ("Ana", "Cy")),
        (TURNED, ("Ana", "Ben"), PLAYERS),
        (TURNED, ("Dee", "Ben"), PLAYERS),
    ],
)
def test_two_corrections_are_enough_and_the_move_is_told_once(after, corrected, movers):
    seats = seats_at(SEATED)
    news = [seats.learn(player, bearing(after[player])) for player in corrected]
    assert news == [(), movers]
    assert who_is_at(seats, after) == list(PLAYERS)
    assert [seats.learn(player, bearing(after[player])) for player in PLAYERS] == [()] * 4


def test_one_stray_lesson_is_outlived():
    seats = seats_at(SEATED)
    news = [seats.learn("Ana", bearing(SEATED["Ben"])), seats.learn("Ana", bearing(SEATED["Ana"]))]
    assert news == [(), ()]
    assert who_is_at(seats, SEATED) == list(PLAYERS)


def test_a_seat_follows_a_player_who_leans():
    seats = seats_at(SEATED)
    assert not any(seats.learn("Cy", bearing(lag)) for lag in np.arange(3.6, 5.5, 0.1))
    assert seats.evidence(bearing(5.4))[PLAYERS.index("Cy")] > 1


def test_two_in_one_direction_get_the_same_evidence():
    seats = seats_at({**SEATED, "Ben": SEATED["Ana"]})
    ana, ben, cy, _ = seats.evidence(bearing(SEATED["Ana"]))
    assert ana == ben > cy
    assert (seats.are_together("Ana", "Ben"), seats.are_together("Ana", "Cy")) == (True, False)


def test_direction_counts_for_less_at_a_table_where_it_has_been_unsteady():
    restless = Seats({x: [bearing(lag + y) for y in (-0.6, 0, 0.6)] for x, lag in SEATED.items()})
    steady, unsteady = (np.ptp(x.evidence(bearing(3.6))) for x in (seats_at(SEATED), restless))
    assert unsteady < steady / 2


def test_samples_with_one_channel_leave_the_seats_to_be_learnt():
    seats = Seats({player: [0 * bearing(0)] * 3 for player in PLAYERS})
    assert not seats.tell_apart
    assert not any(seats.learn(player, bearing(lag)) for player, lag in SEATED.items())
    assert who_is_at(seats, SEATED) == list(PLAYERS)
