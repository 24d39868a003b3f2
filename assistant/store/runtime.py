"""Why ONNX Runtime will not load, in words that the table can act on.

pyproject.toml leaves it out on the Macs that it has no build for, so that the rest installs.
"""

import platform
import sys

from assistant.errors import PartyError

_OLDEST_MACOS = (13, 4)
"""Its oldest wheels that will do say 13.0, but their library is built for 13.4."""
_TYPED = "Both games can still be typed."


def no_runtime(error: ImportError) -> PartyError:
    """What to raise when `import onnxruntime` has raised `error`."""
    return PartyError(f"Hearing needs ONNX Runtime, which {_cause(error)} {_TYPED}")


def _cause(error: ImportError) -> str:
    is_absent = isinstance(error, ModuleNotFoundError)
    if sys.platform == "darwin":
        release, _, machine = platform.mac_ver()
        macos = tuple(int(part) for part in release.split(".") if part.isdigit())
        if macos and macos < _OLDEST_MACOS:
            return f"needs macOS 13.4 or later, and this is {release}. Update macOS if you can."
        if is_absent and sys.version_info >= (3, 14) and (machine != "arm64" or macos < (14,)):
            return (
                "has no build for this Python on this Mac. Install Python 3.13 from python.org,"
                " and set party up with that."
            )
    if is_absent:
        return "is not installed. Install party again."
    if sys.platform == "win32" and "DLL" in str(error):
        # Python brings a part of this runtime, but not MSVCP140.dll. An old copy fails too.
        return (
            "needs Microsoft’s Visual C++ runtime. Install"
            " https://aka.ms/vs/17/release/vc_redist.x64.exe and start party again."
        )
    return f"will not load ({' '.join(str(error).split())}). Install party again."
