"""Keeps every test away from the user's own data, speakers and microphone."""

import os
import random
import shutil
import tempfile
from pathlib import Path

import pytest

from assistant.listening.meaning.intent_model import load_intent_model
from assistant.store import fetch, intent_model, natural_voice
from scripts.simulation.voices import mix, spoken
from tests.support.model_server import ModelServer
from tests.support.virtual_audio import VirtualAudio, isolate_audio

pytest_plugins = ["tests.support.speech_engine"]


def pytest_configure(config):
    """Before anything is imported: ALSA and PulseAudio read their settings only once."""
    # Not pytest's own folder, since a socket's path must be short.
    folder = tempfile.TemporaryDirectory(prefix="party-", ignore_cleanup_errors=True)
    config.add_cleanup(folder.cleanup)
    isolate_audio(Path(folder.name))
    os.environ["PARTY_HOME"] = str(Path(folder.name, "home"))  # For fixtures of wider scope.


@pytest.fixture(autouse=True, scope="session")
def _intent_model():
    """A game gets it with its engine, but many tests read transcripts with none."""
    fetch(intent_model())
    load_intent_model()


@pytest.fixture(autouse=True)
def party_home(tmp_path_factory, monkeypatch):
    """Each test's own, empty, data folder."""
    home = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("PARTY_HOME", str(home))
    return home


@pytest.fixture(autouse=True)
def _same_deal():
    """A test is dealt the same cards on every run."""
    random.seed(0)


@pytest.fixture
def virtual_audio():
    """A microphone and a speaker, for this process and its children. Other tests have neither."""
    with VirtualAudio() as audio:
        yield audio


@pytest.fixture
def shout(virtual_audio):
    """Each shout is (seconds from now, player, words)."""

    def shout(*shouts):
        virtual_audio.speak(mix(*((at_s, spoken(words, player)) for at_s, player, words in shouts)))

    return shout


@pytest.fixture
def voice_mirror(tmp_path, monkeypatch):
    """For a laptop that has no models. It has the voice only once it is told to `stock`."""
    folder = fetch(natural_voice())
    with ModelServer({}) as server:
        server.stock = lambda: server.files.update(
            {path.name: path.read_bytes() for path in folder.iterdir()}
        )
        monkeypatch.setenv("PARTY_MODELS", str(tmp_path / "models"))
        monkeypatch.setenv("HF_ENDPOINT", server.url)
        yield server
    shutil.rmtree(tmp_path / "models", ignore_errors=True)


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(config, items):
    """Two workers begin with the tests that wait for sound, while the others keep the cores busy.

    Each worker is dealt an equal run of the list, and one that has finished takes from the end of
    another's. So these tests are not left to the last, nor run when every worker wants a core.
    """
    workers = getattr(config, "workerinput", {}).get("workercount", 1)
    if workers > 2:
        waiting = [item for item in items if "virtual_audio" in item.fixturenames]
        share, first = len(items) // workers, waiting[::2]
        items[:] = first + [item for item in items if "virtual_audio" not in item.fixturenames]
        second_begins = max(share, len(first))
        items[second_begins:second_begins] = waiting[1::2]


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    return _refuse_skip_in_ci((yield))


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return _refuse_skip_in_ci((yield))


def _refuse_skip_in_ci(report):
    """CI installs everything, so there a skip can only hide a fault."""
    if os.environ.get("CI") and report.skipped and not hasattr(report, "wasxfail"):
        report.outcome = "failed"
        report.longrepr = f"No test may be skipped in CI. {report.longrepr[-1]}"
    return report
