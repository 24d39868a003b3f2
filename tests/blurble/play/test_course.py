"""Short games, as inputs and effects: what is asked, said, and done at a word from the table."""

import pytest

from assistant.blurble.commands import RaceCommand
from assistant.blurble.play import inputs, lines
from assistant.blurble.play.inputs import Cue
from assistant.blurble.play.phases import Wait
from assistant.commands import NamedCard, Plain, Point, SaidWord
from assistant.heard import Guess
from assistant.hosts.blurble.choices import Options
from assistant.live import effects, news
from tests.support.play import Bench, heard

EITHER = {"Ana": 0.5, "Ben": 0.5}
WHO = "Who was first: Ana or Ben?"
SNAKE_OR_CAKE = {"snake": 0.5, "cake": 0.5}


def word(text):
    return SaidWord((Guess(text, 0.9),))


def card(name, chance=0.9):
    return NamedCard((Guess(name, chance),))


@pytest.mark.parametrize(
    ("shout", "question", "answer", "ruling"),
    [
        (heard(EITHER, "snake"), WHO, Point("Ben"), ("won", "Ben", "snake")),
        (heard(EITHER, "snake"), WHO, RaceCommand.TIE, ("tie", None, "")),
        (heard("Ben", SNAKE_OR_CAKE), "Was that snake?", Plain.YES, ("won", "Ben", "snake")),
        (heard("Ben", SNAKE_OR_CAKE), "Was that snake?", word("snake"), ("won", "Ben", "snake")),
        (heard("Ben", SNAKE_OR_CAKE), "Was that snake?", word("steak"), ("won", "Ben", "steak")),
        (heard("Ben", SNAKE_OR_CAKE), "Was that snake?", Point("Ana"), ("won", "Ana", "snake")),
    ],
)
def test_a_question_is_answered_aloud(shout, question, answer, ruling):
    bench = Bench().race(shout)
    assert bench.said[-1] == question
    assert bench.tell(answer).ruling == ruling


@pytest.mark.parametrize(
    ("shout", "answer"),
    [(heard(EITHER, "snake"), Plain.NOBODY), (heard("Ben", SNAKE_OR_CAKE), Plain.NO)],
)
def test_an_answer_that_gives_no_point_lets_the_race_go_on(shout, answer):
    bench = Bench().race(shout).tell(answer)
    assert bench.phase == "Racing"
    assert bench.shout(heard("Ana", "sun", 600)).ruling == ("won", "Ana", "sun")
    assert bench.journal.wins[-1].time_ms is None


def test_a_table_that_has_been_asked_who_was_first_is_given_only_the_names():
    bench = Bench().race(heard(EITHER, "snake")).tell(RaceCommand.TIE).race(heard(EITHER, "sun"))
    assert bench.said[-1] == "Ana or Ben?"


def test_a_word_said_again_that_is_heard_as_a_foul_leaves_the_question_open():
    assert Bench().race(heard("Ben", SNAKE_OR_CAKE)).tell(word("for")).phase == "Asking"


def test_with_no_answer_it_asks_once_more_and_then_the_race_is_run_again():
    bench = Bench().race(heard(EITHER, "snake")).cue(Cue.SILENCE, Cue.SPOKEN, Cue.SILENCE)
    assert bench.said[-2:] == ["Who was first: Ana or Ben?", "No answer. A tie. Same pair."]
    assert (bench.journal.game.racers, bench.journal.wins) == (("Ana", "Ben"), ())
    assert bench.tell(Point("Ben")).ruling == ("won", "Ben", "snake")


def test_a_late_shout_over_the_ruling_is_no_command():
    def announcing():
        return Bench().flip().shout(heard("Ana", "snake")).cue(Cue.HEARD_OUT)

    assert lines.HOLDING not in announcing().tell(Plain.PAUSE, text="stop").said
    assert lines.HOLDING in announcing().tell(Plain.PAUSE, text="wait").said
    assert lines.HOLDING in announcing().tell(Plain.PAUSE, text="stop the game").said
    assert lines.HOLDING in announcing().cue(Cue.SPOKEN).tell(Plain.PAUSE, text="stop").said


