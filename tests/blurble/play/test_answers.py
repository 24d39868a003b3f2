"""What the host says when it is asked, when it cannot oblige, and when a race stalls."""

from dataclasses import replace

import pytest

from assistant.blurble.commands import Challenge, RaceCommand
from assistant.blurble.events import Result
from assistant.blurble.play import inputs, lines
from assistant.blurble.play.inputs import Cue
from assistant.blurble.play.phases import Wait
from assistant.blurble.play.preferences import Cards
from assistant.blurble.word_rules import Handicap
from assistant.commands import Plain, Point
from assistant.hearing.engines.engine import Transcript
from assistant.hosts.blurble.choices import Options
from assistant.listening.meaning.reading import Reader
from assistant.live import effects, manners, news
from tests.support.play import Bench, heard

EITHER = {"Ana": 0.5, "Ben": 0.5}
SUN = heard("Ana", "sun")


def unclear(bench):
    return bench.put(news.Told(bench.play.epoch, None, 900, "", Plain.UNCLEAR))


@pytest.mark.parametrize(
    ("command", "answer"),
    [
        (Plain.NEXT_UP, "Ana against Cy."),
        (RaceCommand.SCORE, "Ana has 1. Ben, Cy and Dee have none yet."),
        (RaceCommand.CLUE, "The last picture was spoon."),
        (Plain.HELP, f"{lines.RULE} {lines.EXAMPLE} {lines.WHAT_TO_SAY}"),
        (RaceCommand.SKIP, "No card is up yet."),
        (Plain.PLAY_AGAIN, "This game isn't over yet."),
        (RaceCommand.ALLOW, "I ruled no word out."),
        (Point("Cy"), "Cy was not in that race."),
    ],
)
def test_between_races_each_is_answered_and_nothing_changes(command, answer):
    bench = Bench().race(SUN)
    game = bench.journal
    assert (bench.tell(command).said[-1], bench.journal) == (answer, game)
    assert bench.tell(Plain.READY).phase == "Countdown"


@pytest.mark.parametrize(
    ("shouts", "answer"),
    [
        ([heard("Ben", "fork", 500), SUN], "I heard fork from Ben. That's the wrong letter."),
        ([heard("Ben", "spoon", 500), SUN], "I heard spoon from Ben. That's the card's own name."),
        ([heard("Ben", "fuck", 500), SUN], "I heard a word from Ben. That's the wrong letter."),
        ([SUN, heard("Ben", "sock", 1200)], "Ana finished first, by 0.3 seconds."),
        ([SUN, heard("Ben", "sock", 920)], "I couldn't tell who finished first."),
        ([SUN], "Ana had the first word that I heard."),
    ],
)
def test_why_gives_the_reason_for_the_last_ruling(shouts, answer):
    assert Bench().race(*shouts).tell(Plain.WHY).said[-1] == answer


def test_in_a_race_a_question_is_answered_and_the_race_goes_on():
    bench = Bench().flip().shout(heard("Ben", "seven"))
    assert bench.tell(Plain.WHY).said[-1] == "I heard seven from Ben. Numbers don't count."
    assert bench.tell(RaceCommand.CLUE).cue(Cue.STUCK).said[-1] == "Spoon starts with S."
    assert bench.tell(Plain.NEXT_UP).said[-1] == "Ana against Ben."
    assert bench.shout(heard("Ana", "sun", 4000)).ruling == ("won", "Ana", "sun")


def test_an_open_question_is_put_again_after_an_answer():
    bench = Bench().race(heard(EITHER, "sun"))
    assert unclear(bench).said[-1] == f"{manners.NOT_UNDERSTOOD} Who was first: Ana or Ben?"
    assert bench.tell(Plain.HELP).said[-1].endswith("or tie. Who was first: Ana or Ben?")
    assert bench.tell(Point("Ben")).ruling == ("won", "Ben", "sun")


@pytest.mark.parametrize("text", ["me", "it was me", "no, me", "i was", "she did", "her"])
def test_an_answer_with_no_name_in_it_is_told_so_at_once(text):
    bench = Bench().race(heard(EITHER, "sun"))
    assert bench.tell(None, text=text).said[-1] == f"{lines.SAY_A_NAME} Who was first: Ana or Ben?"
    assert lines.SAY_A_NAME not in " ".join(Bench().race(SUN).tell(None, text=text).said)


