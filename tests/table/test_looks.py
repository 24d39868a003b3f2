"""Every screen fits and passes axe; the theme and reduced motion are respected."""

import pytest
from playwright.sync_api import expect

from assistant.table.app import serve
from scripts.screens.stage import Stage
from scripts.screens.tour import TABLES, Tour
from scripts.simulation.browser import accessibility_faults, open_page, spills
from tests.support.blurble import open_table
from tests.support.host import hosting

_ANIMATIONS = "() => window.animations"
_COUNT_ANIMATIONS = """() => {
  window.animations = 0;
  for (const start of ["animationstart", "transitionstart"]) {
    addEventListener(start, () => window.animations++);
  }
}"""


@pytest.mark.parametrize(("players", "theme"), [("12", "dark"), ("2", "light")])
def test_every_screen_fits_a_laptop_and_axe_finds_nothing_serious(players, theme):
    with open_table() as table:
        stage = Stage(table.evening)
        with serve(stage, 0) as server, open_page(server.url, color_scheme=theme) as page:
            tour = Tour(page, stage, TABLES[players])
            faults = {name: spills(page) + accessibility_faults(page) for name in tour}
            page.evaluate("() => document.body.append(document.createElement('button'))")
            assert accessibility_faults(page), "axe misses a button with no name"
    assert "podium" in faults
    assert {name: found for name, found in faults.items() if found} == {}


def test_nothing_moves_when_motion_is_reduced(snake_deck):
    with hosting(folder=snake_deck) as host:
        page = host.page
        page.evaluate(_COUNT_ANIMATIONS)
        host.begin("Ana", "Ben")
        host.race("Ana table", "Ben soup")
        host.sees_win("Ben", "soup")
        assert page.evaluate("() => document.getAnimations().length + window.animations") == 0
        page.emulate_media(reduced_motion="no-preference")
        page.wait_for_function(_ANIMATIONS)


def test_the_theme_follows_the_system_until_the_table_chooses(host):
    page, root = host.page, host.page.locator("html")
    page.emulate_media(color_scheme="dark")
    expect(root).to_have_css("color-scheme", "dark")
    host.press("m", "Menu")
    host.press("d", "Light colours")
    page.reload()
    host.sees("What shall we play")
    expect(root).to_have_css("color-scheme", "light")


def test_a_screen_reader_is_told_each_foul_and_ruling(host):
    log = host.page.get_by_role("log")
    host.begin("Ana", "Ben")
    host.race("Ana table")
    expect(log).to_have_text("table: wrong first letter.")
    host.shout("Ben", "soup")
    expect(log).to_have_text("Ben, with soup. Ben against Ana.")
