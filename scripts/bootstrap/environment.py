"""The virtual environment in which the clone runs.

It holds only the dependencies, and the clone is named in PYTHONPATH. An editable install would name
it in a `.pth` file. Python skips one that iCloud has marked hidden, and may not start at all if the
path in it is not ASCII.
"""

import hashlib
import os
import signal
import subprocess
import sys
import sysconfig
import tomllib
from collections.abc import Sequence
from pathlib import Path
from typing import NoReturn

from scripts.bootstrap import ROOT, pythons, system, tell

FOLDER = ROOT / ".venv-party"
"""Not `.venv`, which may be a developer's own: this one is emptied if the clone moves."""
PYTHON = FOLDER / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")

INTERRUPTED = 130
"""The exit status that shells give to Ctrl-C."""


def prepare(*, for_tests: bool) -> None:
    """Make the environment, unless it is there and up to date. Exits if that cannot be done.

    If this Python is too new and another will do, the script starts again in that one.
    """
    if pythons.is_too_new():
        if older := pythons.older_python():
            _become([*older, *sys.argv])
        tell(pythons.advice())
    others = os.environ.get("PYTHONPATH")
    os.environ["PYTHONPATH"] = f"{ROOT}{os.pathsep}{others}" if others else str(ROOT)

    # Each stamp is left only after its step, so that an interrupted set-up is begun again.
    made = _stamp("made", f"{sys.version_info[:2]} {ROOT!a}".encode())
    if not (made.exists() and PYTHON.exists()):
        _create()
        made.touch()

    project = (ROOT / "pyproject.toml").read_bytes()
    for_play, for_test = _stamp("has-party", project), _stamp("has-tests", project)
    wanted = for_test if for_tests else for_play
    if wanted.exists() or for_test.exists():
        return
    tell(f"Installing party{' and its test tools' if for_tests else ''} in {FOLDER}...")
    for stale in FOLDER.glob("has-*"):
        stale.unlink()
    if not install(*_requirements(project, for_tests=for_tests)):
        remedy = pythons.advice() if pythons.is_too_new() else "Setting up needs the internet."
        sys.exit(f"Installing failed: see above. {remedy}")
    if for_tests:
        _point_at_clone()
    wanted.touch()


def install(*requirements: str) -> bool:
    options = [
        *("--quiet", "--no-input", "--disable-pip-version-check"),
        "--prefer-binary",  # An older wheel is better than a new release that needs a compiler.
        "--use-pep517",  # Or an old pip prints a long warning about srt, which has no wheel.
    ]
    return _step([PYTHON, "-m", "pip", "install", *options, *requirements])


def run_once(*arguments: str) -> bool:
    """Run the environment's Python, unless that has succeeded since the last install."""
    done = _stamp("has-run", " ".join(arguments).encode())
    if not done.exists() and _step([PYTHON, *arguments]):
        done.touch()
    return done.exists()


def hand_over(module: str, arguments: Sequence[str]) -> NoReturn:
    """Become `python -m module`, which gets the input, the signals and the exit status."""
    _become([str(PYTHON), "-P", "-m", module, *arguments])


def _become(command: list[str]) -> NoReturn:
    if sys.platform == "win32":
        # There exec gives the prompt back at once. Ctrl-C goes to the child too, so just wait.
        signal.signal(signal.SIGINT, lambda *_: None)
        sys.exit(subprocess.call(command))
    os.execv(command[0], command)


def _requirements(pyproject: bytes, *, for_tests: bool) -> list[str]:
    try:
        project = tomllib.loads(pyproject.decode())["project"]
        tools = project["optional-dependencies"]["dev"] if for_tests else []
        return [*project["dependencies"], *tools]
    except (ValueError, KeyError) as error:
        sys.exit(f"Installing failed: pyproject.toml is damaged ({error}).")


def _point_at_clone() -> None:
    """For developers, who run the environment's tools themselves. A relative path is ASCII."""
    packages = Path(sysconfig.get_path("purelib", "venv", {"base": str(FOLDER)}))
    (packages / "party-clone.pth").write_text(os.path.relpath(ROOT, packages), encoding="ascii")


def _create() -> None:
    if not system.provide([system.VENV]):
        sys.exit(1)
    if Path(sys.prefix).resolve() == FOLDER.resolve():
        return  # It cannot empty itself, and installing into it brings it up to date.
    if not _step([sys.executable, "-m", "venv", "--clear", FOLDER]):
        sys.exit(f"Could not make a virtual environment in {FOLDER}: see above.")


def _step(command: Sequence[str | Path]) -> bool:
    return subprocess.call(command, cwd=ROOT, stdin=subprocess.DEVNULL, stdout=sys.stderr) == 0


def _stamp(step: str, depends_on: bytes) -> Path:
    return FOLDER / f"{step}-{hashlib.sha256(depends_on).hexdigest()[:16]}"
