"""Questions and requests that are put to us. No sound is involved."""

import pytest

from assistant.listening.meaning.phrases import Cut
from assistant.listening.meaning.reading import Reader
from scripts.benchmarks.talking.moments import questions_of
from tests.listening.meaning.test_reading import BETWEEN, BLABEL, cases, least_for, meaning


def written(text):
    return text.lower().replace("!", ".").strip(". ")


def test_the_questions_that_are_tuned_on_are_understood_and_talk_is_not():
    listed = dict(questions_of("tune"))
    assert {text: meaning(written(text)) or "" for text in listed} == listed


@cases(
    **{"next-up": "who's the next pair?/which two of us is it?/who are we waiting for?"},
    why="why was it rejected?/what rule did i break?/how come nobody scored?"
    "/who won?/why'd you buzz?",
    help="walk us through it/what am i allowed to say?/i don't know the rules",
    clue="give me the first letter/i can't work out the picture",
    score="what's everyone on?/who is in front?/what are the standings?",
    slower="stop talking so fast",
    louder="nobody can hear you",
)
def test_more_ways_to_ask(text, command):
    assert meaning(text) == command


def test_a_question_about_a_player_is_not_one_about_a_ruling():
    assert meaning("why is he so good?") is None
    assert meaning("why is that no good?") == "why"


def test_a_question_in_the_commonest_words_must_be_heard_more_clearly():
    assert least_for("what is that picture?", "clue") < least_for("what is that?", "clue") < 1


def test_an_argument_may_open_with_but():
    assert meaning("but why didn't that count?") == "why"
    assert meaning("but ben was first") == "point:Ben"


def test_one_unknown_word_may_stand_only_in_a_question_that_is_plainly_about_the_game():
    assert meaning("why doesn't pumpkin count?") == "why"
    assert meaning("what's the wretched letter?") == "clue"
    assert meaning("why doesn't pumpkin float?") is None
    assert meaning("what's the wretched postman's letter?") is None


@pytest.mark.parametrize("text", ["what do you go in for", "what have you got now", "who is it?"])
def test_a_question_that_is_common_in_talk_takes_no_frame(text):
    assert meaning(text) is None


def test_a_question_is_taken_out_of_talk_only_if_it_is_plainly_about_the_game():
    assert meaning("what's the letter?", cut=Cut.RAISED) == "clue"
    assert meaning("what's that?", cut=Cut.RAISED) is None
    assert meaning("help me carry", cut=Cut.RAISED) is None


def test_a_question_that_is_written_word_for_word_needs_little_chance():
    assert least_for("are we up?", "next-up") < least_for("are we op?", "next-up") / 2


def test_no_question_that_is_measured_is_tuned_on():
    tuned, measured = (
        {written(text).strip("?") for text, _ in questions_of(half)} for half in ("tune", "measure")
    )
    assert (len(measured), len(measured & tuned)) == (100, 0)


@cases(
    **{"next-up": "whose turn is it?"},
    why="why did that happen?",
    help="how do you play?/what can i say?",
    slower="slower, please",
    louder="we can't hear",
)
def test_what_may_be_asked_in_blabel_too(text, command):
    assert meaning(text, BLABEL) == command


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("ben won?", None),
        ("it was a tie? really", None),
        ("undo?", "Shall I undo that?"),
        ("can we undo that?", "undo"),
        ("what? ben won", "point:Ben"),
        ("ready?", "ready"),
    ],
)
def test_a_question_mark_unsays_a_report_and_casts_doubt_on_a_costly_request(text, meant):
    assert meaning(text) == meant


@cases(
    us="laptop, order a pizza/hey computer sing a song/can you shuffle the cards?",
    them="can you pass the water?/my laptop is broken/what a game/why did ben hide the card?",
)
def test_few_things_are_taken_to_be_put_to_us(text, command):
    assert Reader(BETWEEN, {}).is_put_to_us(text) == (command == "us")


@cases(why="do you know why?/how did she get that?", help="can i have some help?")
def test_a_question_may_be_led_up_to(text, command):
    assert meaning(text) == command


@pytest.mark.parametrize(
    "text", ["why do you ask?", "how did they get here?", "let me help", "i will wait"]
)
def test_a_question_about_something_else_or_an_offer_is_talk(text):
    assert meaning(text) is None


def test_why_would_you_is_answered_if_it_is_plainly_about_the_game():
    assert meaning("why would you buzz that?") == "why"
    assert meaning("why would you say that?") is None


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("whose turn is it to cook?", None),
        ("who's next in the shower?", None),
        ("what's the score in the rugby?", None),
        ("how do you play the piano?", None),
        ("whose turn is it to shout?", "next-up"),
        ("how do you play blurble?", "help"),
    ],
)
def test_a_question_that_runs_on_to_another_subject_is_not_for_us(text, meant):
    assert meaning(text) == meant
