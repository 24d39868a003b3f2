"""`scripts/play.py` in a tiny clone, with a real venv and pip, and a system of stand-in programs.

The clone's `assistant` only reports how it was run, and needs nothing from the network.
"""

import json
import os
import shutil
import signal
import subprocess
import sys
import zipfile
from pathlib import Path
from types import SimpleNamespace

import pytest

from scripts.bootstrap import environment, pythons, system
from scripts.check_platforms import PYTHONS, RUNTIME, SYSTEMS, dependencies

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux needs system packages")

SCRIPTS = Path(__file__).parents[2] / "scripts"
ONLY_ASCII = {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "1"}
"""As on Windows: files' names are Unicode, but a `.pth` file is read in the locale's encoding."""

PYPROJECT = """
[project]
dependencies = ["tiny @ {wheel}"]
optional-dependencies.dev = []
"""

ASSISTANT = """
import json, os, subprocess, sys, tiny
subprocess.check_call([sys.executable, "-P", "-c", "import assistant"])
try:
    print(json.dumps([sys.argv[1:], os.getcwd(), sys.stdin.readline()]), flush=True)
    sys.stdin.read()
except KeyboardInterrupt:
    sys.exit(7)
sys.exit(3)
"""


@pytest.fixture(scope="module")
def clone(tmp_path_factory):
    clone = tmp_path_factory.mktemp("Zoë's clone")
    shutil.copytree(SCRIPTS / "bootstrap", clone / "scripts/bootstrap")
    for name in ("__init__.py", "play.py"):
        shutil.copy(SCRIPTS / name, clone / "scripts")
    (clone / "assistant").mkdir()
    (clone / "assistant/__main__.py").write_text(ASSISTANT)
    (clone / "assistant/__init__.py").touch()
    path = tmp_path_factory.mktemp("wheels") / "tiny-1-py3-none-any.whl"
    with zipfile.ZipFile(path, "w") as wheel:
        wheel.writestr("tiny.py", "")
        wheel.writestr("tiny-1.dist-info/METADATA", "Metadata-Version: 2.1\nName: tiny\nVersion: 1")
        wheel.writestr("tiny-1.dist-info/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true")
        wheel.writestr("tiny-1.dist-info/RECORD", "")
    (clone / "pyproject.toml").write_text(PYPROJECT.format(wheel=path.as_uri()))
    return clone


@pytest.fixture(scope="module")
def first_run(clone):
    return play(clone, "check", "two words", "--json")


