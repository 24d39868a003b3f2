"""Corners of Blurble's page: its set-up, hidden names, newcomers and the podium."""

from pathlib import Path

from playwright.sync_api import expect


def test_set_up_offers_the_last_games_choices_and_asks_before_it_ends_that_game(host):
    page = host.page
    host.set_up("Ana", "Ben")
    host.tick("King of the Hill")
    host.begin("Ana", "Ben", "Cy", thief=True)  # As from another tab.
    host.table.race(None, "Ben soup")
    host.table.evening.act({"do": "home"})
    host.press("1", "Blurble")
    expect(page.get_by_label("The Thief")).to_be_checked()
    expect(page.get_by_label("King of the Hill")).not_to_be_checked()
    page.evaluate("() => document.activeElement.blur()")
    host.press("Enter", "Play Blurble")
    expect(page.get_by_role("dialog")).to_contain_text("Ana, Ben, Cy have not finished it")
    assert host.table.evening.room.sitting.games_started == 1
    host.press("y", "Start a new one")
    host.sees_scores(Ana=0, Ben=0, Cy=0)


def test_set_up_outlasts_a_reload_and_play_takes_the_name_that_is_still_in_the_field(host):
    page = host.page
    play = page.get_by_role("button", name="Play Blurble")
    host.set_up("Ana")
    page.keyboard.type("ana")
    play.click()
    expect(page.locator(".toast")).to_contain_text("ana is already playing")
    page.get_by_label("The Thief").check()
    page.keyboard.type("Ben")
    page.reload()
    expect(page.locator(".seats .name")).to_have_text(["Ana"])
    expect(page.get_by_label("The Thief")).to_be_checked()
    play.click()
    host.sees_scores(Ana=0, Ben=0)


def test_a_deck_shows_its_size_its_names_and_every_file_that_was_skipped(host, snake_deck):
    picture = Path(snake_deck, "snake.svg").read_bytes()
    for name in ("a dog", *(f"IMG_20{number:02}" for number in range(12))):
        Path(snake_deck, f"{name}.svg").write_bytes(picture)
    host.set_up("Ana", "Ben")
    host.page.get_by_role("button", name="Folder:").click()
    host.type("The folder’s path", Path(snake_deck).as_uri())
    host.sees("2 cards in.*dogsnake12 files skipped")
    expect(
        host.page.get_by_role("list", name="Skipped files").get_by_role("listitem")
    ).to_have_count(12)
    host.page.get_by_label("The folder’s path").fill(f"{snake_deck}-typo")
    host.page.get_by_role("button", name="Done").click()
    expect(host.page.locator(".toast.bad")).to_contain_text("-typo")


def test_a_hidden_name_can_be_checked_and_mended_before_the_deal(host):
    host.table.begin(["Ana", "Ben"]).name_card(name="rainbwo")
    host.press("n", "Check the name")
    host.sees("look away")
    assert "rainbwo" not in host.page.content()
    host.press("1", "Show the name")
    host.sees("The card is rainbwo")
    host.type("Wrong? Type it again", "tiger")
    host.race("Ben toe")
    host.sees_win("Ben", "toe")


def test_the_tie_break_stands_through_a_correction_at_the_podium(host):
    table = host.table.begin(["Ana", "Ben"], rounds=2)
    table.race("spoon", "Ana sun")
    table.race("spoon", "Ben sea")
    host.page.reload()
    host.press("2", "Ben")
    host.sees_headline("Ben wins the game!")
    host.press("l", "Last ruling")
    host.press("w", "Other word")
    host.type("It was really", "sock")
    expect(host.page.get_by_role("dialog")).to_have_count(0)
    host.sees_headline("Ben wins the game!")
    assert table.ruling == ("won", "Ben", "sock")


def test_a_late_newcomer_is_shown_and_a_tie_for_third_shares_the_podium(host):
    table = host.table
    table.begin(["Ana", "Ben", "Cy", "Dee", "Eli"], rounds=1).join(player="Flo")
    host.sees("Flo: from the next game")
    for shout in ("Ben sun", "Ana sea", "Ana sock", "Ana soap"):
        table.race("spoon", shout)
    host.page.reload()
    expect(host.page.locator(".step bdi")).to_have_text(["Ana", "Ben"])
    expect(host.page.locator(".also-ran .name")).to_have_text(["Cy", "Dee", "Eli"])
    table.change_winner(player="Eli")
    expect(host.page.locator(".step bdi")).to_have_text(["Ana", "Ben", "Eli"])
