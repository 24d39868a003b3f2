"""Who gets a seat, and what a seat may do."""

import socket
from dataclasses import asdict
from urllib.parse import urlsplit

import pytest

from tests.support.boxless import PLAYERS, open_table
from tests.support.waiting import wait_until

FIRE = {"catastrophe": "fire"}


@pytest.fixture
def phones(table):
    """Everyone is seated at an advanced game. Ana is foreman, and Ben lookout."""
    table.start(mode="advanced")
    phones = table.seat_everyone()
    table.act("boxless.begin")
    return phones


def refused(table, phone, do, **arguments):
    """Why a tap was refused, having checked that it changed nothing."""
    before = table.evening.room.sitting
    refusal = phone.ask(do, **arguments)["refusal"]
    assert table.evening.room.sitting is before
    return refusal


def test_the_qr_code_cannot_open_a_seat_that_is_taken(table):
    table.start()
    table.act("phones.on")
    token = table.claim("Ana")
    bystander = table.phone(join=table.invitation)
    assert bystander.view == {
        "screen": "seating",
        "players": list(PLAYERS),
        "open": ["Ben", "Cy", "Di"],
    }
    assert "taken" in refused(table, bystander, "claim", player="Ana")
    assert "no seat" in refused(table, bystander, "boxless.pick", moment=table.moment, card=0)
    assert len(token) >= 22
    assert token not in str(table.laptop.view()) + str(table.evening.room.journal.settings())


def test_once_the_game_begins_the_code_cannot_open_a_paper_players_seat(table):
    table.start()
    table.act("phones.on")
    bystander = table.phone(join=table.invitation)
    table.act("boxless.begin")
    assert "taken" in refused(table, bystander, "claim", player="Di")
    assert table.door["invitation"] is None


@pytest.mark.parametrize("shown", [{}, {"seat": "Ana"}, {"join": "é"}, {"seat": "x" * 22}])
def test_a_stranger_learns_nothing_and_can_do_nothing(table, shown):
    table.start()
    table.act("phones.on")
    stranger = table.phone(**shown)
    assert stranger.view == {"screen": "uninvited"}
    assert "no seat" in refused(table, stranger, "claim", player="Ana")


def test_a_seat_has_five_moves_and_none_of_the_hosts_actions(table, phones, monkeypatch):
    moves = {f"boxless.{move}" for move in ("pick", "build", "finish_turn", "warn", "vote")}
    names = {*table.evening._actions, *table.laptop._actions, "claim"}
    assert {"undo", "boxless.look_at", "phones.move", *moves} < names
    monkeypatch.setattr("assistant.table.phones.limits.TAPS_AT_ONCE", 1000)
    table.act("phones.move", player="Ana")
    phone = table.phone(seat=table.claim("Ana"))
    for name in names - moves:
        assert refused(table, phone, name) == "There is no such action."


def test_a_moved_seat_leaves_the_old_phone_at_once(table, phones):
    table.act("phones.move", player="Ana")
    assert phones["Ana"].refresh() == {"screen": "uninvited"}
    assert "no seat" in refused(table, phones["Ana"], "boxless.pick", moment=table.moment, card=0)
    assert table.phones["seats"] == ["open", "here", "here", "here"]
    new = table.phone(seat=table.claim("Ana"))
    assert new.view["game"]["holding"]["dictionary"] == asdict(table.game.dictionaries["Ana"])


def test_taps_out_of_turn_change_nothing(table, phones):
    now = {"moment": table.moment}
    door = {"material": "wood", "object": "door"}
    ana, ben = phones["Ana"], phones["Ben"]
    assert "foreman" in refused(table, ben, "boxless.pick", **now, card=0)
    assert "not picked" in refused(table, ben, "boxless.build", **now, builder="Ben", guess=door)
    ana.act("boxless.pick", **now, card=0)
    assert "builder" in refused(table, ben, "boxless.build", **now, builder="Cy", guess=door)
    assert "foreman" in refused(table, ana, "boxless.build", **now, builder="Ana", guess=door)
    assert "Nobody has tried" in refused(table, ana, "boxless.finish_turn", **now)
    assert "Not now" in refused(table, ben, "boxless.warn", **now, word=0)
    assert "Not now" in refused(table, ana, "boxless.vote", **now, voter="Ana", **FIRE)
    assert "malformed" in refused(table, ben, "boxless.pick", **now, card=0, seat="Ana")


def test_doubled_and_stale_taps_change_nothing(table, phones):
    now = {"moment": table.moment}
    phones["Ana"].act("boxless.pick", **now, card=1)
    picked = table.evening.room.sitting
    phones["Ana"].act("boxless.pick", **now, card=1)
    assert table.evening.room.sitting is picked

    tap = {**now, "guess": asdict(table.game.wanted)}
    phones["Ben"].act("boxless.build", **tap, builder="Ben")
    assert "Too late" in refused(table, phones["Ben"], "boxless.build", **tap, builder="Ben")
    assert "Too late" in refused(table, phones["Cy"], "boxless.build", **tap, builder="Cy")
    table.act("undo")
    assert table.game == picked.game_of("boxless")
    assert "Too late" in refused(table, phones["Ben"], "boxless.build", **tap, builder="Ben")


