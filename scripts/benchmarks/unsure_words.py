"""What it buys to keep quiet about an unsure word: python -m scripts.benchmarks.unsure_words RACES

RACES is a folder of recorded races with their truth. Among the points that go to the right player,
it prints how many words each threshold would have said, and how many of those would be right.
"""

import argparse
from pathlib import Path

from assistant.blurble.record import chance_of_word
from assistant.blurble.rulings import Win
from assistant.hearing.engines import load_engine
from assistant.recorded.replay import Replayer
from scripts.truth import read_known_races

THRESHOLDS = (0.0, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("races", type=Path)
    parser.add_argument("--first", type=int)
    asked = parser.parse_args()
    replayer, words = Replayer(load_engine("whisper", None)), []
    for race, truth in read_known_races(asked.races, asked.first):
        referee = replayer.replay(race)
        if isinstance(win := referee.ruling, Win) and win.call.player == truth["winner"]:
            is_right = win.call.judgement.word in truth["spellings"]
            words.append((chance_of_word(win.call, referee), is_right))
    print(f"{len(words)} points\nthreshold   said  right, of those said  right, of the rest")
    for threshold in THRESHOLDS:
        said = [is_right for chance, is_right in words if chance >= threshold]
        rest = [is_right for chance, is_right in words if chance < threshold]
        shares = (sum(each) / max(len(each), 1) for each in (said, rest))
        print(f"{threshold:9}{len(said) / len(words):7.0%}", *(f"{x:20.0%}" for x in shares))


if __name__ == "__main__":
    main()
