"""The server's door: who is let in, and what becomes of a bad message."""

import json
import socket

import httpx
import pytest
from websockets.exceptions import ConnectionClosedError, InvalidStatus
from websockets.sync.client import connect

from assistant.hosts.opening import open_evening
from assistant.table.app import serve
from assistant.table.server import LOOPBACK, MAX_MESSAGE_BYTES, listen
from tests.support.party import RunningParty, run_party
from tests.support.waiting import PATIENCE_S, wait_until


@pytest.fixture
def server():
    with open_evening(is_silent=True) as evening, serve(evening, 0) as server:
        yield server


def get(server, path="", **headers):
    return httpx.get(server.url + path, headers=headers, trust_env=False)


def open_socket(server, *, host=None, origin="own"):
    """Always reaches the test's own server, whatever name the request gives it."""
    host = host or f"{LOOPBACK}:{server.port}"
    return connect(
        f"ws://{host}/socket",
        sock=socket.create_connection((LOOPBACK, server.port)),
        origin=f"http://{host}" if origin == "own" else origin,
    )


def receive(page):
    return json.loads(page.recv(PATIENCE_S)) or receive(page)


def send(page, do, **arguments):
    page.send(json.dumps({"id": 1, "action": {"do": do, **arguments}}))


def test_it_listens_on_loopback_only(server):
    assert server.url.startswith("http://127.0.0.1:")


@pytest.mark.parametrize("name", ["127.0.0.1", "localhost"])
def test_its_own_page_is_let_in_under_a_strict_policy(server, name):
    host = f"{name}:{server.port}"
    page = get(server, Host=host)
    assert page.status_code == 200
    assert page.headers["content-security-policy"].startswith("default-src 'none'")
    assert "unsafe" not in page.headers["content-security-policy"]
    with open_socket(server, host=host) as own:
        assert receive(own)["view"]["screen"] == "start"


@pytest.mark.parametrize("host", ["other.example:{}", "localhost.other.example:{}", "localhost:1"])
def test_another_name_for_this_machine_is_refused(server, host):
    host = host.format(server.port)
    assert get(server, Host=host).status_code == 403
    with pytest.raises(InvalidStatus, match="403"), open_socket(server, host=host):
        pass


@pytest.mark.parametrize("origin", ["http://other.example", "http://127.0.0.1:1", "null"])
def test_another_sites_page_is_refused(server, origin):
    assert get(server, Origin=origin).status_code == 403
    with pytest.raises(InvalidStatus, match="403"), open_socket(server, origin=origin):
        pass


def test_a_socket_must_say_where_it_is_from(server):
    with pytest.raises(InvalidStatus, match="403"), open_socket(server, origin=None):
        pass


@pytest.mark.parametrize("path", ["%2e%2e/app.py", "picture/%2e%2e%2fapp.py", "picture/none"])
def test_nothing_but_the_page_and_the_deck_is_served(server, path):
    assert get(server, path).status_code == 404


def test_a_refusal_goes_to_the_sender_alone_and_a_change_to_everyone(server):
    with open_socket(server) as first, open_socket(server) as second:
        assert receive(first) == receive(second)
        send(first, "dance")
        assert receive(first) == {"id": 1, "refusal": "There is no such action."}

        send(first, "blurble.start", players=["Ana", "Ben"])
        assert receive(first)["view"]["screen"] == "blurble"
        assert receive(second)["view"]["screen"] == "blurble"


@pytest.mark.parametrize(
    ("message", "code"),
    [("hello", 1003), ('{"id": 1}', 1003), (b"\0", 1003), ("x" * (MAX_MESSAGE_BYTES + 1), 1009)],
    ids=["not-json", "no-action", "binary", "oversized"],
)
def test_a_bad_message_ends_its_own_socket_and_no_other(server, message, code):
    with open_socket(server) as bad, open_socket(server) as good:
        receive(bad), receive(good)
        bad.send(message)
        with pytest.raises(ConnectionClosedError) as closed:
            receive(bad)
        assert closed.value.rcvd.code == code
        send(good, "home")
        assert receive(good) == {"id": 1, "reply": None}


def test_a_busy_port_is_no_failure():
    with listen(0) as busy:
        port = busy.getsockname()[1]
        with RunningParty("--no-browser", "--port", port) as party:
            party.expect(f"Port {port} is not free")
            url = party.expect(r"http://127\.0\.0\.1:\d+/")[0]
            assert "Games night" in httpx.get(url, trust_env=False).text


@pytest.mark.skipif(not hasattr(socket, "AF_UNIX"), reason="the stand-in browser is a shell script")
def test_party_opens_the_browser_and_stops_cleanly(tmp_path):
    opened, browser = tmp_path / "opened", tmp_path / "browser"
    browser.write_text(f'#!/bin/sh\necho "$1" > "{opened}"\n')
    browser.chmod(0o700)
    with RunningParty("--port", 0, env={"BROWSER": str(browser)}) as party:
        url = party.expect(r"http://\S+")[0]
        wait_until(lambda: opened.exists() and opened.read_text().strip() == url)
        party.process.terminate()
        assert party.finish() == 0
        assert "Traceback" not in party.output


def test_a_port_that_cannot_exist_is_refused():
    result = run_party("--port", 70000)
    assert result.returncode != 0
    assert "65535" in result.stderr