@pytest.mark.parametrize("text", ["i don't know", "no idea", "i couldn't tell", "i'm not sure"])
def test_a_table_that_cannot_tell_who_was_first_is_offered_a_tie(text):
    bench = Bench().race(heard(EITHER, "sun"))
    assert bench.tell(None, text=text).said[-1] == f"{lines.SAY_TIE} Who was first: Ana or Ben?"
    assert lines.SAY_TIE not in " ".join(Bench().race(SUN).tell(None, text=text).said)


def read(bench, text):
    reader, written = Reader(bench.play.listening.commands, {}), [Transcript(text, 0.9)]
    return reader.read(written) or reader.challenge_in(written)


def hear(bench, text):
    """As if the engine had written this down."""
    meaning = read(bench, text)
    command, question = (meaning.command, meaning.question) if meaning else (None, "")
    told = news.Told(bench.play.epoch, command, 900, text)
    return bench.put(
        replace(told, command=None, nearly=command, question=question) if question else told
    )


@pytest.mark.parametrize("remark", ["seriously", "that's stupid", "so slow", "something"])
def test_a_remark_with_the_letter_does_not_win_a_word_that_is_in_question(remark):
    bench = Bench().race(heard("Ana", {"snake": 0.5, "nick": 0.45}))
    assert bench.said[-1] == "Was that snake?"
    assert hear(bench, remark).phase == "Asking"


@pytest.mark.parametrize("text", ["sneaky", "sausage", "i said strong"])
def test_a_word_in_question_may_be_put_right(text):
    bench = Bench().race(heard("Ana", {"snake": 0.5, "nick": 0.45}))
    assert hear(bench, text).ruling == ("won", "Ana", text.split()[-1])


def test_a_picture_that_we_showed_is_not_renamed_unasked():
    bench = hear(Bench().race(SUN), "it's a dog")
    assert bench.said[-1] == "Shall I change the picture's name?"
    assert bench.ruling == ("won", "Ana", "sun")
    named = hear(Bench(cards=Cards.BOX).race(SUN), "spoon").cue(Cue.SPOKEN)
    assert hear(named, "it was a dog").ruling == ("nobody", None, "")


def test_after_a_foul_the_winning_word_is_not_refused_unasked():
    races = Bench().race(SUN), Bench().race(heard("Ben", "seven", 500), SUN)
    clean, fouled = (read(bench, "that doesn't count") for bench in races)
    assert clean.command is fouled.command is RaceCommand.REFUSE
    assert (clean.question, fouled.question) == ("", "Shall I rule the winning word out?")


def challenge(bench, command):
    return bench.put(news.Told(bench.play.epoch, None, 900, "i was first", command, "Swap?"))


@pytest.mark.parametrize(
    ("command", "winner"),
    [
        (Challenge.WRONG_RACER, "Ben"),
        (Challenge.GOOD_WORD, "Ben"),
        (Challenge.BAD_WORD, None),
    ],
)
def test_a_challenge_changes_the_ruling_only_once_the_table_agrees(command, winner):
    bench = challenge(Bench().race(heard("Ben", "seven", 500), SUN), command)
    assert (bench.said[-1], bench.ruling) == ("Swap?", ("won", "Ana", "sun"))
    assert effects.Notify("Swap?") in bench.done
    assert bench.tell(command).ruling[1] == winner


@pytest.mark.parametrize("is_over_talk", [False, True])
def test_with_a_television_on_a_challenge_must_stand_out_from_it(is_over_talk):
    bench = Bench().flip().put(news.Noisy()).shout(SUN).cue(Cue.HEARD_OUT, Cue.SPOKEN)
    told = news.Told(bench.play.epoch, None, 900, "", Challenge.WRONG_RACER, "Swap?", is_over_talk)
    assert ("Swap?" in bench.put(told).said) == is_over_talk


