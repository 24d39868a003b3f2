"""Whether a long sitting wears: python -m scripts.benchmarks.soak [--races 1000]

One sitting of game after game, on Linux. Each race is a word by eSpeak NG, heard by the real
pipeline and ruled by the real host and journal. The room is simulated, so it runs as
fast as it is heard. A race is timed in processor seconds, which other work hardly changes.
"""

import argparse
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from assistant.audio.files import encode
from assistant.decks import built_in_deck
from assistant.words import load_lexicon
from scripts.simulation.room import SimulatedRoom, simulated_evening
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


def races(room: SimulatedRoom) -> Iterator[tuple[float, bool]]:
    """For each race, its seconds, and whether the laptop ruled on it unaided."""
    rng = random.Random(1)
    letters = {card.picture: card.letter for card in built_in_deck().cards}
    words = [word for word in load_lexicon().common_nouns if len(word) > 4]
    for player in VOICES:
        room.evening.room.journal.keep_voice(player, encode(mix((0, voice_sample(player)))))
    room.act("blurble.start", players=list(VOICES), chosen={"countdown": 0})
    while True:
        if room.game["phase"] == "over":
            if tied := room.game["tied"]:
                room.act("blurble.youngest", player=tied[0])
            room.act("blurble.rematch")
        room.act("blurble.deal")
        room.until(lambda: room.game["phase"] == "race")
        race = room.game["race"]
        letter, player = letters[race["picture"]], rng.choice(race["racers"])
        sound = spoken(rng.choice([word for word in words if word[0] == letter]), player)
        started = time.process_time()
        room.say(sound, after_s=0.3)
        room.wait(1)
        seconds, is_unaided = time.process_time() - started, "race" not in room.game
        if not is_unaided:
            room.act("blurble.award", player=player)
        yield seconds, is_unaided


def resident_mb() -> float:
    pages = int(Path("/proc/self/statm").read_text().split()[1])
    return pages * os.sysconf("SC_PAGE_SIZE") / 1e6


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--races", type=int, default=1000)
    each_part = parser.parse_args().races // _PARTS
    with tempfile.TemporaryDirectory() as os.environ["PARTY_HOME"]:
        with simulated_evening() as room:
            played = races(room)
            print("races  unaided  median s  memory MB")
            for part in range(1, _PARTS + 1):
                seconds, unaided = zip(*(next(played) for _ in range(each_part)), strict=True)
                figures = f"{sum(unaided):9}{statistics.median(seconds):10.3f}{resident_mb():11.0f}"
                print(f"{part * each_part:5}{figures}", flush=True)
        resume_s = float(subprocess.check_output([sys.executable, "-c", _RESUME]))
    print(f"Resuming took {resume_s:.2f} s.")


if __name__ == "__main__":
    main()
