"""The room's listening, with the real engine, in a room whose clock runs on samples."""

import numpy as np
import pytest

from assistant.audio import RATE_HZ
from assistant.blurble.wordings import PHRASEBOOK
from assistant.commands import Context, Plain
from assistant.heard import Heard, Hint
from assistant.listening.attention import Recording, Shouts
from assistant.listening.background import RACES
from assistant.listening.source import Condition
from assistant.live.effects import ListenFor
from assistant.live.news import Hearing, Noisy, Told
from scripts.simulation.room import BLOCK, simulated_evening
from scripts.simulation.voices import hiss, mix, our_voice, said, spoken


@pytest.fixture
def heard():
    return []


@pytest.fixture
def room(heard):
    with simulated_evening() as room:
        with room.evening.room.lock:
            room.evening.room.listening.start(heard.append)
        room.act("microphone.level")  # Which waits for the model.
        heard.clear()
        yield room


def test_a_command_counts_even_over_our_own_line_and_our_own_line_does_not(room, heard):
    room.evening.room.listening.expect(ListenFor(commands=Context(PHRASEBOOK, ("Ana", "Ben"))))
    room.speaker.say("Undo. Skip. Ana against Ben, and then Ben against Ana.")
    room.say(spoken("ready", "Ben"), after_s=2.2)
    assert room.speaker.is_speaking
    room.until_quiet()
    room.wait(1.5)
    assert [each.command for each in heard if each.command] == [Plain.READY]


def test_our_own_voice_is_shut_out_by_where_it_lies_however_late_it_is_heard(room, heard):
    listening = room.evening.room.listening
    listening.attend(Shouts(0, Hint(), Recording()))
    ours = our_voice("snake")
    listening.we_say("snake", ours, True)
    sound = mix((0.1, ours), (2.0, spoken("summer")))[:, None]
    # All of it was captured, and we had long fallen silent, before any of it was heard.
    room.air.position = len(sound)
    for at in range(0, len(sound), BLOCK):
        room.air._on_block(sound[at : at + BLOCK], at)
    shouts = [event for reply in heard for event in reply.events if isinstance(event, Heard)]
    assert [each.guesses[0].word for each in shouts] == ["summer"]
    assert len(sound) > 2 * RATE_HZ
    assert listening.has_fallen_behind


def test_a_command_that_is_held_back_is_waited_for_while_shouts_are_listened_for(room, heard):
    listening, words = room.evening.room.listening, said("take that back")
    listening.attend(Shouts(0, Hint(), Recording()))
    listening.expect(ListenFor(commands=Context(PHRASEBOOK)))
    room.say(words, after_s=0.5, wait=False)
    room.wait(0.5 + len(words) / RATE_HZ)
    while listening.is_mid_phrase and room.now_s < 30:
        room.air.tick()
    assert [each.command for each in heard if isinstance(each, Told)] == [Plain.UNDO]


def test_a_command_in_a_race_does_not_wait_for_a_pause_in_the_talk(room, heard):
    listening, words = room.evening.room.listening, said("whose turn is it")
    listening.attend(Shouts(0, Hint(), Recording()))
    listening.expect(ListenFor(commands=Context(PHRASEBOOK)))
    story = "and all that summer the river ran low beside the old mill where we used to swim " * 2
    room.say(mix((0, said(story, "rms") / 5), (1.0, words)), wait=False)
    room.wait(1.0 + len(words) / RATE_HZ + 1.5)
    assert [x.command for x in heard if isinstance(x, Told) and x.command] == [Plain.NEXT_UP]


def test_a_lost_microphone_turns_listening_off_until_it_is_back(room):
    listening = room.evening.room.listening
    room.air.become(Condition(problem="It was unplugged."))
    assert (listening.state, listening.problem) == (Hearing.OFF, "It was unplugged.")
    room.air.become(Condition("Another"))
    assert (listening.state, listening.problem) == (Hearing.READY, None)


def test_speech_that_began_before_the_listening_did_is_no_command(room, heard):
    room.say(said("I'm not quite ready"), wait=False)
    room.wait(len(said("I'm not quite ready")) / RATE_HZ - 0.4)
    room.evening.room.listening.expect(ListenFor(commands=Context(PHRASEBOOK)))
    room.wait(1.5)
    assert [each.command for each in heard] == [None]


def test_a_room_that_does_not_hush_at_the_flip_is_told_of(room, heard):
    """A race that is taken up again after a question has had its flip."""
    listening, notes = room.evening.room.listening, np.random.default_rng(0)
    for since_ms in [*[0] * (RACES - 1), 2000, 0]:
        assert Noisy() not in heard
        listening.attend(Shouts(0, Hint(), Recording(), since_ms))
        room.say(np.convolve(hiss(1, level=0.01), notes.normal(0, 0.3, 24), "same"))
    assert Noisy() in heard
