"""What a family says just after "Snake for Ana", and how much of it is taken up.

    python -m scripts.benchmarks.talking.arguments [--half tune]

That reads `arguments.csv` as text. A model wrote and labelled it, without seeing the wordings.
"""

import argparse
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import starmap

from assistant.blurble.commands import Challenge
from assistant.commands import Command, Point, Said, Stake
from assistant.hearing.engines.engine import Transcript
from assistant.listening.meaning.reading import Reader
from scripts.benchmarks.talking.moments import HALVES, QUESTIONERS, arguments_of, context_at

AFTER_THE_RULING = replace(context_at("between", list(QUESTIONERS)), letter="s", words=("snake",))
_CLEARLY = 0.8
_WANTED = {
    "other racer": ("point:Ben", "wrong-racer"),
    "bad word": ("refuse", "bad-word"),
    "rerun": ("rerun", "nobody", "tie", "undo"),
    "protest": ("protest", "why"),
    "banter": (),
}
_AS_RULED: tuple[Command, ...] = Point("Ana"), Challenge.GOOD_WORD
"""The game lets these pass, as they would change nothing."""
_OUTCOMES = _TAKEN_UP, _OTHERWISE, _LET_PASS, _OBEYED = (
    "Taken up",
    "Another question or answer",
    "Let pass",
    "Wrongly obeyed",
)


@dataclass(frozen=True)
class Argument:
    kind: str
    text: str

    def outcome_of(self, heard: Sequence[Said]) -> str:
        stake_of = AFTER_THE_RULING.phrasebook.stake_of
        obeyed = [x.command for x in heard if x.command and x.command not in _AS_RULED]
        asked = [x.nearly for x in heard if x.question and x.nearly not in _AS_RULED]
        if any(str(x) not in _WANTED[self.kind] and stake_of(x) is not Stake.NONE for x in obeyed):
            return _OBEYED
        if any(str(each) in _WANTED[self.kind] for each in (*obeyed, *asked)):
            return _TAKEN_UP
        return _OTHERWISE if obeyed or asked else _LET_PASS


def arguments_in(half: str) -> Iterator[Argument]:
    return starmap(Argument, arguments_of(half))


def print_outcomes(heard: Iterable[tuple[Argument, Sequence[Said]]], *, names_them: bool) -> None:
    """The measuring half's misses are not named, so that nothing can be tuned to them."""
    counts = defaultdict[str, Counter[str]](Counter)
    for argument, said in heard:
        counts[argument.kind][outcome := argument.outcome_of(said)] += 1
        if names_them and outcome != (_TAKEN_UP if _WANTED[argument.kind] else _LET_PASS):
            taken = [(x.text, str(x.command or x.nearly)) for x in said if x.command or x.question]
            print(f"  {outcome}, {argument.kind}: {argument.text}", *taken)
    print_counts(counts, _OUTCOMES)


def print_counts(counts: Mapping[str, Counter[str]], outcomes: Sequence[str]) -> None:
    """A row for each kind of sentence, and a column for each outcome."""
    print("| Kind | Said |", " | ".join(outcomes), "|\n" + "|---" * (len(outcomes) + 2) + "|")
    for kind, own in counts.items():
        print(f"| {kind} | {own.total()} |", " | ".join(str(own[x]) for x in outcomes), "|")


def as_text(reader: Reader, text: str) -> list[Said]:
    heard = [Transcript(text, _CLEARLY)]
    if not (meaning := reader.read(heard) or reader.challenge_in(heard)):
        return []
    if meaning.question:
        return [Said(None, 0, 0, text, meaning.command, meaning.question)]
    return [Said(meaning.command, 0, 0, text)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--half", choices=HALVES, default="measure")
    half, reader = parser.parse_args().half, Reader(AFTER_THE_RULING, {})
    heard = ((each, as_text(reader, each.text)) for each in arguments_in(half))
    print_outcomes(heard, names_them=half == "tune")


if __name__ == "__main__":
    main()
