"""Things done to a page in Chromium, by the tests of more than one game or screen."""

import base64
import json
from contextlib import contextmanager

import numpy as np
from playwright.sync_api import expect

from scripts.simulation.browser import open_page, press, take_as_seen

PHONE = {"size": (360, 640), "is_mobile": True, "has_touch": True}

_WITHOUT_PRINT = """() => {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync("* { color: transparent !important; }");
  document.adoptedStyleSheets = [sheet];
}"""
_BLURRED = """async (png) => {
  document.adoptedStyleSheets = [];
  const file = new Blob([Uint8Array.from(atob(png), (byte) => byte.charCodeAt(0))]);
  const small = { resizeWidth: 24, resizeHeight: 24, resizeQuality: "high" };
  const canvas = new OffscreenCanvas(24, 24).getContext("2d");
  canvas.drawImage(await createImageBitmap(file, small), 0, 0);
  return [...canvas.getImageData(0, 0, 24, 24).data];
}"""


def settle(page):
    """Actions are answered in order and after the latest view, so all before this are drawn."""
    page.evaluate("import('/kit/page.js').then(({ request }) => request('nothing'))")


def stop_the_clock(page):
    """The page's timers wait until `page.clock` is run or resumed."""
    page.clock.install(time=0)
    # A leap of five seconds would be a silence, after which the page drops its socket.
    page.clock.pause_at(4.9)


def at_a_glance(page):
    """Its colours and shapes, blurred, and without anything that must be read."""
    page.evaluate(_WITHOUT_PRINT)
    return np.array(page.evaluate(_BLURRED, base64.b64encode(page.screenshot()).decode()))


def look_alike(one, other):
    """To within the smoothing of an edge, which differs from one drawing to the next."""
    return np.abs(one - other).max() <= 4


def tap_quickly(phone, name):
    control = phone.get_by_role("button", name=name, disabled=False).first
    take_as_seen(control)
    control.dispatch_event("click")


@contextmanager
def seated_phone(table, player, *, before=lambda _: None, **options):
    """A phone that has a seat already. `before(phone)` runs before its page is loaded."""
    table.act("phones.move", player=player)
    token = json.dumps(table.claim(player))
    with open_page("about:blank", **{**PHONE, **options}) as phone:
        phone.add_init_script(f'localStorage.setItem("seat", {token})')
        before(phone)
        phone.goto(table.door["url"])
        expect(phone.get_by_role("heading")).to_be_visible()
        yield phone


def print_cards(page, *, but=None, answer="y"):
    """For the players who are ticked at first, but one. `answer` is to whether they printed."""
    page.evaluate("() => { window.print = () => {}; }")  # It would wait for a person.
    press(page, "i", "Print")
    if but:
        page.get_by_role("checkbox", name=but).uncheck()
    press(page, "Enter", "Print")
    expect(page.get_by_role("dialog")).to_contain_text("Did the cards print?")
    press(page, answer)
    expect(page.get_by_role("dialog")).to_have_count(0)
    settle(page)
