"""Words that hold a command and do not mean it. No sound is involved."""

from dataclasses import replace

import pytest

from assistant.blurble.commands import RaceQuestion
from assistant.commands import Asked, Context, Phrasebook
from assistant.hearing.engines.engine import Transcript
from assistant.hosts.phrasebooks import GAMES
from assistant.listening.meaning.reading import Reader
from assistant.wordings import IN_ANY_GAME, request
from scripts.benchmarks.talking.unmeant import commands_in, unmeant_phrases
from tests.listening.meaning.test_reading import BETWEEN, BLABEL, cases, least_for, meaning


def read(context=BETWEEN, **chances):
    heard = [Transcript(text.replace("_", " "), chance) for text, chance in chances.items()]
    return Reader(context, {}).read(heard)


@pytest.mark.parametrize(
    "kind", ["denial", "question", "wish", "reported", "taken back", "correction", "rhyme"]
)
def test_what_is_never_meant_is_not_obeyed(kind):
    phrases = [each for each in unmeant_phrases("tune") if each.kind == kind]
    assert phrases
    assert [x.text for x in phrases if x.is_obeyed_by(commands_in(x.text, x.context))] == []


@cases(
    undo="no undo that/undo, that was wrong/can you undo that/my mistake, undo/undo that, ben",
    skip="skip it, it's too hard/i don't know this one, skip/what is that. skip/well played, skip",
    refuse="no, that doesn't count, it's a name/that shouldn't count/that's not a word, no",
    score="can you tell me the score/do we have a score",
    **{"point:Ben": "no ben was first/excuse me, ben won/ben won, he said it before me"},
)
def test_a_command_may_come_with_a_reason_or_as_a_polite_question(text, command):
    assert meaning(text) == command


@pytest.mark.parametrize(
    "text", ["ben won. i agree", "ben won. yeah he did", "rubbish, ben won", "no way. ben won"]
)
def test_others_may_chime_in(text):
    assert meaning(text) == "point:Ben"


def test_a_report_that_opens_as_a_question_would_is_asked_about():
    assert meaning("so ben won it") == "Was that Ben's point?"
    assert meaning("so, ben won it") == "point:Ben"


@pytest.mark.parametrize("repair", [". no wait, ", ", i mean ", ", sorry, ", ", no, "])
def test_a_correction_gives_the_last_name(repair):
    assert meaning(f"give it to ben{repair}ana") == "point:Ana"
    assert meaning(f"ben{repair}ana", asked=RaceQuestion.WHO) == "point:Ana"


@pytest.mark.parametrize(
    "text",
    [
        *("i didn't say ben won", "you just say, next card"),
        *("ben got it, yeah right", "that doesn't count. oh, it does"),
        *("he called out, undo", "ana's like, i give up"),
        *("ben was first. oops", "nobody won. sorry, ben did"),
        *("let's go, said the captain", "skip it, says ana"),
        *("he keeps telling me, skip it", "that counts, she told me", "ben won. no way"),
        *("there was a break", "she was ready", "it is not to be yet"),
    ],
)
def test_more_ways_not_to_mean_it(text):
    assert meaning(text) is None


def test_that_at_the_end_of_a_sentence_brings_in_nobodys_words():
    assert meaning("we all heard that. next card") == "ready"
    assert meaning("we all heard that next card") is None
    assert meaning("she said that ben won") is None


@cases(ready="i was going to say that, ready", pause="you always say that, hang on")
def test_nor_does_that_before_a_pause(text, command):
    assert meaning(text) == command


@pytest.mark.parametrize("text", ["she says that, ben won", "ana said that, skip it"])
def test_a_costly_command_after_that_may_still_be_somebodys_words(text):
    assert read(**{text: 0.95}).question


@pytest.mark.parametrize(
    ("text", "command"),
    [
        ("i'll beat you next time, ready", "ready"),
        ("you always win, let's go", "ready"),
        ("we had that one yesterday, next card", "ready"),
        ("tomorrow, ready", None),
        ("we'll be ready later", None),
        ("i'll see if he comes tomorrow, ready", None),
        ("we played yesterday, ben won", None),
    ],
)
def test_a_remark_about_another_time_does_not_put_off_a_cheap_command(text, command):
    assert meaning(text) == command


