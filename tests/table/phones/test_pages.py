"""Whole games in Chromium: with four phones, and with paper and the keyboard alone."""

import re
from contextlib import ExitStack
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from assistant.blabel.phases import Phase
from assistant.blabel.pieces import Material, Object
from assistant.errors import PartyError
from scripts.simulation.browser import accessibility_faults, open_page, press, spills
from tests.support.boxless import PLAYERS, open_table
from tests.support.pages import PHONE, seated_phone, stop_the_clock, tap_quickly
from tests.support.waiting import wait_until


def tap(phone, name):
    """With a real touch, which waits for the page to be still."""
    phone.get_by_role("button", name=name).first.tap()


def check_looks(page):
    assert spills(page) + accessibility_faults(page) == []


def check_on_its_side(phone):
    """With the browser's own bars taking their share."""
    upright = phone.viewport_size
    phone.set_viewport_size({"width": 640, "height": 300})
    assert spills(phone) == []
    phone.set_viewport_size(upright)


def another_object(card):
    return next(kind for kind in Object if kind is not card.object)


class Party:
    """The laptop's page, and a phone for each player."""

    def __init__(self, table, stack):
        self.table = table
        self._stack = stack
        self.laptop = stack.enter_context(open_page(table.server.url))
        self.phones = {}

    def scan(self, player):
        link = self.laptop.locator(".nb-qr").get_attribute("data-link")
        phone = self._stack.enter_context(open_page(link, **PHONE))
        tap_quickly(phone, player)
        tap(phone, "That’s me")
        self.phones[player] = phone
        self.expect_seated(player)

    def expect_seated(self, player):
        words = self.phones[player].locator(".nb-dictionary .nb-word")
        expect(words).to_have_text(list(self.table.game.dictionaries[player].words))

    def play_until(self, is_there):
        while not is_there(game := self.table.game):
            if game.blabel.phase is Phase.BUILDING:
                self.turn()
            else:
                self.catastrophe()

    def turn(self, *, is_right=True, tap=tap_quickly):
        game = self.table.game
        foreman, builder = self.phones[game.foreman], self.phones[game.blabel.crew.builders[0]]
        card = game.hand(game.foreman)[0]
        tap(foreman, re.compile(f"^{card}$"))
        tap(builder, re.compile(rf"\b{card.material}$"))
        tap(builder, re.compile(rf"\b{card.object if is_right else another_object(card)}$"))
        tap(builder, "Build it!")
        if not is_right:
            return
        if game.blabel.tower.size:
            tap(foreman, "Floor")
        wait_until(lambda: len(self.table.game.attempts) > len(game.attempts))

    def catastrophe(self):
        blabel = self.table.game.blabel
        coming = blabel.secret.catastrophe
        expect(self.phones[blabel.lookout].locator(".nb-coming b")).to_have_text(coming)
        tap_quickly(self.phones[blabel.lookout], blabel.secret.words[1])
        expect(self.phones[blabel.voters[0]].get_by_role("heading")).to_contain_text("not heard")
        self.table.read_the_word()
        for voter in blabel.voters:
            tap_quickly(self.phones[voter], coming)
        expect(self.laptop.locator(".nb-note.right .bl-art")).to_have_count(len(blabel.voters))
        self.table.act("boxless.pass_catastrophe")


def test_a_whole_advanced_game_on_four_phones(table):
    with ExitStack() as stack:
        party = Party(table, stack)
        laptop, phones = party.laptop, party.phones
        table.start(mode="advanced")
        press(laptop, "p", "Use phones")
        for player in PLAYERS:
            party.scan(player)
        expect(laptop.get_by_role("button", name="Phones on")).to_be_visible()
        press(laptop, "Enter", "Start")

        # The laptop says only that it was not built. The foreman's phone has the rest.
        party.turn(is_right=False, tap=tap)
        ana, card = table.game.dictionaries["Ana"], table.game.wanted
        expect(laptop.locator(".nb-verdict")).to_contain_text("Not built")
        said = [ana.materials[card.material], ana.yes, ana.objects[card.object], ana.no]
        expect(phones["Ana"].locator(".nb-phrase .nb-word")).to_have_text(said)
        check_looks(phones["Ana"])
        check_on_its_side(phones["Ana"])
        tap(phones["Ana"], "End the turn")
        wait_until(lambda: table.game.attempts)

        # Ben drops out for a turn, and comes back to the address with nothing after it.
        phones["Ben"].goto("about:blank")
        expect(laptop.get_by_role("button", name="Hold for Ben")).to_contain_text("asleep")
        party.turn()
        phones["Ben"].goto(table.door["url"])
        party.expect_seated("Ben")
        party.play_until(lambda game: game.blabel.phase is Phase.SPOTTING)
        expect(phones["Ben"].locator(".nb-coming")).to_be_visible()
        check_looks(phones["Ben"])
        check_on_its_side(phones["Ben"])
        check_on_its_side(phones["Cy"])
        party.play_until(lambda game: len(game.attempts) == 5)

        # Cy's battery dies, and the host moves the seat to a borrowed phone.
        old = phones["Cy"]
        press(laptop, "p", "Phones on")
        press(laptop, "3", "Move")
        expect(old.get_by_role("heading")).to_have_text("This phone has no seat")
        party.scan("Cy")
        press(laptop, "Escape")
        party.play_until(lambda game: game.is_over)

        headline = table.evening.view()["game"]["now"]["headline"]
        expect(phones["Di"].get_by_role("heading")).to_have_text(headline)
        press(laptop, "l", "Languages")
        every_word = [word for each in table.game.dictionaries.values() for word in each.words]
        expect(laptop.locator(".nb-languages .nb-word")).to_have_text(every_word)
        # Six pairs of players, each with a material and an object, and no three share a root.
        expect(laptop.locator("td[data-root]")).to_have_count(6 * 2 * 2)
        check_looks(laptop)
        press(laptop, "t", "Turn by turn")
        expect(laptop.locator(".nb-turns li")).to_have_count(10 + 4)
        expect(laptop.locator(".nb-turns .built")).to_have_count(9)