def start(clone, *arguments):
    pipe = subprocess.PIPE
    return subprocess.Popen(
        [sys.executable, clone / "scripts/play.py", *arguments],
        cwd=clone.parent,
        # No package manager, so the real system is safe.
        env={**os.environ, **ONLY_ASCII, "PATH": "", "PYTHONPATH": ""},
        stdin=pipe,
        stdout=pipe,
        stderr=pipe,
        text=True,
        # Tests that were started in the background would pass on their deafness to Ctrl+C.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )


def play(clone, *arguments):
    process = start(clone, *arguments)
    output, chatter = process.communicate("ben snake\n", timeout=300)
    return subprocess.CompletedProcess(arguments, process.returncode, output, chatter)


def test_arguments_input_folder_and_status_pass_through_set_up(clone, first_run):
    assert "Installing party" in first_run.stderr
    arguments = ["check", "two words", "--json"]
    assert json.loads(first_run.stdout) == [arguments, str(clone.parent), "ben snake\n"]
    assert first_run.returncode == 3


def test_a_later_run_installs_nothing(clone, first_run):
    again = play(clone)
    assert again.returncode == 3
    assert "Installing" not in again.stderr


def test_a_game_needs_no_pth_file_which_icloud_could_hide(clone, first_run):
    for path in clone.glob(".venv-party/lib/*/site-packages/*.pth"):
        path.unlink()
    assert play(clone).returncode == 3


def test_a_developer_s_tools_find_the_clone_from_any_folder(clone, first_run, monkeypatch):
    monkeypatch.setattr(environment, "ROOT", clone)
    monkeypatch.setattr(environment, "FOLDER", clone / ".venv-party")
    environment._point_at_clone()
    command = [clone / ".venv-party/bin/python", "-P", "-c", "import assistant"]
    assert subprocess.call(command, env=ONLY_ASCII) == 0


def test_ctrl_c_reaches_the_game(clone, first_run):
    with start(clone) as process:
        print(file=process.stdin, flush=True)
        process.stdout.readline()
        process.send_signal(signal.SIGINT)
        assert process.wait(30) == 7


def test_a_changed_project_is_installed_again_and_a_failure_is_not_taken_for_done(clone, first_run):
    stamps = list(clone.glob(".venv-party/has-*"))
    (clone / "pyproject.toml").write_text("not TOML")
    broken = play(clone)
    assert (broken.returncode, broken.stdout) == (1, "")
    assert broken.stderr.splitlines()[-1].startswith("Installing failed")
    assert len(stamps) == 1
    assert not list(clone.glob(".venv-party/has-*"))


class Machine:
    """Only stand-ins are on its PATH. Each notes how it was called."""

    def __init__(self, folder, monkeypatch):
        self._folder, self._monkeypatch = folder, monkeypatch
        for program in ("env", "true"):
            (folder / program).symlink_to(shutil.which(program))
        monkeypatch.setenv("PATH", str(folder))
        self.has_user(is_root=True, answer=None)

    def has(self, program, then="exit 0"):
        path = self._folder / program
        path.write_text(f'#!/bin/sh\necho "{program} $*" >> "{self._folder}/calls"\n{then}\n')
        path.chmod(0o755)

    def has_user(self, *, is_root, answer):
        self._monkeypatch.setattr(system, "_is_root", lambda: is_root)
        self._monkeypatch.setattr(system, "_ask", lambda _: answer)

    @property
    def calls(self):
        log = self._folder / "calls"
        return log.read_text().splitlines() if log.exists() else []


@pytest.fixture
def machine(tmp_path, monkeypatch):
    return Machine(tmp_path, monkeypatch)


def use_python(monkeypatch, version, *, platform="darwin", macos="14.7", machine="x86_64"):
    version = tuple(map(int, version.split(".")))
    monkeypatch.setattr(pythons, "sys", SimpleNamespace(platform=platform, version_info=version))
    monkeypatch.setattr(pythons.platform, "mac_ver", lambda: (macos, (), machine))


def test_a_python_is_too_new_where_an_older_one_would_get_onnx_runtime(monkeypatch):
    for each in (each for each in SYSTEMS if RUNTIME in dependencies(each, PYTHONS[0])):
        mac = {"macos": f"{each.macos}.7", "machine": each.machine}
        for python in PYTHONS:
            use_python(monkeypatch, python, platform=each.platform, **mac)
            assert pythons.is_too_new() == (RUNTIME not in dependencies(each, python))


def test_an_intel_mac_starts_again_in_an_older_python_that_it_has(machine, monkeypatch, tmp_path):
    use_python(monkeypatch, "3.14")
    machine.has("python3.13", then="exit 127")  # As pyenv's shim does.
    machine.has("python3.12", then="echo Python 3.12.4")
    monkeypatch.setattr(sys, "argv", ["scripts/play.py", "demo"])
    monkeypatch.setattr(os, "execv", lambda _, command: sys.exit(command))
    monkeypatch.setattr(environment, "_stamp", lambda *_: pytest.fail("set-up has begun"))
    with pytest.raises(SystemExit) as handed_over:
        environment.prepare(for_tests=False)
    assert handed_over.value.code == [str(tmp_path / "python3.12"), "scripts/play.py", "demo"]


def test_windows_launcher_is_asked_for_an_older_python(machine, monkeypatch, tmp_path):
    use_python(monkeypatch, "3.15", platform="win32")
    machine.has("py", then='[ "$1" = -3.13 ] && echo Python 3.13.1')
    assert pythons.older_python() == [str(tmp_path / "py"), "-3.13"]


def test_with_no_older_python_a_failed_install_says_which_to_get(machine, monkeypatch, tmp_path):
    use_python(monkeypatch, "3.15", platform="linux")
    monkeypatch.setenv("PYTHONPATH", "")
    monkeypatch.setattr(environment, "FOLDER", tmp_path)
    monkeypatch.setattr(environment, "_create", lambda: None)
    monkeypatch.setattr(environment, "install", lambda *_: False)
    with pytest.raises(SystemExit, match=r"Python 3.15 is too new .* Install Python 3.14"):
        environment.prepare(for_tests=False)


NEEDS = [
    system.Need("a voice", lambda: False, apt="voice-deb", dnf="voice-rpm", pacman="voice"),
    system.Need("an ear", lambda: True, apt="ear-deb", dnf="ear-rpm", pacman="ear"),
]
APT = "apt-get install -y --no-install-recommends --no-remove voice-deb"


@pytest.mark.parametrize(
    "calls",
    [
        ["apt-get update", APT],
        ["dnf install -y voice-rpm"],
        ["pacman -S --needed --noconfirm voice"],
    ],
)
def test_only_what_is_missing_is_installed(machine, calls, capsys):
    machine.has(calls[0].split()[0])
    assert system.provide(NEEDS)
    assert machine.calls == calls
    assert capsys.readouterr().out == ""


def test_a_no_installs_nothing_and_prints_the_line(machine, capsys):
    machine.has("apt-get")
    machine.has("sudo")
    machine.has_user(is_root=False, answer=False)
    assert not system.provide(NEEDS)
    assert machine.calls == []
    assert capsys.readouterr().err == f"Missing: a voice. To install, run: sudo {APT}\n"


def test_with_nobody_there_sudo_never_waits_for_a_password(machine, capsys):
    machine.has("apt-get")
    machine.has("sudo", then="exit 1")
    machine.has_user(is_root=False, answer=None)
    assert not system.provide(NEEDS)
    assert [call.split()[:2] for call in machine.calls] == [["sudo", "-n"]]
    assert capsys.readouterr().err == f"Missing: a voice. To install, run: sudo {APT}\n"


def test_a_failed_install_shows_why_and_the_line(machine, capsys):
    machine.has("apt-get", then="echo No such package; exit 100")
    assert not system.provide(NEEDS)
    assert capsys.readouterr().err.splitlines()[-2:] == [
        "No such package",
        f"Missing: a voice. To install, run: {APT}",
    ]


def test_an_unknown_system_is_told_what_is_missing(machine, capsys):
    assert not system.provide(NEEDS)
    assert "Missing: a voice." in capsys.readouterr().err


ASKER = """
import fcntl, sys, termios
from scripts.bootstrap import system
fcntl.ioctl(2, termios.TIOCSCTTY, 0)
print(system._ask("Install?"), sys.stdin.read())
"""


@pytest.mark.parametrize(("reply", "answer"), [("\n", True), ("n\n", False), ("\x04", False)])
def test_the_terminal_is_asked_and_a_piped_game_is_left_unread(monkeypatch, reply, answer):
    monkeypatch.delenv("CI", raising=False)
    keyboard, terminal = os.openpty()
    os.write(keyboard, reply.encode())
    result = subprocess.run(
        [sys.executable, "-c", ASKER],
        cwd=SCRIPTS.parent,
        input="ben snake",
        stdout=subprocess.PIPE,
        stderr=terminal,
        text=True,
        start_new_session=True,
        timeout=30,
    )
    os.close(keyboard)
    os.close(terminal)
    assert result.stdout == f"{answer} ben snake\n"
