"""A phrase from one seat, over talk from another."""

from dataclasses import replace

import numpy as np
import pytest

from assistant.audio import RATE_HZ
from assistant.hosts.phrasebooks import context_of
from assistant.listening.meaning import Interpreter
from assistant.listening.meaning.phrases import Cut, Excerpt
from assistant.listening.meaning.stereo import Stereo
from scripts.simulation.voices import from_seat, hiss, mix, said
from tests.support.hearing import engine

TALK = "and then we all went down to the shops to look for some more of that cheese"
ORIGIN, START, MARGIN = 50_000, 2 * RATE_HZ, RATE_HZ // 5


def seated(sound, at_s, lag):
    return np.stack([mix((at_s, each), seconds=5) for each in from_seat(sound, lag).T], 1)


def table(text, talk=0.5):
    """The phrase, and all else."""
    noise = np.stack([hiss(5, seed=seed) for seed in (1, 2)], 1)
    return seated(said(text), 2, -3), seated(said(TALK, "rms") * talk, 0.2, 4) + noise


def excerpt_of(sound, text):
    end = START + len(said(text))
    part, focus_ms = sound[START - MARGIN : end + MARGIN, 0], (200, 200 + (end - START) // 16)
    return Excerpt(Cut.RAISED, ORIGIN + START, ORIGIN + end, part, focus_ms, True, 0)


def fed(sound, block=320):
    stereo = Stereo()
    for at in range(0, len(sound), block):
        stereo.feed(sound[at : at + block], ORIGIN + at)
    return stereo


def clearness_db(sound, phrase):
    own = phrase * (sound @ phrase) / (phrase @ phrase)
    return 10 * np.log10((own @ own) / np.square(sound - own).sum())


@pytest.mark.parametrize("block", [137, 320, 5 * RATE_HZ])
def test_the_talk_is_turned_down(block):
    phrase, rest = table("what's the score")
    mixed, alone = (excerpt_of(x, "what's the score") for x in (phrase + rest, phrase))
    beamed = fed(phrase + rest, block).towards(mixed, since=0)
    assert clearness_db(beamed.sound, alone.sound) > clearness_db(mixed.sound, alone.sound) + 6


@pytest.mark.parametrize("gains", [[1], [1, 1], [1, 0], [1, -1]])
def test_with_no_real_second_channel_nothing_changes(gains):
    sound = sum(table("ready"))[:, :1] * np.float32(gains)
    excerpt = excerpt_of(sound, "ready")
    assert fed(sound).towards(excerpt, since=0) is excerpt


def test_a_channel_with_only_hiss_is_not_beamed_with():
    sound = np.stack([hiss(5, seed=3), sum(table("ready"))[:, 0]], 1)
    excerpt = excerpt_of(sound[:, ::-1], "ready")
    assert fed(sound).towards(excerpt, since=0) is excerpt


def test_a_phrase_on_its_own_or_under_our_line_is_left_as_it_is():
    sound = sum(table("ready"))
    stereo, over_talk = fed(sound), excerpt_of(sound, "ready")
    on_its_own = replace(over_talk, cut=Cut.WHOLE)
    assert stereo.towards(on_its_own, since=0) is on_its_own
    assert stereo.towards(over_talk, since=over_talk.start) is over_talk
    assert stereo.towards(over_talk, since=over_talk.start - MARGIN) is not over_talk


def test_a_phrase_that_the_stream_broke_off_in_is_left_as_it_is():
    sound = sum(table("ready"))
    excerpt = excerpt_of(sound, "ready")
    assert fed(sound[: START + 100]).towards(excerpt, since=0) is excerpt


def test_a_change_of_microphone_forgets_the_last():
    sound = sum(table("ready"))
    stereo, excerpt = fed(sound[:START, :1]), excerpt_of(sound, "ready")
    stereo.feed(sound[START:], ORIGIN + START)
    assert stereo.towards(excerpt, since=0) is excerpt


def test_the_engine_is_given_the_beam():
    given = []

    class Watched:
        def transcribe(self, sound, *rest):
            given.append(sound)
            return engine().transcribe(sound, *rest)

        def __getattr__(self, name):
            return getattr(engine(), name)

    sound, interpreter = sum(table("what's the score", talk=0.3)), Interpreter(Watched())
    interpreter.expect(context_of("blurble", ("Ana", "Ben")))
    heard = interpreter.feed(sound, ORIGIN) + interpreter.finish()
    assert [each.command for each in heard if each.command] == ["score"]
    assert any(each[:100].tobytes() not in sound[:, 0].tobytes() for each in given)
