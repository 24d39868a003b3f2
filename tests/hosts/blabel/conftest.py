import pytest

from assistant.blabel.play import course


@pytest.fixture(autouse=True)
def quick_countdown(monkeypatch):
    monkeypatch.setattr(course, "BEAT_S", 0.01)
