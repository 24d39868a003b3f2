"""What one player says against a ruling is put to the table, and is never obeyed."""

from dataclasses import replace

import pytest

from assistant.blurble.commands import Challenge, RaceQuestion
from assistant.commands import Asked, Plain
from assistant.hearing.engines.engine import Transcript
from assistant.listening.meaning.fits import Setting
from scripts.simulation.voices import mix, said
from tests.listening.meaning.test_interpreter import commands, heard, listening
from tests.listening.meaning.test_reading import BETWEEN, BLABEL, reader_of

SWAP, RULE_OUT = "Shall I give it to the other racer?", "Shall I rule the winning word out?"
SNAKE_FOR_ANA = replace(BETWEEN, racers=("Ana", "Ben"), winner="Ana", words=("snake",))


def meaning(text, context=SNAKE_FOR_ANA, *, asked=None, chance=0.8):
    reader, written = reader_of(replace(context, asked=asked)), [Transcript(text, chance)]
    reading = reader.read(written) or reader.challenge_in(written)
    return reading and (reading.question or str(reading.command))


@pytest.mark.parametrize(
    "text",
    [
        *("i said it first", "no, i was first", "but i was quicker", "hey, that was me"),
        *("that's my point", "that wasn't me", "ana wasn't first", "wrong person"),
        *("it's the other way round", "you mixed us up", "i said it before her"),
        *("she was first", "dad said it first", "i beat her", "ana was slower than me"),
        *("that card's mine", "give it to him", "didn't i say it first?"),
    ],
)
def test_a_challenge_to_who_won_brings_a_question(text):
    assert meaning(text, chance=1) == SWAP


@pytest.mark.parametrize(
    "text",
    [
        *("that's a name", "no, that's a number", "wrong letter", "it doesn't start with s"),
        *("we already had that", "he said the picture", "you can't say that"),
        *("that's a repeat", "that's two words", "that's french", "hasn't that been used?"),
    ],
)
def test_a_challenge_to_the_word_brings_a_question(text):
    assert meaning(text, chance=1) == RULE_OUT


@pytest.mark.parametrize("text", ["{} doesn't count", "we had {} already", "{} isn't a word"])
def test_a_word_is_challenged_by_name_only_if_it_was_shouted(text):
    assert meaning(text.format("snake")) == RULE_OUT
    assert meaning(text.format("pudding")) is None


@pytest.mark.parametrize(
    "text",
    [
        *(
            "i wasn't ready",
            "ben wasn't ready",
            "false start",
            "she peeked",
            "that was the dog",
        ),
        *("i didn't see it", "dad told her the answer", "do it again"),
    ],
)
def test_a_challenge_to_the_race_itself_offers_to_run_it_again(text):
    assert meaning(text) == "Shall we run that race again?"


@pytest.mark.parametrize(
    "text", ["that's not fair", "you got it wrong", "it misheard", "objection"]
)
def test_a_protest_that_gives_no_cause_is_asked_for_one(text):
    assert meaning(text) == "What did I get wrong?"


def test_a_question_that_makes_a_claim_is_put_to_the_table():
    assert meaning("wasn't ben first?") == SWAP


@pytest.mark.parametrize(
    "text",
    [
        *("she beat me", "you were first", "i made a mistake", "i was wrong"),
        "i couldn't think of anything",
        *("she didn't cheat", "that's fair", "i'll do it again tomorrow", "are you ready, ana?"),
        *("i won", "was i first?", "i wish i was first", "i nearly said it first"),
        *("i was first in the bath", "that's a nice name", "i was first, only joking"),
    ],
)
def test_a_cheer_or_a_remark_brings_none(text):
    assert meaning(text) is None


def test_praise_for_a_word_does_not_allow_a_foul_unasked():
    assert meaning("that's a good word") == "Shall I allow that word?"


@pytest.mark.parametrize("text", ["ben didn't win", "ben was slower", "ben was second"])
def test_it_matters_who_won(text):
    assert meaning(text) is None
    assert meaning(text, replace(SNAKE_FOR_ANA, winner="Ben")) == SWAP


def test_the_second_opinion_settles_a_challenge_that_is_in_doubt_and_is_not_asked_of_talk():
    reader = reader_of(SNAKE_FOR_ANA)
    again = Setting(transcribe_again=lambda: [Transcript("i was quicker", 0.9)])
    in_doubt = [Transcript("it was liquor", 0.4), Transcript("i was quicker", 0.2)]
    assert reader.challenge_in(in_doubt) is None
    assert reader.challenge_in(in_doubt, again).command is Challenge.WRONG_RACER
    assert reader.challenge_in([Transcript("pass the salt", 0.9)], again) is None


def test_what_the_engine_barely_made_out_is_no_challenge():
    assert meaning("i said it first", chance=0.005) is None


def test_a_command_comes_before_a_challenge():
    assert meaning("it wasn't ben, it was ana") == "point:Ana"
    assert meaning("that doesn't count, it's a name") == "refuse"


def test_there_are_none_under_an_open_question_in_blabel_or_with_no_ruling():
    assert meaning("i said it first", asked=RaceQuestion.WHO) is None
    assert meaning("wrong letter", asked=Asked.WHETHER) != RULE_OUT
    assert meaning("i said it first", BLABEL) is None
    assert meaning("i said it first", replace(SNAKE_FOR_ANA, can_challenge=False)) is None


def answering(*placed):
    interpreter, line = listening(), said(SWAP, "rms")
    (challenge,) = interpreter.feed(sound := mix((0.5, said("I said it first!")), seconds=4), 0)
    assert (challenge.command, challenge.question) == (None, SWAP)
    interpreter.we_say(SWAP, line, len(sound))
    answer = interpreter.feed(mix((0, line), *placed, seconds=9), len(sound))
    return [each.command for each in answer if each.command not in (None, Plain.PAUSE)]


def test_a_yes_to_the_question_gives_the_command():
    assert answering((4, said("Yes."))) == [Challenge.WRONG_RACER]
    assert answering((4, said("Yes.")), (5, said("Yes!", "awb"))) == [Challenge.WRONG_RACER]


def test_a_command_that_follows_at_once_makes_the_question_needless():
    first = said("Wrong person.")
    sound = mix((0.5, first), (1.1 + len(first) / 16_000, said("Ben was first.")))
    assert commands(sound) == ["point:Ben"]
    assert not any(each.question for each in heard(sound))


@pytest.mark.parametrize("gap_s", [0.3, 0.7])
@pytest.mark.parametrize("answers", [("Yes!", "No!"), ("No!", "Yes!"), ("Yes.", "No, wait.")])
def test_a_table_that_says_both_yes_and_no_changes_nothing(answers, gap_s):
    first, second = said(answers[0]), said(answers[1], "awb")
    assert answering((4, first), (4 + gap_s + len(first) / 16_000, second)) == []
