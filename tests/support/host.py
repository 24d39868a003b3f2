"""Someone running Blurble on the page, who knows only what is on the screen."""

import re
from contextlib import contextmanager

from playwright.sync_api import expect

from assistant.decks import built_in_deck
from assistant.table.app import serve
from scripts.simulation.browser import open_page, press, take_as_seen
from tests.support.blurble import open_table

_MOST_TAB_STOPS = 120


class Host:
    """Uses the keyboard alone. `table` is a way round the page, for setting a scene quickly."""

    def __init__(self, page, table=None):
        self.page = page
        self.table = table

    def press(self, key, label=""):
        press(self.page, key, label)

    def type(self, label, text):
        """Into the field that has the focus, or that Tab reaches."""
        self.tab_to(self.page.get_by_role("textbox", name=label))
        self.page.keyboard.insert_text(text)
        self.page.keyboard.press("Enter")

    def tab_to(self, control):
        control.wait_for()
        for _ in range(_MOST_TAB_STOPS):
            if control.evaluate("control => control === document.activeElement"):
                take_as_seen(control)
                return
            self.page.keyboard.press("Tab")
        raise AssertionError(f"Tab never reaches {control}.")

    def tick(self, label):
        self.tab_to(self.page.get_by_role("checkbox", name=label))
        self.page.keyboard.press("Space")

    def set_up(self, *players):
        self.press("1", "Blurble")
        self.type("Next name", ", ".join(players))

    def play(self):
        self.page.evaluate("() => document.activeElement.blur()")
        self.press("Enter", "Play Blurble")
        self.sees("Round 1|First to")

    def begin(self, *players, **options):
        """Straight into a game, with no set-up."""
        self.table.start(players=list(players), options=options)
        self.sees("Round 1|First to")

    def deal(self):
        self.press("Enter", "Deal")
        self.sees("Skip card")

    def shout(self, player, word):
        """Type a racer's word."""
        button = self.page.get_by_role("button", name=f"Type word for {player}")
        self.press(button.get_attribute("data-key"), "Type word")
        self.type("The word", word)
        expect(self.page.get_by_role("dialog")).to_have_count(0)

    def race(self, *shouts):
        """Each shout is "Ben soup"."""
        self.deal()
        for shout in shouts:
            self.shout(*shout.split(" ", 1))

    def sees(self, pattern):
        expect(self.page.locator("#app")).to_contain_text(re.compile(pattern))

    def sees_headline(self, text):
        expect(self.page.get_by_role("heading", level=1)).to_have_text(text)

    def sees_next(self, first, second):
        expect(self.page.locator(".pair .name")).to_have_text([first, second])

    def sees_scores(self, **points):
        expect(self.page.locator(".score")).to_have_text([f"{n}{p}" for n, p in points.items()])

    def sees_win(self, player, word):
        panel = self.page.get_by_role("region", name=player)
        expect(panel.locator(".winning-word bdi")).to_have_text(word)

    def sees_foul(self, player, word, reason):
        """Under its racer, struck through, with the reason."""
        panel = self.page.get_by_role("region", name=player)
        struck = self.page.locator("s", has_text=re.compile(f"^{re.escape(word)}$"))
        foul = panel.locator(".shout", has=struck)
        expect(foul).to_contain_text(reason)


@contextmanager
def hosting(*, is_typed=True, page_options=None, **preferences):
    with open_table(is_typed=is_typed) as table, serve(table.evening, 0) as server:
        table.prefer(changes={"countdown": 0, **preferences})
        with open_page(server.url, **(page_options or {})) as page:
            yield Host(page, table)


def one_card_deck(folder, name, file_name=None):
    deck = built_in_deck()
    picture, _ = deck.picture(next(card for card in deck.cards if card.name == name))
    folder.mkdir(exist_ok=True)
    (folder / f"{file_name or name}.svg").write_bytes(picture)
    return str(folder)
