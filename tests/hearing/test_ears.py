"""Voice samples, and learning the table."""

import numpy as np
import pytest
import soxr

from assistant.audio import RATE_HZ
from assistant.heard import Hint, Lesson
from assistant.hearing import network
from assistant.hearing.ears import Ears
from assistant.hearing.trace import Trace
from scripts.simulation.voices import (
    PICTURE_NAMES,
    hiss,
    silence,
    spoken,
    voice_sample,
)
from scripts.training.laughs import laugh
from scripts.training.rooms import at_level
from scripts.training.utterances import trimmed
from tests.support.hearing import copy_of_table_ears, engine, in_the_room, shouts_in

OTHER_NAMES = ("lemon", "castle", "dragon", "pizza", "candle", "robot")


@pytest.fixture
def ears():
    return Ears(engine())


def test_a_good_sample_is_learnt_and_can_be_forgotten(ears):
    report = ears.learn("Ana", voice_sample("Ana"))
    assert (report.words, report.problem, ears.players) == (len(PICTURE_NAMES), None, ("Ana",))
    ears.forget("Ana")
    assert ears.players == ()


@pytest.mark.parametrize(
    ("spoil", "problem"),
    [
        (lambda sound: sound / 100, "too quiet"),
        (lambda sound: np.clip(sound * 25, -1, 1), "clipped"),
        (lambda sound: sound[: int(2.5 * RATE_HZ)], "too few words"),
    ],
)
def test_a_poor_sample_is_learnt_only_if_the_table_insists(ears, spoil, problem):
    sample = spoil(voice_sample("Ben"))
    assert problem in ears.learn("Ben", sample).problem
    assert ears.players == ()
    assert ears.learn("Ben", sample, insist=True).is_learnt
    assert ears.players == ("Ben",)


@pytest.mark.parametrize("sound", [silence(0), silence(3), hiss(3)], ids=["empty", "zeros", "hiss"])
def test_a_sample_with_no_word_is_never_learnt(ears, sound):
    report = ears.learn("Ana", sound, insist=True)
    assert (report.is_learnt, report.words) == (False, 0)
    assert "too quiet" in report.problem


def test_one_voice_under_two_names_is_learnt_with_a_warning(ears):
    ears.learn("Ana", voice_sample("Ana"))
    again = voice_sample("Ana", OTHER_NAMES)
    assert ears.learn("Ana", again).problem is None
    assert ears.warnings() == []
    assert ears.learn("Ben", again).problem is None
    assert "I may mix up Ana and Ben" in ears.warnings()[0]


def squealed(word):
    """Ben, four semitones higher than in his sample."""
    return in_the_room((0.5, soxr.resample(spoken(word, "Ben"), RATE_HZ * 1.26, RATE_HZ)))


def chance_of_ben(ears):
    return shouts_in(squealed("spider"), Hint("s"), ears)[0].voices["Ben"]


def test_lessons_teach_a_voice_and_an_overrule_takes_them_back():
    ears = copy_of_table_ears()
    before = chance_of_ben(ears)
    traces = [shouts_in(sound, Hint(), ears)[0].trace for sound in map(squealed, OTHER_NAMES[:3])]
    ears.teach([Lesson("Ben", trace) for trace in traces])
    assert 1 - chance_of_ben(ears) < (1 - before) / 2
    ears.teach([Lesson("Cy", trace) for trace in traces])
    assert chance_of_ben(ears) < before
    ears.teach([])
    assert chance_of_ben(ears) == before


@pytest.mark.parametrize("seed", range(3))
def test_little_of_a_word_is_learnt_from_under_a_laugh(seed):
    def frames_learnt(*others):
        sound = in_the_room((1.0, spoken("spider", "Ben")), *others)
        return Trace.unpack(shouts_in(sound, Hint("s"))[0].trace).alone_frames

    ha_ha = laugh(trimmed(spoken("father", "Dee")), np.random.default_rng(seed))
    loud = at_level(ha_ha, spoken("spider", "Ben").std())
    assert frames_learnt((0.8, loud)) < 0.75 * frames_learnt()


def test_a_lesson_from_another_network_keeps_all_but_its_prints(monkeypatch):
    (heard,) = shouts_in(squealed("lemon"), Hint())
    own = Trace.unpack(heard.trace)
    monkeypatch.setattr(network, "fingerprint", lambda: "retrained")
    old = Trace.unpack(heard.trace)
    assert (len(old.prints), old.timbre.tolist()) == (0, own.timbre.tolist())
    ears = copy_of_table_ears()
    ears.teach([Lesson("Ben", heard.trace)])
    assert chance_of_ben(ears) > chance_of_ben(copy_of_table_ears())


def test_a_much_quieter_player_is_warned_of(ears):
    for player, gain in (("Ana", 1), ("Ben", 0.15), ("Cy", 1)):
        ears.learn(player, voice_sample(player) * gain, insist=True)
    assert ears.warnings() == ["Ben is much quieter than the rest: sit nearer."]
