import pytest

from assistant.hosts.blabel import site_host


@pytest.fixture(autouse=True)
def quick_countdown(monkeypatch):
    monkeypatch.setattr(site_host, "BEAT_S", 0.01)
