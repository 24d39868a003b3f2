"""Whether the referee is right as often as it says, and what each setting of doubt trades.

    python -m scripts.benchmarks.doubt FOLDER

FOLDER holds `races.jsonl` and `truth.jsonl`, as for `scripts.benchmarks.engines`.
"""

import argparse
from collections import Counter
from itertools import pairwise
from pathlib import Path

from assistant.blurble.race import Doubt
from assistant.blurble.rulings import Redo, Ruling, Win
from assistant.hearing.engines import load_engine
from assistant.recorded.replay import Replayer
from scripts.truth import Truth, read_known_races

OUTCOMES = ("right", "unsure", "missed", "wrong")
BANDS = (0, 0.5, 0.7, 0.85, 0.95, 1.001)


def outcome(truth: Truth, ruling: Ruling | None) -> str:
    match ruling:
        case Win(call):
            fouls = [shout["spellings"] for shout in truth["shouts"] if shout["foul"]]
            is_foul = any(call.judgement.word in spellings for spellings in fouls)
            return "right" if call.player == truth["winner"] and not is_foul else "wrong"
        case Redo() if truth["kind"] == "close":
            return "right"
        case None:
            return "missed" if truth["winner"] else "right"
    return "unsure"


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure the referee's doubt.")
    parser.add_argument("folder", type=Path)
    folder = parser.parse_args().folder
    engine = load_engine("whisper", None)
    replayers = {doubt: Replayer(engine, doubt) for doubt in Doubt}
    races = [
        (truth, {doubt: each.replay(race).ruling for doubt, each in replayers.items()})
        for race, truth in read_known_races(folder)
    ]

    print(f"{'setting':10}", *(f"{name:>7}" for name in OUTCOMES))
    for doubt in Doubt:
        counts = Counter(outcome(truth, rulings[doubt]) for truth, rulings in races)
        print(f"{doubt:10}", *(f"{counts[name] / len(races):7.1%}" for name in OUTCOMES))

    called = [(truth, rulings[Doubt.CALL]) for truth, rulings in races]
    wins = [(x.chance, outcome(truth, x) == "right") for truth, x in called if isinstance(x, Win)]
    print("\nsure        wins    said   right")
    for low, high in pairwise(BANDS):
        if band := [win for win in wins if low <= win[0] < high]:
            said, right = (sum(column) / len(band) for column in zip(*band, strict=True))
            print(f"{low:4.0%}–{high:4.0%} {len(band):6} {said:7.1%} {right:7.1%}")


if __name__ == "__main__":
    main()