def test_an_apology_is_no_correction():
    assert meaning("ben won, sorry ana") is None


def test_a_denial_is_not_lost_by_a_less_likely_transcript():
    assert read(you_need_to_skip=0.2).command == "skip"
    assert not read(no_need_to_skip=0.7, you_need_to_skip=0.2)
    assert not read(i_do_not_think_ben_won=0.5, i_think_ben_won=0.1)


def test_a_rhyme_is_not_saved_by_the_command_that_it_rhymes_with():
    assert read(BLABEL, um=0.3, undo=0.25).command == "undo"
    assert not read(BLABEL, zundoo=0.3, undo=0.25)


def test_a_costly_command_must_be_clearer_and_is_asked_about_when_it_nearly_is():
    assert least_for("undo", "Shall I undo that?") < least_for("undo", "undo") < 0.6
    assert least_for("ready", "ready") < least_for("undo", "undo")
    assert meaning("undo", chance=0.002) is None


@pytest.mark.parametrize(
    "text",
    [
        *("maybe ben won", "ben should get it", "on my count, ben won"),
        *("she put it this way, ben won", "ben won. i was lying"),
        "ben won yeah, i was lying",
    ],
)
def test_a_hedge_or_an_unknown_remark_brings_a_question(text):
    assert meaning(text) == "Was that Ben's point?"
    assert meaning(text, asked=Asked.WHETHER) is None


def test_a_new_game_needs_only_a_phrasebook():
    book = Phrasebook((*IN_ANY_GAME, *request("roll", "roll|throw dice")))
    context = Context(book, ("Ana",))
    assert meaning("let's throw the dice", context) == "roll"
    assert meaning("don't throw the dice", context) is None
    assert meaning("let's throw the dice", replace(context, phrasebook=BETWEEN.phrasebook)) is None


def test_every_game_is_found():
    assert GAMES == ["blabel", "blurble"]


@pytest.mark.parametrize(
    ("talk", "command", "meant"),
    [
        ("i'm not allowed", "i think that's not allowed", "refuse"),
        ("we didn't count", "we don't allow that", "refuse"),
        ("i should count", "i think it should count", "allow"),
        ("this allow that", "just allow that", "allow"),
        ("pass that one to me", "pass that one", "skip"),
        ("that's a new card", "can we have a new card", "skip"),
        ("sorry, i have to go", "can we go", "ready"),
        ("i'm next", "next please", "ready"),
        ("i need to go back", "go back", "undo"),
        ("nobody said that", "nobody said anything", "nobody"),
        ("can i help you?", "i need help", "help"),
        ("why would anyone do that?", "why would that be wrong?", "why"),
    ],
)
def test_a_commands_words_are_talk_when_they_are_used_of_people(talk, command, meant):
    assert meaning(command) == meant
    assert meaning(talk) != meant


@pytest.mark.parametrize(
    "text", ["put that back, ben", "dad, put it back", "oh ana, take that back"]
)
def test_a_request_that_may_be_to_a_player_is_asked_about(text):
    assert meaning(text) == "Shall I undo that?"


@cases(
    **{
        "Shall I allow that word?": "would that count/can that count",
        "Was that Ben's point?": "ben won, right/ben was first, eh",
    }
)
def test_a_question_without_its_mark_is_asked_about(text, command):
    assert meaning(text) == command


def test_nearly_after_a_command_takes_it_back():
    assert meaning("ready, almost") is None


@pytest.mark.parametrize(
    "text",
    [
        "pause. oh, never mind",
        "hang on, no, don't bother",
        "louder, only joking",
        "she shouted, wait",
        "ben, slow down",
        "help me, ana",
    ],
)
def test_what_costs_nothing_may_still_be_called_off_reported_or_said_to_a_player(text):
    assert meaning(text) is None


@cases(
    pause="i said, pause/wait, no, hang on/i ain't ready",
    score="ben, what's the score?/would you say the score?",
)
def test_what_costs_nothing_is_otherwise_taken(text, command):
    assert meaning(text) == command


@pytest.mark.parametrize(
    "text",
    ["would you call that a draw?", "once everyone's ready", "that doesn't count. oh, yes it does"],
)
def test_an_opinion_that_is_asked_for_or_changed_or_a_condition_is_not_obeyed(text):
    assert meaning(text) is None
