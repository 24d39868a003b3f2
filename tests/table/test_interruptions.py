"""A reload, a second tab and a restart cost nothing."""

from playwright.sync_api import expect

from scripts.simulation.browser import open_page
from tests.support.blurble import open_table
from tests.support.host import Host
from tests.support.pages import settle, stop_the_clock
from tests.support.party import RunningParty
from tests.support.waiting import wait_until


def test_a_reload_and_a_second_tab_join_the_race_as_it_stands(host):
    host.begin("Ana", "Ben", "Cy")
    host.race("Ben soup")
    host.race("Cy table")
    host.page.reload()
    with open_page(host.page.url) as page:
        second = Host(page)
        for tab in (host, second):
            tab.sees_foul("Cy", "table", "letter")
            tab.sees_scores(Ana=0, Ben=1, Cy=0)
        second.shout("Ana", "sock")
        host.sees_win("Ana", "sock")


def test_a_toast_is_shown_once_and_goes_with_what_it_is_about(host):
    page, toasts, room = host.page, host.page.locator(".toast"), host.table.evening.room
    host.sees("What shall we play")
    stop_the_clock(page)
    room.notify("About the start.")
    expect(toasts).to_have_text(["About the start."])
    page.reload()
    host.sees("What shall we play")
    expect(toasts).to_have_count(0)

    host.begin("Ana", "Ben")
    room.notify("About the last race.")
    expect(toasts).to_have_text(["About the last race."])
    host.table.flip()
    host.sees("Skip card")
    settle(page)
    assert toasts.count() == 0

    room.notify("About this race.")
    expect(toasts).to_have_text(["About this race."])
    host.press("m", "Menu")
    expect(page.get_by_role("dialog")).to_be_visible()
    assert toasts.count() == 0


def test_typing_survives_a_change_from_elsewhere(host):
    host.begin("Ana", "Ben")
    host.deal()
    host.press("1", "Type word")
    host.page.keyboard.type("so")
    host.table.type("Ben table")
    host.sees_foul("Ben", "table", "letter")
    host.page.keyboard.type("up\n")
    host.sees_win("Ana", "soup")


def test_after_the_server_is_killed_the_same_page_resumes_in_the_same_race(snake_deck, party_home):
    with open_table() as table:
        table.prefer(changes={"countdown": 0, "folder": snake_deck})
    with RunningParty("--no-browser", "--port", 0) as first:
        url, port = first.expect(r"(http://127\.0\.0\.1:(\d+)/)").groups()
        with open_page(url) as page:
            host = Host(page)
            host.set_up("Ana", "Ben", "Cy")
            host.play()
            host.race("Ben soup")
            host.race("Cy table")
            host.sees_foul("Cy", "table", "letter")
            journal = party_home / "journal.sqlite3"
            wait_until(lambda: b'"table"' in journal.read_bytes(), what="the bookmark")
            host.shout("Cy", "chair")  # Once this is answered, that write has ended.
            first.kill()
            expect(page.get_by_role("alert")).to_contain_text("Reconnecting")

            with RunningParty("--no-browser", "--port", port):
                host.press("Enter", "Resume Blurble")
                host.sees_scores(Ana=0, Ben=1, Cy=0)
                host.sees_foul("Cy", "table", "letter")
                host.shout("Cy", "soup")
                host.sees_foul("Cy", "soup", "used")
