"""Other browsers than this one, for which Chromium stands in."""

from playwright.sync_api import expect

from scripts.simulation.browser import open_page
from tests.support.boxless import open_table
from tests.support.pages import seated_phone

# As WebKit does: refused until one has been asked for during a press, and allowed from then on.
SAFARIS_WAKE_LOCK = """
  let isAllowed = false;
  window.locks = [];
  navigator.wakeLock.request = async () => {
    isAllowed ||= ["click", "keydown"].includes(window.event?.type);
    if (!isAllowed) throw new DOMException("Permission was denied", "NotAllowedError");
    locks.push({ released: false, release() { this.released = true; } });
    return locks.at(-1);
  };
"""
HELD = "() => locks.filter((lock) => !lock.released).length"

NESTED_RULES = """() => {
  const within = (rules) => [...(rules ?? [])].flatMap((rule) =>
    rule.selectorText && rule.cssRules.length
      ? rule.selectorText
      : within((rule.styleSheet ?? rule).cssRules));
  return [...document.styleSheets].flatMap((sheet) => within(sheet.cssRules));
}"""


def test_a_wake_lock_that_safari_refused_is_taken_at_the_next_press():
    with open_table() as table, open_page("about:blank") as page:
        table.start()
        page.add_init_script(SAFARIS_WAKE_LOCK)
        page.goto(table.server.url)
        expect(page.get_by_role("heading", name="Before we start")).to_be_visible()
        assert page.evaluate(HELD) == 0
        page.keyboard.type("xx")
        assert page.evaluate(HELD) == 1

        page.evaluate("locks[0].release(); document.dispatchEvent(new Event('visibilitychange'))")
        assert page.evaluate(HELD) == 1
        table.act("home")
        expect(page.get_by_role("heading", name="What shall we play?")).to_be_visible()
        assert page.evaluate(HELD) == 0


def test_a_browser_that_is_too_old_says_so_and_a_phone_needs_no_nested_rules():
    def without_has(route):
        sheet = route.fetch()
        route.fulfill(response=sheet, body=sheet.text().replace(":has(", ":unknown("))

    with open_table() as table:
        table.start()
        with seated_phone(table, "Ana") as page:
            assert page.evaluate(NESTED_RULES) == []
            message = page.get_by_text("too old")
            expect(message).to_be_hidden()
            page.route("**/{phone,shell}.css", without_has)
            for url, needed in ((table.door["url"], "iOS 15.4"), (table.server.url, "Safari 17.2")):
                page.goto(url)
                expect(message).to_be_visible()
                expect(message).to_contain_text(needed)
