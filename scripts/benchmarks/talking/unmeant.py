"""Phrases that are never meant as commands: as scenes, and as text that needs no engine.

python -m scripts.benchmarks.talking.unmeant [--half tune]
"""

import argparse
import random
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from assistant.commands import Context
from assistant.hearing.engines.engine import Transcript
from assistant.listening.meaning.reading import Reader
from scripts.benchmarks.talking.moments import HALVES, context_at, script_of, unmeant_of

_CLEARLY = 0.8


@dataclass(frozen=True)
class Unmeant:
    kind: str
    text: str
    context: Context
    allowed: str
    """What it may give instead of nothing."""

    def is_obeyed_by(self, commands: Iterable[str]) -> bool:
        """To answer a question, such as "why did Ben win?", is not to obey it."""
        answered = self.context.phrasebook.harmless if self.kind == "question" else ()
        return any(command != self.allowed and command not in answered for command in commands)


def unmeant_phrases(half: str) -> Iterator[Unmeant]:
    players = script_of(half)["players"]
    for moment, kinds in unmeant_of(half).items():
        for kind, line in ((kind, line) for kind, lines in kinds.items() for line in lines):
            context = context_at(moment, random.Random(line).sample(players, 4))
            name, other = context.racers
            text, _, allowed = line.replace("NAME", name).replace("OTHER", other).partition(" = ")
            yield Unmeant(kind, text, context, allowed)


def commands_in(text: str, context: Context) -> list[str]:
    """What it would be taken for, if the engine wrote it down without a slip."""
    written = text.lower().replace("!", ".").strip(". ")
    reading = Reader(context, {}).read([Transcript(written, _CLEARLY)])
    return [str(reading.command)] if reading and not reading.question else []


def print_obeyed(heard: Iterable[tuple[Unmeant, list[str]]], *, names_them: bool) -> None:
    """The measuring half's misses are not named, so that nothing can be tuned to them."""
    said, obeyed = Counter[str](), Counter[str]()
    for phrase, commands in heard:
        said.update([phrase.kind])
        if phrase.is_obeyed_by(commands):
            obeyed.update([phrase.kind])
            if names_them:
                print(f"  obeyed, {phrase.kind}: {phrase.text}", commands)
    print("| Never meant | Phrases | Obeyed |\n|---|---|---|")
    for kind in said:
        print(f"| {kind} | {said[kind]} | {obeyed[kind]} |")
    print(f"| all | {said.total()} | {obeyed.total()} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--half", choices=HALVES, default="measure")
    half = parser.parse_args().half
    heard = ((each, commands_in(each.text, each.context)) for each in unmeant_phrases(half))
    print_obeyed(heard, names_them=half == "tune")


if __name__ == "__main__":
    main()
