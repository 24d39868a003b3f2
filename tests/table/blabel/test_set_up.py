"""Setting Blabel up on the page, with the box and without."""

import pytest
from playwright.sync_api import expect

from assistant.blabel.events import Mode
from scripts.simulation.browser import open_page, press, spills
from tests.support.boxless import open_table
from tests.support.pages import print_cards

OWN_WORDS = {"zuba", "kiki", "momo"}


@pytest.fixture
def table():
    with open_table() as table:
        yield table


@pytest.fixture
def page(table):
    with open_page(table.server.url) as page:
        yield page


def go_home(table, page):
    expect(page.get_by_role("heading", name="Before we start")).to_be_visible()
    table.act("home")


def test_choices_survive_a_refusal_and_then_follow_the_last_game(table, page):
    guide, hard = page.get_by_label("Guide our first turn"), page.get_by_role("radio", name="Hard")
    press(page, "3", "no")
    page.keyboard.insert_text(f"Ana, Ben, {'W' * 200}")
    page.keyboard.press("Enter")
    hard.check()
    press(page, "Enter", "Play")
    expect(page.locator(".toast.bad")).to_be_visible()
    expect(hard).to_be_checked()
    page.get_by_role("button", name="Remove W").click()
    page.keyboard.type("Cy\n")
    expect(guide).to_be_checked()
    press(page, "Enter", "Play")
    go_home(table, page)
    press(page, "3", "no")
    expect(hard).to_be_checked()
    expect(guide).not_to_be_checked()

    # A game is begun elsewhere, as from a second tab, after this page has shown the set-up.
    press(page, "Escape", "Back")
    press(page, "2", "Blabel")
    expect(page.get_by_role("radio", name="Basic")).to_be_checked()
    table.act("blabel.start", players=["Di", "Ed", "Flo"], mode=Mode.CHALLENGE)
    go_home(table, page)
    press(page, "2", "Blabel")
    expect(page.get_by_role("radio", name="Challenge")).to_be_checked()
    press(page, "Enter", "Play")
    expect(page.get_by_role("dialog")).to_contain_text("Di, Ed, Flo have not finished it.")


def test_own_words_go_in_before_their_game_and_a_short_list_is_said_to_be_topped_up(table, page):
    press(page, "2", "Blabel")
    page.keyboard.type("Ana, Ben, Cy\n")
    page.get_by_role("radio", name="Advanced").check()
    page.get_by_role("button", name="Use your lookout words").click()
    page.get_by_label("Lookout words", exact=True).fill(" ".join(OWN_WORDS))
    page.get_by_role("button", name="Save").click()
    expect(page.locator(".toast")).to_have_text("This game draws on your 3 words and 13 of ours.")
    assert spills(page) == []
    press(page, "Enter", "Play")
    expect(page.get_by_role("heading", name="Lay the table")).to_be_visible()
    secrets = table.evening.room.sitting.game_of("blabel").secrets
    assert {word for secret in secrets for word in secret.words} > OWN_WORDS


def test_a_corrected_card_outlasts_a_cancel_and_is_erased_only_after_a_question(table, page):
    def damage():
        return table.evening.view()["game"]["box"]["cards"][0]["damage"]

    table.act("blabel.start", players=["Ana", "Ben", "Cy"], mode=Mode.ADVANCED)
    table.act("blabel.correct_card", catastrophe="fire", damage=[5, 5, 5, 5])
    press(page, "c", "See the cards")
    press(page, "1", "Correct")
    first = page.get_by_role("spinbutton", name="First")
    first.fill("9")
    page.get_by_role("button", name="Forget my card").click()
    press(page, "Escape", "Close")
    expect(first).to_have_value("9")
    page.get_by_role("button", name="Cancel").click()
    press(page, "1", "Correct")
    expect(first).to_have_value("5")
    page.get_by_role("button", name="Forget my card").click()
    expect(page.get_by_role("dialog")).to_contain_text("Forget your fire card?")
    assert list(damage()) == [5, 5, 5, 5]
    press(page, "y")
    expect(page.get_by_role("dialog")).to_contain_text("Catastrophe cards")
    assert list(damage()) == [1, 2, 3, 3]


def test_a_rematch_warns_of_printed_cards_and_the_new_ones_differ(table, page):
    table.start()
    press(page, "p", "Use phones")
    expect(page.locator(".nb-qr")).to_be_visible()
    print_cards(page)
    expect(page.locator(".edition")).to_have_text(["Set 1"] * 4)
    assert table.phones["seats"] == ["laptop"] * 4
    table.act("boxless.begin")
    while not table.game.is_over:
        table.act("boxless.finish_turn", moment=table.moment)
    press(page, "r", "Play again")
    expect(page.get_by_role("dialog")).to_contain_text("the printed cards will be wrong")
    press(page, "y")
    expect(page.get_by_text("The cards of set 1 are now wrong")).to_be_visible()
    print_cards(page)
    expect(page.locator(".edition")).to_have_text(["Set 2"] * 4)
