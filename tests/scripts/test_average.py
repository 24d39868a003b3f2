"""Averaging weights, as some that ship were."""

import numpy as np
import pytest

from assistant.folders import bundled
from assistant.hearing.engines.whisper.adapter import read_adapter, write_adapter
from scripts.training import average


def averaged(monkeypatch, out, *files):
    monkeypatch.setattr("sys.argv", ["average", *map(str, (out, *files))])
    average.main()
    return read_adapter(out)


def test_an_adapter_that_is_named_twice_counts_double(tmp_path, monkeypatch):
    for name, value in ("old", 1), ("new", 4):
        write_adapter(tmp_path / f"{name}.npz", {"fc1.weight.down": np.full((8, 2), value, "f")})
    old, new = tmp_path / "old.npz", tmp_path / "new.npz"
    mean = averaged(monkeypatch, tmp_path / "mean.npz", old, new, new)
    assert mean["fc1.weight.down"] == pytest.approx(np.full((8, 2), 3))


def test_a_network_of_our_own_is_written_as_it_is_kept(tmp_path, monkeypatch):
    shipped = bundled("models") / "foreground.npz"
    averaged(monkeypatch, tmp_path / "mean.npz", shipped, shipped)
    with np.load(shipped) as before, np.load(tmp_path / "mean.npz") as after:
        assert {x: y.tobytes() for x, y in after.items()} == {
            x: y.tobytes() for x, y in before.items()
        }


def test_weights_of_two_networks_are_refused():
    with pytest.raises(ValueError, match="not weights of one network"):
        average.mean_of([{"a": np.zeros(2)}, {"a": np.zeros(3)}])
