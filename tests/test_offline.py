"""Once the model is at hand, a race tells nobody anything."""

import os
import shutil
import subprocess
import sys

import pytest

from assistant.folders import bundled, model_folder
from tests.support.hearing import engine

DEMO = bundled("models").parent / "assistant/recorded/demo_game/races.jsonl"


@pytest.mark.skipif(not shutil.which("strace"), reason="it watches system calls with strace")
def test_a_race_opens_no_network_socket_and_leaves_no_identifier(tmp_path):
    """Libraries in C++ are watched too, and nothing in the environment asks them to be quiet."""
    engine()
    home, calls = tmp_path / "home", tmp_path / "calls"
    home.mkdir()
    kept = {name: os.environ[name] for name in ("PATH", "PYTHONPATH") if name in os.environ}
    places = dict.fromkeys(("HOME", "TMPDIR", "XDG_CACHE_HOME", "XDG_DATA_HOME"), str(home))
    environment = kept | places | {"PARTY_MODELS": str(model_folder())}
    watch = ["strace", "-f", "--seccomp-bpf", "-e", "trace=socket,execve", "-o", calls]
    command = [*watch, sys.executable, "-m", "assistant", "referee", DEMO, "--json"]
    result = subprocess.run(command, env=environment, capture_output=True, text=True, check=True)
    assert '"ruling": "win"' in result.stdout
    assert "execve(" in calls.read_text()
    assert "AF_INET" not in calls.read_text()
    assert [*home.rglob("*")] == []
