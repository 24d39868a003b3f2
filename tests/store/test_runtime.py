"""No Mac and no Windows is at hand: each is a stand-in, with the error that its Python raises."""

from types import SimpleNamespace

import pytest

from assistant.store import runtime
from scripts.check_platforms import PYTHONS, RUNTIME, SYSTEMS, dependencies

ABSENT = ModuleNotFoundError("No module named 'onnxruntime'")
NO_DLL = ImportError("DLL load failed while importing onnxruntime_pybind11_state: not found.")
NO_SYMBOL = ImportError("dlopen(onnxruntime_pybind11_state.so):\n  Symbol not found")


@pytest.fixture
def message(monkeypatch):
    def on(system, error, *, python="3.13", macos="", machine="x86_64"):
        version = tuple(map(int, python.split(".")))
        monkeypatch.setattr(runtime, "sys", SimpleNamespace(platform=system, version_info=version))
        monkeypatch.setattr(runtime.platform, "mac_ver", lambda: (macos, (), machine))
        return str(runtime.no_runtime(error))

    return on


@pytest.mark.parametrize(
    ("system", "error", "macos", "remedy"),
    [
        ("win32", NO_DLL, "", "Visual C++ runtime"),
        ("win32", ABSENT, "", "is not installed"),
        ("darwin", NO_SYMBOL, "13.2.1", "needs macOS 13.4 or later, and this is 13.2.1"),
        ("darwin", NO_SYMBOL, "15.1", "Symbol not found"),
        ("linux", ABSENT, "", "is not installed"),
    ],
)
def test_the_cause_is_named_in_one_line(message, system, error, macos, remedy):
    said = message(system, error, macos=macos)
    assert remedy in said
    assert said.endswith("Both games can still be typed.")
    assert "\n" not in said


def test_each_mac_that_is_installed_without_it_is_told_what_would_help(message):
    for system in SYSTEMS:
        for python in PYTHONS:
            mac = {"macos": f"{system.macos}.7", "machine": system.machine}
            said = message(system.platform, ABSENT, python=python, **mac)
            if RUNTIME in dependencies(system, python):
                assert "is not installed" in said
            elif RUNTIME in dependencies(system, "3.13"):
                assert "Install Python 3.13" in said
            else:
                assert "Update macOS" in said
