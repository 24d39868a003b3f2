"""Naming a card from the table's own box."""

from dataclasses import replace

import pytest

from assistant.blurble.commands import RaceCommand, RaceQuestion
from assistant.blurble.events import Result
from assistant.blurble.play import inputs, lines
from assistant.blurble.play.inputs import Cue
from assistant.blurble.play.preferences import Cards
from assistant.commands import Asked, NamedCard, Plain, Point
from assistant.heard import Guess, Settled
from assistant.live import news
from tests.support.play import Bench, heard


def say(bench, text, chance=0.9):
    return bench.tell(NamedCard((Guess(text.split()[-1], chance),)), text=text)


def just_chimed(word):
    return Bench(cards=Cards.BOX).flip().shout(heard("Ben", word)).cue(Cue.HEARD_OUT)


def test_a_card_is_named_aloud_and_said_back_and_a_doubtful_name_is_asked_about():
    bench = Bench(cards=Cards.BOX).race(heard("Ben", "table"))
    assert bench.play.listening.commands.asked is RaceQuestion.CARD
    assert say(bench, "tiger").said[-1] == "Ben gets the tiger with table. Now Cy."
    bench.race(heard("Cy", "rain")).cue(Cue.SILENCE)
    assert bench.said[-1] == "What was the card?"
    assert say(bench, "rocket", 0.05).said[-1] == "Was the card rocket?"
    assert bench.tell(Plain.YES).ruling == ("won", "Cy", "rain")


def test_the_losers_late_shout_gives_way_to_the_name_that_follows():
    bench = say(just_chimed("sock"), "spoon")
    assert bench.phase == "Naming"
    assert say(bench, "snake").journal.game.races[-1].card == "snake"


def test_a_prompt_name_is_taken_at_once_in_a_sentence_and_after_a_moment_alone():
    assert say(just_chimed("sock"), "it was a snake").ruling == ("won", "Ben", "sock")
    assert say(just_chimed("sock"), "snake").cue(Cue.UNDOUBTED).ruling == ("won", "Ben", "sock")


def test_a_late_shout_never_costs_the_point_unasked():
    bench = say(just_chimed("sock"), "table").cue(Cue.UNDOUBTED)
    assert bench.said[-1] == "Was the card table?"


@pytest.mark.parametrize(("answer", "winner"), [("snake", "Ben"), ("spoon", None)])
def test_spoon_is_not_ruled_on_spoon_unless_the_table_says_so_again(answer, winner):
    bench = say(just_chimed("spoon").cue(Cue.LATE_SHOUTS_OVER), "spoon").cue(Cue.UNDOUBTED)
    assert bench.said[-1] == "Was the card spoon?"
    assert say(bench, answer).ruling[1] == winner


def test_a_word_that_the_card_rules_out_is_explained():
    bench = say(just_chimed("rain"), "it was a rainbow")
    assert bench.said[-1].startswith("Nobody gets the rainbow. Sorry Ben, no part of the")


def test_a_card_that_nobody_names_does_not_stop_the_game():
    bench = just_chimed("sock").cue(Cue.SILENCE, *[Cue.SPOKEN, Cue.SILENCE] * 3)
    assert bench.ruling == ("won", "Ben", "sock")
    assert say(bench, "it was a tiger").said[-1].startswith("Changed: Nobody gets the tiger.")


def awaiting_a_name(word):
    return just_chimed(word).cue(Cue.LATE_SHOUTS_OVER)


def test_a_clear_lone_name_is_taken_as_a_shout_is_without_waiting_for_the_phrase():
    bench = awaiting_a_name("table")
    assert bench.play.listening.shouts.hint.letter == "t"
    assert bench.shout(heard("Cy", "tiger")).said[-1] == "Ben gets the tiger with table. Now Cy."
    assert [call.judgement.word for call in bench.play.last.calls()] == ["table"]


def test_a_late_shout_that_is_a_picture_is_not_heard_again_and_gives_way_to_the_name():
    bench = just_chimed("sock").shout(heard("Ana", "spoon", 500))
    assert (bench.phase, bench.play.listening.dealt_with_ms) == ("Naming", 500)
    assert bench.shout(heard("Cy", "snake", 1500)).journal.game.races[-1].card == "snake"


def test_an_unclear_lone_name_is_weighed_with_its_phrase():
    bench = awaiting_a_name("wet").shout(heard("Cy", "warthog"))
    assert bench.phase == "Naming"
    assert bench.tell(None, text="what hog").journal.game.races[-1].card == "warthog"


def test_a_command_is_no_name():
    bench = awaiting_a_name("sock").shout(heard("Cy", "skip")).tell(RaceCommand.SKIP, text="skip")
    assert bench.ruling == ("nobody", None, "")


def test_a_name_that_sounds_like_a_players_does_not_give_them_the_point():
    bench = awaiting_a_name("apple").tell(Point("Ana"), text="it was ana")
    assert bench.phase == "Naming" or bench.ruling[1] == "Ben"
    assert awaiting_a_name("sock").tell(Point("Ana"), text="ana won").ruling[1] == "Ana"


def test_a_late_shout_that_is_no_picture_is_not_offered_as_the_card():
    bench = just_chimed("sock").shout(heard("Ana", "stapler", 500))
    assert bench.play.listening.dealt_with_ms == 500
    assert (bench.phase, bench.play.phase.doubted, bench.said[1:]) == ("Naming", None, [])


