"""What the pipeline promises, whatever it hears."""

import gc
import tracemalloc
from itertools import pairwise, takewhile
from threading import Event
from unittest.mock import DEFAULT, Mock

import numpy as np
import pytest

from assistant.audio import RATE_HZ
from assistant.audio.tones import Tone
from assistant.heard import Heard, Hint, Settled
from assistant.hearing.ears import Ears
from assistant.recorded.replay import blocks_of
from scripts.simulation.voices import VOICES, hiss, mix, silence, spoken
from tests.support.hearing import (
    copy_of_table_ears,
    ending,
    engine,
    in_the_room,
    shouts_in,
    table_ears,
)

RACE = Hint("s", ("Ana", "Ben"))


def _shouts(events):
    return [event for event in events if isinstance(event, Heard)]


def busy_race():
    return in_the_room(
        ending(1.2, "sandwich", "Ben"), ending(1.5, "seventy", "Ana"), ending(2.6, "summer", "Cy")
    )


def events_of(sound, cuts=(), **how):
    listener = table_ears().listen(RACE, **how)
    return [event for block in np.split(sound, cuts) for event in listener.feed(block)]


def owner(heard):
    return max(heard.voices, key=heard.voices.get)


def test_how_the_sound_is_cut_into_blocks_changes_nothing():
    sound = busy_race()
    cuts = np.sort(np.random.default_rng(0).integers(len(sound), size=300))
    whole = events_of(sound)
    assert sum(isinstance(event, Heard) for event in whole) >= 3
    assert events_of(sound, cuts) == whole


def test_a_head_start_changes_nothing():
    assert events_of(busy_race(), is_live=True) == events_of(busy_race())


def test_a_live_shout_is_heard_on_another_thread_before_it_is_reported():
    sound, begun = (
        in_the_room(ending(1.2, "sandwich", "Ben"), ending(1.6, "seventy", "Ana")),
        Event(),
    )
    replay = table_ears().listen(RACE)
    unreported = [*takewhile(lambda x: not _shouts(replay.feed(x)), blocks_of(sound))]
    ears = copy_of_table_ears()
    ears.engine = Mock(wraps=engine())
    ears.engine.hear_shout.side_effect = lambda *_: begun.set() or DEFAULT
    listener = ears.listen(RACE, is_live=True)
    assert not _shouts(listener.feed(np.concatenate(unreported)))
    assert begun.wait(30)


def test_the_first_of_two_shouts_does_not_wait_for_the_second_to_be_heard():
    sound = in_the_room(ending(1.3, "sandwich", "Ben"), ending(1.46, "seventy", "Ana"))
    listener = table_ears().listen(RACE)
    reports = [shouts for block in blocks_of(sound) if (shouts := _shouts(listener.feed(block)))]
    assert [[owner(heard) for heard in shouts] for shouts in reports] == [["Ben"], ["Ana"]]


def test_a_shout_that_has_begun_is_told_of_until_it_is_reported():
    events = events_of(in_the_room(ending(1.2, "sandwich", "Ben"), ending(2.0, "seventy", "Ana")))
    first, second = (events.index(heard) for heard in _shouts(events))
    assert events[second - 1].is_under_way
    assert all(x.is_under_way for x in events[first + 1 : second] if x.until_ms >= 1600)
    assert not any(x.is_under_way for x in (events[0], *events[second + 1 :]))


def test_what_comes_later_changes_nothing_that_was_reported():
    sound = busy_race()
    early = events_of(sound[: 2 * RATE_HZ])
    assert any(isinstance(event, Heard) for event in early)
    assert events_of(sound)[: len(early)] == early


def test_no_shout_ends_before_a_time_that_was_settled():
    sound, settled_ms = busy_race(), 0
    events = events_of(sound)
    for event in events:
        if isinstance(event, Settled):
            assert event.until_ms >= settled_ms
            settled_ms = event.until_ms
        else:
            assert event.end_ms > settled_ms
    assert settled_ms == pytest.approx(len(sound) * 1000 / RATE_HZ, abs=20)
    shouts = [event for event in events if isinstance(event, Heard)]
    assert all(one.end_ms <= other.end_ms for one, other in pairwise(shouts))


