"""No Mac is at hand, so this looks at what numpy's libraries would be told as they load."""

import os
import subprocess
import sys

LIMITS = ("OPENBLAS_NUM_THREADS", "VECLIB_MAXIMUM_THREADS")
ASKER = f"""
import os, sys, assistant
print("numpy" in sys.modules, *map(os.environ.get, {LIMITS}))
"""


def test_openblas_and_accelerate_get_one_thread_before_numpy_loads():
    env = {name: value for name, value in os.environ.items() if name not in LIMITS}
    said = subprocess.check_output([sys.executable, "-c", ASKER], env=env, text=True)
    assert said.split() == ["False", "1", "1"]
