"""When the phones' server listens, what it serves, and how much it puts up with."""

import asyncio
import json
import socket
import struct
from urllib.parse import urlsplit

import httpx
import pytest
import uvicorn
from websockets.exceptions import ConnectionClosedError, InvalidStatus

from assistant.errors import PartyError
from assistant.table.phones import limits
from assistant.table.phones import table as phones_table
from assistant.table.phones.addresses import Address, rank
from assistant.table.server import LOOPBACK
from tests.support.boxless import open_table
from tests.support.waiting import PATIENCE_S, wait_until


@pytest.fixture
def url(table):
    table.start()
    table.act("phones.on")
    return table.door["url"]


def get(url, **headers):
    return httpx.get(url, headers=headers, trust_env=False, verify=False)


def is_listening(url):
    with socket.socket() as probe:
        return probe.connect_ex((LOOPBACK, urlsplit(url).port)) == 0


def closing_code(phone):
    try:
        while True:
            phone.socket.recv(PATIENCE_S)
    except ConnectionClosedError as closed:
        return closed.rcvd.code


def test_it_listens_only_while_phones_are_on_and_says_so(table):
    with pytest.raises(PartyError, match="without the box"):
        table.act("phones.on")
    table.start()
    assert (table.door, table.said) == (None, [])
    for turn_off in ("phones.off", "home"):
        table.act("phones.on")
        url = table.door["url"]
        assert is_listening(url)
        assert url in table.said[-1]
        table.act(turn_off)
        assert not is_listening(url)
        assert "Phones are off" in table.said[-1]


def test_with_no_network_it_says_so():
    with open_table(addresses=()) as table:
        table.start()
        with pytest.raises(PartyError, match="no Wi-Fi or hotspot"):
            table.act("phones.on")


def test_it_listens_on_no_address_but_those_it_found(table, url):
    with pytest.raises(PartyError, match=r"not at 127\.0\.0\.2"):
        table.act("phones.on", ip="127.0.0.2")
    assert is_listening(url)


@pytest.mark.parametrize(
    "other",
    [
        Address("10.5.0.2", "NordLynx Tunnel", 16),
        Address("10.5.0.2", "nordlynx", 16),
        Address("10.147.17.3", "ZeroTier Virtual Port"),
        Address("10.147.17.3", "feth2381"),
        Address("192.168.137.1", "Microsoft Wi-Fi Direct Virtual Adapter #2"),
        Address("192.168.49.1", "p2p-wlan0-0"),
        Address("10.8.0.6", "TAP-Windows Adapter V9"),
        Address("10.2.0.2", "office", 32),
        Address("100.96.0.7", "mesh0", 10),
    ],
    ids=lambda address: address.adapter,
)
@pytest.mark.parametrize("adapter", ["Realtek 8821CE 802.11ac PCIe Adapter", "Intel(R) Ethernet"])
def test_a_real_adapter_comes_before_a_vpn_or_a_virtual_one(other, adapter):
    """The names stand in for those that Windows, macOS and Linux list."""
    real = Address("192.168.1.7", adapter)
    assert rank([other, real])[0] == real


def test_an_adapter_named_by_its_standard_is_wifi():
    wired, wifi = Address("10.0.0.5", "Realtek GbE"), Address("192.168.1.7", "Broadcom 802.11ac")
    assert rank([wired, wifi]) == [wifi, wired]


class _LikeProactor(asyncio.SelectorEventLoop):
    """Stands in for Windows' default loop, which closes a listener when an accept fails."""

    def _accept_connection(self, protocol_factory, listener, *others):
        self.remove_reader(listener)
        listener.close()


def test_a_phone_that_resets_its_connection_does_not_close_the_door(table, monkeypatch):
    monkeypatch.setattr(asyncio.events, "new_event_loop", _LikeProactor)
    monkeypatch.setattr(uvicorn.Config, "get_loop_factory", lambda _: _LikeProactor, raising=False)
    table.start()
    table.act("phones.on")
    with socket.create_connection((LOOPBACK, urlsplit(table.door["url"]).port)) as rude:
        rude.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
    assert table.claim("Ana")


def test_wifi_is_tried_first_and_a_public_address_never():
    found = [
        Address("127.0.0.1", "lo"),
        Address("172.17.0.1", "docker0"),
        Address("169.254.3.3", "eth1"),
        Address("11.22.33.44", "eth2"),
        Address("172.28.0.1", "Hyper-V Virtual Ethernet Adapter"),
        Address("10.0.0.5", "eth0"),
        Address("192.168.1.7", "Intel(R) Wi-Fi 6 AX201"),
    ]
    assert [each.ip for each in rank(found)] == [
        "192.168.1.7",
        "10.0.0.5",
        "172.17.0.1",
        "172.28.0.1",
    ]


def test_it_notices_when_no_phone_gets_through(table, monkeypatch):
    monkeypatch.setattr(phones_table, "UNREACHED_AFTER_S", 0)
    table.start()
    table.act("phones.on")
    wait_until(lambda: table.door["is_unreached"])
    table.phone()
    assert not table.door["is_unreached"]


def test_it_serves_the_phones_page_and_no_other_file(url):
    assert "phone/main.js" in get(url).text
    assert get(url + "kit/dom.js").status_code == 200
    for path in (
        "index.html",
        "shell/main.js",
        "boxless/look.js",
        "picture/1",
        "kit/%2e%2e/index.html",
    ):
        assert get(url + path).status_code == 404, path


def test_other_sites_are_refused(url):
    assert get(url, Host="other.example").status_code == 403
    assert get(url, Origin="http://other.example").status_code == 403


def test_an_oversized_message_closes_that_socket_alone(table, url):
    phone, other = (table.phone(seat=table.claim(player)) for player in ("Ana", "Ben"))
    phone.socket.send("x" * (limits.MAX_MESSAGE_BYTES + 1))
    assert closing_code(phone) == 1009
    assert other.refresh()["game"]["holding"]["player"] == "Ben"


def test_too_many_messages_close_that_socket_and_the_seat_is_kept(table, url, monkeypatch):
    monkeypatch.setattr(limits, "TAPS_A_SECOND", 0)  # Or a slow machine would earn more.
    token = table.claim("Ana")
    phone = table.phone(seat=token)
    for _ in range(limits.TAPS_AT_ONCE + 1):
        phone.socket.send(json.dumps({"id": 1, "action": {}}))
    assert closing_code(phone) == 1008
    assert table.phone(seat=token).view["game"]["holding"]["player"] == "Ana"


def test_too_many_requests_or_sockets_are_refused(table, url, monkeypatch):
    monkeypatch.setattr(limits, "SOCKETS_FROM_AN_ADDRESS", 2)
    monkeypatch.setattr(limits, "REQUESTS_AT_ONCE", 3 * limits.REQUESTS_FOR_A_SOCKET)
    monkeypatch.setattr(limits, "REQUESTS_A_SECOND", 0)
    table.phone(), table.phone()
    with pytest.raises(InvalidStatus, match="403"):
        table.phone()
    codes = [get(url).status_code for _ in range(limits.REQUESTS_FOR_A_SOCKET + 1)]
    assert codes == [200] * limits.REQUESTS_FOR_A_SOCKET + [429]
