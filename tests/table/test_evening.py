"""An evening of Blurble on the page, by keyboard alone."""

from playwright.sync_api import expect

from tests.support.host import hosting
from tests.support.waiting import wait_until


def test_a_whole_game_a_rematch_and_on_to_blabel(host):
    page = host.page
    host.set_up("Ana", "Ben", "Cy")
    host.tab_to(page.get_by_role("radio", name="Full game"))
    page.keyboard.press("ArrowLeft")
    host.tab_to(page.get_by_label("Rounds", exact=True))
    page.keyboard.type("2")
    host.sees("4 races")
    page.keyboard.press("Escape")
    host.press("1", "Blurble")
    host.play()
    host.sees("Turn the screen")

    host.race("Ana Sam")
    host.sees_foul("Ana", "sam", "proper noun")
    host.shout("Ben", "soup")
    host.sees_headline("Ben wins!")
    host.sees_next("Ana", "Cy")
    host.race("Cy soup")
    host.sees_foul("Cy", "soup", "used")
    host.shout("Ana", "supermarket")
    host.race("Cy sock")
    host.deal()
    host.press("ArrowLeft", "Give point")
    host.sees_scores(Ana=1, Ben=2, Cy=1)
    host.sees_headline("Ben wins the game!")
    expect(page.locator(".podium .step")).to_have_text(
        ["1Ben2 points", "2Ana1 point", "2Cy1 point"]
    )
    host.sees("Longest wordsupermarketAna11 letters")
    host.press("w", "Used words")
    expect(page.get_by_label("Used words").locator("li")).to_have_text(
        ["sock", "soup", "supermarket"]
    )
    host.press("Escape", "Close")

    host.press("g", "Rematch")
    host.sees_scores(Ana=0, Ben=0, Cy=0)
    host.race("Ana sock")
    host.sees_foul("Ana", "sock", "used")
    for word in ("sand", "salt", "silk", "snow"):
        if "race" not in host.table.view:
            host.table.deal()
        host.table.shout(player=host.table.view["race"]["racers"][0], word=word)
    host.sees("Who is youngest")
    host.press("2", "Ben")
    host.sees_headline("Ben wins the game!")
    host.press("b", "Play Blabel")
    expect(page.locator(".seats .name")).to_have_text(["Ana", "Ben", "Cy"])
    host.press("Enter", "Play Blabel")
    expect(page.locator(".logo")).to_have_text("Blabel")


def test_the_set_up_needs_two_different_names_and_keeps_their_order(host):
    page = host.page
    host.set_up("Ana")
    host.sees("needs at least 2 players")
    expect(page.get_by_role("button", name="Play Blurble")).to_be_disabled()
    host.type("Next name", "ana")
    host.sees("already playing")
    host.type("Next name", "Ben, Cy, Dee")
    for button in ("Move Cy up", "Remove Dee"):
        host.tab_to(page.get_by_role("button", name=button))
        page.keyboard.press("Enter")
    host.play()
    host.sees_scores(Ana=0, Cy=0, Ben=0)


def test_the_picture_is_loaded_under_the_countdown_and_never_named(snake_deck):
    with hosting(folder=snake_deck, countdown=2) as host:
        page, sent = host.page, []
        # Every socket, since the page may still open one of its own just before the reload.
        page.on("websocket", lambda socket: socket.on("framesent", lambda text: sent.append(text)))
        page.reload()
        host.begin("Ana", "Ben")
        page.evaluate(
            """() => document.addEventListener("load", ({ target }) => {
              window.loads = [...(window.loads ?? []), target.nextSibling.className];
            }, true)"""
        )
        host.deal()
        # Playwright delivers events only while it is being called.
        wait_until(lambda: page.wait_for_timeout(20) or any("blurble.painted" in t for t in sent))
        assert page.evaluate("loads") == ["back"]
        assert "snake" not in page.content()


def test_two_players_keep_their_sides_and_their_arrows(host):
    host.begin("Ana", "Ben")
    for points, blurbler in enumerate(("Ana", "Ben"), start=1):
        host.deal()
        expect(host.page.get_by_role("region", name=blurbler)).to_contain_text("Blurbler")
        host.press("ArrowRight", "Give point")
        host.sees_scores(Ana=0, Ben=points)


def test_a_race_that_nobody_wins_shows_words_that_would_have(host):
    host.begin("Ana", "Ben", "Cy")
    host.deal()
    host.press("s", "Skip")
    host.sees_headline("Nobody got it")
    host.sees_next("Ana", "Ben")
    word = host.page.locator(".easy-words b").inner_text().split()[0]
    host.race(f"Ana {word}")
    host.sees_win("Ana", word)


def test_players_join_from_the_next_round_and_keep_their_creature_when_one_leaves(host):
    page = host.page
    host.begin("Ana", "Ben", "Cy")
    creature = page.locator(".score", has_text="Cy").locator(".body")
    shape = creature.get_attribute("d")
    host.press("m", "Menu")
    host.press("p", "Players")
    host.tab_to(page.get_by_role("button", name="Leave: Ben"))
    page.keyboard.press("Enter")
    host.type("A newcomer", "Dee")
    host.sees_scores(Ana=0, Cy=0)
    host.race("Cy soup")
    host.sees_scores(Ana=0, Cy=1, Dee=0)
    assert creature.get_attribute("d") == shape


def test_the_timer_deals_but_never_under_a_dialog(host):
    host.begin("Ana", "Ben", "Cy")
    host.table.prefer(changes={"deal_after_s": 600})
    host.race("Ben soup")
    host.sees("Dealing…")
    host.press("m", "Menu")
    wait_until(lambda: not host.table.view["is_dealing_soon"])
    host.press("g", "Settings")
    host.page.get_by_label("After 2 s").click()
    host.press("Enter", "Done")
    host.race("Cy sock")
    host.sees_headline("Cy wins!")
    host.sees_headline("Ben against Cy")
