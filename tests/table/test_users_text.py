"""What users type or put in a folder stays text, or a picture."""

import sys

import pytest
from playwright.sync_api import expect

from tests.support.host import hosting, one_card_deck

SCRIPTED_SVG = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9" onload="window.ran = 1">
<script>window.ran = 1; localStorage.ran = 1</script><circle cx="4" cy="4" r="4"/></svg>"""


@pytest.mark.skipif(sys.platform == "win32", reason="Windows allows no < in a file's name")
def test_names_words_and_file_names_are_never_markup(tmp_path):
    names = ["<b>Zoë</b>", "李", "constructor", "<img src=x onerror=alert(1)>"]
    with hosting(folder=one_card_deck(tmp_path / "<u>", "snake", "snake <i>#1?")) as host:
        page = host.page
        host.set_up(*names)
        host.sees("Folder: <u>")
        host.play()
        expect(page.locator(".score .name")).to_have_text(names)
        host.deal()
        host.shout(names[0], "<u>sock</u>")
        host.sees_foul(names[0], "<u>sock</u>", "")
        host.shout("李", "soup")
        host.sees_headline("李 wins!")
        expect(page.locator(".card-name")).to_contain_text("snake <i>")
        assert page.locator("u, .name *, .card-name i, img[src=x]").count() == 0


def test_a_picture_cannot_run_script_on_the_page_or_in_its_own_tab(tmp_path):
    (tmp_path / "spot.svg").write_text(SCRIPTED_SVG)
    with hosting() as host:
        page = host.page
        host.set_up("Ana", "Ben")
        page.get_by_role("button", name="Our own pictures").click()
        host.type("The folder’s path", str(tmp_path / "missing"))
        expect(page.locator(".toast")).to_contain_text("missing")
        host.type("The folder’s path", f'"{tmp_path}"')
        host.sees("1 card in")
        host.press("Escape", "Close")
        host.play()
        host.deal()
        picture = page.get_by_alt_text("The card")
        picture.evaluate("image => image.decode()")

        tab = page.context.new_page()
        tab.goto(picture.evaluate("image => image.src"))
        expect(tab.locator("circle")).to_be_visible()
        assert tab.evaluate("window.ran") is None
        assert page.evaluate("window.ran ?? localStorage.ran") is None
