from itertools import permutations

import pytest

from assistant.blurble.race import Doubt
from assistant.blurble.referee import Referee
from assistant.blurble.rulings import Ask, Status, Unsure
from assistant.heard import Settled
from tests.blurble.test_referee import UNSURE, choices, hear, race, shout, winner

SUN = shout(UNSURE, "sun", 1000)
SICK_OR_SIX = {"sick": 0.5, "six": 0.5}


@pytest.mark.parametrize(("second", "first"), [("Ana", "Ben"), ("Ben", "Ana")])
@pytest.mark.parametrize("start_ms", [800, 1300], ids=["overlapping", "just after"])
def test_a_doubtful_word_was_by_the_racer_who_did_not_say_the_next(second, first, start_ms):
    for order in permutations([SUN, shout(second, "snake", 1700, start_ms)]):
        referee = hear(race(), *order)
        assert winner(referee) == (first, "sun")
        assert [call.player for call in referee.calls] == [first, second]


@pytest.mark.parametrize(
    "later",
    [
        shout("Ana", "sun", 1600),
        shout("Ana", {"sum": 0.7, "sun": 0.3}, 1600),
        shout("Ana", "sunday", 1400, 600),
        shout("Ana", "snake", 1900),
        shout("Ana", {"snake": 0.2}, 1600),
        shout("Cy", "snake", 1600),
        shout(UNSURE, "snake", 1600),
    ],
    ids=["again", "again, misheard", "the rest of it", "late", "a noise", "an onlooker", "unsure"],
)
def test_what_says_nothing_of_it_leaves_the_question(later):
    assert choices(hear(race(), SUN, later), Unsure.WHO) == [("Ana", "sun"), ("Ben", "sun")]


def test_a_sure_winner_may_go_on_with_another_word():
    first = shout({"Ana": 0.8, "Ben": 0.2}, "sun", 1000)
    assert winner(hear(race(), first, shout("Ana", "snake", 1600))) == ("Ana", "sun")


def test_a_racer_who_tries_again_does_not_pass_their_foul_to_the_other():
    referee = hear(race(), shout(UNSURE, "fork", 1000), shout("Ana", "snake", 1600))
    assert [(x.status, x.player) for x in referee.calls] == [
        (Status.FOUL, "Ana"),
        (Status.LEGAL, "Ana"),
    ]


def test_a_possible_foul_needs_no_question_if_its_owner_wins_either_way():
    first = shout("Ana", SICK_OR_SIX, 1000)
    assert winner(hear(race(), first, shout("Ana", "snake", 1600)))[0] == "Ana"
    assert choices(hear(race(), first, shout("Ben", "snake", 1600)), Unsure.WORD)


def test_a_possible_foul_is_no_surer_for_being_said_twice():
    twice = (shout("Ana", SICK_OR_SIX, end_ms) for end_ms in (1000, 1600))
    assert choices(hear(race(), *twice), Unsure.WORD) == [("Ana", "sick")]


@pytest.mark.parametrize(("is_under_way", "due_ms"), [(False, 1400), (True, 2200)])
def test_a_question_waits_for_the_next_shout_but_not_for_long(is_under_way, due_ms):
    referee = Referee(race()).hear(SUN)
    assert referee.hear(Settled(due_ms - 20, is_under_way)).ruling is None
    assert isinstance(referee.hear(Settled(due_ms, is_under_way)).ruling, Ask)


def test_a_question_that_the_next_shout_did_not_settle_waits_no_longer():
    referee = Referee(race()).hear(SUN).hear(shout(UNSURE, "snake", 1250))
    assert isinstance(referee.hear(Settled(1250, is_under_way=True)).ruling, Ask)


@pytest.mark.parametrize(
    ("doubt", "first"),
    [
        (Doubt.BALANCED, shout("Ana", "sun", 1000)),
        (Doubt.BALANCED, shout({}, "sun", 1000)),
        (Doubt.CALL, SUN),
    ],
    ids=["sure", "no voices", "never asks"],
)
def test_nothing_else_waits(doubt, first):
    assert Referee(race(doubt=doubt)).hear(first).hear(Settled(1100, is_under_way=True)).ruling
