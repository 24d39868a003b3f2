"""Check that the dependencies install with no compiler on every system and Python we support.

    pip install uv packaging
    python scripts/check_platforms.py

This resolves them for each system; it runs nothing there. Where pyproject.toml leaves ONNX Runtime
out, it checks that there is really no build to be had.
"""

import os
import shutil
import subprocess
import sys
import tomllib
from dataclasses import dataclass
from pathlib import Path

from packaging.requirements import Requirement

PYTHONS = ("3.11", "3.12", "3.13", "3.14")
PURE_SOURCE = "srt"
"""Vosk needs it. It has no wheel, but it is one file of plain Python."""
RUNTIME = "onnxruntime"

_SHOWN = ("numpy", RUNTIME, "vosk")  # Those whose version differs between systems.
_PROJECT = Path(__file__).resolve().parents[1] / "pyproject.toml"
_DARWIN_AHEAD = 9  # macOS 12 is Darwin 21.


@dataclass(frozen=True)
class System:
    name: str
    target: str
    """As uv calls it."""
    platform: str
    machine: str
    macos: int = 0

    def markers(self, python: str) -> dict[str, str]:
        """uv would leave the kernel's version empty."""
        kernel = f"Darwin Kernel Version {self.macos + _DARWIN_AHEAD}.6.0" if self.macos else ""
        return {
            "sys_platform": self.platform,
            "platform_machine": self.machine,
            "platform_version": kernel,
            "python_version": python,
        }


SYSTEMS = (
    System("Windows, x64", "x86_64-pc-windows-msvc", "win32", "AMD64"),
    *(
        System(f"macOS {macos}, {maker}", target, "darwin", machine, macos)
        for maker, target, machine in (
            ("Apple silicon", "aarch64-apple-darwin", "arm64"),
            ("Intel", "x86_64-apple-darwin", "x86_64"),
        )
        for macos in (12, 13, 14)
    ),
    System("Linux, x64", "x86_64-manylinux_2_28", "linux", "x86_64"),
    System("Linux, Arm", "aarch64-manylinux_2_28", "linux", "aarch64"),
)


def dependencies(system: System, python: str) -> dict[str, str]:
    """What pip would be asked for there, by name."""
    return {
        need.name: str(need).partition(";")[0]
        for need in _declared()
        if need.marker is None or need.marker.evaluate(system.markers(python))
    }


def resolve(needs: list[str], system: System, python: str) -> subprocess.CompletedProcess[str]:
    target = ["--python-platform", system.target, "--python-version", python]
    wheels_only = ["--only-binary", ":all:", "--no-binary", PURE_SOURCE]
    oldest_macos = {"MACOSX_DEPLOYMENT_TARGET": f"{system.macos}.0"} if system.macos else {}
    return subprocess.run(
        ["uv", "pip", "compile", "--no-header", "--no-annotate", *target, *wheels_only, "-"],
        input="\n".join(needs),
        env=os.environ | oldest_macos,
        capture_output=True,
        encoding="utf-8",
    )


def check(system: System, python: str) -> tuple[str, str]:
    """The verdict, and what to show beside it."""
    needs = dependencies(system, python)
    result = resolve(list(needs.values()), system, python)
    if result.returncode:
        return "FAILED", f"\n{result.stderr}"
    pins = result.stdout.split()
    shown = " ".join(pin for pin in pins if pin.partition("==")[0] in _SHOWN)
    if RUNTIME not in needs:
        runtime = [f"{RUNTIME}{need.specifier}" for need in _declared() if need.name == RUNTIME]
        if resolve(runtime, system, python).returncode == 0:
            return "FAILED", "ONNX Runtime has a build, but is left out"
    return "ok" if RUNTIME in needs else "typed", f"{len(pins):>3} packages  {shown}"


def _declared() -> list[Requirement]:
    project = tomllib.loads(_PROJECT.read_text(encoding="utf-8"))["project"]
    return [Requirement(line) for line in project["dependencies"]]


def main() -> None:
    if not shutil.which("uv"):
        sys.exit("This needs uv: pip install uv")
    verdicts = []
    for system in SYSTEMS:
        for python in PYTHONS:
            verdict, detail = check(system, python)
            print(f"{verdict:<7} {system.name:<24} {python}  {detail}", flush=True)
            verdicts.append(verdict)
    sys.exit(1 if "FAILED" in verdicts else 0)


if __name__ == "__main__":
    main()
