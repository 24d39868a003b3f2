"""Whether a long sitting wears: python -m scripts.benchmarks.soak [--races 1000]

One sitting of game after game, on Linux. Each race is a word by eSpeak NG, heard by the real
pipeline and ruled by the real host and journal. A tape stands in for the microphone and plays as
fast as it is heard. A race is timed in processor seconds, which other work hardly changes.
"""

import argparse
import os
import queue
import random
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any
from unittest.mock import patch

from assistant.audio import Samples
from assistant.audio.files import encode
from assistant.decks import built_in_deck
from assistant.hosts.opening import open_evening
from assistant.recorded.replay import blocks_of
from assistant.sitting.evening import Evening
from assistant.words import load_lexicon
from scripts.simulation.voices import VOICES, mix, spoken, voice_sample

_PARTS = 5
_RESUME = """
import time
from assistant.sitting.equipment import Equipment
from assistant.hosts.opening import open_evening
start = time.perf_counter()
with open_evening(is_silent=True, equipment=Equipment(is_typed_only=True)) as evening:
    evening.act({"do": "resume"})
    evening.view()
    print(time.perf_counter() - start)
"""


class Tape:
    """As much of a `Microphone` as the host uses."""

    name, is_flat, backlog_ms = "tape", False, 0

    def __init__(self) -> None:
        self._blocks: queue.Queue[Samples] = queue.Queue()
        self.position = self.read_position = 0

    def open(self) -> None: ...

    def close(self) -> None: ...

    def read(self) -> Samples:
        if self.read_position:
            self._blocks.task_done()  # The block before this one has been heard.
        block = self._blocks.get()
        self.position = self.read_position = self.read_position + len(block)
        return block

    def play(self, sound: Samples) -> None:
        for block in blocks_of(sound):
            self._blocks.put(block)
        self._blocks.join()


def races(evening: Evening, tape: Tape) -> Iterator[tuple[float, bool]]:
    """For each race, its seconds, and whether the laptop ruled on it unaided."""

    def act(name: str, **arguments: object) -> None:
        evening.act({"do": f"blurble.{name}", **arguments})

    def view() -> Any:
        return evening.view()["game"]

    rng = random.Random(1)
    letters = {card.picture: card.letter for card in built_in_deck().cards}
    words = [word for word in load_lexicon().common_nouns if len(word) > 4]
    for player in VOICES:
        evening.room.journal.keep_voice(player, encode(mix((0, voice_sample(player)))))
    act("start", players=list(VOICES), chosen={"countdown": 0})
    while view()["phase"] != "ready":
        time.sleep(0.01)
    while True:
        if end := view()["end"]:
            if end["tied"]:
                act("youngest", player=end["tied"][0])
            act("rematch")
        act("deal")
        letter, player = letters[view()["race"]["picture"]], rng.choice(view()["racers"])
        word = rng.choice([word for word in words if word[0] == letter])
        sound = mix((0.3, spoken(word, player)))
        started = time.process_time()
        tape.play(sound)
        seconds, is_unaided = time.process_time() - started, view()["race"] is None
        if not is_unaided:
            act("award", player=player)
        time.sleep(0.02)  # The announcement, at which the last win teaches its voice.
        yield seconds, is_unaided


def resident_mb() -> float:
    pages = int(Path("/proc/self/statm").read_text().split()[1])
    return pages * os.sysconf("SC_PAGE_SIZE") / 1e6


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--races", type=int, default=1000)
    each_part = parser.parse_args().races // _PARTS
    tape = Tape()
    with tempfile.TemporaryDirectory() as os.environ["PARTY_HOME"]:
        with (
            patch("assistant.hosts.blurble.capture.Microphone", lambda _: tape),
            patch("assistant.hosts.blurble.flow.TRAIL_S", 0),
            open_evening(is_silent=True) as evening,
        ):
            played = races(evening, tape)
            print("races  unaided  median s  memory MB")
            for part in range(1, _PARTS + 1):
                seconds, unaided = zip(*(next(played) for _ in range(each_part)), strict=True)
                figures = f"{sum(unaided):9}{statistics.median(seconds):10.3f}{resident_mb():11.0f}"
                print(f"{part * each_part:5}{figures}", flush=True)
        resume_s = float(subprocess.check_output([sys.executable, "-c", _RESUME]))
    print(f"Resuming took {resume_s:.2f} s.")


if __name__ == "__main__":
    main()
