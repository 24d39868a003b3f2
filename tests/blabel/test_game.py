from dataclasses import replace

import pytest

from assistant.blabel import events
from assistant.blabel.catastrophes import HOUSE_CARDS, Catastrophe
from assistant.blabel.events import CallStyle, Mode
from assistant.blabel.game import BlabelGame, Outcome
from assistant.blabel.phases import Phase
from assistant.blabel.tower import Place
from assistant.errors import PartyError
from tests.support.blabel import built, new_game, play_until, tower

DOOR = built("wood door")


def advanced(players=3, **choices):
    return new_game(players, **{"mode": Mode.ADVANCED, "is_tracked": True, **choices})


def at(phase, game):
    return play_until(game, lambda game: game.phase is phase)


@pytest.mark.parametrize("count", [0, 2, 10])
def test_it_takes_three_to_nine_players(count):
    with pytest.raises(PartyError, match=f"takes 3 to 9 players, not {count}"):
        new_game(count)


def test_players_need_different_names():
    with pytest.raises(PartyError, match="Two players are called Ana"):
        BlabelGame.start(events.GameStarted(("Ana", "Ben", "ana"), Mode.BASIC, "Ana", "Ben"))


def test_the_foreman_and_the_lookout_pass_to_the_right():
    game = at(Phase.OVER, advanced(4, foreman="Ben", lookout="Ana"))
    assert [turn.foreman for turn in game.turns[:5]] == ["Ben", "Ana", "Di", "Cy", "Ben"]
    assert [call.lookout for call in game.calls] == ["Ana", "Di", "Cy", "Ben"]


def test_only_the_first_foreman_and_the_first_lookout_are_chosen():
    game = advanced().apply(events.RolesChosen(foreman="Cy"))
    game = at(Phase.SPOTTING, game).apply(events.RolesChosen(lookout="Ana"))
    assert (game.turns[0].foreman, game.lookout) == ("Cy", "Ana")
    game = at(Phase.BUILDING, game)
    for choice in (events.RolesChosen(foreman="Ben"), events.RolesChosen(lookout="Ben")):
        with pytest.raises(PartyError, match="Only the first"):
            game.apply(choice)


@pytest.mark.parametrize(
    ("event", "message"),
    [
        (events.TurnEnded("Ben"), "Ben is not available. Ana or Cy may build."),
        (events.TurnEnded("Di"), "Di is the foreman"),
        (events.TurnEnded("Zed"), "Zed is not playing"),
        (events.TurnEnded(None, DOOR), "Say who built the wooden door"),
        (events.TurnEnded("Cy", DOOR), "Say where it goes: floor 1 or 3"),
        (events.TurnEnded("Cy", DOOR, Place(2, 2)), "Floor 2 would be wider than floor 1"),
        (events.TurnEnded("Cy", DOOR, Place(4, 1)), "Floor 4 would have nothing under it"),
        (events.TurnEnded("Cy", DOOR, Place(0, 1)), "There is no floor 0"),
        (events.TurnEnded("Cy", DOOR, Place(1, 3)), "Floor 1 has no position 3"),
        (events.WordCalled("kerp"), "Not now: the foreman"),
        (events.OutcomeTold(is_win=True), "it decides the game"),
    ],
)
def test_an_illegal_turn_is_refused_with_its_cause(event, message):
    game = advanced(4).apply(events.TurnEnded("Ben"))
    game = replace(game, tower=tower("gold arch", "gold arch"))
    with pytest.raises(PartyError, match=message):
        game.apply(event)


def test_a_construction_may_go_left_of_the_others():
    game = replace(advanced(), tower=tower("gold arch"))
    game = game.apply(events.TurnEnded("Ben", DOOR, Place(1, 1)))
    assert game.tower == tower("wood door, gold arch")


def test_the_basic_game_refuses_to_build_out_of_order():
    game = new_game(is_tracked=True).apply(events.TurnEnded("Ben", DOOR))
    with pytest.raises(PartyError, match="builds in order"):
        game.apply(events.TurnEnded("Ana", DOOR, Place(2, 1)))


@pytest.mark.parametrize(("style", "voters"), [(CallStyle.SCREEN, 2), (CallStyle.LAPTOP, 3)])
def test_no_more_can_be_right_than_voted(style, voters):
    game = at(Phase.COUNTING, advanced(call_style=style))
    card = HOUSE_CARDS[game.call.catastrophe]
    assert game.apply(events.VotesCounted(voters, card)).phase is Phase.DAMAGE
    for right in (voters + 1, -1):
        with pytest.raises(PartyError, match=f"{voters} players voted"):
            game.apply(events.VotesCounted(right, card))


def test_a_drawn_catastrophe_cannot_be_swapped():
    game = at(Phase.GUESSING, advanced())
    other = next(each for each in Catastrophe if each is not game.secret.catastrophe)
    with pytest.raises(PartyError, match="cannot be changed"):
        game.apply(events.CatastropheRevealed(other))


def test_the_basic_game_is_lost_after_ten_turns_and_can_be_won_on_the_tenth():
    game = new_game(is_tracked=True)
    for turn in range(9):
        game = game.apply(events.TurnEnded(game.crew.builders[0], DOOR if turn < 5 else None))
    builder = game.crew.builders[0]
    assert game.apply(events.TurnEnded(builder)).outcome is Outcome.LOST
    assert game.apply(events.TurnEnded(builder, DOOR)).outcome is Outcome.WON


@pytest.mark.parametrize(
    ("mode", "floors", "outcome"),
    [
        (Mode.ADVANCED, 2, Outcome.LOST),
        (Mode.ADVANCED, 3, Outcome.WON),
        (Mode.CHALLENGE, 3, Outcome.LOST),
        (Mode.CHALLENGE, 4, Outcome.WON),
    ],
)
def test_the_advanced_game_is_decided_by_the_floors_left_at_the_very_end(mode, floors, outcome):
    game = play_until(advanced(mode=mode), lambda game: len(game.calls) == 3)
    game = replace(at(Phase.DAMAGE, game), tower=tower(*["gold arch"] * floors))
    assert game.outcome is None
    assert game.apply(events.CatastrophePassed()).outcome is outcome


def test_an_untracked_game_never_asks_for_votes_and_leaves_the_outcome_to_the_table():
    game = at(Phase.GUESSING, advanced(is_tracked=False))
    game = game.apply(events.CatastropheRevealed(game.secret.catastrophe))
    assert game.phase is Phase.DAMAGE
    game = at(Phase.OVER, game)
    assert game.outcome is Outcome.UNTOLD
    assert game.apply(events.OutcomeTold(is_win=False)).outcome is Outcome.LOST


def test_only_the_basic_game_can_be_declared_won_early():
    game = new_game().apply(events.TurnEnded()).apply(events.OutcomeTold(is_win=True))
    assert (game.outcome, game.turn) == (Outcome.WON, 2)
    with pytest.raises(PartyError, match="goes on"):
        advanced(is_tracked=False).apply(events.OutcomeTold(is_win=True))


def test_a_table_that_stops_tracking_is_asked_nothing_more():
    game = at(Phase.SPOTTING, advanced()).apply(events.TrackingChanged(is_tracked=False))
    assert (game.tower, game.crew.unavailable) == (tower(), frozenset())
    assert at(Phase.OVER, game).outcome is Outcome.UNTOLD
