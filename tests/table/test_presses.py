"""A press never lands on a screen that its player has not seen, nor a letter on a shortcut."""

from dataclasses import asdict

import pytest
from playwright.sync_api import expect

from assistant.blabel.events import CallStyle, Mode
from assistant.blabel.phases import Phase
from scripts.simulation.browser import open_page, page_of, press
from tests.support.blabel import hosted
from tests.support.boxless import open_table
from tests.support.pages import settle, stop_the_clock


def by_key(page, control):
    key = control.get_attribute("aria-keyshortcuts")
    return lambda: page.keyboard.press(key)


def by_pointer(page, control):
    box = control.bounding_box()
    return lambda: page.mouse.click(box["x"] + box["width"] - 20, box["y"] + box["height"] / 2)


def press_twice(page, how, name, *, brings):
    """The second press comes as soon as the next screen is there, and no time has passed."""
    control = page.get_by_role("button", name=name)
    expect(control).not_to_have_attribute("data-unseen", "")
    stop_the_clock(page)
    once = how(page, control)
    once()
    expect(page.get_by_text(brings).first).to_be_visible()
    once()
    page.clock.resume()
    settle(page)


def end_turns(table, until):
    while not until(table.game):
        table.play_on()


either_way = pytest.mark.parametrize("how", [by_key, by_pointer])


@either_way
def test_one_turn_ends_and_the_next_press_counts_again(how):
    with hosted(mode=Mode.BASIC) as table:
        table.act("begin")
        with page_of(table) as page:
            press_twice(page, how, "End turn", brings="Turn 2 of 10")
            assert table.game.turn == 2
            page.get_by_role("button", name="End turn").click()
            expect(page.get_by_text("Turn 3 of 10")).to_be_visible()


def test_the_lookouts_secret_stays_shut():
    with hosted() as table:
        end_turns(table, lambda game: game.turn == 4)
        with page_of(table) as page:
            press_twice(page, by_pointer, "End turn", brings="Silence!")
            assert table.game.phase is Phase.SPOTTING
            expect(page.get_by_role("dialog")).to_have_count(0)


def test_a_slow_double_click_does_not_open_it_either():
    def click(count):
        page.mouse.down(click_count=count)
        page.mouse.up(click_count=count)

    with hosted() as table:
        end_turns(table, lambda game: game.turn == 4)
        with page_of(table) as page:
            page.get_by_role("button", name="End turn").locator("kbd").hover()
            click(1)
            expect(page.locator("[data-key=l]:not([data-unseen])")).to_be_visible()
            click(2)
            settle(page)
            expect(page.get_by_role("dialog")).to_have_count(0)
            click(1)
            expect(page.get_by_role("dialog")).to_contain_text("eyes only")


def check_one_row_goes(page, button, rows):
    """Ben's goes, and Cy's slides under the pointer in time for the second click."""
    expect(page.locator("[data-unseen]")).to_have_count(0)
    click = by_pointer(page, page.get_by_role("button", name=button))
    stop_the_clock(page)
    for _ in range(2):
        click()
        settle(page)
        expect(page.locator(f"{rows} .name")).to_have_text(["Ana", "Cy", "Di"])


def test_a_double_click_removes_one_name(host):
    host.set_up("Ana", "Ben", "Cy", "Di")
    check_one_row_goes(host.page, "Remove Ben", ".seats")


def test_a_double_click_on_leave_loses_one_player(host):
    host.begin("Ana", "Ben", "Cy", "Di")
    host.press("m", "Menu")
    host.press("p", "Players")
    check_one_row_goes(host.page, "Leave: Ben", ".roster")


def test_the_result_is_not_lost_to_play_again():
    with hosted(mode=Mode.BASIC) as table:
        end_turns(table, lambda game: game.turn == 10)
        with page_of(table) as page:
            press_twice(page, by_pointer, "End turn", brings="That was the last turn")
            assert table.game.is_over


@either_way
def test_no_piece_is_picked_by_the_press_that_named_its_builder(how):
    with hosted(mode=Mode.BASIC, is_tracked=True) as table:
        table.act("begin")
        with page_of(table) as page:
            press_twice(page, how, "Cy", brings="What did")
            assert not table.game.turns
            expect(page.locator(".bl-catalogue .chosen")).to_have_count(0)


def test_a_screen_that_came_by_itself_takes_no_key_that_was_meant_for_the_last():
    with hosted(mode=Mode.BASIC) as table:
        table.act("begin")
        with page_of(table) as page:
            expect(page.get_by_role("button", name="End turn")).not_to_have_attribute(
                "data-unseen", ""
            )
            stop_the_clock(page)
            table.act("end_turn")
            expect(page.get_by_text("Turn 2 of 10")).to_be_visible()
            page.keyboard.press("Enter")
            page.clock.resume()
            press(page, "u", "Undo")
            expect(page.get_by_text("Turn 1 of 10")).to_be_visible()
            press(page, "z", "Redo")
            expect(page.get_by_text("Turn 2 of 10")).to_be_visible()


def test_letters_go_to_the_field_even_when_it_has_lost_the_focus():
    with hosted() as table, page_of(table) as page:
        table.evening.act({"do": "home"})
        press(page, "2", "Blabel")
        field = page.get_by_role("textbox")
        expect(field).to_be_focused()
        page.get_by_role("heading", name="Who’s playing?").click()
        expect(field).not_to_be_focused()
        page.keyboard.type("mo")  # M is the menu's key.
        expect(field).to_have_value("mo")
        expect(page.get_by_role("dialog")).to_have_count(0)


def test_a_shortcut_that_is_doubled_or_held_is_no_part_of_the_hidden_word_that_it_asks_for():
    with hosted(call_style=CallStyle.CARDS) as table, page_of(table) as page:
        table.play_to(Phase.SPOTTING)
        field = page.get_by_label("Lookout word")
        expect(page.get_by_role("button", name="Type the word")).to_be_visible()
        stop_the_clock(page)
        press(page, "l", "Type the word")
        expect(field).to_be_focused()
        page.keyboard.down("l")
        page.clock.run_for(1000)
        page.keyboard.down("l")  # It is still down, so this is a repeat.
        page.keyboard.up("l")
        page.keyboard.type("lulo")
        expect(field).to_have_value("lulo")


def test_without_the_box_no_key_is_both_a_floor_and_a_private_look():
    with open_table() as table, open_page(table.server.url) as page:
        table.start(mode="advanced")
        table.act("boxless.begin")
        for builder in ("Ben", "Cy"):
            table.act("boxless.pick", moment=table.moment, card=0)
            guess = asdict(table.game.wanted)
            table.act("boxless.build", moment=table.moment, builder=builder, guess=guess)
        expect(page.get_by_role("heading", name="Where does it go?")).to_be_visible()
        press(page, "2", is_held=True)
        expect(page.locator(".nb-look")).to_contain_text("Ben")
        page.keyboard.up("2")
        assert table.game.blabel.tower.size == 1
        press(page, "h", "Floor 2")
        expect(page.get_by_text("Turn 3 of 10")).to_be_visible()
        assert table.game.blabel.tower.height == 2
        press(page, "u", "Undo")
        expect(page.get_by_role("heading", name="Where does it go?")).to_be_visible()
        redo, phones, menu = (page.locator(f"header [data-key={key}]") for key in "zpm")
        assert redo.is_visible()
        assert (box := phones.bounding_box())["x"] + box["width"] <= menu.bounding_box()["x"]
        press(page, "z", "Redo")
        expect(page.get_by_text("Turn 3 of 10")).to_be_visible()
        assert table.game.blabel.tower.height == 2
