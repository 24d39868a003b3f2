"""Play the games with each dependency at the lowest version that pyproject.toml allows.

    pip install uv
    python scripts/check_lowest.py [PYTEST_ARGUMENT...]

By default it runs tests that, between them, really use every dependency. Run it with the oldest
Python that we support, after `scripts/test.py` has installed the system packages. The lowest ONNX
Runtime is of the last series for Intel Macs, so this also shows that our graphs are not too new.
"""

import os
import re
import shutil
import subprocess
import sys
import tempfile
import tomllib
from pathlib import Path

TESTS = (
    "tests/audio/test_files.py",
    "tests/cli/test_doctor.py::test_a_sound_laptop_passes_and_is_heard_to",
    "tests/hearing/engines/test_whisper.py",
    "tests/store",
    "tests/table/phones/test_network.py",
    "tests/table/test_server.py",
    "tests/terminal",
    "tests/test_textfile.py",
    "tests/test_wheel.py",
)

_ROOT = Path(__file__).resolve().parents[1]


def lowest_bounds() -> list[str]:
    """`numpy>=2` as `numpy==2`."""
    project = tomllib.loads((_ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    return [re.sub(r">=([\d.]+)[^;]*", r"==\1", each) for each in project["dependencies"]]


def main() -> None:
    if not shutil.which("uv"):
        sys.exit("This needs uv: pip install uv")
    with tempfile.TemporaryDirectory() as folder:
        python = Path(folder, "Scripts" if os.name == "nt" else "bin", "python")
        steps: list[list[str | Path]] = [
            ["uv", "venv", "--quiet", "--python", sys.executable, folder],
            ["uv", "pip", "install", "--python", python, "-e", ".[dev]", *lowest_bounds()],
            [python, "-m", "pytest", *(sys.argv[1:] or TESTS)],
        ]
        for step in steps:
            if status := subprocess.call(step, cwd=_ROOT):
                sys.exit(status)


if __name__ == "__main__":
    main()
