"""In Chromium: a secret reaches no other phone, no neighbour's eye and no shared screen."""

import re
from dataclasses import asdict, replace

import pytest
from playwright.sync_api import expect

from assistant.blabel.pieces import Object
from scripts.simulation.browser import open_page, press
from tests.support.boxless import open_table
from tests.support.pages import (
    PHONE,
    at_a_glance,
    look_alike,
    print_cards,
    seated_phone,
    settle,
    stop_the_clock,
    tap_quickly,
)

NO_STORAGE = 'Object.defineProperty(window, "localStorage", { get() { throw new Error(); } });'


@pytest.mark.parametrize("script", ["", NO_STORAGE], ids=["with storage", "without"])
def test_a_seat_outlasts_a_reload_but_does_not_travel_with_the_address(table, script):
    table.start()
    table.act("phones.on")
    with open_page("about:blank", **PHONE) as phone:
        phone.add_init_script(script)
        phone.goto(table.door["invitation"]["link"])
        tap_quickly(phone, "Ana")
        tap_quickly(phone, "That’s me")
        expect(phone.get_by_role("heading")).to_have_text("Your dictionary")
        phone.reload()
        expect(phone.get_by_role("heading")).to_have_text("Your dictionary")
        assert phone.url == table.door["url"]


def test_one_phone_cannot_take_two_seats_in_two_tabs(table):
    table.start()
    table.act("phones.on")
    with open_page(table.door["invitation"]["link"], **PHONE) as phone:
        other_tab = phone.context.new_page()
        other_tab.goto(phone.url)
        expect(other_tab.get_by_role("heading")).to_have_text("Who are you?")
        tap_quickly(phone, "Ana")
        tap_quickly(phone, "That’s me")
        expect(other_tab.locator("header")).to_contain_text("Ana")


def test_a_phone_looks_the_same_at_a_glance_whatever_its_player_picks_or_votes(table):
    def glance_after(do, **arguments):
        table.act(f"boxless.{do}", moment=table.moment, **arguments)
        settle(phone)
        return at_a_glance(phone)

    table.start(mode="advanced")
    table.act("boxless.begin")
    with seated_phone(table, "Ana") as phone:
        assert look_alike(*(glance_after("pick", card=card) for card in (0, 1)))

        # One half of the try is right, and then the other.
        card, misses = table.game.wanted, []
        other = next(kind for kind in Object if kind is not card.object)
        material = "gold" if card.material == "wood" else "wood"
        for guess in (replace(card, object=other), replace(card, material=material)):
            misses.append(glance_after("build", builder="Ben", guess=asdict(guess)))
            table.act("undo")
        assert look_alike(*misses)

        for _ in range(4):
            table.act("boxless.finish_turn", moment=table.moment)
        table.act("boxless.warn", moment=table.moment, word=0)
        table.read_the_word()
        votes = [glance_after("vote", voter="Ana", catastrophe=each) for each in ("fire", "flood")]
        assert look_alike(*votes)
        expect(phone.locator(".cue")).to_contain_text("You say flood")


def test_the_lookouts_catastrophe_cannot_be_told_at_a_glance(table):
    def reach_the_call(seed):
        table.start(mode="advanced", seed=seed)
        table.act("boxless.begin")
        for _ in range(4):
            table.act("boxless.finish_turn", moment=table.moment)
        return table.game.blabel.secret.catastrophe

    on_laptop, on_phone = {}, {}
    with open_page(table.server.url) as laptop:
        for seed in (1, 3):
            coming = reach_the_call(seed)
            settle(laptop)
            press(laptop, "2", is_held=True)
            expect(laptop.locator(".nb-look")).to_contain_text(re.compile(coming, re.IGNORECASE))
            on_laptop[coming] = at_a_glance(laptop)
            laptop.keyboard.up("2")
            with seated_phone(table, "Ben") as phone:
                expect(phone.locator("main")).to_contain_text(coming)
                on_phone[coming] = at_a_glance(phone)
            table.act("phones.unseat", player="Ben")
            table.act("phones.off")
    assert look_alike(*on_laptop.values())
    assert look_alike(*on_phone.values())


@pytest.mark.parametrize("has_begun", [False, True])
def test_after_a_restart_p_and_a_number_move_that_seat_and_show_no_dictionary(has_begun):
    with open_table() as table:
        table.start()
        table.seat_everyone()
        if has_begun:
            table.act("boxless.begin")
    with open_table() as table, open_page(table.server.url) as page:
        table.act("resume")
        press(page, "p", "hones")
        page.keyboard.down("3")
        expect(page.get_by_role("dialog").get_by_role("listitem").nth(2)).to_contain_text("scan")
        expect(page.locator(".nb-qr").last).to_be_visible()
        expect(page.locator(".nb-look")).to_have_count(0)
        assert table.phones["seats"] == ["away", "away", "open", "away"]


def test_a_tap_on_a_seats_number_shows_nothing(table):
    table.start()
    with open_page(table.server.url) as page:
        expect(page.get_by_role("button", name="Hold for Ana")).to_be_visible()
        stop_the_clock(page)
        press(page, "1", is_held=True)
        page.clock.run_for(150)
        settle(page)
        expect(page.locator(".nb-look")).to_have_count(0)
        page.clock.run_for(350)
        expect(page.locator(".nb-look")).to_be_visible()


def test_cards_printed_before_phones_are_on_close_their_seats(table):
    table.start()
    with open_page(table.server.url) as page:
        print_cards(page, but="Ana")
        table.act("phones.on")
        guest = table.phone(join=table.invitation)
        assert guest.view["open"] == ["Ana"]