def test_a_name_at_the_end_of_other_talk_is_taken_but_a_remark_is_not():
    bench = awaiting_a_name("sock").tell(None, 1200, "that's a shame")
    assert (bench.phase, bench.said[1:]) == ("Naming", [])
    bench.tell(None, 1800, "almost it was a snake")
    assert bench.journal.game.races[-1].card == "snake"


def test_a_name_that_was_not_clear_enough_for_a_command_never_costs_the_point_unasked():
    bench = awaiting_a_name("sock").tell(None, 1200, "it was a tiger")
    assert (bench.phase, bench.said[-1]) == ("Naming", "Was the card tiger?")
    assert bench.tell(Plain.YES).ruling[0] == "nobody"


def test_a_shout_just_after_the_chime_wins_if_the_first_was_a_foul_and_is_no_command():
    bench = just_chimed("table").shout(heard("Ana", "stop", 500))
    assert bench.play.listening.dealt_with_ms == 500
    assert say(bench, "it was a snake").ruling == ("won", "Ana", "stop")
    bench = just_chimed("sock").shout(heard("Ana", "stop", 500))
    assert say(bench, "it was a snake").ruling == ("won", "Ben", "sock")


def test_a_rule_is_given_in_full_only_once():
    bench = say(just_chimed("table"), "it was a snake").cue(Cue.SPOKEN).race(heard("Ben", "tin"))
    said = say(bench, "it was a snake").said[-1]
    assert said == "Nobody gets the snake. Wrong first letter. Same pair."


@pytest.mark.parametrize("is_said_again", [True, False])
def test_a_name_that_we_keep_failing_to_hear_is_done_without(is_said_again):
    bench = awaiting_a_name("sock").cue(Cue.SILENCE, Cue.SPOKEN).tell(None, 700, "a way go")
    bench.tell(None, 700, "a way go") if is_said_again else bench.cue(Cue.SILENCE)
    assert bench.said[1:] == ["What was the card?", "I missed the card. Ben with sock. Now Cy."]


def test_a_name_that_is_offered_is_a_question_of_yes_or_no():
    bench = Bench(cards=Cards.BOX).race(heard("Ben", "rain"))
    say(bench, "rocket", 0.05)
    assert bench.play.listening.commands.asked is Asked.WHETHER
    assert bench.tell(Plain.NO).play.listening.commands.asked is RaceQuestion.CARD


def test_a_new_table_is_told_once_to_name_the_card():
    bench = Bench(voices=(), is_new=True, by_key=True, cards=Cards.BOX).cue(Cue.SPOKEN)
    bench.cue(Cue.SPOKEN, Cue.BEAT, Cue.BEAT, Cue.BEAT).shout(heard("Ben", "parrot"))
    bench.cue(Cue.HEARD_OUT).flip().shout(heard("Ben", "table")).cue(Cue.HEARD_OUT)
    assert bench.said[-1] == lines.NAME_EACH_CARD
    bench.put(inputs.EndRace(Result.TIE)).race(heard("Ben", "tent"))
    assert (bench.phase, bench.said.count(lines.NAME_EACH_CARD)) == ("Naming", 1)


@pytest.mark.parametrize(("end_ms", "phase"), [(900, "Naming"), (5000, "Between")])
def test_skip_is_a_word_at_first_and_gives_the_card_up_once_the_race_has_stalled(end_ms, phase):
    bench = Bench(cards=Cards.BOX).flip()
    bench.put(news.Sounded(bench.play.epoch, (Settled(end_ms - 500),)))
    assert bench.shout(heard("Ben", "skip", end_ms)).phase == phase


def test_an_unclear_name_is_taken_when_it_is_said_again_in_reply():
    bench = Bench(cards=Cards.BOX).race(heard("Ben", "rain"))
    assert say(bench, "rocket", 0.05).said[-1] == "Was the card rocket?"
    assert say(bench, "it was a rocket", 0.05).ruling == ("won", "Ben", "rain")


def test_a_name_that_is_missed_after_a_clue_is_done_without_as_well():
    bench = awaiting_a_name("sock").tell(RaceCommand.CLUE).cue(Cue.SPOKEN)
    bench.tell(None, 700, "a way go").cue(Cue.SILENCE)
    assert bench.said[-1].startswith(lines.CARD_MISSED)


def test_a_phrase_that_is_misheard_is_put_right_by_an_unclear_shout_of_a_picture():
    unclear = replace(heard("Cy", "cat", 1500), guesses=(Guess("cat", 0.45), Guess("head", 0.3)))
    bench = say(awaiting_a_name("clock").shout(unclear), "hat", 0.5)
    assert bench.journal.game.races[-1].card == "cat"


def test_a_word_that_is_no_thing_is_not_offered_as_the_card_unless_we_asked_aloud():
    bench = awaiting_a_name("fork")
    assert say(bench, "forget", 0.5).said[1:] == []
    assert say(bench.cue(Cue.SILENCE, Cue.SPOKEN), "forget", 0.5).said[-1] == "Was the card forget?"


def test_a_late_shout_does_not_deafen_us_when_listening_begins_anew():
    bench = just_chimed("sock").shout(heard("Ana", "stapler", 500)).tell(Plain.HELP)
    assert (bench.phase, bench.play.listening.dealt_with_ms) == ("Naming", 0)
