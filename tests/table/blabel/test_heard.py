"""Blabel by voice: the page, the real engine and voice, and a virtual microphone that echoes."""

from contextlib import suppress

from playwright.sync_api import expect

from assistant.hosts.opening import open_evening
from scripts.simulation.browser import page_of, press
from scripts.simulation.voices import mix, said
from tests.support.blabel import Hosted
from tests.support.waiting import wait_until


def test_a_basic_game_with_no_key_after_set_up(virtual_audio):
    def say(text, voice="slt"):
        wait_until(lambda: not evening.room.speaker.is_speaking)
        virtual_audio.speak(mix((0.1, said(text, voice))))

    def tell(text, *, brings):
        """A busy machine may lose a block of sound. A table would then say it again."""
        for voice in ("slt", "rms"):
            say(text, voice)
            with suppress(AssertionError):
                return expect(heading).to_contain_text(brings, timeout=15_000)
        raise AssertionError(f"“{text}” did not bring “{brings}”.")

    virtual_audio.echo()
    with open_evening() as evening, page_of(table := Hosted(evening)) as page:
        heading = page.locator(".bl-panel h1").last
        press(page, "2", "Blabel")
        page.keyboard.type("Ana, Ben, Dee\n")
        page.get_by_label("Listen to us").check()
        press(page, "Enter", "Play")
        expect(page.locator(".bl-listening")).to_contain_text("We’re ready")

        tell("Okay, we're ready", brings="Turn 1 of")
        say("dilono zumak")
        for turn in range(2, 7):
            tell("Next turn", brings=f"Turn {turn} of")
        tell("The tower is finished", brings="You win!")
        assert len(table.game.turns) == 6
