"""From sound to commands, with the real engine and synthetic voices."""

from dataclasses import replace

import numpy as np
import pytest

from assistant.audio import RATE_HZ
from assistant.blurble.commands import RaceQuestion
from assistant.hosts.phrasebooks import context_of
from assistant.listening.meaning import Interpreter
from scripts.simulation.voices import hiss, in_a_room, mix, spoken
from scripts.simulation.voices import said as by_flite
from tests.support.hearing import engine

BETWEEN = context_of("blurble", ("Ana", "Ben", "Cy"))
WHO = replace(BETWEEN, asked=RaceQuestion.WHO)


def voice(text, who="Ben", **how):
    return in_a_room(spoken(text, who, **how), reverb_s=0.25)


def seconds(text, who="Ben"):
    return len(spoken(text, who)) / RATE_HZ


def listening(context=BETWEEN, **options):
    interpreter = Interpreter(engine(), **options)
    interpreter.expect(context)
    return interpreter


def heard(sound, interpreter=None, block=1600):
    interpreter = interpreter or listening()
    blocks = range(0, len(sound), block)
    said = [each for at in blocks for each in interpreter.feed(sound[at : at + block], at)]
    return said + interpreter.finish()


def commands(sound, interpreter=None):
    return [str(said.command) for said in heard(sound, interpreter) if said.command]