def test_a_challenge_that_would_change_nothing_is_let_pass():
    assert "Swap?" not in challenge(Bench().race(SUN), Challenge.GOOD_WORD).said
    assert (
        "Swap?"
        not in challenge(Bench().race(SUN).tell(RaceCommand.TIE), Challenge.WRONG_RACER).said
    )
    assert hear(Bench(), "i said it first").said == Bench().said


def test_a_question_calls_the_countdown_off():
    bench = Bench().put(inputs.Deal()).tell(Plain.NEXT_UP)
    assert (bench.phase, bench.said[-1]) == ("Between", "Ana against Ben.")


def test_what_was_not_understood_is_said_to_be_but_not_in_a_race_or_over_a_ruling():
    bench = unclear(unclear(Bench().flip()).shout(SUN).cue(Cue.HEARD_OUT))
    assert manners.NOT_UNDERSTOOD not in bench.said
    assert unclear(bench.cue(Cue.SPOKEN)).said[-1] == manners.NOT_UNDERSTOOD


def test_slower_is_obeyed_unless_it_was_a_shout():
    bench = Bench().flip().tell(Plain.SLOWER, text="slower")
    assert effects.Adjust.SLOWER not in bench.done
    bench.shout(SUN).cue(Cue.HEARD_OUT).tell(Plain.LOUDER, text="louder")
    assert effects.Adjust.LOUDER in bench.done
    assert bench.said[-1] == bench.said[-2]


def test_a_clue_does_not_name_the_picture_if_that_would_win():
    bench = Bench(options=Options(handicaps={"Ben": Handicap.FIRST_LETTER})).flip()
    assert bench.tell(RaceCommand.CLUE).cue(Cue.STUCK).said[-1] == "The letter is S."


@pytest.mark.parametrize("cards", [Cards.SCREEN, Cards.BOX])
def test_a_stalled_race_gets_a_clue_then_an_offer_then_a_new_card_and_is_never_long_silent(cards):
    bench = Bench(cards=cards).flip().cue(Cue.STUCK, Cue.STUCK, Cue.STUCK, Cue.HEARD_OUT)
    clue, offer, ruling = bench.said[1:]
    assert ("starts with S" in clue, offer) == (cards is Cards.SCREEN, lines.NEW_CARD)
    assert ruling.startswith("Nobody.")
    assert bench.cue(Cue.SPOKEN).play.phase.wait is Wait.FOR_THE_TABLE
    waits = [x for x in bench.done if isinstance(x, effects.After) and x.then.cue is Cue.STUCK]
    assert max(wait.seconds + wait.patience_s for wait in waits) < 12


def test_a_buzz_puts_the_clue_off():
    bench = Bench().flip()
    first_wait = next(each for each in bench.due if each.cue is Cue.STUCK)
    assert bench.shout(heard("Ana", "fork")).put(first_wait).said[1:] == []
    assert bench.cue(Cue.STUCK).said[1:] == ["Spoon starts with S."]


@pytest.mark.parametrize("answer", [Plain.YES, RaceCommand.SKIP])
def test_a_new_card_that_is_asked_for_aloud_comes_with_no_more_ado(answer):
    bench = Bench().flip().cue(Cue.STUCK, Cue.STUCK).tell(answer).cue(Cue.HEARD_OUT)
    assert bench.said[-1].split()[1:] == ["would", "have", "won."]
    assert bench.cue(Cue.SPOKEN).phase == "Countdown"


@pytest.mark.parametrize("cards", [Cards.SCREEN, Cards.BOX])
def test_an_answer_to_the_offer_that_is_heard_as_a_shout_is_neither_a_foul_nor_a_win(cards):
    bench = Bench(cards=cards).flip().cue(Cue.STUCK, Cue.STUCK).shout(heard("Ben", "no", 17000))
    assert (bench.phase, bench.play.race.calls()) == ("Racing", ())
    assert bench.shout(heard("Ben", "yeah", 19000)).ruling == ("nobody", None, "")
    assert effects.Chime.BUZZ not in bench.done


def test_giving_up_in_other_words_is_enough_once_there_has_been_a_clue():
    def give_up(bench):
        return bench.put(
            news.Told(bench.play.epoch, None, 900, "bin it", RaceCommand.SKIP, "Skip?")
        )

    assert give_up(bench := Bench().flip()).phase == "Racing"
    assert give_up(bench.cue(Cue.STUCK)).ruling == ("nobody", None, "")


