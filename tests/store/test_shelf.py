import errno
import io
import os
import random
import re
import shutil
import socket
import ssl
import time
import zipfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from importlib import import_module
from types import SimpleNamespace

import huggingface_hub
import pytest
import trustme

from assistant.errors import PartyError
from assistant.store import (
    catalogue,
    fetch,
    fetch_with,
    folder_of,
    is_at_hand,
    is_damaged,
    natural_voice,
)
from tests.support.model_server import ModelServer, SocksProxy

WEIGHTS = random.Random(0).randbytes(1_000_000)
FILES = {"weights.bin": WEIGHTS, "words.json": b"{}"}


@pytest.fixture(autouse=True)
def shelf(tmp_path, monkeypatch):
    monkeypatch.setenv("PARTY_MODELS", str(tmp_path / "models"))
    return tmp_path / "models"


@pytest.fixture(autouse=True)
def fresh_client(monkeypatch):
    """It reads the proxy and the certificates afresh, and does not wait between tries."""
    hurried = SimpleNamespace(**{**vars(time), "sleep": lambda _: None})
    for module in ("assistant.store.download", "huggingface_hub.utils._http"):
        monkeypatch.setattr(import_module(module), "time", hurried)
    for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
        monkeypatch.delenv(name)
    huggingface_hub.close_session()
    yield
    huggingface_hub.close_session()


@pytest.fixture
def server():
    with ModelServer(FILES) as server:
        yield server


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def failure(model, **options):
    with pytest.raises(PartyError) as caught:
        fetch(model, **options)
    assert "\n" not in str(caught.value)
    assert not is_at_hand(model)
    return str(caught.value)


def test_a_download_reports_its_size_and_progress(server):
    model, reports = server.model(), []
    assert not is_at_hand(model)
    assert contents(fetch(model, lambda *report: reports.append(report))) == FILES
    assert is_at_hand(model)
    assert reports == sorted(reports)
    assert (reports[0], reports[-1]) == ((0, 1_000_002), (1_000_002, 1_000_002))


def test_two_models_are_one_download(server):
    first, told = server.model(), []
    second = replace(first, name="second")
    assert fetch_with(first, [second], lambda *bytes_so_far: told.append(bytes_so_far)) == []
    assert [contents(folder_of(each)) for each in (first, second)] == [FILES, FILES]
    assert (sorted(told), {total for _, total in told}) == (told, {2 * first.size_bytes})
    assert told[-1][0] == 2 * first.size_bytes


def test_a_second_model_that_cannot_be_had_is_left_until_it_is_asked_for(server):
    first = server.model()
    extras = second, third = replace(first, name="second"), replace(first, name="third")
    fetch(first)
    server.refusals = [404]
    assert fetch_with(first, extras, None) == [second]
    assert contents(folder_of(third)) == FILES
    server.requests.clear()
    assert (fetch_with(first, extras, None), server.requests) == ([second], [])
    fetch(second)
    assert fetch_with(first, extras, None) == []


def test_a_model_at_hand_needs_no_network(server):
    model = server.model()
    fetch(model)
    server.requests.clear()
    assert contents(fetch(model)) == contents(fetch(model, verify=True)) == FILES
    assert server.requests == []


def test_no_network_is_named_and_leaves_no_file(server):
    model = server.model()
    server.stop()
    assert "cannot be reached" in failure(model)
    assert contents(folder_of(model)) == {}


@pytest.mark.parametrize("knows_ranges", [True, False])
def test_a_cut_off_download_goes_on_from_where_it_was(server, knows_ranges):
    model = server.model()
    server.cut_after, server.knows_ranges = 600_000, knows_ranges
    assert "cut off" in failure(model)
    server.cut_after = None
    assert contents(fetch(model)) == FILES
    assert (server.requests[-2][1] > 500_000) == knows_ranges


def test_a_line_that_keeps_dropping_gets_there_in_one_run(server):
    server.most_at_once = 300_000
    assert contents(fetch(server.model())) == FILES
    assert len(server.requests) == 5


