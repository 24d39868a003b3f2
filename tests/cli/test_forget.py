"""`party forget` deletes only on a clear yes, and then deletes everything."""

import shutil
import sqlite3
import sys
from contextlib import closing

import pytest
from typer.testing import CliRunner

from assistant.cli import app
from assistant.folders import data_folder, model_folder
from assistant.sitting.journal import FILE_NAME
from tests.support.blurble import open_table
from tests.support.party import run_party


def forget(*flags, typed=""):
    return CliRunner().invoke(app, ["forget", *flags], input=typed)


@pytest.fixture
def saved(party_home):
    with open_table() as table:
        table.begin(["Ana", "Ben"]).race("spoon", "Ben snake")
    (party_home / "saved-races" / "one").mkdir(parents=True)
    (party_home / "saved-races" / "one" / "race.flac").write_bytes(b"a voice sample")
    return party_home / FILE_NAME


def test_only_a_clear_yes_deletes_from_a_pipe_too(saved, party_home):
    before = sorted(party_home.rglob("*"))
    for typed in ("", "\n", "n\n", "yse\n", "score\nno\ny\n"):
        assert forget(typed=typed).exit_code == 1
        assert sorted(party_home.rglob("*")) == before
    assert run_party("forget", typed="yse\nyes\n").returncode == 0
    assert not any(party_home.iterdir())


def pragma(path, setting):
    with closing(sqlite3.connect(path)) as db:
        db.execute(f"PRAGMA {setting}")


def replace_by_a_folder(path):
    path.unlink()
    (path / "inside").mkdir(parents=True)


def make_read_only(path):
    for each in sorted(path.parent.rglob("*"), reverse=True):
        each.chmod(0o500)


STATES = {
    "not a database": lambda path: path.write_text("shopping list\n" * 100),
    "cut short": lambda path: path.write_bytes(path.read_bytes()[:9000]),
    "its mark damaged": lambda path: pragma(path, "application_id = 7"),
    "from a newer version": lambda path: pragma(path, "user_version = 99"),
    "only its rollback file left": lambda path: path.rename(f"{path}-journal"),
    "a folder": replace_by_a_folder,
    "read-only": make_read_only,
}


@pytest.mark.parametrize("state", STATES)
def test_it_deletes_everything_whatever_state_the_journal_is_in(saved, party_home, state):
    STATES[state](saved)
    assert forget("--yes").exit_code == 0
    assert not any(party_home.iterdir())


@pytest.mark.skipif(sys.platform == "win32", reason="Making a link takes a privilege there.")
def test_a_linked_folder_is_named_and_not_emptied(saved, party_home, tmp_path):
    races = party_home / "saved-races"
    races.symlink_to(shutil.move(races, tmp_path / "desktop"))
    assert f"a link to {tmp_path / 'desktop'}" in str(forget("--yes").exception)
    assert not any(party_home.iterdir())
    assert (tmp_path / "desktop" / "one" / "race.flac").exists()


def test_what_the_stores_python_saved_is_found_by_any_other_and_forgotten(
    saved, party_home, tmp_path, monkeypatch
):
    """A stand-in for Windows: these are the folders that it would have made."""
    usual = tmp_path / "party-assistant"
    monkeypatch.delenv("PARTY_HOME")
    monkeypatch.delenv("PARTY_MODELS", raising=False)
    monkeypatch.setattr("platformdirs.user_data_path", lambda *_, **__: usual)
    monkeypatch.setattr("platformdirs.user_cache_path", lambda *_, **__: usual / "Cache")
    assert (data_folder(), model_folder()) == (usual, usual / "Cache" / "models")

    store = "Packages/PythonSoftwareFoundation.Python.3.12_qbz5n2kfra8p0/LocalCache/Local"
    private = shutil.copytree(party_home, tmp_path / store / "party-assistant")
    (private / "Cache" / "models").mkdir(parents=True)
    assert (data_folder(), model_folder()) == (private, private / "Cache" / "models")

    (usual / "Cache").mkdir(parents=True)
    assert data_folder() == private
    shutil.copytree(party_home, usual, dirs_exist_ok=True)
    assert data_folder() == usual
    assert forget("--yes").exit_code == 0
    assert [each.name for each in (*usual.iterdir(), *private.iterdir())] == ["Cache"] * 2
