"""Which Pythons will do. The newest comes out before the libraries that hearing needs."""

import platform
import shutil
import subprocess
import sys

from scripts.bootstrap import OLDEST_PYTHON

NEWEST = (3, 14)
_NEWEST_ON_OLDER_MACS = (3, 13)
"""ONNX Runtime's last builds for Intel Macs, and for macOS 13, end here."""


def newest_here() -> tuple[int, int]:
    if sys.platform == "darwin":
        release, _, machine = platform.mac_ver()
        if machine != "arm64" or release.startswith("13."):
            return _NEWEST_ON_OLDER_MACS
    return NEWEST


def is_too_new() -> bool:
    return sys.version_info[:2] > newest_here()


def older_python() -> list[str] | None:
    """The command for one that will do, if one is installed."""
    for minor in range(newest_here()[1], OLDEST_PYTHON[1] - 1, -1):
        name, *options = ["py", f"-3.{minor}"] if sys.platform == "win32" else [f"python3.{minor}"]
        if (program := shutil.which(name)) and _is_version([program, *options], minor):
            return [program, *options]
    return None


def advice() -> str:
    return (
        f"Python {sys.version_info[0]}.{sys.version_info[1]} is too new for party to hear on this"
        f" laptop. Install Python 3.{newest_here()[1]} beside it, and this script will use that."
    )


def _is_version(command: list[str], minor: int) -> bool:
    """Launchers and shims are there for versions that are not."""
    said = subprocess.run([*command, "--version"], stdin=subprocess.DEVNULL, capture_output=True)
    return said.stdout.startswith(f"Python 3.{minor}.".encode())