def test_a_busy_server_is_asked_again(server):
    server.refusals = [429, 503, 429]
    assert contents(fetch(server.model())) == FILES


def test_a_mirror_is_sent_no_token_and_no_telemetry(server, monkeypatch):
    monkeypatch.setenv("HF_TOKEN", "hf_made_up")
    monkeypatch.setenv("HF_ENDPOINT", f"{server.url}/")
    local = server.model()
    hub = "https://huggingface.co/nobody/local/resolve/0123abcd"
    files = tuple(replace(file, url=f"{hub}/{file.name}") for file in local.files)
    assert contents(fetch(replace(local, files=files))) == FILES
    assert server.requests == [(name, 0) for name in FILES]
    for headers in server.headers:
        assert "hf_made_up" not in str(headers)
        assert re.fullmatch(r"python-httpx2?/[\w.]+", headers["User-Agent"])


def test_a_certificate_is_refused_unless_the_system_trusts_it(monkeypatch, tmp_path):
    """OpenSSL's own setting stands in for the system's store, which a test must not change."""
    authority, tls = trustme.CA(), ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    authority.issue_cert("127.0.0.1").configure_cert(tls)
    with ModelServer(FILES, tls=tls) as server:
        assert "certificate" in failure(server.model())
        authority.cert_pem.write_to_path(tmp_path / "system.pem")
        monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "system.pem"))
        huggingface_hub.close_session()
        assert contents(fetch(server.model())) == FILES


def test_a_socks_proxy_is_used(server, monkeypatch):
    with SocksProxy(server) as proxy:
        monkeypatch.setenv("ALL_PROXY", proxy.url)
        assert contents(fetch(server.model())) == FILES
    assert proxy.connections == len(FILES)


@pytest.mark.parametrize("scheme", ["socks5", "socks4", "http"])
def test_a_proxy_that_does_not_work_is_blamed(server, monkeypatch, scheme):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        monkeypatch.setenv("ALL_PROXY", f"{scheme}://127.0.0.1:{deaf.getsockname()[1]}")
        assert "proxy" in failure(server.model())


def test_no_checksum_is_paired_with_a_branch_that_can_move():
    assert not [
        file
        for model in (*catalogue(), natural_voice())
        for file in model.files
        if "/main/" in file.url
    ]


def test_a_server_that_falls_silent_is_given_up_on(server, monkeypatch):
    monkeypatch.setattr(huggingface_hub.constants, "HF_HUB_DOWNLOAD_TIMEOUT", 0.1)
    server.cut_after, server.stalls = 600_000, True
    assert "Cannot fetch" in failure(server.model())


def test_an_interrupted_download_is_never_taken_for_a_model(server):
    def interrupt(done, _total):
        if done:
            raise KeyboardInterrupt

    model = server.model()
    with pytest.raises(KeyboardInterrupt):
        fetch(model, interrupt)
    assert not is_at_hand(model)
    assert contents(fetch(model)) == FILES
    assert server.requests[1][1] > 0


def test_two_downloads_at_once_fetch_each_file_once(server):
    with ThreadPoolExecutor() as pool:
        folders = list(pool.map(fetch, 2 * [server.model()]))
    assert [contents(folder) for folder in folders] == [FILES, FILES]
    assert len(server.requests) == len(FILES)


@pytest.mark.parametrize("wrong", [WEIGHTS[::-1], 3 * WEIGHTS], ids=["garbled", "too long"])
def test_a_corrupt_download_is_thrown_away(server, wrong):
    model = server.model()
    server.files["weights.bin"] = wrong
    assert "Cannot fetch" in failure(model)
    assert contents(folder_of(model)) == {}
    server.files["weights.bin"] = WEIGHTS
    assert contents(fetch(model)) == FILES


