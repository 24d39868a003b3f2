"""Check that the dependencies install with no compiler on every system and Python we support.

    pip install uv
    python scripts/check_platforms.py

This resolves them for each system; it runs nothing there.
"""

import os
import shutil
import subprocess
import sys
from pathlib import Path

PYTHONS = ("3.11", "3.12", "3.13", "3.14")
PLATFORMS = {
    "Windows, x64": "x86_64-pc-windows-msvc",
    "macOS, Apple silicon": "aarch64-apple-darwin",
    "macOS, Intel": "x86_64-apple-darwin",
    "Linux, x64": "x86_64-manylinux_2_28",
    "Linux, Arm": "aarch64-manylinux_2_28",
}
OLDEST_MACOS = "12.0"
PURE_SOURCE = "srt"
"""Vosk needs it. It has no wheel, but it is one file of plain Python."""

_SHOWN = ("numpy", "vosk")  # Those whose version differs between systems.
_PROJECT = Path(__file__).resolve().parents[1] / "pyproject.toml"


def resolve(platform: str, python: str) -> subprocess.CompletedProcess[str]:
    target = ["--python-platform", platform, "--python-version", python]
    wheels_only = ["--only-binary", ":all:", "--no-binary", PURE_SOURCE]
    return subprocess.run(
        ["uv", "pip", "compile", "--no-header", "--no-annotate", *target, *wheels_only, _PROJECT],
        env={**os.environ, "MACOSX_DEPLOYMENT_TARGET": OLDEST_MACOS},
        capture_output=True,
        encoding="utf-8",
    )


def main() -> None:
    if not shutil.which("uv"):
        sys.exit("This needs uv: pip install uv")
    failures = 0
    for system, platform in PLATFORMS.items():
        for python in PYTHONS:
            result = resolve(platform, python)
            pins = result.stdout.split()
            if result.returncode == 0:
                shown = " ".join(pin for pin in pins if pin.partition("==")[0] in _SHOWN)
                print(f"ok      {system:<21} {python}  {len(pins):>3} packages  {shown}")
            else:
                failures += 1
                print(f"FAILED  {system:<21} {python}\n{result.stderr}")
    sys.exit(1 if failures else 0)


if __name__ == "__main__":
    main()