def test_a_name_said_in_vain_is_learnt_from_the_key_that_follows():
    bench = Bench().race(heard(EITHER, "snake")).tell(None).put(inputs.Answer(1))
    assert effects.LearnName("Ben") in bench.done
    unprompted = Bench().race(heard(EITHER, "snake")).put(inputs.Answer(1))
    assert effects.LearnName("Ben") not in unprompted.done


@pytest.mark.parametrize(
    ("objection", "ruling", "said"),
    [
        (Point("Ben"), ("won", "Ben", "skinny"), "Changed: Ben with skinny."),
        (RaceCommand.TIE, ("tie", None, ""), "Changed: A tie."),
        (RaceCommand.ALLOW, ("won", "Ben", "sydney"), "Changed: Ben with sydney."),
        (RaceCommand.REFUSE, ("won", "Ben", "skinny"), "Changed: Ben with skinny."),
        (word("spade"), ("won", "Ana", "spade"), "Changed: Ana with spade."),
        (word("silly"), ("won", "Ben", "silly"), "Changed: Ben with silly."),
        (card("tiger"), ("nobody", None, ""), "Changed: Nobody gets the tiger."),
    ],
)
def test_an_objection_is_obeyed_and_said_back_and_can_be_undone(objection, ruling, said):
    foul = heard("Ben", {"sydney": 0.9, "silly": 0.1}, 500)
    bench = Bench().race(foul, heard("Ana", "spider", 1200), heard("Ben", "skinny", 1500))
    assert bench.tell(objection).ruling == ruling
    assert bench.said[-1].startswith(said)
    assert bench.tell(Plain.UNDO).ruling == ("won", "Ana", "spider")


@pytest.mark.parametrize("remark", [None, Point("Ana"), Point("Cy"), word("skinny"), word("cake")])
def test_what_changes_nothing_is_let_pass_with_a_sign(remark):
    bench = Bench().race(heard("Ana", "spider"), heard("Ben", "skinny", 1500)).tell(remark)
    assert (bench.ruling, bench.play.times_let_pass) == (("won", "Ana", "spider"), 1)


def test_a_point_that_goes_back_to_its_winner_goes_back_with_their_word_and_its_lesson():
    bench = Bench().race(heard("Ana", "spider"), heard("Ben", "skinny", 1500))
    taught = [bench.lessons["1.1"]]
    for command in (Point("Ben"), Point("Ana"), Plain.UNDO, Plain.UNDO, Plain.UNDO):
        taught.append(bench.tell(command).lessons["1.1"])
        if command == Point("Ana"):
            assert (bench.ruling[2], bench.journal.wins[0].spends) == ("spider", ("spider",))
    ana, ben = [("Ana", b"900")], [("Ben", b"1500")]
    pairs = [[(lesson.player, lesson.trace) for lesson in each[:1]] for each in taught]
    assert pairs == [ana, ben, ana, ben, ana, []]


def test_a_lone_word_is_no_correction_until_the_ruling_has_been_said():
    bench = Bench().flip().shout(heard("Ana", "spider")).cue(Cue.HEARD_OUT)
    assert bench.play.listening.commands.letter is None
    assert bench.cue(Cue.SPOKEN).play.listening.commands.letter == "s"


def test_the_loser_is_heard_out_for_the_margin():
    bench = Bench().flip().shout(heard("Ana", "spider")).shout(heard("Ben", "skinny", 1200))
    assert (bench.said[1:], bench.journal.wins[0].margin_ms) == ([], 300)


def test_an_unsure_word_is_neither_said_nor_spent_until_the_table_gives_it():
    bench = Bench().race(heard("Ben", {"sock": 0.35, "sack": 0.33, "sick": 0.3}))
    assert (bench.ruling, bench.journal.wins[0].spends) == (("won", "Ben", ""), ())
    assert "sock" not in bench.said[-1]
    assert bench.tell(word("sock")).ruling == ("won", "Ben", "sock")
    bench.tell(Plain.UNDO).race(heard("Cy", "sock"))
    assert bench.said[-1] == "Is sock a new word?"
    assert bench.tell(Plain.YES).ruling == ("won", "Cy", "sock")


