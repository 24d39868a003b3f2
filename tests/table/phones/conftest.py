import pytest

from assistant.hosts.blabel import site_host
from tests.support.boxless import open_table


@pytest.fixture(autouse=True)
def quick_count(monkeypatch):
    monkeypatch.setattr(site_host, "BEAT_S", 0.01)


@pytest.fixture
def table():
    with open_table() as table:
        yield table
