import numpy as np
import pytest

from assistant.store.prepared import is_kept, prepared


@pytest.fixture
def models(tmp_path, monkeypatch):
    monkeypatch.setenv("PARTY_MODELS", str(tmp_path))
    return tmp_path


def kept_or(number, source="first"):
    arrays = {"x": np.full(50, number), "y": np.full((3, 2), number, np.int8)}
    return prepared("thing", source, lambda: arrays, lambda own: {*own["x"], *own["y"].flat})


def test_it_is_kept_until_what_it_was_made_from_changes(models):
    assert [kept_or(1), kept_or(2), kept_or(3, "second"), kept_or(4, "second")] == [
        {1},
        {1},
        {3},
        {3},
    ]
    assert len([*models.rglob("*.npz")]) == 1


def test_it_is_known_ahead_whether_there_is_work_to_do(models):
    assert not is_kept("thing", "first")
    kept_or(1)
    assert (is_kept("thing", "first"), is_kept("thing", "second")) == (True, False)
    next(models.rglob("*.npz")).write_bytes(b"PK\x03\x04")
    assert not is_kept("thing", "first")


def test_no_damage_gives_a_wrong_number_or_a_traceback(models):
    kept_or(1)
    (path,) = models.rglob("*.npz")
    whole = path.read_bytes()
    spoilt = [whole[:at] for at in range(0, len(whole), 97)]
    spoilt += [
        whole[:at] + bytes([whole[at] ^ 0x15]) + whole[at + 1 :] for at in range(0, len(whole), 3)
    ]
    remade = 0
    for content in spoilt:
        path.write_bytes(content)
        found = kept_or(2)
        assert found in ({1}, {2})
        remade += found == {2}
    assert remade > len(spoilt) / 2  # The rest fell on what is never read, such as a date.


def test_a_start_that_was_killed_while_it_wrote_leaves_nothing_behind(models):
    (models / "prepared").mkdir()
    (models / "prepared/thing.draft").write_bytes(b"PK\x03\x04")
    assert [kept_or(1), kept_or(2)] == [{1}, {1}]
    assert not [*models.rglob("*.draft")]


def test_with_nowhere_to_keep_it_it_is_made_each_time(models, monkeypatch):
    (models / "file").touch()
    monkeypatch.setenv("PARTY_MODELS", str(models / "file"))
    assert [kept_or(1), kept_or(2)] == [{1}, {2}]
