"""Races won by sound: the page, the real engine, and a real stream from a virtual microphone."""

import pytest
from playwright.sync_api import expect

from assistant.listening import listening
from scripts.simulation.voices import mix, said
from tests.support.blurble import keep_voices
from tests.support.host import hosting
from tests.support.waiting import wait_until

_WATCH_LEVEL = """() => setInterval(() => {
  const level = document.querySelector(".level")?.style.getPropertyValue("--full");
  window.loudest = Math.max(window.loudest ?? 0, parseInt(level) || 0);
}, 50)"""


def deal(host):
    """On a busy machine the paint can come late, and what is shouted before it does not count."""
    host.deal()
    host.table.painted(race=host.table.view["race"]["number"])


@pytest.fixture
def ana_against_ben(virtual_audio, snake_deck, party_home):
    """A game that has begun, with both voices known."""
    keep_voices(party_home, "Ana", "Ben")
    with hosting(is_typed=False, folder=snake_deck) as host:
        host.begin("Ana", "Ben")
        yield host


def test_from_the_set_up_to_a_photo_finish(virtual_audio, shout, snake_deck, party_home):
    keep_voices(party_home, "Ana", "Ben")
    with hosting(is_typed=False, folder=snake_deck) as host:
        page = host.page
        host.set_up("Ana", "Ben")
        (name, *_) = host.table.evening.act({"do": "microphone.names"})
        expect(page.locator(".microphone-name")).to_have_text(name)
        page.evaluate(_WATCH_LEVEL)
        shout((0, "Ana", "hello there"))
        page.wait_for_function("() => window.loudest > 30")
        host.play()

        deal(host)
        shout((0.3, "Ana", "garden"))
        host.sees_foul("Ana", "garden", "letter")
        shout((0, "Ben", "summer"), (0.7, "Ana", "sister"))
        host.sees_win("Ben", "summer")
        host.sees(r"in \d+\.\d\d s")

        host.press("p", "Photo finish")
        expect(page.locator(".timed-word.first")).to_contain_text("summer")
        with virtual_audio.record_speaker() as speaker:
            host.press("s", "Slowed")
            host.sees("Playing…")
            wait_until(lambda: host.table.view["last"]["playback"] is None)
        assert abs(speaker.samples).max() > 0.3
        host.press("v", "Save this race")
        host.sees("Saved as")
        assert list(party_home.glob("saved-races/**/*.jsonl"))

        wait_until(host.table.has_had_its_say)
        virtual_audio.speak(said("ready"))
        host.sees("Skip card")
        expect(page.get_by_role("dialog")).to_have_count(0)


def test_with_voices_skipped_a_key_says_who_won(shout, snake_deck):
    with hosting(is_typed=False, folder=snake_deck) as host:
        host.table.start(players=["Ana", "Ben"])
        host.press("s", "We know the game")
        host.press("k", "No voices")
        deal(host)
        shout((0.3, "Ben", "summer"))
        host.press("n", "Nobody")
        host.sees("Give point")
        wait_until(lambda: not host.table.evening.room.speaker.is_speaking)
        shout((0.3, "Ben", "summer"))
        host.sees("Who said summer")
        host.press("ArrowRight", "Ben")
        host.sees_win("Ben", "summer")


def test_a_word_that_may_have_won_before_is_asked_about(shout, ana_against_ben):
    host = ana_against_ben
    deal(host)
    shout((0.3, "Ana", "sample"))
    host.sees_win("Ana", "sample")
    deal(host)
    shout((0.3, "Ben", "simple"))
    host.sees("a new word")
    host.press("y", "Yes")
    host.sees_scores(Ana=1, Ben=1)


def test_a_laptop_that_falls_behind_offers_a_smaller_model(shout, ana_against_ben, monkeypatch):
    monkeypatch.setattr(listening, "_BEHIND", -1)
    host = ana_against_ben
    deal(host)
    shout((0.3, "Ben", "summer"))
    host.sees_win("Ben", "summer")
    host.sees("slow to hear.*Use a smaller model")
    host.press("x", "Hide")
    expect(host.page.locator(".advice")).to_have_count(0)


def test_a_table_is_told_if_the_second_opinion_is_missing(request, monkeypatch):
    monkeypatch.setattr("assistant.hearing.engines.fetch_with", lambda _, extras, __: extras[:1])
    request.getfixturevalue("ana_against_ben").sees("heard better.*968 MB.*party models")


def test_a_card_from_the_box_is_named_aloud(virtual_audio, shout, party_home):
    keep_voices(party_home, "Ana", "Ben", "Cy")
    with hosting(is_typed=False, cards="box") as host:
        host.begin("Ana", "Ben", "Cy")
        host.deal()
        shout((0.3, "Ben", "river"))
        host.sees("What was the card")
        wait_until(host.table.has_had_its_say)
        virtual_audio.speak(mix((0.3, said("it was a rainbow"))))
        host.sees_win("Ben", "river")
        host.sees("rainbow")


def test_with_no_microphone_the_page_says_so_and_keys_play(snake_deck):
    with hosting(is_typed=False, folder=snake_deck) as host:
        host.set_up("Ana", "Ben")
        host.sees("No microphone")
        host.play()
        host.sees("Not listening")
        host.race("Ben soup")
        host.sees_win("Ben", "soup")


def test_an_argument_is_put_to_the_table_and_a_yes_settles_it(
    virtual_audio, shout, ana_against_ben
):
    host = ana_against_ben
    deal(host)
    shout((0.3, "Ben", "summer"))
    host.sees_win("Ben", "summer")
    wait_until(host.table.has_had_its_say)
    virtual_audio.speak(said("I said it first!"))
    host.sees("Shall I give it to the other racer?")
    wait_until(host.table.has_had_its_say)
    virtual_audio.speak(said("Yes, please."))
    host.sees_win("Ana", "summer")
