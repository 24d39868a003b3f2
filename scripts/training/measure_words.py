"""How well an engine tells words, apart from finding them and from telling voices.

    python -m scripts.training.measure_words RACES [--model NAME] [--adapter FILE] [--first N]

RACES is a folder with `races.jsonl` and `truth.jsonl`. Each shout is heard at its true edges, with
the race's hint. Of two shouts at once, only the one that ends first is scored.
"""

import argparse
import statistics
import time
from collections import defaultdict
from pathlib import Path

from assistant.hearing.engines import Engine
from assistant.hearing.engines.engine import LEAD_IN_MS
from assistant.hearing.engines.whisper.engine import WhisperEngine
from assistant.store import Model, fetch, find_model, second_opinion
from scripts.training.guessing import KnownShout, read_shouts


def measure(engine: Engine, shout: KnownShout) -> dict[str, float]:
    began_s = time.process_time()
    word = engine.hear_shout(shout.sound, LEAD_IN_MS, shout.end_ms, shout.hint)
    guesses = word.guesses if word else ()
    hits = [guess.word in shout.spellings for guess in guesses]
    return {
        "CPU ms": 1000 * (time.process_time() - began_s),
        "right %": 100 * any(hits[:1]),
        "in five %": 100 * any(hits[:5]),
        "claimed %": 100 * guesses[0].chance if guesses else 0,
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("races", type=Path)
    parser.add_argument("--model")
    parser.add_argument("--adapter", type=Path, help="in place of ours; a missing file means none")
    parser.add_argument("--first", type=int)
    args = parser.parse_args()
    found, larger = find_model("whisper", args.model), second_opinion("whisper", args.model)
    folder = fetch(found) if isinstance(found, Model) else found
    second = fetch(larger) if larger else None
    engine = WhisperEngine(folder, "", adapter=args.adapter, second_opinion=second)
    rows = defaultdict(list)
    for shout in read_shouts(args.races, args.first):
        figures = measure(engine, shout)
        rows[shout.kind].append(figures)
        rows["all"].append(figures)
    for kind, row in sorted(rows.items()):
        means = (f"{name} {statistics.fmean(each[name] for each in row):.0f}" for name in row[0])
        print(f"{kind:12} {len(row):4}", *means, sep="  ")


if __name__ == "__main__":
    main()
