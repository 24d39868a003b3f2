"""What holds in every game of 3 to 9 players."""

from itertools import pairwise
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from assistant.blabel import events
from assistant.blabel.game import BlabelGame
from assistant.blabel.phases import Phase
from tests.support.blabel import random_event, random_start

seeded = settings(derandomize=True, max_examples=150, deadline=None, database=None)


def whole_game(seed):
    """Every state of a random game."""
    random = Random(seed)
    states = [BlabelGame.start(random_start(random))]
    while states[-1].phase is not Phase.OVER:
        states.append(states[-1].apply(random_event(states[-1], random)))
    return states


games = st.integers(0, 2**32).map(whole_game)


@seeded
@given(games)
def test_no_floor_is_empty_or_wider_than_the_one_below(states):
    for game in states:
        widths = [len(floor) for floor in game.tower.floors]
        assert all(widths)
        assert all(below >= above for below, above in pairwise(widths))


@seeded
@given(games)
def test_some_builder_is_always_available(states):
    for game in states:
        assert set(game.players) - {game.crew.foreman} - game.crew.unavailable


@seeded
@given(games)
def test_catastrophes_come_after_turns_4_7_9_and_10(states):
    turns = [len(game.turns) for game in states if game.phase is Phase.SPOTTING]
    assert turns == ([4, 7, 9, 10] if states[0].is_advanced else [])


@seeded
@given(games)
def test_every_construction_is_standing_or_was_lost_to_a_catastrophe(states):
    game = states[-1]
    built = [turn.construction for turn in game.turns if turn.construction]
    lost = [loss.construction for call in game.calls if call.strike for loss in call.strike.losses]
    standing = [construction for _, construction in game.tower]
    assert sorted(map(str, built)) == sorted(map(str, lost + standing))


def test_every_event_has_a_stored_name():
    assert set(events.EVENTS.values()) == {events.GameStarted, *events.Event.__args__}