def test_a_phone_left_open_finds_its_seat_after_a_restart():
    with ExitStack() as stack:
        with open_table() as table:
            table.start()
            phone = stack.enter_context(seated_phone(table, "Ana"))
            url = table.door["url"]
            expect(phone.get_by_role("heading")).to_have_text("Your dictionary")
        expect(phone.get_by_role("alert")).to_have_text(
            "Reconnecting… If the laptop shows a new code, scan it."
        )
        expect(phone.locator(".nb-dictionary")).to_be_visible()
        with open_table(port=urlsplit(url).port) as table, open_page(table.server.url) as laptop:
            press(laptop, "Enter", "Resume")
            press(laptop, "p", "Use phones")
            press(laptop, "Escape", "Close")
            press(laptop, "Enter", "Start")
            expect(phone.get_by_role("heading")).to_have_text("You are foreman")


def test_a_phone_is_told_of_new_words_even_if_it_slept_and_to_scan_again_if_it_loses_its_seat(
    table,
):
    table.start()
    with seated_phone(table, "Ana") as phone:
        heading = phone.get_by_role("heading")
        expect(heading).to_have_text("Your dictionary")
        table.act("boxless.deal_again")
        expect(heading).to_have_text("New words!")
        tap_quickly(phone, "Show me")
        expect(phone.locator(".nb-word")).to_have_text(list(table.game.dictionaries["Ana"].words))

        phone.goto(f"{table.door['url']}icon.svg")
        table.act("boxless.deal_again")
        table.act("boxless.begin")
        table.act("phones.move", player="Ben")
        phone.goto(table.door["invitation"]["link"])
        expect(heading).to_have_text("New words!")

        # It still has a code, which opens Ben's seat, then none, and never the one that it lost.
        table.act("phones.move", player="Ana")
        expect(heading).to_have_text("Who are you?")
        expect(phone.get_by_text("scan the code again")).to_be_visible()
        table.claim("Ben")
        expect(heading).to_have_text("No seat is free")
        expect(phone.get_by_text("scan the code again")).to_be_visible()


def test_a_player_who_cast_no_vote_is_not_counted(table):
    table.start(mode="advanced")
    table.act("boxless.begin")
    table.act("phones.move", player="Cy")
    table.phone(seat=table.claim("Cy"))
    for _ in range(4):
        table.act("boxless.finish_turn", moment=table.moment)
    table.act("boxless.warn", moment=table.moment, word=0)
    table.read_the_word()
    coming = table.game.blabel.secret.catastrophe
    table.act("boxless.vote", moment=table.moment, voter="Ana", catastrophe=coming)
    with open_page(table.server.url) as page:
        press(page, "Enter", "3, 2, 1")
        expect(page.get_by_role("checkbox", name="Cy")).not_to_be_checked()
        expect(page.get_by_role("checkbox", name="Di")).to_be_checked()
        for count in ({"right": 0}, {"right": 3, "abstained": 1}, {"right": 1, "abstained": 3}):
            with pytest.raises(PartyError, match="on phones, 1 of 1 were right"):
                table.act("boxless.votes", **count)
        press(page, "0")
        expect(page.locator(".bl-sum")).to_contain_text("1Bonus1 of 2 right")


