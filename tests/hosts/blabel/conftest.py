import pytest

from assistant.hosts.blabel import countdown


@pytest.fixture(autouse=True)
def quick_countdown(monkeypatch):
    monkeypatch.setattr(countdown, "BEAT_S", 0.01)
