"""The rule, the warm-up and the practice race."""

import pytest

from assistant.blurble.commands import RaceCommand
from assistant.blurble.play import course, inputs, lesson, lines, warm_up
from assistant.blurble.play.effects import RememberTaught
from assistant.blurble.play.inputs import Cue
from assistant.blurble.play.phases import WarmUpStep
from assistant.blurble.play.preferences import Cards
from assistant.commands import Plain, Point
from assistant.live import effects, news
from tests.support.play import PLAYERS, Bench, heard


def flip(bench):
    while bench.play.phase.step is not WarmUpStep.FLIPPING:
        bench.put(bench.due.pop())
    return bench


def shout(bench, *words):
    for word in words:
        bench.shout(heard({}, word))
    return bench


def take_turn(bench):
    """Returns what was asked of hearing."""
    phase = flip(bench).play.phase
    shout(bench, *warm_up.judge_of(bench.play, phase).easy_words(warm_up.WORDS))
    return next(each for each in reversed(bench.done) if isinstance(each, effects.LearnVoice))


def practise(bench):
    bench.cue(Cue.SPOKEN, Cue.BEAT, Cue.BEAT, Cue.BEAT)
    assert bench.play.race.card.name == course.PRACTICE_PICTURE
    return bench


def test_the_lessons_pictures_have_one_name_each():
    names = (*warm_up.PICTURES, course.PRACTICE_PICTURE, lesson.EXAMPLE_PICTURE)
    assert [name for name in names if Bench().play.picture(name).rivals] == []
    assert lesson.EXAMPLE_PICTURE in lines.EXAMPLE


def test_a_new_table_hears_the_rule_warms_up_and_races_once_for_nothing():
    bench = Bench(PLAYERS[:2], voices=(), is_new=True).cue(Cue.SPOKEN)
    for _ in range(2):
        take_turn(bench)
        bench.cue_sample()
    practise(bench).shout(heard("Ben", "parrot")).cue(Cue.HEARD_OUT)
    assert bench.said == [
        f"Welcome to Blurble! {lines.RULE} For a snake, shout soup!",
        "Let me learn your voices. Ana, say your name.",
        "Here's a tiger. Shout lots of T words!",
        "Ben, say your name.",
        "A practice race! Ana against Ben. First word wins.",
        f"Ben with parrot. That's it! {lines.FOR_POINTS}",
    ]
    assert RememberTaught(frozenset(PLAYERS[:2])) in bench.done
    assert (bench.journal.game.races, bench.lessons) == ((), {})
    assert bench.tell(Plain.READY).play.race.card.name == "spoon"
    bench.cue(Cue.BEAT, Cue.BEAT, Cue.BEAT).shout(heard("Ana", "snake")).cue(Cue.HEARD_OUT)
    assert lines.JUST_TELL_ME in bench.said[-1]


@pytest.mark.parametrize("table", [{"voices": PLAYERS}, {"voices": (), "is_terse": True}])
def test_a_table_that_has_played_or_wants_only_rulings_has_no_lesson(table):
    bench = Bench(is_new=True, **table)
    assert bench.phase != "Explaining"
    assert not bench.play.is_practising


def test_the_lesson_can_be_skipped_or_heard_again():
    bench = Bench(voices=(), is_new=True, by_key=True)
    assert bench.tell(Plain.PAUSE).due == []
    assert lines.RULE in bench.tell(Plain.REPEAT).said[-1]
    assert bench.tell(RaceCommand.SKIP).said[-1] == "Ana against Ben."


def test_whoever_joins_later_hears_the_rule_but_has_no_practice_race():
    bench = Bench().race(heard("Ana", "sun")).put(inputs.Join("Eve"))
    assert bench.said[-1] == f"{lines.RULE} {lines.EXAMPLE}"
    take_turn(bench.cue(Cue.SPOKEN))
    assert bench.cue_sample().said[-1] == "Ana against Cy."


@pytest.mark.parametrize("cards", Cards)
def test_the_practice_race_is_on_screen_and_asks_no_question(cards):
    bench = Bench(voices=(), is_new=True, by_key=True, cards=cards).cue(Cue.SPOKEN)
    practise(bench).shout(heard("Ben", "parrot")).cue(Cue.HEARD_OUT)
    assert (bench.phase, bench.journal.game.races) == ("Between", ())
    assert (lines.BOX in bench.said[-1]) == (cards is Cards.BOX)


def test_the_warm_up_buzzes_only_sure_fouls_and_gives_each_tip_once():
    bench = flip(Bench(voices=()))
    shout(bench, "table", {"tiger": 0.55, "tighter": 0.4}, {"well": 0.02})
    assert effects.Chime.BUZZ not in bench.done
    assert [word and word.word for word in bench.play.phase.words] == ["table", None]
    shout(bench, "tiger", "toe", "tea", "tent").cue_sample()
    assert effects.Chime.BUZZ in bench.done
    assert bench.said[-1] == "Remember, not the picture's own name. Ben, say your name."
    assert shout(flip(bench), *["banana"] * 6).cue_sample().said[-1] == "Cy, say your name."


@pytest.mark.parametrize(("words", "cue"), [(5, Cue.ABANDONED), (4, Cue.STUCK)])
def test_a_slow_player_is_let_off_a_word_or_two(words, cue):
    bench = shout(flip(Bench(voices=())), *["table"] * (words - 1)).cue(cue)
    assert bench.play.phase.step is WarmUpStep.FLIPPING
    assert bench.play.phase.has_ideas == (cue is Cue.STUCK)
    shout(bench, "toe")
    if cue is Cue.STUCK:
        bench.cue(cue)
    assert bench.play.phase.step is WarmUpStep.CHECKING


def test_the_warm_up_needs_no_key_learns_names_and_keeps_a_second_try():
    bench = Bench(voices=("Cy", "Dee"))
    assert bench.play.listening.shouts is None
    bench.cue(Cue.SPOKEN).tell(None)
    assert effects.LearnName("Ana") in bench.done
    assert not take_turn(bench).insist
    bench.put(news.Sampled(bench.play.epoch, "That was too quiet."))
    assert bench.said[-1] == "Ana, once more. That was too quiet."
    assert take_turn(bench).insist
    bench.cue_sample().cue(Cue.SPOKEN).tell(Point("Ben"))
    take_turn(bench)
    bench.put(news.Sampled(bench.play.epoch, None, warnings=("Ana is much quieter.", "And more.")))
    assert bench.said[-1] == "Ana is much quieter. Ana against Ben."


def test_a_player_who_never_answers_is_called_twice_and_then_done_without():
    bench = Bench(voices=("Ben", "Cy", "Dee"))
    for _ in range(2):
        flip(bench).cue(Cue.STUCK, Cue.SILENCE)
    assert bench.said[-1].startswith("I could not hear Ana")
    assert bench.race(heard("Ben", "snake")).said[-1] == "Who was first: Ana or Ben?"


def test_a_warm_up_that_is_held_says_so_and_goes_on_at_ready():
    bench = Bench(voices=()).cue(Cue.SPOKEN).tell(Plain.PAUSE)
    assert bench.said[-1] == lines.HOLDING
    assert bench.tell(Plain.READY).play.phase.step is WarmUpStep.COUNTING


def test_a_practice_race_with_no_shout_gets_a_clue_and_then_a_word_that_would_have_won():
    bench = Bench(voices=(), is_new=True, by_key=True).cue(Cue.SPOKEN)
    practise(bench).cue(Cue.STUCK, Cue.STUCK, Cue.HEARD_OUT)
    assert bench.said[-2] == "Pizza starts with P."
    assert " would have won. " in bench.said[-1]
