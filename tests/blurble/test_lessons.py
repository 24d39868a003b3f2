"""Which shout a settled race teaches, and as whose. The card is a spoon."""

from assistant.blurble.legality import Judge
from assistant.blurble.lessons import lessons_of
from assistant.blurble.race import Race
from assistant.blurble.referee import Referee
from assistant.heard import Guess, Heard
from assistant.words import load_lexicon

PLAYERS = ("Ana", "Ben", "Cy")


def taught(winner, *shouts, word=None):
    """Each shout is its word, and who hearing was nearly sure had said it."""
    referee = Referee(Race(("Ana", "Ben"), dict.fromkeys(PLAYERS, Judge(load_lexicon(), "spoon"))))
    for number, (said, owner) in enumerate(shouts):
        voices = {player: 0.94 if player == owner else 0.03 for player in PLAYERS}
        heard = Heard((Guess(said, 0.95),), voices, 600 * number, 600 * number + 400, said.encode())
        referee = referee.hear(heard)
    return [(x.player, x.trace.decode()) for x in lessons_of(referee, winner, word)]


def test_the_winner_and_the_loser_are_both_learnt_but_not_a_foul():
    shouts = ("table", "Ben"), ("snake", "Ana"), ("salad", "Ben")
    assert taught("Ana", *shouts) == [("Ana", "snake"), ("Ben", "salad")]


def test_a_race_that_nobody_won_teaches_nothing():
    assert taught(None, ("snake", "Ana")) == taught("Ana") == []


def test_a_correction_gives_the_first_legal_word_to_the_winner():
    assert taught("Ben", ("snake", "Ana"), ("salad", "Ben")) == [("Ben", "snake")]


def test_the_table_may_name_the_word():
    assert taught("Ben", ("snake", "Ana"), ("salad", "Ben"), word="salad") == [("Ben", "salad")]


def test_an_onlookers_word_is_not_the_winners():
    assert taught("Ana", ("snake", "Cy"), ("salad", "Ana")) == [("Ana", "salad")]


def test_a_winner_who_says_it_again_does_not_teach_the_rivals_voice():
    assert taught("Ana", ("snake", "Ana"), ("snake", "Ana")) == [("Ana", "snake")]