def test_a_hotel_s_sign_in_page_is_named(server):
    model = server.model()
    server.files["weights.bin"] = b"<h1>Welcome</h1>"
    assert "sign in" in failure(model)
    assert contents(folder_of(model)) == {}


def test_a_sign_in_page_does_not_cost_what_was_fetched_before_it(server):
    model = server.model()
    server.cut_after = 600_000
    failure(model)
    server.cut_after, server.knows_ranges, server.files["weights.bin"] = None, False, b"<html>"
    assert "sign in" in failure(model)
    server.knows_ranges, server.files["weights.bin"] = True, WEIGHTS
    assert contents(fetch(model)) == FILES
    assert server.requests[-2][1] > 500_000


def test_a_file_that_the_server_lacks_is_named(server):
    model = server.model()
    del server.files["words.json"]
    assert "404 for words.json" in failure(model)


def test_a_full_disk_is_named_before_anything_is_fetched(server, monkeypatch, shelf):
    usage = shutil.disk_usage(shelf.parent)._replace(free=500_000)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: usage)
    assert f"2 MB) in {shelf}: the disk is full" in failure(server.model())
    assert server.requests == []


def test_a_disk_that_fills_on_the_way_is_named(server):
    def fill(done, _total):
        if done:
            raise OSError(errno.ENOSPC, "No space left on device")

    assert "the disk is full" in failure(server.model(), progress=fill)
    assert contents(fetch(server.model())) == FILES


def test_a_folder_that_cannot_be_made_is_named(server, shelf):
    shelf.write_text("a file is in the way")
    assert "PARTY_MODELS" in failure(server.model())


@pytest.mark.parametrize("damaged", [WEIGHTS[:10], WEIGHTS[::-1]], ids=["short", "wrong"])
def test_only_a_file_that_was_damaged_later_is_fetched_again(server, damaged):
    model = server.model()
    weights = fetch(model) / "weights.bin"
    before = weights.stat()
    weights.write_bytes(damaged)
    os.utime(weights, ns=(before.st_atime_ns, before.st_mtime_ns))
    server.requests.clear()
    assert contents(fetch(model)) == FILES
    assert server.requests == [("weights.bin", 0)]


def test_a_damaged_model_is_refused_when_it_cannot_be_mended(server):
    model = server.model()
    (fetch(model) / "weights.bin").write_bytes(WEIGHTS[::-1])
    server.stop()
    assert is_damaged(model)
    with pytest.raises(PartyError, match=r"is damaged, and cannot be fetched again: .* reached"):
        fetch(model)


def test_a_model_that_an_earlier_version_fetched_is_read_through_once(server, monkeypatch):
    model, shelf, read = server.model(), import_module("assistant.store.shelf"), []
    server.stop()
    folder_of(model).mkdir(parents=True)
    for name, content in FILES.items():
        (folder_of(model) / name).write_bytes(content)
    check = shelf.has_checksum
    monkeypatch.setattr(shelf, "has_checksum", lambda *given: read.append(given) or check(*given))
    assert fetch(model) == fetch(model) == folder_of(model)
    assert len(read) == len(FILES)


def test_a_folder_copied_from_another_laptop_needs_no_network(server, shelf, monkeypatch):
    model = server.model()
    fetch(model)
    server.stop()
    monkeypatch.setenv("PARTY_MODELS", str(shutil.copytree(shelf, shelf.with_name("copied"))))
    assert contents(fetch(model)) == FILES
    assert folder_of(model) == shelf.with_name("copied") / "whisper-local"


def test_vosk_s_archive_is_unpacked_and_can_be_mended_with_no_network():
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        archive.writestr("vosk-model-local/am/final.mdl", b"weights")
    with ModelServer({"vosk-model-local.zip": packed.getvalue()}) as server:
        model = server.model("vosk")
        weights = fetch(model) / "am" / "final.mdl"
        assert weights.read_bytes() == b"weights"
        weights.unlink()
        fetch(model)
        assert weights.read_bytes() == b"weights"
        assert len(server.requests) == 1