def test_ready_deals_while_the_host_is_speaking_and_wait_or_an_objection_calls_that_off():
    bench = Bench().flip().shout(heard("Ana", "spider")).cue(Cue.HEARD_OUT)
    assert bench.tell(Plain.READY).tell(Plain.READY).phase == "Countdown"
    assert (bench.play.deals, bench.play.times_let_pass) == (2, 0)
    assert bench.tell(Plain.PAUSE).phase == "Between"
    assert bench.tell(Plain.READY).tell(Point("Ben")).phase == "Between"
    assert bench.ruling == ("won", "Ben", "spider")


def test_in_a_race_the_table_can_skip_or_say_who_won_a_word_that_was_missed():
    bench = Bench().flip().tell(RaceCommand.SKIP)
    assert bench.ruling == ("nobody", None, "")
    bench.flip().shout(heard("Ana", "cake", 3000)).tell(Point("Ben"))
    assert (bench.ruling, len(bench.journal.game.races)) == (("won", "Ben", ""), 2)


@pytest.mark.parametrize("speech", [[(Plain.PAUSE, 400)], [(None, 1800), (None, 1800)]])
def test_the_timer_holds_at_a_word_or_when_the_table_drifts_into_talk(speech):
    bench = Bench(deal_after_s=2).race(heard("Ana", "spider")).tell(None, 600)
    assert bench.play.phase.wait is Wait.FOR_THE_TIMER
    for command, length_ms in speech:
        bench.tell(command, length_ms)
    assert (bench.due, bench.said[-1]) == ([], lines.HOLDING)
    for command in (RaceCommand.SCORE, Point("Ben")):
        assert bench.tell(command).cue(Cue.SPOKEN).due == []
    assert bench.race(heard("Ana", "sun")).cue(Cue.DEAL).phase == "Countdown"


def test_on_the_timer_a_card_that_the_table_talks_over_is_void():
    bench = Bench(deal_after_s=2).flip().tell(None, 4000).tell(None, 4000)
    assert (bench.phase, bench.journal.game.races) == ("Between", ())


def test_a_tied_game_is_settled_and_played_again_aloud():
    bench = Bench(("Ana", "Ben"), options=Options(rounds=2))
    bench.race(heard("Ana", "sun")).race(heard("Ben", "sea")).tell(Point("Ana"))
    assert bench.journal.game.champion == "Ana"
    assert effects.Rematch() in bench.tell(Plain.PLAY_AGAIN).done


def test_a_player_who_has_moved_is_told_of():
    bench = Bench().race(heard("Ana", "sun")).put(news.Moved(("Ana", "Ben")))
    assert bench.said[-1] == "Ana and Ben have moved. Noted."


def test_skip_is_awaited_only_once_a_race_has_stalled():
    bench = Bench().flip()
    assert bench.play.listening.commands.is_racing
    assert not bench.play.listening.commands.is_stalled
    assert bench.shout(heard("Ana", "table", 2500)).play.listening.commands.is_stalled


def test_a_command_that_is_nearly_sure_is_asked_about_if_it_would_change_the_game():
    bench = Bench(deal_after_s=1).race(heard("Ana", "snake"))

    def nearly(player):
        bench.put(news.Told(bench.play.epoch, None, 500, "", Point(player), f"To {player}?"))
        return bench.said[-1]

    assert nearly("Ana") != "To Ana?"
    assert (nearly("Ben"), bench.ruling[1]) == ("To Ben?", "Ana")
    for cue in (Cue.ASKED, Cue.SPOKEN, Cue.DEAL):
        assert [reply.cue for reply in bench.due] == [cue]
        bench.cue(cue)
    nearly("Ben")
    assert (bench.phase, bench.said.count("To Ben?")) == ("Countdown", 1)


def test_a_lone_word_that_is_nearly_a_correction_brings_no_question():
    bench = Bench().race(heard("Ana", "sun"))
    bench.put(news.Told(bench.play.epoch, None, 400, "some", word("sum"), "Did you mean it?"))
    assert "Did you mean it?" not in bench.said
