"""Printed cards, in Chromium: whose seats they close, and when they are out of date."""

import pytest
from playwright.sync_api import expect

from scripts.simulation.browser import open_page, press
from tests.support.pages import print_cards


@pytest.fixture
def page(table):
    table.start()
    with open_page(table.server.url) as page:
        yield page


def test_only_cards_that_did_print_close_seats_and_never_a_sleeping_phones(table, page):
    table.act("phones.on")
    table.claim("Ana")
    expect(page.get_by_role("button", name="Hold for Ana")).to_contain_text("asleep")
    for answer in ("n", "Escape"):
        print_cards(page, answer=answer)
        assert table.phones["seats"] == ["away", "open", "open", "open"]
        assert table.evening.view()["game"]["printed_edition"] is None
    print_cards(page)
    expect(page.locator(".nb-paper .name")).to_have_text(["Ben", "Cy", "Di"])
    assert table.phones["seats"] == ["away", "laptop", "laptop", "laptop"]


def test_a_table_with_only_paper_gets_new_words_and_is_warned_until_it_prints_them(table, page):
    warning = page.get_by_text("are now wrong")
    print_cards(page)
    for edition in (2, 3):
        press(page, "n", "New words")
        press(page, "y")
        expect(warning).to_have_text(f"The cards of set 1 are now wrong. Print set {edition}.")
    print_cards(page)
    expect(warning).to_have_count(0)

    # A table that has played a set without printing it is warned no more.
    table.start()
    expect(warning).to_be_visible()
    table.act("boxless.begin")
    table.start(["Ed", "Flo", "Gus"])
    expect(page.get_by_role("button", name="Hold for Ed")).to_be_visible()
    expect(warning).to_have_count(0)
