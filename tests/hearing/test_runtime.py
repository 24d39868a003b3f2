import subprocess
import sys

EXIT_IN_MID_CALL = """
import threading
import numpy as np
from assistant.hearing.network import Follower

def follow():
    while True:
        Follower().feed(np.zeros((2000, 80), np.float32))
        has_begun.set()

has_begun = threading.Event()
threading.Thread(target=follow, daemon=True).start()
has_begun.wait()
"""


def test_the_program_can_end_while_a_network_runs_in_the_background():
    ended = subprocess.run(
        [sys.executable, "-c", EXIT_IN_MID_CALL], capture_output=True, text=True, timeout=120
    )
    assert (ended.returncode, ended.stderr) == (0, "")