def test_the_last_vote_starts_the_count_and_the_laptop_counts_them(table, phones):
    for _ in range(4):
        table.act("boxless.finish_turn", moment=table.moment)
    assert "lookout" in refused(table, phones["Ana"], "boxless.warn", moment=table.moment, word=0)
    phones["Ben"].act("boxless.warn", moment=table.moment, word=0)
    table.read_the_word()
    now, coming = {"moment": table.moment}, table.game.blabel.secret.catastrophe
    wrong = "flood" if coming == "fire" else "fire"
    assert "no vote" in refused(table, phones["Ben"], "boxless.vote", **now, voter="Ben", **FIRE)
    assert "voter" in refused(table, phones["Ben"], "boxless.vote", **now, voter="Cy", **FIRE)
    for voter, vote in (("Ana", wrong), ("Ana", coming), ("Cy", wrong), ("Di", coming)):
        phones[voter].act("boxless.vote", **now, voter=voter, catastrophe=vote)
    strike = wait_until(lambda: table.game.blabel.call.strike)
    assert (strike.right, strike.voters) == (2, 3)


def test_phones_keep_their_seats_through_a_restart_but_must_be_turned_on_again():
    with open_table() as table:
        table.start()
        table.act("phones.on")
        token = table.claim("Ana")
        table.act("boxless.begin")
        table.act("boxless.pick", moment=table.moment, card=2)
        game = table.game
    with open_table() as table:
        table.act("resume")
        assert table.game == game
        assert table.phones == {"door": None, "seats": ["away", "laptop", "laptop", "laptop"]}
        table.act("phones.on")
        view = table.phone(seat=token).view["game"]
        assert (view["holding"]["player"], view["holding"]["picked"]) == ("Ana", 2)
        assert view["now"]["phase"] == "building"


def test_a_rematch_keeps_the_phones_of_those_who_play_on(table, phones):
    table.start(["Cy", "Ana", "Ed"], seed=2)
    assert table.phones["seats"] == ["here", "here", "open"]
    assert phones["Ana"].refresh()["game"]["holding"]["dictionary"] == asdict(
        table.game.dictionaries["Ana"]
    )
    assert phones["Ben"].refresh() == {"screen": "uninvited"}


def test_a_phone_from_another_evening_holds_no_seat_in_a_new_game():
    with open_table() as table:
        table.start()
        table.seat_everyone()
    with open_table() as table:
        table.start()
        table.act("phones.on")
        assert table.phones["seats"] == ["open"] * 4


def test_play_again_after_a_restart_unseats_nobody():
    with open_table() as table:
        table.start()
        table.seat_everyone()
        table.act("phones.unseat", player="Di")
        table.act("boxless.begin")
        while not table.game.is_over:
            table.act("boxless.finish_turn", moment=table.moment)
    with open_table() as table:
        table.act("resume")
        table.act("boxless.play_again")
        table.act("phones.on")
        assert table.phones["seats"] == ["away", "away", "away", "laptop"]


def test_moving_one_seat_leaves_the_others_open_to_those_who_have_scanned(table):
    table.start()
    table.act("phones.on")
    table.claim("Ana")
    choosing = table.phone(join=table.invitation)
    table.act("phones.move", player="Ana")
    assert choosing.refresh()["open"] == ["Ben", "Cy", "Di"]
    assert "taken" in refused(table, choosing, "claim", player="Ana")
    assert choosing.act("claim", player="Ben")
    assert table.phone(join=table.invitation).view["open"] == ["Ana", "Cy", "Di"]


def test_a_paper_players_seat_can_be_closed_and_stays_so():
    with open_table() as table:
        table.start()
        table.act("phones.on")
        table.act("phones.unseat", player="Di")
        table.act("boxless.deal_again")
    with open_table() as table:
        table.act("resume")
        table.act("phones.on")
        assert "taken" in refused(table, table.phone(join=table.invitation), "claim", player="Di")
        table.act("phones.move", player="Di")
        assert table.claim("Di")


def test_if_the_port_must_change_the_table_is_told_to_scan_again():
    with open_table() as table:
        table.start()
        table.act("phones.on")
        table.claim("Ana")
        table.act("boxless.begin")
        old = urlsplit(table.door["url"])
    with socket.create_server((old.hostname, old.port)), open_table() as table:
        table.act("resume")
        table.act("phones.on")
        [notice] = table.evening.view()["notices"]
        assert f"moved from {old.netloc} to {urlsplit(table.door['url']).netloc}" in notice["text"]
        assert table.phones["seats"] == ["open", "laptop", "laptop", "laptop"]
