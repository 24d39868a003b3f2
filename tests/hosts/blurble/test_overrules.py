"""The table has the last word."""

import pytest

from tests.support.blurble import open_table


@pytest.fixture
def won(table):
    table.begin().race("rabbit", "Ana Rex's", "Ana fork", "Ben rain")
    return table


def test_the_other_player_won(won):
    won.change_winner(player="Ana")
    assert (won.ruling, won.scores) == (("won", "Ana", "rain"), {"Ana": 1})


def test_it_was_a_tie(won):
    won.change_to_tie()
    assert (won.scores, won.view["racers"], won.view["used_words"]) == ({}, ["Ana", "Ben"], [])


def test_the_word_was_really_another(won):
    won.change_word(word="Train")
    assert (won.ruling, won.view["used_words"]) == (("nobody", None, ""), [])
    won.undo()
    won.change_word(word="rake")
    assert (won.ruling, won.view["used_words"]) == (("won", "Ben", "rake"), ["rake"])


def test_the_word_that_has_lost_the_point_is_still_the_one_in_question(won):
    won.refuse(word="rain")
    assert won.view["last"]["shout_in_question"] == 2
    won.evening.act({"do": "home"})
    won.evening.act({"do": "resume"})
    won.change_word(word="rake")
    assert won.ruling == ("won", "Ben", "rake")


def test_an_earlier_foul_was_really_a_legal_word(won):
    won.change_word(word="rock", shout=1)
    assert won.ruling == ("won", "Ana", "rock")


def test_the_picture_was_taken_for_something_else(won):
    won.change_card(name="ferret")
    assert (won.ruling, won.view["last"]["card"]) == (("won", "Ana", "fork"), "ferret")


def test_a_refused_word_loses_its_point_and_stays_refused(won):
    won.refuse(word="rain")
    assert won.scores == {}
    won.race("rocket", "Ana rain")
    assert won.fouls == [("rain", "refused by the table")]


def test_allowing_a_foul_wins_the_race_that_is_on(table):
    table.begin().race("spoon", "Ana snorf")
    table.allow(word="snorf")
    assert table.ruling == ("won", "Ana", "snorf")


def test_allowing_an_earlier_foul_moves_the_point_in_one_step(table):
    table.begin().race("spoon", "Ana snorf", "Ben sun")
    table.allow(word="snorf")
    assert (table.scores, table.view["used_words"]) == ({"Ana": 1}, ["snorf"])
    table.undo()
    assert (table.scores, table.view["overruled_words"]) == ({"Ben": 1}, [])


def test_a_point_given_by_key_can_be_given_its_word(table):
    table.begin().flip("spoon")
    table.award(player="Ben")
    table.change_word(word="sun")
    assert (table.ruling, table.view["used_words"]) == (("won", "Ben", "sun"), ["sun"])


def test_the_next_card_stands_if_the_same_two_race_and_knows_of_the_change(won):
    won.flip("rocket")
    won.change_word(word="rake")
    won.type("Ana rake")
    assert won.fouls == [("rake", "already used")]
    won.type("Ana rain")
    assert won.scores == {"Ana": 1, "Ben": 1}


def test_the_next_card_is_void_if_the_change_alters_who_races(won):
    won.flip("rocket")
    won.change_to_tie()
    assert (won.view["phase"], won.view["racers"]) == ("ready", ["Ana", "Ben"])
    assert "void" in won.notices


def test_the_last_ruling_can_be_changed_after_a_restart():
    with open_table() as table:
        table.begin().race("spoon", "Ben snake")
    with open_table() as table:
        table.evening.act({"do": "resume"})
        table.change_winner(player="Ana")
        table.change_word(word="snack")
        assert table.ruling == ("won", "Ana", "snack")


def test_only_a_kept_overrule_outlasts_the_sitting(table):
    table.begin()
    table.allow(word="snorf")
    table.allow(word="snerk")
    table.keep_word(word="snorf")
    table.evening.act({"do": "new_sitting"})
    table.begin().race("spoon", "Ana snerk")
    assert table.fouls == [("snerk", "not an English word")]
    table.type("Ana snorf")
    assert table.scores == {"Ana": 1}
    table.forget_word(word="snorf")
    assert table.view["overruled_words"] == []


DECISIONS = {
    "a point": (lambda table: table.award(player="Ben"), ("won", "Ben")),
    "a tie": (lambda table: table.tie(), ("tie", None)),
}
CORRECTIONS = {
    "the card": lambda table: table.change_card(name="ferret"),
    "a foul": lambda table: table.change_word(word="rock", shout=0),
}


@pytest.mark.parametrize("correction", CORRECTIONS)
@pytest.mark.parametrize("decision", DECISIONS)
def test_the_tables_decision_outlasts_a_correction_and_it_is_told_so(table, decision, correction):
    decide, outcome = DECISIONS[decision]
    table.begin().race("rabbit", "Ana fork")
    decide(table)
    CORRECTIONS[correction](table)
    assert table.ruling[:2] == outcome
    assert "the table" in table.notices.lower()


def test_a_point_given_before_the_card_is_named_spends_its_word(table):
    table.begin(cards="box").race(None, "Ben river")
    table.award(player="Ben")
    assert (table.view["last"]["winning_shout"], table.view["used_words"]) == (0, ["river"])
    table.change_card(name="tiger")
    assert table.ruling == ("won", "Ben", "river")
