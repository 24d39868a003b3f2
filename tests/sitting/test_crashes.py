"""Whatever the table has been shown is still there after a kill, or a full disk."""

import shutil
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import pytest

from tests.support import party

KILLS = 200


@pytest.mark.skipif(
    sys.platform == "win32", reason="Windows cannot fork, and so many starts are slow"
)
def test_kills_at_random_moments_lose_nothing_that_was_shown(pytestconfig):
    command = [sys.executable, "-m", "tests.support.kills", str(KILLS)]
    output = subprocess.check_output(command, cwd=pytestconfig.rootpath, text=True)
    scores = [tuple(map(int, line.split())) for line in output.splitlines()]
    assert len(scores) == KILLS
    assert all(shown <= saved <= shown + 1 for shown, saved in scores), scores
    assert max(shown for shown, _ in scores) > 10


@pytest.fixture
def game_on_a_full_disk(party_home, monkeypatch):
    """Ana has won a race and the next is on. Gives the game, and the file that fills the disk."""
    own_mounts = ("unshare", "--map-root-user", "--mount")
    if not shutil.which("unshare") or subprocess.run([*own_mounts, "true"]).returncode:
        pytest.skip("a small disk is made in a mount namespace, which this system does not allow")
    script = 'mount -t tmpfs -o size=256k none "$PARTY_HOME" && "$@" blurble Ana Ben --typed --box'
    script += ' && "$@" forget --yes && echo Left: $(ls "$PARTY_HOME").'
    monkeypatch.setattr(party, "PARTY", (*own_mounts, "sh", "-c", script, "-", *party.PARTY))
    with party.RunningParty() as game:
        game.type("\nana\n")
        game.expect(r"(?s)Ana 1 · Ben 0.*Flip")
        filler = Path(f"/proc/{game.process.pid}/root{party_home}/filler")
        with suppress(OSError):
            filler.write_bytes(bytes(300_000))
        game.type("ben")
        game.expect("The disk is full")
        yield game, filler


def test_a_full_disk_refuses_the_ruling_and_play_goes_on_once_there_is_room(game_on_a_full_disk):
    game, filler = game_on_a_full_disk
    assert "Ben 1" not in game.output
    filler.unlink()
    game.type("\nben\nquit")
    game.expect("(?s)Ana 1 · Ben 1.*Everything is saved")


def test_a_lost_ruling_is_not_made_up_for_by_saving_something_else(game_on_a_full_disk):
    game, filler = game_on_a_full_disk
    filler.unlink()
    game.type("keys\nquit")
    game.expect("Not everything was saved")


def test_on_a_full_disk_quitting_says_what_was_lost_and_forget_still_works(game_on_a_full_disk):
    game, _ = game_on_a_full_disk
    game.type("quit")
    game.expect(r"(?s)Not everything was saved.*Left: filler\.")
    assert "Everything is saved" not in game.output
