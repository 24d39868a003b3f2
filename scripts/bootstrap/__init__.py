"""What `play.py` and `test.py` share: from a bare Python to a working environment.

Only the standard library may be used here. All that set-up says goes to standard error and none
of it reads standard input, since both of those belong to the program that is then run.
"""

import sys
from pathlib import Path

OLDEST_PYTHON = (3, 11)

if sys.version_info < OLDEST_PYTHON:
    sys.exit(f"party needs Python 3.11 or later, and this is {sys.version.split()[0]}.")

ROOT = Path(__file__).resolve().parents[2]


def tell(message: str) -> None:
    print(message, file=sys.stderr, flush=True)
