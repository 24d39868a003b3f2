import pytest

from assistant.blabel.play import course
from tests.support.boxless import open_table


@pytest.fixture(autouse=True)
def quick_count(monkeypatch):
    monkeypatch.setattr(course, "BEAT_S", 0.01)


@pytest.fixture
def table():
    with open_table() as table:
        yield table