def test_a_command_comes_promptly_with_its_place_in_the_stream():
    sound, interpreter = mix((1, voice("okay, ready"))), listening()
    end = round((1 + seconds("okay, ready")) * RATE_HZ)
    assert interpreter.feed(sound[:end], 50_000) == []
    assert interpreter.is_mid_phrase
    (said,) = interpreter.feed(sound[end : end + RATE_HZ // 2], 50_000 + end)
    assert not interpreter.is_mid_phrase
    assert said.command == "ready"
    assert (said.start, said.end) == pytest.approx((66_000, 50_000 + end), abs=RATE_HZ // 4)


def test_how_the_stream_is_cut_changes_nothing():
    sound = mix((0.5, voice("what's the score")))
    assert heard(sound, block=137) == heard(sound, block=len(sound)) != []


def test_talk_is_reported_as_let_pass():
    (said,) = heard(mix((0.5, voice("well done Ben"))))
    assert said.command is None


def test_what_is_put_to_us_and_not_understood_is_reported_but_not_twice_running():
    request = by_flite("Hey computer, order some dinner.")
    said = heard(mix((0.5, request), (5, request)))
    assert [(x.command, x.nearly) for x in said if x.nearly] == [(None, "unclear")]


def test_a_quiet_room_never_wakes_the_engine():
    assert heard(hiss(20), Interpreter(engine=None)) == []


def test_a_soft_command_ends_a_long_quiet():
    assert commands(mix((12, voice("ready", peak=0.05)))) == ["ready"]


def test_both_racers_at_once_count_once():
    assert commands(mix((0.5, voice("ready")), (0.6, voice("ready", "Ana")))) == ["ready"]
    assert commands(mix((0.5, voice("ready")), (1.6, voice("ready", "Ana")))) == ["ready"]


def test_a_command_just_after_a_remark():
    remark = "oh that was so close"
    sound = mix((0.5, voice(remark, "Ana")), (0.65 + seconds(remark, "Ana"), voice("ready")))
    assert commands(sound) == ["ready"]


@pytest.mark.parametrize(
    ("words", "meant"),
    [("hand on", []), ("net one", []), ("hang on", ["pause"]), ("we're ready", ["ready"])],
)
def test_amid_talk_words_are_not_bent_into_a_command(words, meant):
    talk = "and then we all went down to the shops"
    sound = mix((0.3, voice(talk, "Ana")), (1.2 + seconds(talk, "Ana"), voice(words, "Ana")))
    assert commands(sound) == meant


def test_amid_talk_a_question_must_be_plainly_about_the_game_or_be_put_again():
    def after_talk(*questions):
        talk = "and then we all went down to the shops"
        at_s, placed = 1.2 + seconds(talk), [(0.3, voice(talk))]
        for text in questions:
            placed.append((at_s, voice(text)))
            at_s += seconds(text) + 0.9
        return commands(mix(*placed))

    assert after_talk("what is that") == []
    assert after_talk("what is that", "what is that") == ["clue"]
    assert after_talk("whose turn is it") == ["next-up"]


def after_a_chat(*phrases, context=BETWEEN, sentences=6):
    talk = voice("and then we all went down to the shops to look for some more of that cheese")
    placed = [(0.3 + 5 * at, talk) for at in range(sentences)]
    placed += [(5 * sentences + 2 + 3 * at, by_flite(text)) for at, text in enumerate(phrases)]
    said = heard(mix(*placed), listening(context))
    return [str(each.command or each.nearly) for each in said if each.command or each.nearly]


@pytest.mark.parametrize(
    ("phrases", "meant"),
    [
        (["What happened?"], []),
        (["What happened?", "What happened?"], ["why"]),
        (["Computer, what happened?"], ["why"]),
        (["What's the score?", "What happened?"], ["score", "why"]),
        (["Let's go!"], ["ready"]),
        (["Ben was first."], ["point:Ben"]),
    ],
)
def test_in_a_chat_everyday_words_are_for_the_other_players(phrases, meant):
    assert after_a_chat(*phrases) == meant


def test_a_remark_or_two_is_no_chat():
    assert after_a_chat("What happened?", sentences=2) == ["why"]


def test_a_ruling_is_no_longer_challenged_once_the_table_chats():
    ruled = replace(BETWEEN, racers=("Ana", "Ben"), winner="Ana", can_challenge=True)
    assert after_a_chat("That's not fair.", context=ruled, sentences=1) == ["protest"]
    assert after_a_chat("That's not fair.", context=ruled) == []


def test_a_plain_question_is_not_pieced_together_from_talk():
    talk = by_flite("And then we all went down to the shops.")
    sound = mix((0.3, talk), (0.7 + len(talk) / RATE_HZ, with_a_pause("Tell me", "what it is.")))
    assert commands(sound) == []


def test_a_command_over_side_talk_is_taken_before_the_talk_ends():
    talk = voice(
        "and then we all went down to the shops to look for some more of that cheese", "Ana"
    )
    said = heard(mix((0.2, talk / 4), (1.8, voice("ready"))))
    assert [each.command for each in said] == ["ready", None]


def test_a_challenge_is_heard_over_talk_that_goes_on():
    ruled = replace(BETWEEN, racers=("Ana", "Ben"), winner="Ana", can_challenge=True)
    talk = voice("and then we all went down to the shops to look for some more of that cheese")
    said = heard(mix((0.2, talk / 4), (1.4, by_flite("I said it first!"))), listening(ruled))
    assert [(x.nearly, x.is_over_talk) for x in said if x.nearly] == [("wrong-racer", True)]


def test_a_command_over_side_talk_is_not_cut_in_two_by_a_breath():
    talk = voice(
        "and then we all went down to the shops to look for some more of that cheese", "Ana"
    )
    start, rest = by_flite("Ben said"), by_flite("it first")
    sound = mix((0.2, talk / 3), (1.8, start), (2.06 + len(start) / RATE_HZ, rest))
    (said,) = (each for each in heard(sound) if each.command)
    assert str(said.command) == "point:Ben"
    assert said.start < 2 * RATE_HZ


@pytest.mark.parametrize(
    ("talk", "text", "meant"),
    [
        ("the others knew that it was the old grey goose", "Undo that.", "undo"),
        ("and nobody there could say if it was the baker", "Ben was first.", "point:Ben"),
        ("they went home because they did not want the soup", "Play again.", "again"),
    ],
)
def test_fainter_talk_that_runs_into_a_command_does_not_unsay_it(talk, text, meant):
    behind = voice(talk, "Ana")[-round(1.5 * RATE_HZ) :]
    sound = mix((0.3, behind / 5), (1.5, by_flite(text, "rms")))
    assert commands(sound) == [meant]


def test_the_stressed_end_of_a_denial_is_not_taken_before_its_burst_is_over():
    assert commands(mix((0.5, by_flite("Please don't pause it.", "rms")))) == []


@pytest.mark.parametrize(
    ("first", "second"),
    [("Alexa,", "volume down."), ("Hey Siri,", "pause."), ("Okay Google,", "play again.")],
)
@pytest.mark.parametrize("gap_s", [0.1, 1.3])
def test_what_is_said_to_another_device_is_let_pass(first, second, gap_s):
    said = heard(with_a_pause(first, second, gap_s))
    assert [each for each in said if each.command or each.nearly] == []
    assert len(commands(with_a_pause(first, second, 3))) == 1


@pytest.mark.parametrize("name", ["Alexa", "Alexia"])
def test_a_player_may_have_a_name_like_a_device_s(name):
    context = replace(BETWEEN, players=(name, "Ben"), racers=(name, "Ben"))
    sound = mix((0.5, by_flite("Alexa was first.")))
    assert commands(sound, listening(context)) == [f"point:{name}"]


@pytest.mark.parametrize(
    ("first", "meant"),
    [
        ("As soon as we have eaten,", []),
        ("If he ever comes back,", []),
        ("That was fun.", ["ready"]),
    ],
)
def test_a_condition_holds_across_a_pause(first, meant):
    assert commands(with_a_pause(first, "next card.", 0.6)) == meant


def test_a_sentence_with_a_pause_in_it_is_one_sentence():
    assert commands(mix((0.5, voice("no")), (1.35, voice("Ben"))), listening(WHO)) == ["point:Ben"]
    assert commands(mix((0.5, voice("no"))), listening(WHO)) == ["no"]
    assert "ready" not in commands(with_a_pause("I am not", "ready", 0.4))


def with_a_pause(first, second, gap_s=0.45):
    start = by_flite(first)
    return mix((0.5, start), (0.5 + gap_s + len(start) / RATE_HZ, by_flite(second)))


@pytest.mark.parametrize(
    ("first", "second", "meant"),
    [
        ("Ben was first.", "Just kidding.", []),
        ("Give it to Ben.", "I mean Ana.", ["point:Ana"]),
        ("And then she said,", "take that back.", []),
        ("That was a tie.", "Okay, ready.", ["tie", "ready"]),
    ],
)
@pytest.mark.parametrize("gap_s", [0.45, 0.9])
def test_a_costly_command_is_read_with_the_phrases_beside_it(first, second, meant, gap_s):
    assert commands(with_a_pause(first, second, gap_s)) == meant


@pytest.mark.parametrize(
    ("first", "second"),
    [("In her version,", "Ben was first."), ("Ben was first.", "Changed my mind.")],
)
def test_an_unknown_remark_just_beside_a_costly_command_brings_a_question(first, second):
    said = heard(with_a_pause(first, second, 0.6))
    assert [(x.command, x.question) for x in said if x.command or x.question] == [
        (None, "Was that Ben's point?")
    ]
    assert commands(with_a_pause(first, second, 1.6)) == ["point:Ben"]


@pytest.mark.parametrize(
    ("first", "second"),
    [("That's not fair.", "Ben was first."), ("Ben was first.", "Yes he was.")],
)
def test_a_protest_or_an_agreement_beside_it_brings_none(first, second):
    assert commands(with_a_pause(first, second, 0.6)) == ["point:Ben"]


@pytest.mark.parametrize("rest", ["Sorry, no, Ana.", "No, sorry, I mean Ana."])
def test_a_loud_name_is_taken_back_by_the_softer_rest_of_its_sentence(rest):
    name = by_flite("Ben.")
    sound = mix((0.5, name), (0.6 + len(name) / RATE_HZ, by_flite(rest) / 2))
    assert commands(sound, listening(WHO)) in ([], ["point:Ana"])


def test_a_card_that_was_asked_for_is_not_held_back():
    name = by_flite("It was a banana.")
    sound = mix((0.5, name), seconds=1 + len(name) / RATE_HZ)
    (said,) = listening(replace(BETWEEN, asked=RaceQuestion.CARD)).feed(sound, 0)
    assert str(said.command) == "card:banana"
    assert listening().feed(sound, 0) == []


def test_a_yes_to_our_question_is_the_command_that_was_nearly_sure():
    def answered(answer, *, is_asked=True, after_s=0.5):
        interpreter, doubt = listening(), mix((0.5, by_flite("Maybe Ben was first.")))
        (said,) = heard(doubt, interpreter)
        assert (said.command, str(said.nearly)) == (None, "point:Ben")
        if is_asked:
            interpreter.we_say(said.question, hiss(0.1), len(doubt))
        at = len(doubt) + round(after_s * RATE_HZ)
        told = interpreter.feed(mix((0.8, by_flite(answer))), at) + interpreter.finish()
        return [str(each.command) for each in told if each.command]

    assert answered("yes") == ["point:Ben"]
    assert answered("no") == answered("yes", is_asked=False) == answered("yes", after_s=9) == []


def test_an_answer_that_is_said_twice_counts_once():
    no = by_flite("no")
    assert commands(mix((0.5, no), (0.95 + len(no) / RATE_HZ, no)), listening(WHO)) == ["no"]


def test_names_that_are_long_or_hardly_letters_do_no_harm():
    players = ("Player 1000", "R2-D2", "???", *(emoji * 40 for emoji in "🐙🦕🎈"))
    assert commands(mix((0.5, by_flite("ready"))), listening(context_of("blurble", players))) == [
        "ready"
    ]


def test_a_gap_in_the_stream_drops_an_unfinished_phrase():
    interpreter = listening()
    interpreter.feed(mix((0.5, voice("ready")), seconds=0.5 + seconds("ready")), 0)
    assert interpreter.feed(hiss(1), 10 * RATE_HZ) + interpreter.finish() == []


def test_a_name_is_learnt_from_how_the_table_says_it():
    context, sound = replace(WHO, players=("Ana", "Margaret")), mix((0.5, voice("Peggy")))
    interpreter = listening(context)
    assert [said.command for said in interpreter.feed(sound, 0)] == [None]
    interpreter.learn_name("Margaret")
    assert commands(sound, listening(context, names=interpreter.names)) == ["point:Margaret"]


LINE = "Ben was first. Say ready, or undo."


def our_end_s():
    return 1.12 + seconds(LINE, "Cy")


def over_our_line(*placed, lag_s=0.12, distort=lambda sound: sound, context=BETWEEN):
    ours, interpreter = spoken(LINE, "Cy", peak=0.9), listening(context)
    interpreter.we_say(LINE, ours, RATE_HZ)
    echo = in_a_room(distort(ours), reverb_s=0.3, seed=5)
    return heard(mix((1 + lag_s, echo), *placed), interpreter)


@pytest.mark.parametrize("lag_s", [-0.25, 0, 0.3])
def test_our_own_line_is_not_even_talk(lag_s):
    assert over_our_line(lag_s=lag_s) == []


def test_our_own_line_is_no_command_through_a_loudspeaker_that_distorts():
    said = over_our_line(distort=lambda sound: np.clip(sound, -0.1, 0.3))
    assert [each.command for each in said if each.command] == []


@pytest.mark.parametrize(
    ("text", "meant"), [("what's the score", "score"), ("what is that", "clue")]
)
def test_a_command_over_our_own_line_counts(text, meant):
    said = over_our_line((1.5, voice(text, peak=0.45)))
    assert [each.command for each in said] == [meant]


@pytest.mark.parametrize("after_s", [0.05, 0.25])
def test_a_command_just_after_our_own_line_is_not_lost_in_what_is_left_of_it(after_s):
    said = over_our_line((our_end_s() + after_s, voice("what's the score")))
    assert [each.command for each in said] == ["score"]


def after_talk_under_our_line(text):
    talk = "and then we all went down to the shops"
    under = our_end_s() - seconds(talk, "Ana") + 0.05, voice(talk, "Ana")
    said = over_our_line(under, (our_end_s() + 0.15, voice(text)))
    return [each for each in said if each.start > our_end_s() * RATE_HZ]


@pytest.mark.parametrize(
    ("text", "meant"), [("okay, ready", "ready"), ("whose turn is it", "next-up")]
)
def test_a_reply_to_our_line_is_parted_from_the_talk_under_that_line(text, meant):
    assert [each.command for each in after_talk_under_our_line(text)] == [meant]


def test_a_costly_reply_that_talk_runs_into_is_asked_about():
    (said,) = after_talk_under_our_line("Ana was first")
    assert (said.command, str(said.nearly)) == (None, "point:Ana")
    assert "Ana" in said.question


@pytest.mark.parametrize(
    ("start", "rest"), [("we are not", "ready"), ("I do not think", "Ben was first")]
)
def test_the_end_of_a_denial_that_began_over_our_line_is_no_reply(start, rest):
    placed = (our_end_s() - seconds(start), voice(start)), (our_end_s() + 0.1, voice(rest))
    said = over_our_line(*placed)
    assert {str(each.command or each.nearly) for each in said} <= {"None", "pause"}


@pytest.mark.parametrize(("start", "rest"), [("Alexa", "louder"), ("hey Siri", "play again")])
def test_what_follows_a_wake_word_under_our_line_is_no_reply(start, rest):
    placed = (our_end_s() - seconds(start), voice(start)), (our_end_s() + 0.1, voice(rest))
    assert [each for each in over_our_line(*placed) if each.command or each.nearly] == []


@pytest.mark.parametrize("name", ["Ana", "Ben"])
def test_a_name_that_talk_runs_into_does_not_settle_who_won(name):
    talk = "and then we all went down to the shops with"
    placed = (our_end_s() - seconds(talk), voice(talk)), (our_end_s() + 0.06, voice(name))
    assert [each.command for each in over_our_line(*placed, context=WHO) if each.command] == []