def test_a_new_card_that_is_turned_down_is_offered_again_and_not_forced():
    bench = Bench().flip().cue(Cue.STUCK, Cue.STUCK).tell(Plain.NO).cue(Cue.STUCK)
    assert (bench.phase, bench.said[-2:]) == ("Racing", [lines.NEW_CARD] * 2)


def test_a_break_in_a_stalled_race_voids_the_card():
    bench = Bench().flip().shout(heard("Ana", "fork", 4000)).tell(Plain.PAUSE, text="hang on")
    assert (bench.phase, bench.said[-1], bench.journal.game.races) == ("Between", lines.HOLDING, ())


def test_a_noisy_room_is_told_of_once_and_cards_then_come_unasked_until_it_is_quiet_again():
    bench = Bench().flip().put(news.Noisy()).shout(SUN).cue(Cue.HEARD_OUT, Cue.SPOKEN)
    assert manners.NOISY_ROOM in bench.said[-1]
    unclear(bench.tell(None, 9000)).cue(Cue.DEAL, Cue.BEAT, Cue.BEAT, Cue.BEAT).put(news.Noisy())
    dealt = 0
    while bench.phase == "Racing":
        bench.put(inputs.EndRace(Result.TIE)).cue(Cue.HEARD_OUT, Cue.SPOKEN)
        if bench.due:
            dealt += 1
            bench.cue(Cue.DEAL, Cue.BEAT, Cue.BEAT, Cue.BEAT)
    assert 12 < dealt < 24
    assert sum(manners.NOISY_ROOM in line for line in bench.said) == 1
    assert manners.NOT_UNDERSTOOD not in bench.said
    assert bench.said[-1].endswith(lines.ASK_AGAIN)


def test_wait_still_holds_a_noisy_table():
    bench = Bench().flip().put(news.Noisy()).shout(SUN).cue(Cue.HEARD_OUT, Cue.SPOKEN)
    assert bench.tell(Plain.PAUSE).due == []


def test_a_protest_gets_the_reason_once_and_the_table_can_then_put_it_right():
    bench = hear(Bench().race(SUN, heard("Ben", "sock", 1200)), "that's not fair")
    assert bench.said[-1] == "Ana finished first, by 0.3 seconds. What did I get wrong?"
    assert hear(bench.cue(Cue.ASKED), "that's wrong").said.count(bench.said[-1]) == 1
    assert hear(bench, "ben was first").ruling == ("won", "Ben", "sock")


def test_a_protest_is_let_pass_when_there_is_no_ruling_that_it_could_be_about():
    said = list((bench := Bench()).said)
    assert hear(bench, "that's not fair").said == said


def test_a_race_that_is_run_again_scores_nothing_and_has_the_same_racers():
    bench = hear(Bench().race(SUN), "i wasn't ready")
    assert (bench.said[-1], bench.ruling[1]) == ("Shall we run that race again?", "Ana")
    bench.tell(Challenge.RERUN)
    assert (bench.ruling, bench.journal.game.racers) == (("nobody", None, ""), ("Ana", "Ben"))


@pytest.mark.parametrize("text", ["let's move on", "give us another card"])
def test_between_races_asking_for_another_card_deals_one(text):
    assert hear(Bench().race(SUN), text).phase == "Countdown"


def test_a_claim_to_have_been_first_in_a_dead_heat_gets_the_reason_for_it():
    bench = hear(Bench().race(SUN, heard("Ben", "sock", 920)), "i said it first")
    assert bench.said[-1] == "I couldn't tell who finished first. What did I get wrong?"


def test_a_clue_that_is_asked_for_at_the_flip_leaves_time_for_a_shout():
    answered, waited = (Bench().flip().tell(RaceCommand.CLUE) for _ in range(2))
    assert answered.said[1:] == []
    assert answered.shout(SUN).ruling == ("won", "Ana", "sun")
    assert waited.cue(Cue.STUCK).said[1:] == ["Spoon starts with S."]
