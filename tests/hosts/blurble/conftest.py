import pytest

from tests.support.blurble import open_table


@pytest.fixture
def table():
    with open_table() as table:
        yield table
