"""Start `party blurble` again and again, and kill it at a random moment each time.

Run as a program, so that each game is a fork of one warm process with no threads. For each kill
it prints the score that the table had been shown, and the one that the journal then held.
"""

import gc
import io
import os
import random
import re
import signal
import sys
import time
from contextlib import closing, redirect_stdout

from typer.main import get_command

from assistant.cli import app
from assistant.folders import data_folder
from assistant.hosts.blurble.host import BlurbleHost
from assistant.sitting.entries import replay
from assistant.sitting.forgetting import forget
from assistant.sitting.journal import Journal

_GAME = ["blurble", "Ana", "Ben", "--rounds", "500", "--typed", "--box"]
_LONGEST_GAME = 20
_PARTY = get_command(app)
_LATEST_KILL_S = 0.02  # After some line of output; about as long as a ruling takes to save.
_SCORE = re.compile(rb"Scores: Ana 0 \S+ Ben (\d+)\n")


def play_until_killed(pipe):
    """Ben wins race after race."""
    sys.stdout = os.fdopen(pipe, "w")
    sys.stdin = io.StringIO("\nben\n" * 300)
    try:
        _PARTY(_GAME)
    finally:
        os._exit(1)


def output_until_killed(rng):
    screen, pipe = os.pipe()
    if not (game := os.fork()):
        play_until_killed(pipe)
    os.close(pipe)
    with os.fdopen(screen, "rb") as output:
        lines = [output.readline() for _ in range(rng.randint(0, 30))]
        time.sleep(rng.uniform(0, _LATEST_KILL_S))
        os.kill(game, signal.SIGKILL)
        assert os.waitstatus_to_exitcode(os.waitpid(game, 0)[1]) == -signal.SIGKILL
        return b"".join(lines) + output.read()


def saved_score():
    with closing(Journal(data_folder())) as journal:
        series = replay(journal, [BlurbleHost.kind])[0].game_of("blurble")
    return series.game.scores["Ben"] if series else 0


if __name__ == "__main__":
    # One game in this process loads everything, so that no fork has to.
    sys.stdin = io.StringIO("\nskip\n")
    with redirect_stdout(io.StringIO()):
        _PARTY(_GAME, standalone_mode=False)
    gc.freeze()  # Or a collection in each fork would copy every page.
    rng, start = random.Random(7), 0
    for _ in range(int(sys.argv[1])):
        shown = max(map(int, _SCORE.findall(output_until_killed(rng))), default=start)
        saved = start = saved_score()
        if saved > _LONGEST_GAME:  # So some kills also fall while a journal is being made.
            forget([data_folder()])
            start = 0
        print(shown, saved, flush=True)