# Stands in for Safari, whose sockets are reported to hang while connecting, and to die after a
# change of network, with no event in either case.
SILENT_SOCKETS = """
  const Real = WebSocket;
  window.sockets = [];
  window.WebSocket = function (url) {
    sockets.push(sockets.length ? new Real(url) : { close() {} });
    return sockets.at(-1);
  };
"""


def test_a_phone_gets_past_a_socket_that_hangs_and_one_that_dies(table):
    def wait_for_socket(number):
        phone.clock.fast_forward(6000)
        phone.wait_for_function(f"() => sockets.length >= {number}")

    def be_like_safari(phone):
        stop_the_clock(phone)
        phone.add_init_script(SILENT_SOCKETS)

    table.start()
    with seated_phone(table, "Ana", before=be_like_safari) as phone:
        expect(phone.get_by_role("heading")).to_have_text("Finding the laptop…")
        phone.clock.resume()
        wait_for_socket(2)
        expect(phone.get_by_role("heading")).to_have_text("Your dictionary")
        phone.evaluate("() => { sockets.at(-1).onmessage = null; }")
        table.act("boxless.begin")
        wait_for_socket(3)
        expect(phone.get_by_role("heading")).to_have_text("You are foreman")


def test_a_guided_game_with_no_phones_by_keyboard_alone(table):
    with open_page(table.server.url) as page:
        table.seed(1)
        press(page, "3", "no")
        page.get_by_role("textbox").fill("Ana, Ben, <b>Zoë</b>")
        page.keyboard.press("Enter")
        page.get_by_role("radio", name="Advanced").check()
        press(page, "Enter", "Play")
        press(page, "Enter", "Start")
        for title in ("A language each", "Alike means the same", "Teach your yes and no"):
            expect(page.get_by_role("heading", name=title)).to_be_visible()
            press(page, "Enter", "Next")

        # A private look lasts as long as its key is held.
        coach, word = page.locator(".nb-coach"), table.game.dictionaries["Ana"].yes
        expect(coach).to_contain_text("Pick a card")
        press(page, "1", is_held=True)
        expect(page.locator(".nb-look .answer.yes")).to_contain_text(word)
        press(page, "b", "Card")
        expect(page.locator(".nb-look .card.marked")).to_be_visible()
        check_looks(page)
        page.keyboard.up("1")
        expect(page.locator(".nb-word")).to_have_count(0)

        expect(coach).to_contain_text("Say it, and guess it")
        card = table.game.wanted
        press(page, "Enter", "Try to build")
        press(page, "2", "Ben")
        press(page, "qwer"[list(Material).index(card.material)])
        press(page, "asdf"[list(Object).index(another_object(card))])
        press(page, "Enter", "Build")
        expect(coach).to_contain_text("Which half was right?")
        press(page, "Space", "End the turn")
        expect(coach).to_contain_text("That is the whole game")

        for _ in range(3):
            table.act("boxless.finish_turn", moment=table.moment)
        secret = table.game.blabel.secret
        expect(page.get_by_text("Others look away")).to_be_visible()
        press(page, "2", is_held=True)
        expect(page.locator(".nb-omen .nb-word")).to_have_text(list(secret.words))
        press(page, "c", "Word")
        expect(page.locator(".nb-look")).to_have_count(0)
        page.keyboard.up("2")
        assert table.game.blabel.call.word == secret.words[2]

        # A mixed table: one vote from a phone, and one on fingers.
        table.read_the_word()
        table.act("boxless.vote", moment=table.moment, voter="Ana", catastrophe=secret.catastrophe)
        press(page, "Enter", "3, 2, 1")
        expect(page.locator(".nb-voters")).to_have_text("<b>Zoë</b>")
        press(page, "1")
        assert wait_until(lambda: table.game.blabel.call.strike).right == 2


def test_with_no_network_the_page_says_what_to_try_and_prints_three_cards_a_sheet():
    players = [f"Player {number}" for number in range(1, 9)] + ["W" * 40]
    with open_table(addresses=()) as table, open_page(table.server.url) as page:
        table.start(players)
        page.evaluate("() => { window.print = () => {}; }")  # It would wait for a person.
        press(page, "p", "Use phones")
        expect(page.get_by_role("dialog")).to_contain_text("no Wi-Fi or hotspot")
        expect(page.get_by_role("dialog")).to_contain_text("firewall")
        press(page, "i", "Print")
        for paper in ("A4", "Letter"):
            press(page, "Enter", "Print")
            cards = page.locator(".nb-paper .card")
            expect(cards).to_have_count(9)
            expect(cards.first).to_be_hidden()
            words = cards.last.locator(".nb-word").all_text_contents()
            assert sorted(words) == sorted(table.game.dictionaries[players[-1]].words)
            assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == 3
            expect(cards).to_have_count(0)
            press(page, "y", "Yes")
            press(page, "i", "Print")
