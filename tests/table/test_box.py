"""The table's own cards, which the laptop cannot see. Naming one aloud is in test_heard.py."""

from playwright.sync_api import expect


def test_the_card_is_named_after_the_chime(host):
    host.set_up("Ana", "Ben")
    host.page.get_by_label("From our box").click()
    host.sees("Type each name first")
    host.play()
    host.race("Ana Paris")
    host.sees_foul("Ana", "paris", "proper noun")
    host.shout("Ben", "rain")
    host.sees("What was the card")
    host.type("The card’s name", "rainbow")
    host.sees_headline("Nobody got it")
    host.sees_foul("Ben", "rain", "card")
    host.sees_next("Ana", "Ben")

    host.race("Ben river")
    host.type("The card’s name", "rocket")
    host.sees_win("Ben", "river")


def test_the_card_is_named_beforehand_and_stays_hidden(host):
    page = host.page
    host.set_up("Ana", "Ben", "Cy")
    page.get_by_label("From our box").click()
    page.get_by_label("Type each name first").click()
    host.play()
    host.press("Enter", "Type the card")
    field = page.get_by_label("The card’s name")
    expect(field).to_be_focused()
    page.keyboard.type("rainbow")
    expect(field).to_have_css("-webkit-text-security", "disc")
    page.keyboard.press("Enter")
    host.race("Ana rain")
    host.sees_foul("Ana", "rain", "card")
    assert "rainbow" not in page.content()
    host.shout("Ben", "river")
    host.sees_win("Ben", "river")
    host.sees("rainbow")


def test_an_overrules_letter_is_obeyed_and_is_no_part_of_the_next_hidden_name(host):
    table = host.table.begin(["Ana", "Ben"], cards="box-named-first")
    table.race("tiger", "Ben toe")
    host.press("t", "Tie")
    host.sees_headline("Too close to call!")
    host.press("Enter", "Type the card")
    host.page.keyboard.type("lion\n")
    host.press("n", "Check the name")
    host.press("1", "Show the name")
    host.sees("The card is lion")


def test_the_rest_of_a_half_typed_name_presses_no_overrule(host):
    """Someone says the name while the host is typing it. T, U and R are all overrules."""
    page = host.page
    host.table.begin(["Ana", "Ben"], cards="box").race(None, "Ben tiger")
    expect(page.get_by_label("The card’s name")).to_be_focused()
    page.clock.set_fixed_time(0)  # However slow this machine is, the typist does not pause.
    page.keyboard.type("tu")
    host.table.name_card(name="turtle")
    host.sees_win("Ben", "tiger")
    page.keyboard.type("rtle\n")
    host.press("m", "Menu")
    host.press("s", "Scores")
    host.sees_win("Ben", "tiger")
    assert host.table.ruling == ("won", "Ben", "tiger")