@pytest.mark.parametrize("player", VOICES)
def test_a_word_is_given_its_speaker_and_its_times_through_the_echo(player):
    start_s, _ = word = ending(1.4, "spider", player)
    (heard,) = shouts_in(in_the_room(word), Hint("s"))
    assert (owner(heard), heard.guesses[0].word) == (player, "spider")
    assert heard.end_ms == pytest.approx(1400, abs=150)
    assert heard.start_ms == pytest.approx(start_s * 1000, abs=200)


def test_a_word_is_reported_within_a_fifth_of_a_second_of_sound():
    sound = in_the_room(ending(1.4, "spider", "Ana"))
    assert any(isinstance(event, Heard) for event in events_of(sound[: int(1.6 * RATE_HZ)]))


def test_a_word_after_a_long_hush_is_heard_as_well_as_a_prompt_one():
    (prompt,), (late,) = (
        shouts_in(in_the_room(ending(end_s, "spider", "Ben")), RACE) for end_s in (1.4, 6.4)
    )
    assert (owner(late), late.guesses[0].word) == ("Ben", "spider")
    times_ms = (late.start_ms - 5000, late.end_ms - 5000)
    assert times_ms == pytest.approx((prompt.start_ms, prompt.end_ms), abs=60)


def test_a_word_that_ends_with_the_sound_is_not_lost():
    (heard,) = shouts_in(np.concatenate([silence(0.5), spoken("spider", "Ben")]), RACE)
    assert (owner(heard), heard.guesses[0].word) == ("Ben", "spider")


@pytest.mark.parametrize("quiet", [silence(3), hiss(3), silence(0), silence(0.001)], ids=len)
def test_a_quiet_room_has_no_shouts(quiet):
    assert shouts_in(quiet, RACE) == []


def test_the_buzzer_is_no_shout_and_hides_none():
    buzz = (1.0, Tone.BUZZ.samples)
    assert shouts_in(in_the_room(buzz), RACE) == []
    (heard,) = shouts_in(in_the_room(buzz, ending(1.4, "spider", "Ben", peak=0.3)), RACE)
    assert (owner(heard), heard.guesses[0].word) == ("Ben", "spider")


@pytest.mark.parametrize("peak", [0.02, 0.9])
def test_with_no_voices_a_word_is_heard_at_any_level_and_nobody_is_named(peak):
    sound = mix(ending(1.4, "spider", "Ana", peak=peak)) - hiss(2.4) * 0.8
    (heard,) = shouts_in(sound, RACE, Ears(engine()))
    assert (heard.voices, heard.guesses[0].word) == ({}, "spider")


def test_a_racer_with_no_voice_is_never_taken_for_the_other():
    ears = copy_of_table_ears()
    ears.forget("Ben")
    (heard,) = shouts_in(in_the_room(ending(1.4, "spider", "Ben")), RACE, ears)
    assert heard.voices == {}


def test_quiet_time_counts_from_the_last_word():
    listener, sound = table_ears().listen(RACE), in_the_room(ending(1.4, "spider", "Ana"))
    listener.feed(sound[: int(1.2 * RATE_HZ)])
    assert listener.quiet_ms == 0
    listener.feed(sound[int(1.2 * RATE_HZ) : int(2.4 * RATE_HZ)])
    assert listener.quiet_ms == pytest.approx(1000, abs=150)


@pytest.mark.parametrize(
    "talk", ["I do not think that we are ready", "what is the score now", "can we undo that one"]
)
def test_running_talk_is_never_one_confident_command(talk):
    commands = frozenset({"ready", "undo", "score"})
    sound = in_the_room((0.5, spoken(talk, "Cy", words_per_minute=190)))
    shouts = shouts_in(sound, Hint(watch=commands))
    chances = [g.chance for heard in shouts for g in heard.guesses if g.word in commands]
    assert len(shouts) > 1 or max(chances, default=0) < 0.3


def test_memory_stays_flat_however_long_it_listens():
    listener, sound = table_ears().listen(RACE), in_the_room(ending(1.0, "spider", "Ana"))

    def bytes_after(repeats):
        for _ in range(repeats):
            listener.feed(sound)
        gc.collect()
        return tracemalloc.get_traced_memory()[0]

    listener.feed(sound)
    tracemalloc.start()
    try:
        before = bytes_after(1)
        assert bytes_after(3) - before < sound.nbytes / 2
    finally:
        tracemalloc.stop()
